//! The workspace's crates and their files, for the tests of the rules that hold across them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cargo_metadata::{MetadataCommand, Package};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The workspace's crates by their folders.
pub fn crates() -> BTreeMap<String, Package> {
    let metadata = MetadataCommand::new().no_deps().exec().unwrap();
    let folder = |package: &Package| {
        let manifest = package.manifest_path.strip_prefix(&metadata.workspace_root).unwrap();
        manifest.parent().unwrap().to_string()
    };
    metadata.packages.iter().map(|package| (folder(package), package.clone())).collect()
}

/// Every file in and below a folder, in order.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    entries.sort();
    entries
        .into_iter()
        .flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] })
        .collect()
}

/// The Rust files in a crate's `src`.
pub fn sources(crate_folder: &str) -> Vec<PathBuf> {
    let mut files = files(&root().join(crate_folder).join("src"));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files
}
