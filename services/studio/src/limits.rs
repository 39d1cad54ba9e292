//! What a designer may store, and a player write. `docs/reference/limits.md` lists these for users.

pub(crate) use parlour_api::uploads::{ARCHIVE_BYTES, FILE_BYTES};

pub(crate) const GAMES: u32 = 100;
pub(crate) const VERSIONS: u32 = 1000;
pub(crate) const FILES: usize = 2000;
/// Less than an archive, so that whatever is downloaded can be uploaded again.
pub(crate) const DRAFT_BYTES: u64 = 90 << 20;
/// All of one owner's drafts and versions.
pub(crate) const STORED_BYTES: u64 = 1 << 30;

/// The script, or the rules page.
pub(crate) const TEXT_BYTES: usize = 256 << 10;
pub(crate) const SHEET_BYTES: usize = parlour_sheets::MAX_BYTES;
pub(crate) const PATH_BYTES: usize = 200;
/// As deep as the command line looks into a game's folder.
pub(crate) const PATH_PARTS: usize = 3;

pub(crate) const ARCHIVE_ENTRIES: usize = 10_000;
pub(crate) const UNPACKED_BYTES: usize = 2 * ARCHIVE_BYTES;

/// The pixels of a picture as it is sent, which a phone's photograph stays below.
pub(crate) const PICTURE_PIXELS: u64 = 50_000_000;
pub(crate) const DECODED_BYTES: u64 = 200 << 20;
/// The longer side of a picture as it is stored. A card on a fine screen has about as many pixels.
pub(crate) const PICTURE_SIDE: u32 = 800;

pub(crate) const TITLE_CHARS: usize = 60;
/// A version's note, a remark, or the reason for a take-down.
pub(crate) const NOTE_CHARS: usize = 500;
pub(crate) const ANSWER_CHARS: usize = 1000;
pub(crate) const REPORT_CHARS: usize = 2000;
/// By one player about one match.
pub(crate) const REMARKS: i64 = 50;
