//! CSV and TSV files.

mod encoding;
mod quotes;
mod separator;

use crate::error::{Problem, SheetError};
use crate::grid::Grid;
use crate::{header, text};

/// Reads a file whose extension suggests the separator `usual`.
pub(crate) fn read(bytes: &[u8], usual: u8) -> Result<Grid, SheetError> {
    let text = text::unify_line_ends(&encoding::decode(bytes)?);
    let (separator, text) = separator::find(&text, usual);
    let text = quotes::tidy(text, separator.into())?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());

    let mut grid = Grid::default();
    grid.decimal_commas = separator != b',';
    let mut widths = Vec::new();
    let mut record = csv::StringRecord::new();
    let mut line = 0;
    while reader.read_record(&mut record).map_err(|_| Problem::Encoding)? {
        line += 1;
        for (column, cell) in record.iter().enumerate() {
            grid.set_text(line, column, cell)?;
        }
        if grid.row(line).is_some() {
            widths.push((line, record.len()));
        }
    }
    if let Some(header) = header::find(&grid) {
        widths.retain(|&(line, _)| line >= header.line);
        refuse_long_rows(&widths, separator)?;
    }
    Ok(grid)
}

/// A stray separator moves the rest of its row to the right. If the row's last cell is empty, only
/// its width gives that away. `widths` has each row's line and width, from the header on.
fn refuse_long_rows(widths: &[(u32, usize)], separator: u8) -> Result<(), SheetError> {
    let [(_, header), cards @ ..] = widths else { return Ok(()) };
    // Some programs end every row but the header with a separator.
    let allowed = cards.iter().map(|&(_, width)| width).min().unwrap_or(0).max(*header);
    match cards.iter().find(|&&(_, width)| width > allowed) {
        Some(&(line, _)) => Err(Problem::LongRow(separator.into()).at(line, allowed)),
        None => Ok(()),
    }
}
