//! A script game's files, which an experiment keeps until it ends. So it is all played under the
//! version that it was ordered for, by any worker, whatever becomes of the game's folder.

use parlour_catalog::{Catalog, Listing};
use parlour_script::{Script, StoredFiles};

/// Both lists are absent for a built-in game.
#[derive(Default, sqlx::FromRow)]
pub(crate) struct Files {
    pub(crate) paths: Option<Vec<String>>,
    pub(crate) contents: Option<Vec<Vec<u8>>>,
}

impl Files {
    pub(crate) fn of(game: &Listing) -> Self {
        let Some(source) = game.source() else { return Self::default() };
        let StoredFiles { paths, contents } = source.into();
        Self { paths: Some(paths), contents: Some(contents) }
    }

    /// Empty lists stand for a built-in game.
    pub(crate) fn listed(paths: Vec<String>, contents: Vec<Vec<u8>>) -> Self {
        let (paths, contents) = (!paths.is_empty()).then_some((paths, contents)).unzip();
        Self { paths, contents }
    }

    /// The game that they hold, or else the catalog's of this id.
    pub(crate) fn game(self, catalog: &Catalog, id: &str) -> anyhow::Result<Listing> {
        let Some((paths, contents)) = self.paths.zip(self.contents) else {
            return Ok(catalog.game(id)?);
        };
        let source = StoredFiles { paths, contents }.into();
        Ok(catalog.add_former(Script::restore(id, &source)?)?)
    }
}
