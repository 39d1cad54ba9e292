//! The kind of a column, and the values of its cells.

use crate::error::{Problem, SheetError};
use crate::grid::{GridRow, Value};
use crate::header::Heading;
use crate::number::{self, Reading};
use crate::sheet::{Cell, ColumnKind};
use crate::{mishap, ranks};

/// Beyond the first, these are a workbook's TRUE and FALSE as Excel saves them in CSV.
const FLAG_WORDS: [(&str, &str); 8] = [
    ("yes", "no"),
    ("true", "false"),
    ("wahr", "falsch"),
    ("vrai", "faux"),
    ("verdadero", "falso"),
    ("vero", "falso"),
    ("waar", "onwaar"),
    ("prawda", "fałsz"),
];

/// These have other meanings too, so they count only where the heading asks for yes or no.
const FLAG_MARKS: [(&str, &str); 3] = [("y", "n"), ("1", "0"), ("x", "-")];

/// The cells under one heading.
pub(crate) struct ColumnReader<'a> {
    pub heading: &'a Heading,
    pub rows: &'a [&'a GridRow],
    pub decimal_commas: bool,
}

impl ColumnReader<'_> {
    /// The column's kind, and a cell for each row.
    pub fn read(&self) -> Result<(ColumnKind, Vec<Cell>), SheetError> {
        if self.holds_ranks() {
            return Ok((ColumnKind::Text, self.map(|value| self.rank(value).map(Cell::Text))?));
        }
        let kind = self.heading.kind.unwrap_or_else(|| self.likely_kind());
        let cells = match kind {
            ColumnKind::Text => self.map(|value| Ok(Cell::Text(value.text().to_owned()))),
            ColumnKind::Flag => self.map(|value| self.flag(value).map(Cell::Flag)),
            ColumnKind::Number => {
                let marks = self.decimal_marks();
                self.map(|value| self.number(value, marks).map(Cell::Number))
            }
        }?;
        Ok((kind, cells))
    }

    fn holds_ranks(&self) -> bool {
        let is_open = self.heading.kind.is_none() && !self.heading.is_name();
        is_open && !self.heading.is_count() && ranks::are_ranks(self.values().map(Value::text))
    }

    /// Half of the cells decide, so that a slip among numbers is refused instead of making text of
    /// them all, while a card whose text is just `7` does no harm.
    fn likely_kind(&self) -> ColumnKind {
        let half_are = |test: fn(&str) -> bool| {
            let passed = self.values().filter(|value| test(value.text())).count();
            passed > 0 && 2 * passed >= self.values().count()
        };
        let has_number = || {
            self.values().any(|value| {
                Reading::of(value).is_some() || number::is_meant_as_number(value.text())
            })
        };
        if self.heading.is_name() {
            ColumnKind::Text
        } else if self.heading.is_count() || (half_are(number::looks_like_number) && has_number()) {
            ColumnKind::Number
        } else if half_are(|text| parse_flag(text, &FLAG_WORDS).is_some()) {
            ColumnKind::Flag
        } else {
            ColumnKind::Text
        }
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().filter_map(|row| row.get(self.heading.column))
    }

    fn map(&self, read: impl Fn(&Value) -> Result<Cell, Problem>) -> Result<Vec<Cell>, SheetError> {
        let cell = |row: &&GridRow| {
            let Some(value) = row.get(self.heading.column) else { return Ok(Cell::Empty) };
            let cell = self.refuse_mishap(value).and_then(|()| read(value));
            cell.map_err(|problem| self.heading.error(row.line, problem))
        };
        self.rows.iter().map(cell).collect()
    }

    fn refuse_mishap(&self, value: &Value) -> Result<(), Problem> {
        if self.heading.kind.is_none() && mishap::is_short_date(value.text()) {
            let heading = self.heading.name.clone();
            return Err(Problem::DateInText { cell: value.text().into(), heading });
        }
        mishap::check(value)
    }

    fn rank(&self, value: &Value) -> Result<String, Problem> {
        if ranks::is_court(value.text()) || Reading::of(value).is_some() {
            Ok(value.text().to_owned())
        } else {
            Err(self.misfit(value, "a rank"))
        }
    }

    fn flag(&self, value: &Value) -> Result<bool, Problem> {
        parse_flag(value.text(), &FLAG_WORDS)
            .or_else(|| self.heading.kind.and_then(|_| parse_flag(value.text(), &FLAG_MARKS)))
            .ok_or_else(|| self.misfit(value, "yes or no"))
    }

    fn decimal_marks(&self) -> DecimalMarks {
        let mut marks = DecimalMarks { point: false, comma: false };
        for reading in self.values().filter_map(Reading::of) {
            marks.point |= matches!(reading, Reading::Point(_));
            marks.comma |= matches!(reading, Reading::Comma(_));
        }
        marks
    }

    fn number(&self, value: &Value, marks: DecimalMarks) -> Result<f64, Problem> {
        let cell = || value.text().into();
        let may_be_list =
            !self.decimal_commas && self.heading.kind.is_none() && !self.heading.is_count();
        match Reading::of(value).ok_or_else(|| self.misfit(value, "a number"))? {
            Reading::Comma(_) if may_be_list => {
                Err(Problem::NumberOrList { cell: cell(), heading: self.heading.name.clone() })
            }
            Reading::Plain(number) | Reading::Point(number) | Reading::Comma(number) => Ok(number),
            Reading::Either { point, .. } if marks.point && !marks.comma => Ok(point),
            Reading::Either { comma, .. } if marks.comma && !marks.point => Ok(comma),
            Reading::Either { point, comma } => {
                let (small, large) =
                    if point.abs() < comma.abs() { (point, comma) } else { (comma, point) };
                Err(Problem::Thousands { cell: cell(), small, large })
            }
        }
    }

    fn misfit(&self, value: &Value, expected: &'static str) -> Problem {
        let cell = value.text().into();
        match self.heading.kind {
            _ if self.heading.is_count() => Problem::BadCount(cell),
            Some(_) => Problem::WrongKind { cell, expected },
            None => Problem::Slip { cell, expected, heading: self.heading.name.clone() },
        }
    }
}

/// The decimal marks that a column's cells show beyond doubt. They settle what `1,000` means.
#[derive(Clone, Copy)]
struct DecimalMarks {
    point: bool,
    comma: bool,
}

fn parse_flag(text: &str, pairs: &[(&str, &str)]) -> Option<bool> {
    let text = text.to_lowercase();
    pairs.iter().find(|(yes, no)| text == *yes || text == *no).map(|(yes, _)| text == *yes)
}
