//! Turns a grid into a sheet of cards.

use std::collections::HashMap;

use crate::column::ColumnReader;
use crate::error::{Problem, SheetError};
use crate::grid::Grid;
use crate::header::Header;
use crate::limits::MAX_CARDS;
use crate::rows;
use crate::sheet::{Cell, Column, ColumnKind, Row, Sheet};

pub(crate) fn read(grid: &Grid) -> Result<Sheet, SheetError> {
    read_cards(grid).map_err(|error| match &grid.worksheet {
        Some(name) => error.in_worksheet(name),
        None => error,
    })
}

fn read_cards(grid: &Grid) -> Result<Sheet, SheetError> {
    let header = Header::read(grid)?;
    let rows = rows::cards(grid, &header)?;
    let mut columns = Vec::new();
    let mut cards: Vec<_> =
        rows.iter().map(|row| Row { count: 1, cells: Vec::new(), line: row.line }).collect();
    for heading in &header.headings {
        let reader = ColumnReader { heading, rows: &rows, decimal_commas: grid.decimal_commas };
        let (kind, cells) = reader.read()?;
        if heading.is_count() {
            set_counts(&mut cards, &cells)
                .map_err(|(line, problem)| heading.error(line, problem))?;
        } else if header.count.is_none() && kind == ColumnKind::Number && heading.may_be_count() {
            // Taking it for a property would quietly leave one copy of each card.
            return Err(heading.error(header.line, Problem::MaybeCount(heading.name.clone())));
        } else {
            columns.push(Column { name: heading.name.clone(), kind });
            cards.iter_mut().zip(cells).for_each(|(card, cell)| card.cells.push(cell));
        }
    }
    Ok(Sheet { columns, rows: merge_identical(cards) })
}

/// Fails with the line of the first count that is wrong.
fn set_counts(cards: &mut [Row], counts: &[Cell]) -> Result<(), (u32, Problem)> {
    let mut left = MAX_CARDS;
    for (card, cell) in cards.iter_mut().zip(counts) {
        card.count = count(cell, left).map_err(|problem| (card.line, problem))?;
        left -= card.count;
    }
    Ok(())
}

fn count(cell: &Cell, most: u32) -> Result<u32, Problem> {
    match *cell {
        Cell::Number(count) if count < 0.0 || count.fract() != 0.0 => {
            Err(Problem::BadCount(count.to_string().as_str().into()))
        }
        Cell::Number(count) if count > f64::from(most) => Err(Problem::TooManyCards),
        Cell::Number(count) => Ok(count as u32),
        _ => Err(Problem::NoCount),
    }
}

/// Keeps the first row of each card, with the copies of all its rows.
fn merge_identical(cards: Vec<Row>) -> Vec<Row> {
    let mut firsts = HashMap::new();
    let mut counts = vec![None; cards.len()];
    for (index, card) in cards.iter().enumerate() {
        let key: Vec<_> = card.cells.iter().map(Key::of).collect();
        let first = *firsts.entry(key).or_insert(index);
        *counts[first].get_or_insert(0) += card.count;
    }
    let merged = cards.into_iter().zip(counts);
    merged.filter_map(|(card, count)| Some(Row { count: count?, ..card })).collect()
}

/// A cell in a form that can be hashed.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Empty,
    Flag(bool),
    Number(u64),
    Text(&'a str),
}

impl<'a> Key<'a> {
    fn of(cell: &'a Cell) -> Self {
        match cell {
            Cell::Empty => Self::Empty,
            Cell::Flag(flag) => Self::Flag(*flag),
            Cell::Number(number) => Self::Number(number.to_bits()),
            Cell::Text(text) => Self::Text(text),
        }
    }
}
