//! Telling whether a folder has changed, without reading its files.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    os::unix::fs::MetadataExt,
    path::Path,
};

use walkdir::{DirEntry, WalkDir};

/// As deep and as far as a game's files are looked for.
const DEPTH: usize = 3;
const MOST_ENTRIES: usize = 10_000;

/// Differs once a file has been written, replaced, renamed, added or removed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stamp(u64);

impl Stamp {
    /// It follows links, since Kubernetes changes a mounted file by turning a link.
    pub fn of(folder: &Path) -> Self {
        let walk = WalkDir::new(folder).min_depth(1).max_depth(DEPTH).follow_links(true);
        let entries = walk.into_iter().filter_entry(|entry| !is_hidden(entry)).take(MOST_ENTRIES);
        let files = entries.flatten().filter(|entry| entry.file_type().is_file());
        Self(files.map(|file| hash(&file)).fold(0, u64::wrapping_add))
    }
}

/// Editors and spreadsheet programs keep such files beside an open one.
pub(super) fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().to_string_lossy().starts_with(['.', '~'])
}

fn hash(file: &DirEntry) -> u64 {
    let mut hasher = DefaultHasher::new();
    // The time of the last change, unlike that of the last write, can't be set back by a copy.
    let facts = file.metadata().ok().map(|it| (it.ino(), it.len(), it.ctime(), it.ctime_nsec()));
    (file.path(), facts).hash(&mut hasher);
    hasher.finish()
}
