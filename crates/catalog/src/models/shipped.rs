//! Models that come with a game.

use std::sync::{Arc, OnceLock};

use parlour_bots::Model;

/// A game's models, and the levels that play by them under the standard rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shipped {
    /// The files that `parlour train` wrote, one for each number of seats.
    pub files: &'static [&'static [u8]],
    /// The spec for `hard`, such as `learned:10`, unless the game's own is better.
    pub hard: Option<&'static str>,
    /// The same for `expert`.
    pub expert: Option<&'static str>,
}

/// A game's shipped models, which are read when they are first wanted.
#[derive(Default)]
pub(crate) struct Shelf {
    shipped: Shipped,
    models: OnceLock<Vec<Arc<Model>>>,
}

impl Shelf {
    pub fn new(shipped: Shipped) -> Self {
        Self { shipped, models: OnceLock::new() }
    }

    pub fn models(&self) -> &[Arc<Model>] {
        let read = |file: &&[u8]| Model::from_bytes(file).expect("a shipped model is whole").into();
        self.models.get_or_init(|| self.shipped.files.iter().map(read).collect())
    }

    /// The spec behind a level, if it plays by a model.
    pub fn level(&self, name: &str) -> Option<&'static str> {
        match name {
            "hard" => self.shipped.hard,
            "expert" => self.shipped.expert,
            _ => None,
        }
    }
}
