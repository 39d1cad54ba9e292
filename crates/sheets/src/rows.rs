//! Which rows of a grid are cards.

use crate::error::{Problem, SheetError};
use crate::grid::{Grid, GridRow};
use crate::header::{self, Header};
use crate::number::Reading;
use crate::{mishap, totals};

/// The rows below the header, without repeats of the header and without a total.
pub(crate) fn cards<'a>(grid: &'a Grid, header: &Header) -> Result<Vec<&'a GridRow>, SheetError> {
    // Sorting a whole sheet by name leaves its header among the cards.
    if let Some(above) = grid.row(header.line - 1).filter(|row| looks_like_card(row, header)) {
        return Err(header.name.error(above.line, Problem::CardAboveHeader));
    }
    let mut rows: Vec<_> =
        grid.rows().filter(|row| row.line > header.line && !header.is_repeated_in(row)).collect();
    if rows.split_last().is_some_and(|(last, above)| totals::is_total(last, above, header)) {
        rows.pop();
    }
    if rows.is_empty() {
        return Err(header.name.error(header.line, Problem::NoCards));
    }
    for row in &rows {
        check_name(row, header).map_err(|problem| header.name.error(row.line, problem))?;
        if looks_like_note(row, grid, header) {
            let note = row.text(header.name.column).into();
            return Err(header.name.error(row.line, Problem::Note(note)));
        }
        if let Some((column, value)) = row.filled().find(|&(column, _)| !header.covers(column)) {
            let problem = mishap::check(value).err();
            let problem = problem.unwrap_or_else(|| Problem::NoHeading(value.text().into()));
            return Err(problem.at(row.line, column));
        }
    }
    Ok(rows)
}

fn looks_like_card(row: &GridRow, header: &Header) -> bool {
    let has_number = |column| row.get(column).and_then(Reading::of).is_some();
    let others =
        || header.headings.iter().filter(|heading| !heading.is_name()).map(|other| other.column);
    let has_properties = match &header.count {
        Some(count) => has_number(count.column),
        None if header.headings.len() == 1 => false,
        None => others().any(has_number) || others().all(|column| row.get(column).is_some()),
    };
    row.get(header.name.column).is_some() && has_properties
}

/// A footnote or a section's title. Where there are counts, its empty count gives it away.
fn looks_like_note(row: &GridRow, grid: &Grid, header: &Header) -> bool {
    let could_be_card = header.count.is_none() && header.name.kind.is_none();
    let is_bare = header.headings.len() > 1 && row.filled().count() == 1;
    // A table that was copied from a chat may end with the fence of its code block.
    let is_apart = grid.row(row.line - 1).is_none() || row.text(header.name.column) == "```";
    could_be_card && is_bare && is_apart
}

fn check_name(row: &GridRow, header: &Header) -> Result<(), Problem> {
    match row.get(header.name.column).ok_or(Problem::NoName)?.text() {
        // `name (text)` says that every name is meant as it stands.
        _ if header.name.kind.is_some() => Ok(()),
        name if header::is_name(name) => Err(Problem::SecondHeader(header.line)),
        name if totals::is_label(name) => Err(Problem::Total),
        _ => Ok(()),
    }
}
