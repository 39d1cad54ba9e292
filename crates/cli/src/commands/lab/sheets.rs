//! Writing a copy of each sheet that a search has changed.

use std::{
    fs::File,
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use parlour_catalog::Listing;
use parlour_engine::Variant;
use parlour_script::Script;

use super::files;
use crate::output;

/// Writes the first changed sheet to `asked`. Any other goes beside its original, under a name that is
/// still free.
pub(super) fn write_changed(
    game: &Listing,
    folder: &Path,
    variant: &str,
    mut asked: Option<&Path>,
) -> anyhow::Result<()> {
    let Some(source) = game.source() else { return Ok(()) };
    let script = Script::restore(game.info().id, source)?;
    for (name, sheet) in script.changed_sheets(&Variant::parse(variant, game.keys())?)? {
        let path = match asked.take() {
            Some(path) => files::write(path, sheet.to_csv()).map(|()| path.to_owned())?,
            None => write_beside(&folder.join(&name), &sheet.to_csv())?,
        };
        output::note(format!("{} is {name} with the winner's changes.", path.display()));
    }
    if let Some(path) = asked {
        output::note(format!(
            "The winner changes no sheet, so {} was not written.",
            path.display()
        ));
    }
    Ok(())
}

fn write_beside(original: &Path, text: &str) -> anyhow::Result<PathBuf> {
    let (mut path, mut number) = (original.with_extension("tuned.csv"), 1);
    loop {
        number += 1;
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                path = original.with_extension(format!("tuned-{number}.csv"))
            }
            written => {
                return written
                    .with_context(|| format!("can't write {}", path.display()))
                    .map(|()| path);
            }
        }
    }
}
