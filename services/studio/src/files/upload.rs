//! Checks one file, and gives what is stored of it.

use std::sync::Arc;

use parlour_api::studio::{FileKind, Refusal};
use parlour_api::uploads::too_large;
use parlour_api::{Code, Refused};

use super::path;
use super::picture::{self, PictureError};
use crate::error::{bad_field, refusal};
use crate::limits::{FILE_BYTES, SHEET_BYTES, TEXT_BYTES};

/// The most bytes that may be sent for a file.
pub(crate) fn size_limit(path: &str) -> usize {
    match path::kind(path) {
        FileKind::Picture => FILE_BYTES,
        FileKind::Sheet => SHEET_BYTES,
        _ => TEXT_BYTES,
    }
}

pub(crate) fn bad_file(message: impl ToString) -> Refused {
    bad_field("content", Refusal::BadFile, message)
}

/// What is stored for a file with a [checked](path::check) path.
pub(crate) fn prepare(path: &str, content: &[u8]) -> Result<Arc<[u8]>, Refused> {
    if content.len() > size_limit(path) {
        return Err(too_large(path, size_limit(path)));
    }
    if let Some(media_type) = path::picture_type(path) {
        return picture::encode_again(content, media_type).map(Arc::from).map_err(|error| {
            let message = format!("{path} {error}");
            match error {
                PictureError::TooLarge(..) => {
                    refusal(Code::ResourceExhausted, Refusal::FileTooLarge, message)
                }
                PictureError::Unreadable(_) => bad_file(message),
            }
        });
    }
    let is_text = || str::from_utf8(content).is_ok() && !content.contains(&0);
    if path::kind(path) != FileKind::Sheet && !is_text() {
        let message = format!("{path} is not saved as UTF-8; choose that encoding in your editor");
        return Err(bad_file(message));
    }
    Ok(content.into())
}
