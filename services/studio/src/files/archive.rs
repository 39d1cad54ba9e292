//! A game's folder as a zip file.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read, Write};

use parlour_api::Refused;
use parlour_api::studio::{FileKind, Refusal};
use parlour_api::uploads::too_large;
use parlour_engine::Source;
use parlour_script::{Example, Files, SCRIPT};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{path, upload};
use crate::error::{bad_field, full};
use crate::limits::{ARCHIVE_BYTES, ARCHIVE_ENTRIES, FILES, UNPACKED_BYTES};

/// Enough to show what kind of files were left out.
const NAMED_SKIPS: usize = 100;

#[derive(Default)]
pub(crate) struct Unpacked {
    /// As they are to be stored.
    pub files: Source,
    pub skipped: Vec<String>,
}

/// Reads the game in an archive, which may lie in a folder there. A file for which `is_stored` holds
/// has been through the studio before, so that it is taken as it is.
pub(crate) fn unpack(
    archive: &[u8],
    is_stored: impl Fn(&str, &[u8]) -> bool,
) -> Result<Unpacked, Refused> {
    if archive.len() > ARCHIVE_BYTES {
        return Err(too_large("the archive", ARCHIVE_BYTES));
    }
    let mut archive = ZipArchive::new(Cursor::new(archive)).map_err(damaged)?;
    let (wanted, skipped) = choose(&entries(&mut archive)?)?;
    let (mut files, mut left) = (Source::new(), UNPACKED_BYTES);
    for (path, index) in wanted {
        parlour_engine::checkpoint();
        // The sizes that an archive states may be false.
        let (mut content, most) = (Vec::new(), upload::size_limit(&path) as u64 + 1);
        let entry = archive.by_index(index).map_err(damaged)?;
        entry.take(most).read_to_end(&mut content).map_err(damaged)?;
        left = (left.checked_sub(content.len()))
            .ok_or_else(|| too_large("the unpacked archive", UNPACKED_BYTES))?;
        let stored = match is_stored(&path, &content) {
            true => content.into(),
            false => upload::prepare(&path, &content).map_err(|it| it.in_field("archive"))?,
        };
        files.insert(path, stored);
    }
    Ok(Unpacked { files, skipped })
}

/// The archive that the studio takes for a designer's folder. It has only the files that a game reads.
pub fn pack_folder(folder: &impl Files) -> anyhow::Result<Vec<u8>> {
    let (mut files, mut total) = (Source::new(), 0);
    for name in folder.names()? {
        let path = path::normal(&name);
        if path::kind(&path) == FileKind::Unspecified {
            continue;
        }
        let limit = upload::size_limit(&path);
        let content = folder.read(&name, limit + 1)?;
        total += content.len();
        anyhow::ensure!(content.len() <= limit, too_large(&path, limit));
        anyhow::ensure!(total <= ARCHIVE_BYTES, too_large("the folder", ARCHIVE_BYTES));
        files.insert(path::check(&path)?, content.into());
    }
    Ok(pack("game", &files))
}

/// The folder as `parlour new` would leave it, with the files that help an editor.
pub(crate) fn pack(folder: &str, files: &Source) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files.iter().chain(&Example::editor_files()) {
        parlour_engine::checkpoint();
        let method = match path::kind(path) {
            FileKind::Picture => CompressionMethod::Stored,
            _ => CompressionMethod::Deflated,
        };
        let options = SimpleFileOptions::default().compression_method(method);
        archive.start_file(format!("{folder}/{path}"), options).expect("each path comes once");
        archive.write_all(content).expect("memory takes any file");
    }
    archive.finish().expect("memory takes any archive").into_inner()
}

/// The path and index of each plain file that is not hidden.
fn entries(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<(String, usize)>, Refused> {
    if archive.len() > ARCHIVE_ENTRIES {
        return Err(bad_archive(format!("the archive has more than {ARCHIVE_ENTRIES} entries")));
    }
    let mut found = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        // macOS writes UTF-8 without saying so.
        let path = match str::from_utf8(entry.name_raw()) {
            Ok(name) => path::normal(name),
            Err(_) => path::normal(&entry.name().map_err(damaged)?),
        };
        if entry.is_file() && !path::is_hidden(&path) {
            found.push((path, index));
        }
    }
    Ok(found)
}

/// The game's files by their paths within its folder, and the paths of the others.
fn choose(entries: &[(String, usize)]) -> Result<(BTreeMap<String, usize>, Vec<String>), Refused> {
    let (folder, for_editors) = (game_folder(entries)?, Example::editor_files());
    let (mut wanted, mut skipped) = (BTreeMap::new(), Vec::new());
    for (name, index) in entries {
        match name.strip_prefix(folder).map(path::normal) {
            Some(path) if for_editors.contains_key(&path) => {}
            Some(path) if path::kind(&path) != FileKind::Unspecified => {
                let path = path::check(&path).map_err(|refused| refused.in_field("archive"))?;
                wanted.insert(path, *index);
            }
            path => skipped.push(path.unwrap_or_else(|| name.clone())),
        }
    }
    if wanted.len() > FILES {
        return Err(full(format!("a game may have {FILES} files at most")));
    }
    skipped.truncate(NAMED_SKIPS);
    Ok((wanted, skipped))
}

/// The topmost folder that holds a script, with its last `/`.
fn game_folder(entries: &[(String, usize)]) -> Result<&str, Refused> {
    let folders = entries.iter().filter_map(|(path, _)| {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        name.eq_ignore_ascii_case(SCRIPT).then(|| (folder.matches('/').count(), folder))
    });
    let mut folders: Vec<_> = folders.collect();
    folders.sort_unstable();
    match folders[..] {
        [] => Err(bad_archive(format!("there is no {SCRIPT} in the archive"))),
        [(depth, one), (same, other), ..] if depth == same => Err(bad_archive(format!(
            "the archive holds several games, in {one:.200} and {other:.200}; send one at a time"
        ))),
        [(_, folder), ..] => Ok(folder),
    }
}

fn damaged(cause: impl Display) -> Refused {
    bad_archive(format!("the archive can't be read as a zip file: {cause}"))
}

fn bad_archive(message: String) -> Refused {
    bad_field("archive", Refusal::BadArchive, message)
}
