//! What a spreadsheet may leave in a cell instead of what the designer meant.

use crate::error::Problem;
use crate::grid::Value;

/// A CSV file has these in the language of the spreadsheet that saved it.
#[rustfmt::skip]
const FORMULA_ERRORS: &[&str] = &[
    "#CALC!", "#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!",
    "#VALUE!", "#BEZUG!", "#NV", "#WERT!", "#ZAHL!", "#NOM?", "#NOMBRE!", "#VALEUR!", "#¡DIV/0!",
    "#¡REF!", "#¡VALOR!", "#¿NOMBRE?", "#N/D", "#ADR!", "#ARG!", "#DZIEL/0!", "#NAZWA?",
];

#[rustfmt::skip]
const MONTHS: &[&str] = &[
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "mrz",
    "mai", "okt", "dez",
];

/// Refuses a cell that can't be right in a column of any kind.
pub(crate) fn check(value: &Value) -> Result<(), Problem> {
    match value {
        Value::Unreadable(problem) => Err(Problem::clone(problem)),
        Value::Text(text) if is_formula_error(text) => {
            Err(Problem::FormulaError(text.as_str().into()))
        }
        Value::Text(text) => text
            .chars()
            .find(|c| c.is_control() && !matches!(c, '\n' | '\t'))
            .map_or(Ok(()), |c| Err(Problem::Control(c))),
        Value::Number(..) => Ok(()),
    }
}

fn is_formula_error(text: &str) -> bool {
    // LibreOffice numbers most of its errors.
    FORMULA_ERRORS.contains(&text) || text.strip_prefix("Err:").is_some_and(|code| digits(code, 3))
}

/// Whether `text` is like `2-Jan`, `Jan-02` or `01. Feb`, as Excel saves what was typed as `1/2`.
pub(crate) fn is_short_date(text: &str) -> bool {
    let is_month = |word: &str| MONTHS.iter().any(|month| month.eq_ignore_ascii_case(word));
    text.split_once('-').or_else(|| text.split_once('.')).is_some_and(|(left, right)| {
        (digits(left, 2) && is_month(right.trim_start())) || (is_month(left) && digits(right, 2))
    })
}

fn digits(text: &str, most: usize) -> bool {
    (1..=most).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}
