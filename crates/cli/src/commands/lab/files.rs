//! The files that a lab command writes.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;

use crate::failure::Failure;

/// Refuses files that can't be written or are named twice. It leaves each as it found it.
pub(crate) fn check<const N: usize>(files: [(&str, Option<&Path>); N]) -> Result<(), Failure> {
    let mut seen: Vec<(&str, PathBuf)> = Vec::new();
    for (flag, path) in files.into_iter().filter_map(|(flag, path)| Some((flag, path?))) {
        let place = probe(path).map_err(|cause| {
            Failure::Usage(format!("{flag}: can't write {}: {cause}", path.display()))
        })?;
        if let Some((other, _)) = seen.iter().find(|(_, known)| Some(known) == place.as_ref()) {
            return Err(Failure::Usage(format!("{other} and {flag} name the same file")));
        }
        seen.extend(place.map(|place| (flag, place)));
    }
    Ok(())
}

/// Where a writable file really is. A pipe or a device has no place, and is not opened: whoever
/// reads it would take the closing for the end.
fn probe(path: &Path) -> io::Result<Option<PathBuf>> {
    let existed = match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(io::Error::other("it is a folder")),
        Ok(found) if !found.is_file() => return Ok(None),
        found => found.is_ok(),
    };
    OpenOptions::new().append(true).create(true).open(path).map_err(|cause| {
        match cause.kind() {
            ErrorKind::NotFound => io::Error::other("its folder does not exist"),
            _ => cause,
        }
    })?;
    let place = fs::canonicalize(path)?;
    if !existed {
        fs::remove_file(&place)?;
    }
    Ok(Some(place))
}

pub(super) fn write(path: &Path, text: String) -> anyhow::Result<()> {
    fs::write(path, text).with_context(|| cannot_write(path))
}

/// The file of `--games-out`.
pub(crate) struct GamesFile {
    path: PathBuf,
    file: File,
}

impl GamesFile {
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), file })
    }

    pub fn append(&mut self, lines: &[u8]) -> anyhow::Result<()> {
        self.file.write_all(lines).with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
