//! What `--game` names: a game in the catalog, or a script game's folder.

use std::path::Path;

use anyhow::anyhow;
use parlour_catalog::{Catalog, Listing};
use parlour_script::{SCRIPT, Script};

use crate::{failure::Failure, output};

/// A game that a command is about.
pub(crate) struct NamedGame {
    pub listing: Listing,
    /// A script game's folder, as it was typed.
    pub folder: Option<String>,
}

impl NamedGame {
    /// Finds a game. One that is read from a folder is added to `catalog`.
    pub fn find(catalog: &Catalog, name: &str) -> Result<Self, Failure> {
        let is_path = name.contains('/') || matches!(name, "." | "..");
        match catalog.game(name) {
            Ok(listing) if !is_path => Ok(Self { listing, folder: None }),
            Err(unknown) if !is_path && !Path::new(name).is_dir() => Err(unknown.into()),
            _ => Self::read(catalog, name),
        }
    }

    /// Reads the game in a folder, and adds it to `catalog`.
    pub fn read(catalog: &Catalog, folder: &str) -> Result<Self, Failure> {
        let folder = script_folder(folder)?;
        let script = open(folder)?;
        script.warnings().iter().for_each(output::warn);
        Ok(Self { listing: catalog.add(script)?, folder: Some(folder.to_owned()) })
    }
}

/// The game that is named, or else every game of the catalog.
pub(crate) fn one_or_all(catalog: &Catalog, name: Option<&str>) -> Result<Vec<Listing>, Failure> {
    Ok(match name {
        Some(name) => vec![NamedGame::find(catalog, name)?.listing],
        None => catalog.games().collect(),
    })
}

/// The folder that `typed` means. A shell completes a path up to the script, so that is taken too.
pub(crate) fn script_folder(typed: &str) -> Result<&str, Failure> {
    let folder = match typed.strip_suffix(SCRIPT) {
        Some("") => ".",
        Some(folder) if folder.ends_with('/') => folder,
        _ => typed,
    };
    if !Path::new(folder).is_dir() {
        return Err(Failure::Usage(format!("there is no folder {folder}")));
    }
    if !Path::new(folder).join(SCRIPT).exists() {
        let near = ["game.lua", "game.luau.txt", "game.txt"]
            .into_iter()
            .find(|name| Path::new(folder).join(name).exists());
        let advice =
            near.map_or("`parlour new` starts a game".to_owned(), |name| format!("rename {name}"));
        return Err(Failure::Usage(format!("there is no {SCRIPT} in {folder}; {advice}")));
    }
    Ok(folder)
}

/// A game that does not load is no fault of the arguments.
pub(crate) fn open(folder: &str) -> Result<Script, Failure> {
    Ok(Script::open(folder).map_err(|error| anyhow!("{folder}: {error}"))?)
}

/// Says so if a site would refuse a folder with this id.
pub(crate) fn warn_of_clash(catalog: &Catalog, id: &str) {
    if let Ok(taken) = catalog.game(id) {
        let name = taken.info().name;
        output::warn(format!(
            "the built-in game {name} has the id {id}; to serve this one, rename its folder"
        ));
    }
}
