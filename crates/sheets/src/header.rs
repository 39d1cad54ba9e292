//! The row of headings: where it is, and what each heading says.

use crate::error::{Letters, Problem, SheetError};
use crate::grid::{Grid, GridRow, Value};
use crate::sheet::ColumnKind;
use crate::{mishap, text};

const NAME: &str = "name";
const COUNT_NAMES: [&str; 4] = ["count", "qty", "quantity", "copies"];
/// Other headings that people give to the copies, but that may also mean something else.
#[rustfmt::skip]
const COUNT_HINTS: &[&str] = &[
    "amount", "counts", "quantities", "qnty", "number_of_cards", "no_of_cards", "how_many",
    "anzahl", "menge", "quantité", "cantidad", "quantità", "aantal", "ilość", "количество",
];
const KINDS: [(&str, ColumnKind); 3] = [
    ("(text)", ColumnKind::Text),
    ("(number)", ColumnKind::Number),
    ("(yes/no)", ColumnKind::Flag),
];

/// What a script calls the column with this heading: its words in lower case, joined by `_`.
///
/// ```
/// use parlour_sheets::column_name;
///
/// assert_eq!(column_name(" Victory Points "), "victory_points");
/// assert_eq!(column_name("Cost (gold)"), "cost_gold");
/// assert_eq!(column_name("Rank (text)"), "rank");
/// assert_eq!(column_name("SIŁA"), "siła");
/// assert_eq!(column_name("#"), "#");
/// ```
pub fn column_name(header: &str) -> String {
    name_and_kind(header).0
}

fn name_and_kind(header: &str) -> (String, Option<ColumnKind>) {
    let header = text::clean(&header.to_lowercase());
    let (label, kind) = KINDS
        .iter()
        .find_map(|&(suffix, kind)| Some((header.strip_suffix(suffix)?.trim_end(), Some(kind))))
        .filter(|(label, _)| !label.is_empty())
        .unwrap_or((&header, None));
    let words: Vec<_> = label
        .split(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
        .filter(|word| !word.is_empty())
        .collect();
    (if words.is_empty() { label.to_owned() } else { words.join("_") }, kind)
}

/// Whether `cell` would head the column of names.
pub(crate) fn is_name(cell: &str) -> bool {
    // Most cells fail the first test, which allocates nothing.
    cell.as_bytes().windows(NAME.len()).any(|word| word.eq_ignore_ascii_case(NAME.as_bytes()))
        && column_name(cell) == NAME
}

/// The first row that has the heading `name`. Anything above it is a title.
pub(crate) fn find(grid: &Grid) -> Option<&GridRow> {
    grid.rows().find(|row| row.filled().any(|(_, value)| is_name(value.text())))
}

pub(crate) struct Header {
    pub line: u32,
    /// From left to right.
    pub headings: Vec<Heading>,
    pub name: Heading,
    pub count: Option<Heading>,
}

#[derive(Clone)]
pub(crate) struct Heading {
    pub column: usize,
    pub name: String,
    /// The kind that the designer asked for.
    pub kind: Option<ColumnKind>,
}

impl Header {
    pub fn read(grid: &Grid) -> Result<Self, SheetError> {
        let row = find(grid).ok_or(Problem::NoHeader)?;
        let mut headings = Vec::new();
        for (column, value) in row.filled() {
            let heading = Heading::read(column, value, &headings);
            headings.push(heading.map_err(|problem| problem.at(row.line, column))?);
        }
        let name = headings.iter().find(|heading| heading.is_name()).ok_or(Problem::NoHeader)?;
        let count = headings.iter().find(|heading| heading.is_count());
        Ok(Self { line: row.line, name: name.clone(), count: count.cloned(), headings })
    }

    pub fn covers(&self, column: usize) -> bool {
        self.headings.binary_search_by_key(&column, |heading| heading.column).is_ok()
    }

    /// Whether `row` has the same headings again, as between two parts of a long list.
    pub fn is_repeated_in(&self, row: &GridRow) -> bool {
        let cells = row.filled().map(|(column, value)| (column, column_name(value.text())));
        let headings = self.headings.iter().map(|heading| (heading.column, heading.name.clone()));
        self.headings.len() > 1 && cells.eq(headings)
    }
}

impl Heading {
    fn read(column: usize, value: &Value, earlier: &[Self]) -> Result<Self, Problem> {
        mishap::check(value)?;
        let (name, kind) = name_and_kind(value.text());
        let new = Self { column, name, kind };
        let same = |old: &&Self| old.name == new.name || (old.is_count() && new.is_count());
        if let Some(old) = earlier.iter().find(same) {
            return Err(Problem::SameHeading(Letters(old.column)));
        }
        match kind {
            Some(kind) if new.is_name() && kind != ColumnKind::Text => {
                Err(Problem::FixedKind("text"))
            }
            Some(kind) if new.is_count() && kind != ColumnKind::Number => {
                Err(Problem::FixedKind("numbers"))
            }
            _ => Ok(new),
        }
    }

    pub fn is_name(&self) -> bool {
        self.name == NAME
    }

    pub fn is_count(&self) -> bool {
        COUNT_NAMES.contains(&self.name.as_str())
    }

    /// Whether this is like `amount`, `cuont` or `copies in deck`, and doesn't say what it holds.
    pub fn may_be_count(&self) -> bool {
        let has_count_word = self.name.split('_').any(|word| COUNT_NAMES.contains(&word));
        let is_slip =
            |name: &&str| name.len() > 3 && strsim::damerau_levenshtein(name, &self.name) == 1;
        self.kind.is_none()
            && (has_count_word
                || COUNT_NAMES.iter().any(is_slip)
                || COUNT_HINTS.contains(&self.name.as_str()))
    }

    /// Places a problem in this column.
    pub fn error(&self, line: u32, problem: Problem) -> SheetError {
        problem.at(line, self.column).under(&self.name)
    }
}
