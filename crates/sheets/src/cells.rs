//! A file's cells as plain text, for an editor that shows them whether or not they make cards.

use crate::error::{Problem, SheetError};
use crate::format::Format;
use crate::grid::Grid;
use crate::limits::{MAX_COLUMNS, MAX_ROWS};
use crate::write::harmless;
use crate::{cards, header};

/// What a file holds.
///
/// ```
/// use parlour_sheets::Cells;
///
/// let mut cells = Cells::read("cards.csv", b"My game\nName;Cost\nCopper;0,5\n")?;
/// assert_eq!((cells.header_row, &cells.problem), (Some(2), &None));
/// cells.rows[2][0] = "=Gold".into();
/// let saved = Cells::write(&cells.rows, cells.separator)?;
/// assert_eq!(saved, "\u{feff}My game;\nName;Cost\n =Gold;0,5\n");
/// assert_eq!(Cells::read("cards.csv", saved.as_bytes())?, cells);
/// # Ok::<(), parlour_sheets::SheetError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    /// From the first row, with the empty ones. All have the same length.
    pub rows: Vec<Vec<String>>,
    /// The number of the row of headings, from 1.
    pub header_row: Option<u32>,
    /// Why they make no cards.
    pub problem: Option<String>,
    /// The separator of a CSV file in which they mean the same. It decides what `1,500` is.
    pub separator: u8,
}

impl Cells {
    /// Reads a file. The extension of `file_name` gives the format.
    pub fn read(file_name: &str, bytes: &[u8]) -> Result<Self, SheetError> {
        let grid = Format::read(file_name, bytes).map_err(|error| error.in_file(file_name))?;
        Ok(Self {
            rows: rows(&grid),
            header_row: header::find(&grid).map(|row| row.line),
            problem: cards::read(&grid).err().map(|error| error.in_file(file_name).to_string()),
            separator: if grid.decimal_commas { b';' } else { b',' },
        })
    }

    /// The text of a CSV file with these rows.
    pub fn write(rows: &[Vec<String>], separator: u8) -> Result<String, SheetError> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
        if rows.len() > MAX_ROWS as usize || width > MAX_COLUMNS {
            return Err(Problem::TooFar.at(rows.len() as u32, width - 1));
        }
        let mut start = String::from("\u{feff}");
        // Only the row of headings tells a reader the separator.
        if separator != b',' && !rows.iter().flatten().any(|cell| header::is_name(cell)) {
            start += &format!("sep={}\n", char::from(separator));
        }
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from(start));
        for row in rows {
            let cells = (0..width).map(|column| row.get(column).map_or("", String::as_str));
            let is_number = |cell: &str| cell.replace(',', ".").parse::<f64>().is_ok();
            let cells =
                cells.map(|cell| if is_number(cell) { cell.into() } else { harmless(cell) });
            writer.write_record(cells).expect("memory takes any row");
        }
        let bytes = writer.into_inner().expect("memory takes any row");
        Ok(String::from_utf8(bytes).expect("every cell is text"))
    }
}

fn rows(grid: &Grid) -> Vec<Vec<String>> {
    let columns = grid.rows().flat_map(|row| row.filled().map(|(column, _)| column + 1));
    let width = columns.max().unwrap_or(0);
    let row = |line| {
        let cell = |column| grid.row(line).map_or("", |row| row.text(column)).to_owned();
        (0..width).map(cell).collect()
    };
    (1..=grid.rows().last().map_or(0, |row| row.line)).map(row).collect()
}
