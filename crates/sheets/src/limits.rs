//! How large a sheet may be. Together these bound the time and memory that reading takes.

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 8 << 20;

/// The most cards in a sheet, with every copy counted.
pub const MAX_CARDS: u32 = 100_000;

pub(crate) const MAX_ROWS: u32 = 10_000;
pub(crate) const MAX_COLUMNS: usize = 100;
/// With the empty ones, each of which takes memory in the `csv` crate. No spreadsheet is wider.
pub(crate) const MAX_ROW_CELLS: usize = 20_000;
pub(crate) const MAX_CELL_CHARS: usize = 10_000;
pub(crate) const MAX_TEXT_BYTES: usize = 16 << 20;

pub(crate) const MAX_WORKSHEETS: usize = 50;
/// With the hidden ones.
pub(crate) const MAX_ALL_WORKSHEETS: usize = 1000;
pub(crate) const MAX_UNPACKED_BYTES: usize = 32 << 20;
/// For the largest part times the worksheets, as they might all be that one part.
pub(crate) const MAX_REREAD_BYTES: usize = 4 * MAX_UNPACKED_BYTES;

/// A workbook's styles take far more room in memory than in the file.
pub(crate) const MAX_STYLE_BYTES: usize = 2 << 20;
pub(crate) const MAX_STYLE_VALUE_BYTES: usize = 1 << 10;
pub(crate) const MAX_LINK_BYTES: usize = 16 << 10;
