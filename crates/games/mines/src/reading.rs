//! Reading a position as people bring it.

use parlour_engine::text;

use crate::{
    position::{Face, Position},
    shape::{LONGEST_SIDE, Shape},
};

/// Why text is no position. Rows and columns count from 0, as cells do, and lines from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its fields are")]
pub enum ReadError {
    #[error("the position is empty")]
    Empty,
    #[error(
        "line {line}: row {row}, column {column} holds {symbol:?}; a cell is . or H (covered), \
         F (flagged) or 0 to 8"
    )]
    Symbol { line: usize, row: usize, column: usize, symbol: char },
    #[error(
        "line {line}: row {row} has {found} cells, not {width}; column {} is {}",
        found.min(width),
        if found < width { "missing" } else { "one too many" }
    )]
    Ragged { line: usize, row: usize, found: usize, width: usize },
    #[error(
        "line {line} is spaced unevenly, so its blanks may be empty cells or mere spacing; write \
         each empty cell as 0, or take the blanks out"
    )]
    Blanks { line: usize },
    #[error("the first line announces {height} rows, but {found} follow")]
    RowCount { found: usize, height: usize },
    #[error("the board is {width}×{height}, and a side may be {LONGEST_SIDE} at most")]
    TooLarge { width: usize, height: usize },
    #[error("the mine total is missing: give --mines, or a first line WIDTHxHEIGHTxMINES")]
    NoTotal,
    #[error("the first line announces {announced} mines, but {given} were given")]
    TwoTotals { announced: usize, given: usize },
    #[error("{mines} mines don't fit on a board of {cells} cells")]
    TooManyMines { mines: usize, cells: usize },
}

/// A line that isn't blank, in lower case and without spaces.
struct Line {
    number: usize,
    text: String,
}

impl Position {
    /// Reads rows of cells, with any line ends, blank lines, even spacing and letter case.
    ///
    /// JSMinesweeper's `.mine` files are read too: they start with `WIDTHxHEIGHTxMINES`, and have
    /// `H` or `?` for a covered cell. Without such a line, the total must be given as `mines`.
    ///
    /// ```
    /// use parlour_mines::Position;
    ///
    /// let position = Position::read("3x2x1\r\n1 h H\r\n\r\n1 f h\r\n", None)?;
    /// assert_eq!(position.rows(), ["1..", "1F."]);
    /// # Ok::<(), parlour_mines::ReadError>(())
    /// ```
    pub fn read(text: &str, mines: Option<usize>) -> Result<Self, ReadError> {
        // DOS ends a file with control-Z.
        let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n");
        let all: Vec<&str> = text.split(['\n', '\r', '\u{85}', '\u{2028}']).collect();
        let lines = lines(&all);
        let header = lines.first().and_then(|line| header(&line.text));
        let lines = &lines[usize::from(header.is_some())..];
        let rows: Vec<Vec<Face>> = lines.iter().enumerate().map(faces).collect::<Result<_, _>>()?;

        let fits = |shape: Shape| {
            rows.len() == shape.height && rows.iter().all(|row| row.len() == shape.width)
        };
        // Blanks can stand for empty cells only where no 0 does, and no first line says otherwise.
        if !header.is_some_and(fits) && !lines.iter().any(|line| line.text.contains('0')) {
            check_spacing(lines, &all)?;
        }
        let width = header.map_or_else(|| usual_width(&rows), |shape| shape.width);
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            let (line, found) = (lines[row].number, rows[row].len());
            return Err(ReadError::Ragged { line, row, found, width });
        }
        let shape = Shape { width, height: rows.len(), mines: total(header, mines)? };
        check(shape, header)?;

        let mut position = Self::covered(shape);
        for (index, face) in shape.grid().indices().zip(rows.into_iter().flatten()) {
            position.set(index, face);
        }
        Ok(position)
    }
}

fn lines(all: &[&str]) -> Vec<Line> {
    let line = |(index, text): (usize, &&str)| Line { number: index + 1, text: text::fold(text) };
    all.iter().enumerate().map(line).filter(|line| !line.text.is_empty()).collect()
}

/// Refuses rows that are indented unalike, that have unlike gaps between their cells, or that have
/// a row's worth of blanks between them.
fn check_spacing(rows: &[Line], all: &[&str]) -> Result<(), ReadError> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(()) };
    let (mut indent, mut gap) = (None, None);
    for (line, text) in (first.number..).zip(&all[first.number - 1..last.number]) {
        let runs = text.split(|c| !text::is_blank(c));
        let blanks: Vec<usize> = runs.map(|run| run.matches(char::is_whitespace).count()).collect();
        let is_even = match &blanks[..] {
            [before, gaps @ .., _] => {
                indent.get_or_insert(*before) == before
                    && gaps.iter().all(|each| gap.get_or_insert(*each) == each)
            }
            only_blanks => only_blanks.iter().sum::<usize>() < first.text.chars().count(),
        };
        if !is_even {
            return Err(ReadError::Blanks { line });
        }
    }
    Ok(())
}

fn header(line: &str) -> Option<Shape> {
    let numbers: Option<Vec<usize>> = line.split(['x', '×']).map(|n| n.parse().ok()).collect();
    let [width, height, mines] = numbers?.try_into().ok()?;
    Some(Shape { width, height, mines })
}

fn faces((row, line): (usize, &Line)) -> Result<Vec<Face>, ReadError> {
    let face = |(column, symbol)| match symbol {
        'h' | '?' | '#' | '-' => Ok(Face::Covered),
        // A mine that someone has marked is a claim, as a flag is.
        'f' | '*' | 'm' | '+' => Ok(Face::Flagged),
        _ => Face::from_symbol(symbol).ok_or(ReadError::Symbol {
            line: line.number,
            row,
            column,
            symbol,
        }),
    };
    line.text.chars().enumerate().map(face).collect()
}

/// The width that most rows have, so that the odd one is blamed even when it is the first.
fn usual_width(rows: &[Vec<Face>]) -> usize {
    let widths = rows.iter().take(LONGEST_SIDE).map(Vec::len);
    let votes = |&width: &usize| widths.clone().filter(|&other| other == width).count();
    widths.clone().rev().max_by_key(votes).unwrap_or(0)
}

fn total(header: Option<Shape>, given: Option<usize>) -> Result<usize, ReadError> {
    match (header.map(|shape| shape.mines), given) {
        (Some(announced), Some(given)) if announced != given => {
            Err(ReadError::TwoTotals { announced, given })
        }
        (announced, given) => announced.or(given).ok_or(ReadError::NoTotal),
    }
}

fn check(Shape { width, height, mines }: Shape, header: Option<Shape>) -> Result<(), ReadError> {
    if let Some(announced) = header.filter(|shape| shape.height != height) {
        Err(ReadError::RowCount { found: height, height: announced.height })
    } else if height == 0 {
        Err(ReadError::Empty)
    } else if width.max(height) > LONGEST_SIDE {
        Err(ReadError::TooLarge { width, height })
    } else if mines > width * height {
        Err(ReadError::TooManyMines { mines, cells: width * height })
    } else {
        Ok(())
    }
}
