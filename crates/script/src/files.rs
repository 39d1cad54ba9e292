//! Where a game's files come from: a folder, or memory.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use parlour_engine::Source;

use crate::limits;

/// How many levels of folders are looked into, for pictures and sheets.
const DEPTH: usize = 3;

/// The files that a designer has made.
pub trait Files: Send + Sync + 'static {
    /// Their paths, with `/` between folders.
    fn names(&self) -> io::Result<Vec<String>>;

    /// One of those files, cut off after `most` bytes.
    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>>;

    /// What a picture is called in a rules sheet, if that is known. The game then doesn't read the
    /// picture, and its source lacks it.
    fn picture_name(&self, _name: &str) -> Option<String> {
        None
    }
}

impl Files for Source {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.keys().cloned().collect())
    }

    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let bytes = self.get(name).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(most)].to_vec())
    }
}

/// A folder on disk. Hidden files, and links that lead out of it, are not among its files.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`.
    pub fn new(path: impl AsRef<Path>) -> io::Result<Self> {
        path.as_ref().canonicalize().map(Self)
    }

    /// Where it is, without links.
    pub fn path(&self) -> &Path {
        &self.0
    }

    fn list(
        &self,
        within: &str,
        depth: usize,
        names: &mut Vec<String>,
        seen: &mut usize,
    ) -> io::Result<()> {
        for entry in fs::read_dir(self.0.join(within))? {
            *seen += 1;
            if *seen > limits::FILES {
                return Err(io::Error::other(format!("it has more than {} files", limits::FILES)));
            }
            let entry = entry?;
            // Spreadsheet programs keep `~$cards.xlsx` beside an open file.
            let name =
                entry.file_name().into_string().ok().filter(|name| !name.starts_with(['.', '~']));
            let target =
                entry.path().canonicalize().ok().filter(|target| target.starts_with(&self.0));
            match name.zip(target) {
                Some((name, target)) if target.is_file() => names.push(format!("{within}{name}")),
                Some((name, target)) if target.is_dir() && depth > 1 => {
                    self.list(&format!("{within}{name}/"), depth - 1, names, seen)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Files for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        self.list("", DEPTH, &mut names, &mut 0)?;
        names.sort();
        Ok(names)
    }

    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        fs::File::open(self.0.join(name))?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
