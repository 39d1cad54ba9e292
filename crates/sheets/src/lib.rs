//! Reads card sheets as people save them: CSV, TSV and xlsx.
//!
//! A file first becomes a grid of cells, whatever its format. The header, the cards and the kind
//! of each column are then found in that grid, so every format follows the same rules. Whatever
//! could mean two things is refused. `docs/design/sheets.md` has the rules for designers.

mod cards;
mod cells;
mod column;
mod delimited;
mod error;
mod format;
mod grid;
mod header;
mod limits;
mod mishap;
mod number;
mod ranks;
mod rows;
mod sheet;
mod text;
mod totals;
mod write;
mod xlsx;

pub use self::cells::Cells;
pub use self::error::SheetError;
pub use self::format::EXTENSIONS;
use self::format::Format;
pub use self::header::column_name;
pub use self::limits::{MAX_BYTES, MAX_CARDS};
pub use self::sheet::{Cell, Column, ColumnKind, Row, Sheet};

/// Reads the cards in a file. The extension of `file_name` gives the format.
///
/// ```
/// use parlour_sheets::read;
///
/// let clean = read("cards.csv", b"name,count,weight\nCopper,60,0.5\n")?;
/// let saved = read("cards.csv", b"My game;;\r\n\r\nName;Qty;Weight\r\nCopper;60;0,5\r\n")?;
/// assert_eq!(saved, clean);
///
/// let error = read("cards.csv", b"name,cost\nCopper,0\nGold,1O\n").unwrap_err();
/// assert!(error.to_string().starts_with("cards.csv, row 3, column B (cost): "));
/// # Ok::<(), parlour_sheets::SheetError>(())
/// ```
pub fn read(file_name: &str, bytes: &[u8]) -> Result<Sheet, SheetError> {
    Format::read(file_name, bytes)
        .and_then(|grid| cards::read(&grid))
        .map_err(|error| error.in_file(file_name))
}
