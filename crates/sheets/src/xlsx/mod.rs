//! Excel workbooks.

mod archive;

use std::fmt::Display;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use crate::error::{Problem, SheetError};
use crate::grid::{Grid, Value};
use crate::limits::{MAX_REREAD_BYTES, MAX_WORKSHEETS};
use crate::{header, number};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Reads the one visible worksheet that has a header. Any others are the designer's notes.
pub(crate) fn read(bytes: &[u8]) -> Result<Grid, SheetError> {
    let largest_part = archive::check(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_worksheets(&workbook)?;
    if names.len() * largest_part > MAX_REREAD_BYTES {
        return Err(Problem::TooLargeUnpacked.into());
    }
    let mut found: Option<(String, Grid)> = None;
    let mut text_bytes = 0;
    for name in names {
        let mut grid = Grid::default();
        grid.text_bytes = text_bytes;
        let has_cards = read_cells(&mut workbook, &name, &mut grid)
            .and_then(|()| has_cards(&mut workbook, &name, &grid))
            .map_err(|error| error.in_worksheet(&name))?;
        text_bytes = grid.text_bytes;
        if !has_cards {
            continue;
        }
        if let Some((first, _)) = found {
            return Err(Problem::TwoWorksheets(first.as_str().into(), name.as_str().into()).into());
        }
        found = Some((name, grid));
    }
    let (name, mut grid) = found.ok_or(Problem::NoHeader)?;
    grid.worksheet = Some(name);
    Ok(grid)
}

fn visible_worksheets(workbook: &Workbook) -> Result<Vec<String>, Problem> {
    let names: Vec<_> = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    if names.len() > MAX_WORKSHEETS { Err(Problem::TooManyWorksheets) } else { Ok(names) }
}

/// Whether a worksheet has a header. If so, no cell below that may be merged.
fn has_cards(workbook: &mut Workbook, name: &str, grid: &Grid) -> Result<bool, SheetError> {
    let Some(header) = header::find(grid) else { return Ok(false) };
    // A merged cell seems to be on every card that it spans, but only the first has its value.
    for merged in workbook.merge_cells_by_sheet_name(name).map_err(damaged)? {
        let (line, column) = place(merged.start);
        if line > header.line && grid.row(line).is_some_and(|row| row.get(column).is_some()) {
            return Err(Problem::Merged.at(line, column));
        }
    }
    Ok(true)
}

/// Goes cell by cell, as calamine's ranges would allocate all the way to the farthest one.
fn read_cells(workbook: &mut Workbook, name: &str, grid: &mut Grid) -> Result<(), SheetError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let (line, column) = place(cell.pos);
        match cell.value {
            DataRef::String(text) => grid.set_text(line, column, &text),
            DataRef::SharedString(text) => grid.set_text(line, column, text),
            // As the same cell reads when it is saved as CSV.
            DataRef::Bool(flag) => grid.set_text(line, column, if flag { "TRUE" } else { "FALSE" }),
            DataRef::Int(number) => grid.set_text(line, column, &number.to_string()),
            DataRef::Float(float) => match number::rounded(float) {
                Some(number) => grid.set(line, column, Value::Number(number, number.to_string())),
                None => grid.set_text(line, column, &float.to_string()),
            },
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
                grid.set(line, column, Problem::Date.into())
            }
            DataRef::Error(error) => {
                let problem = Problem::FormulaError(error.to_string().as_str().into());
                grid.set(line, column, problem.into())
            }
            DataRef::Empty if cell.formula.is_some() => {
                grid.set(line, column, Problem::FormulaWithoutResult.into())
            }
            DataRef::Empty => Ok(()),
        }?;
    }
    Ok(())
}

fn place((row, column): (u32, u32)) -> (u32, usize) {
    (row.saturating_add(1), column as usize)
}

fn damaged(cause: impl Display) -> Problem {
    Problem::BadWorkbook(cause.to_string())
}
