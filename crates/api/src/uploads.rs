//! How large the studio's uploads may be, which the gateway, the service and `parlour push` all check.

use crate::studio::Refusal;
use crate::{Code, Refused};

/// A game's folder as a zip file.
pub const ARCHIVE_BYTES: usize = 96 << 20;

/// One file, as it is sent.
pub const FILE_BYTES: usize = 16 << 20;

/// The refusal of something that has more than `limit` bytes.
pub fn too_large(what: &str, limit: usize) -> Refused {
    let limit = match limit >> 20 {
        0 => format!("{} KiB", limit >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    let message = format!("{what} is too large: it may have {limit} at most");
    Refused::new(Code::ResourceExhausted, Refusal::FileTooLarge.as_str_name(), message)
}
