//! Which files a game may have, and what they may be called.

use parlour_api::Refused;
use parlour_api::studio::{FileKind, Refusal};
use parlour_engine::text::quote;
use parlour_script::{PICTURE_TYPES, SCRIPT};
use unicode_normalization::UnicodeNormalization;

use crate::error::bad_field;
use crate::limits::{PATH_BYTES, PATH_PARTS};

const RULES: &str = "rules.md";
/// Windows can't unpack a file with one of these in its name.
const FORBIDDEN: [char; 7] = ['<', '>', ':', '"', '|', '?', '*'];

/// A path as it is stored: with `/` between folders, and composed accents.
pub(crate) fn normal(path: &str) -> String {
    let path: String = path.replace('\\', "/").trim_start_matches("./").nfc().collect();
    let fixed = [SCRIPT, RULES].into_iter().find(|name| name.eq_ignore_ascii_case(&path));
    fixed.map_or(path, str::to_owned)
}

/// The [`normal`] form of a path that a game may have.
pub(crate) fn check(path: &str) -> Result<String, Refused> {
    let path = normal(path);
    let fault = if path.len() > PATH_BYTES {
        format!("is longer than {PATH_BYTES} bytes")
    } else if path.split('/').count() > PATH_PARTS {
        format!("lies more than {} folders deep", PATH_PARTS - 1)
    } else if is_hidden(&path) || path.split('/').any(str::is_empty) {
        "has a part that is empty, or begins with . or ~".to_owned()
    } else if path.contains(|c: char| c.is_control() || FORBIDDEN.contains(&c)) {
        format!("holds a control character or one of {}", String::from_iter(FORBIDDEN))
    } else if kind(&path) == FileKind::Unspecified {
        format!(
            "is not {SCRIPT}, {RULES}, a sheet (CSV, TSV, xlsx) or a picture (PNG, JPEG, WebP, GIF)"
        )
    } else {
        return Ok(path);
    };
    Err(bad_field("path", Refusal::BadPath, format!("{} {fault}", quote(&path))))
}

/// `Unspecified` for a file that no game reads.
pub(crate) fn kind(path: &str) -> FileKind {
    match path {
        SCRIPT => FileKind::Script,
        RULES => FileKind::Rules,
        _ if parlour_sheets::EXTENSIONS.contains(&&*extension(path)) => FileKind::Sheet,
        _ if picture_type(path).is_some() => FileKind::Picture,
        _ => FileKind::Unspecified,
    }
}

/// Whether the command line passes over such a file too.
pub(crate) fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with(['.', '~']))
}

/// Whether two paths differ at most in letter case and format, so that a game could take either.
pub(crate) fn are_alike(one: &str, other: &str) -> bool {
    kind(one) == kind(other) && stem(one).to_lowercase() == stem(other).to_lowercase()
}

/// A picture's media type.
pub(crate) fn picture_type(path: &str) -> Option<&'static str> {
    let extension = extension(path);
    PICTURE_TYPES.iter().find(|(known, _)| *known == extension).map(|&(_, media_type)| media_type)
}

/// What a rules sheet calls the file with this hash, if it is a picture.
pub(crate) fn picture_name(path: &str, hash: &str) -> Option<String> {
    picture_type(path).map(|_| format!("{hash}.{}", extension(path)))
}

/// The path of a sheet once it has been written as CSV.
pub(crate) fn as_csv(path: &str) -> String {
    match kind(path) {
        FileKind::Sheet if extension(path) == "csv" => path.to_owned(),
        FileKind::Sheet => format!("{}.csv", stem(path)),
        _ => format!("{path}.csv"),
    }
}

fn stem(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// In lower case.
fn extension(path: &str) -> String {
    path.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_lowercase())
}
