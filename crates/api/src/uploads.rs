//! How large the studio's uploads may be, which the gateway, the service and `parlour push` all check.

use std::time::Duration;

use crate::studio::Refusal;
use crate::{Code, Refused};

/// A game's folder as a zip file.
pub const ARCHIVE_BYTES: usize = 96 << 20;

/// One file, as it is sent.
pub const FILE_BYTES: usize = 16 << 20;

/// How long an upload may take, with encoding its pictures again; or a download.
pub const TRANSFER_TIMEOUT: Duration = Duration::from_mins(10);

/// The metadata by which the gateway says that it has set memory aside for the largest archive. It
/// passes on no caller's own.
pub const ROOM_FOR_ARCHIVE: &str = "parlour-room-for-archive";

/// The refusal of something that has more than `limit` bytes.
pub fn too_large(what: &str, limit: usize) -> Refused {
    let limit = match limit >> 20 {
        0 => format!("{} KiB", limit >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    let message = format!("{what} is too large: it may have {limit} at most");
    Refused::new(Code::ResourceExhausted, Refusal::FileTooLarge.as_str_name(), message)
}
