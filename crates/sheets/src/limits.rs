//! How large a sheet may be. Together these bound the time and memory that reading takes.

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 8 << 20;

/// The most cards in a sheet, with every copy counted.
pub const MAX_CARDS: u32 = 100_000;

pub(crate) const MAX_ROWS: u32 = 10_000;
pub(crate) const MAX_COLUMNS: usize = 100;
pub(crate) const MAX_CELL_CHARS: usize = 10_000;
pub(crate) const MAX_TEXT_BYTES: usize = 16 << 20;

pub(crate) const MAX_WORKSHEETS: usize = 50;
pub(crate) const MAX_UNPACKED_BYTES: u64 = 32 << 20;

/// A workbook's styles take far more room in memory than in the file.
pub(crate) const MAX_STYLE_BYTES: u64 = 2 << 20;
