//! Numbers as they are written in different countries.

use crate::grid::Value;

/// What a cell means, if it is a number.
#[derive(Clone, Copy)]
pub(crate) enum Reading {
    /// The same everywhere, like `12`.
    Plain(f64),
    /// A number only where the decimal mark is a point, like `1.5` or `1,000,000`.
    Point(f64),
    /// A number only where the decimal mark is a comma, like `1,5`.
    Comma(f64),
    /// One of two numbers, like `1,000`.
    Either { point: f64, comma: f64 },
}

impl Reading {
    pub fn of(value: &Value) -> Option<Self> {
        let text = match value {
            Value::Number(number, _) => return Some(Self::Plain(*number)),
            Value::Text(text) if starts_like_number(text) => text,
            _ => return None,
        };
        if !text.contains(['.', ',']) {
            return parse(text, '.', ',').map(Self::Plain);
        }
        match (parse(text, '.', ','), parse(text, ',', '.')) {
            (Some(point), Some(comma)) => Some(Self::Either { point, comma }),
            (Some(point), None) => Some(Self::Point(point)),
            (None, comma) => comma.map(Self::Comma),
        }
    }

    /// The number for someone who writes a decimal point, and for someone who writes a comma.
    pub fn both(self) -> [f64; 2] {
        match self {
            Self::Plain(number) | Self::Point(number) | Self::Comma(number) => [number; 2],
            Self::Either { point, comma } => [point, comma],
        }
    }
}

/// True of numbers, and of near misses like `3 pts`, `l0` and `$4`.
pub(crate) fn looks_like_number(text: &str) -> bool {
    starts_like_number(text) || is_meant_as_number(text)
}

/// Whether `text` is no number, but so nearly one that it shouldn't pass for text.
pub(crate) fn is_meant_as_number(text: &str) -> bool {
    is_mistyped(text) || is_price(text)
}

/// A number that a workbook shows as money is saved in CSV with its sign.
fn is_price(text: &str) -> bool {
    let signs = ['$', '€', '£', '¥'];
    let amount = text.strip_prefix(signs).or_else(|| text.strip_suffix(signs)).map(str::trim);
    amount.is_some_and(|amount| {
        starts_like_number(amount) && parse(amount, '.', ',').or(parse(amount, ',', '.')).is_some()
    })
}

/// Whether `text` is digits, with letters among them that look like digits.
fn is_mistyped(text: &str) -> bool {
    let is_lookalike = |c| matches!(c, 'O' | 'o' | 'l' | 'I');
    text.chars().all(|c| c.is_ascii_digit() || is_lookalike(c))
        && text.contains(is_lookalike)
        && text.contains(|c: char| c.is_ascii_digit())
}

fn starts_like_number(text: &str) -> bool {
    text.trim_start_matches(['+', '-', '−', '.', ',']).starts_with(|c: char| c.is_ascii_digit())
}

/// Keeps the 15 digits that a spreadsheet shows, so that a workbook's `0.1 + 0.2` is the `0.3` of
/// its CSV. A longer whole number would be changed by that, so it doesn't count as one.
pub(crate) fn rounded(number: f64) -> Option<f64> {
    let number =
        if number.fract() == 0.0 { number } else { format!("{number:.14e}").parse().ok()? };
    // Adding zero turns -0 into 0.
    (number.abs() < 1e15).then_some(number + 0.0)
}

fn parse(text: &str, decimal_mark: char, thousands_mark: char) -> Option<f64> {
    let sign = if text.starts_with(['-', '−']) { "-" } else { "" };
    let text = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
    // A workbook stores 10% as 0.1.
    let (text, exponent) = match text.strip_suffix('%') {
        Some(percent) => (percent.trim_end(), "-2"),
        None => text.split_once(['e', 'E']).unwrap_or((text, "0")),
    };
    let (whole, fraction) = text.split_once(decimal_mark).unwrap_or((text, "0"));
    let whole = ungrouped(whole, thousands_mark)?;
    if fraction.is_empty() || !all_digits(fraction) {
        return None;
    }
    rounded(format!("{sign}{whole}.{fraction}e{exponent}").parse().ok()?)
}

/// The digits of `whole`, if any marks between them are where thousands belong.
fn ungrouped(whole: &str, thousands_mark: char) -> Option<String> {
    let groups: Vec<_> = whole.split([thousands_mark, ' ', '\'', '’']).collect();
    let (first, rest) = groups.split_first()?;
    let in_thousands = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.iter().all(|group| group.len() == 3);
    Some(groups.concat()).filter(|digits| all_digits(digits) && (rest.is_empty() || in_thousands))
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
