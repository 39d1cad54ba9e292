//! Why a sheet is refused, and where, in a designer's words.

use std::fmt;

use crate::limits::{
    MAX_ALL_WORKSHEETS, MAX_BYTES, MAX_CARDS, MAX_CELL_CHARS, MAX_COLUMNS, MAX_ROW_CELLS, MAX_ROWS,
    MAX_TEXT_BYTES, MAX_UNPACKED_BYTES, MAX_WORKSHEETS,
};

/// Why a file can't be read. The message names the file, the row and column, and the cure.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct SheetError {
    place: Box<Place>,
    problem: Problem,
}

impl SheetError {
    /// The row at fault, as a spreadsheet numbers it, unless the whole file is.
    pub fn line(&self) -> Option<u32> {
        self.place.line
    }

    pub(crate) fn in_file(mut self, name: &str) -> Self {
        name.clone_into(&mut self.place.file);
        self
    }

    pub(crate) fn in_worksheet(mut self, name: &str) -> Self {
        self.place.worksheet = Some(name.into());
        self
    }

    pub(crate) fn under(mut self, heading: &str) -> Self {
        self.place.heading = Some(heading.into());
        self
    }
}

impl From<Problem> for SheetError {
    fn from(problem: Problem) -> Self {
        Self { place: Box::default(), problem }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Place {
    file: String,
    worksheet: Option<Excerpt>,
    line: Option<u32>,
    column: Option<Letters>,
    heading: Option<String>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(worksheet) = &self.worksheet {
            write!(f, ", worksheet {worksheet}")?;
        }
        if let Some(line) = self.line {
            write!(f, ", row {line}")?;
        }
        if let Some(column) = self.column {
            write!(f, ", column {column}")?;
        }
        if let Some(heading) = &self.heading {
            write!(f, " ({heading})")?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("a sheet's name has to end in .csv, .tsv or .xlsx; save it in one of those formats")]
    Extension,
    #[error("Parlour can't read {0} files; save or export the sheet as .xlsx or .csv")]
    OtherFormat(&'static str),
    #[error(
        "this is a workbook or a zip archive, not text; if it came from Excel, end its name in \
         .xlsx, and otherwise export it as CSV"
    )]
    ZipNamedText,
    #[error("this is an old .xls workbook, or it has a password; save it as .xlsx without one")]
    OldWorkbook,
    #[error("this is not an .xlsx workbook, or it is damaged; save it again as .xlsx ({0})")]
    BadWorkbook(String),
    #[error("this is not text in an encoding that Parlour can tell; save it as \"CSV UTF-8\"")]
    Encoding,
    #[error(
        "this file's encoding is unclear, so a word may be {0} or {1}; save it as \"CSV UTF-8\""
    )]
    TwoEncodings(Excerpt, Excerpt),
    #[error("the worksheets {0} and {1} both have cards; give each its own file, or hide one")]
    TwoWorksheets(Excerpt, Excerpt),

    #[error("a quotation mark opens this cell, and none closes it")]
    OpenQuote,
    #[error(
        "this cell goes on after its closing quotation mark; put the whole cell in quotation \
         marks and double those inside it, as in \"\"\"Big\"\" Joe\""
    )]
    TextAfterQuote,
    #[error(
        "this row has more cells than the header; if a cell contains {0:?}, put it in quotation \
         marks"
    )]
    LongRow(char),

    #[error("no column is headed \"name\"; put a row of headings above the cards, with that one")]
    NoHeader,
    #[error("there are no cards below the header")]
    NoCards,
    #[error("this heading means the same as that of column {0}; rename or delete one of them")]
    SameHeading(Letters),
    #[error("this column always holds {0}; take the brackets out of its heading")]
    FixedKind(&'static str),
    #[error("{0} is in a column with no heading; give the column one, or empty the cell")]
    NoHeading(Excerpt),
    #[error(
        "this looks like a card, but it is above the header; move it down, or if it is a note, \
         leave an empty row below it"
    )]
    CardAboveHeader,
    #[error(
        "this looks like a second header, after that in row {0}; keep one, or if it is a card, \
         head the column \"name (text)\""
    )]
    SecondHeader(u32),
    #[error(
        "this looks like a total, but it is not a last row that adds up the counts; delete it, or \
         if it is a card, head the column \"name (text)\""
    )]
    Total,
    #[error(
        "{0} stands alone in its row, like a note; delete it, or if it is a card, head the \
         column \"name (text)\""
    )]
    Note(Excerpt),
    #[error(
        "this may be the number of copies; if so, head the column \"count\", and otherwise \
         \"{0} (number)\""
    )]
    MaybeCount(String),
    #[error("this card has no name; give it one, or delete the row")]
    NoName,
    #[error("the count is empty; write how many copies there are, or 0 to leave the card out")]
    NoCount,
    #[error("{0} is not a count; write a whole number, 0 or more")]
    BadCount(Excerpt),

    #[error(
        "{cell} is not {expected}, which this column seems to hold; correct it, or head the \
         column \"{heading} (text)\" to read all its cells as text"
    )]
    Slip { cell: Excerpt, expected: &'static str, heading: String },
    #[error("{cell} is not {expected}, which the heading asks for")]
    WrongKind { cell: Excerpt, expected: &'static str },
    #[error(
        "{cell} could mean {small} or {large}; write {large} without a separator, or {small} with \
         one more decimal place"
    )]
    Thousands { cell: Excerpt, small: f64, large: f64 },
    #[error(
        "{cell} could be a number or a list; head the column \"{heading} (number)\" or \
         \"{heading} (text)\""
    )]
    NumberOrList { cell: Excerpt, heading: String },
    #[error("the formula here gives the error {0}; correct it in the spreadsheet")]
    FormulaError(Excerpt),
    #[error("the formula here has no saved result; open the file in a spreadsheet, and save it")]
    FormulaWithoutResult,
    #[error(
        "this is a date or a time, which a spreadsheet makes out of entries like 1/2 or 3-4; \
         format the column as text, and type it again"
    )]
    Date,
    #[error(
        "{cell} looks like a date that a spreadsheet made out of an entry like 1/2; format the \
         column as text and type it again, or if it is right, head the column \"{heading} (text)\""
    )]
    DateInText { cell: Excerpt, heading: String },
    #[error("this cell is merged with others; unmerge them, and fill in each one")]
    Merged,
    #[error("this cell has an invisible control character, {0:?}; type it again")]
    Control(char),

    #[error("a sheet can have at most {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error(
        "this workbook is too large once unpacked (the limit is {} MB, and less with many \
         worksheets); copy the cards into a new one, or save them as CSV",
        MAX_UNPACKED_BYTES >> 20
    )]
    TooLargeUnpacked,
    #[error(
        "this workbook has too much formatting; paste the cards into a new one as values, or save \
         them as CSV"
    )]
    TooManyStyles,
    #[error("this workbook has a link that is too long; remove it, or save the cards as CSV")]
    LongLink,
    #[error(
        "a workbook can have at most {MAX_WORKSHEETS} visible worksheets, and \
         {MAX_ALL_WORKSHEETS} in all"
    )]
    TooManyWorksheets,
    #[error("a sheet has at most {MAX_ROWS} rows and {MAX_COLUMNS} columns; empty this cell")]
    TooFar,
    #[error("a row can have at most {MAX_ROW_CELLS} cells, even empty ones; delete the rest")]
    WideRow,
    #[error("a cell can have at most {MAX_CELL_CHARS} characters")]
    LongCell,
    #[error("this cell takes the sheet past its limit of {} MB of text", MAX_TEXT_BYTES >> 20)]
    TooMuchText,
    #[error("this row takes the sheet past its limit of {MAX_CARDS} cards")]
    TooManyCards,
}

impl Problem {
    /// Places the problem in a cell. Lines start at 1, and columns at 0.
    pub fn at(self, line: u32, column: usize) -> SheetError {
        let place = Place { line: Some(line), column: Some(Letters(column)), ..Place::default() };
        SheetError { place: Box::new(place), problem: self }
    }
}

/// A column's index, shown as a spreadsheet does: A to Z, then AA.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Letters(pub usize);

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            Self(self.0 / 26 - 1).fmt(f)?;
        }
        char::from(b'A' + (self.0 % 26) as u8).fmt(f)
    }
}

/// The start of a text from the file, in quotation marks and on one line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut start: String = chars.by_ref().take(40).collect();
        start.extend(chars.next().map(|_| '…'));
        Self(start)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
