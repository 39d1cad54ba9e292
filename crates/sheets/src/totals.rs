//! A row that adds up the cards above it.

use crate::grid::GridRow;
use crate::header::{Header, column_name};
use crate::number::Reading;

#[rustfmt::skip]
const LABELS: &[&str] = &[
    "total", "totals", "total_cards", "grand_total", "subtotal", "sum", "gesamt", "summe", "razem",
    "suma", "totaal", "totale", "итого", "合計", "合计",
];

/// Whether `text` is a word for a total and nothing more.
pub(crate) fn is_label(text: &str) -> bool {
    LABELS.contains(&column_name(text).as_str())
}

/// Whether `last` is surely a total. The sum alone isn't enough: a game may well have as many
/// villagers as all its other cards together.
pub(crate) fn is_total(last: &GridRow, above: &[&GridRow], header: &Header) -> bool {
    let Some(count) = &header.count else { return false };
    let count = |row: &GridRow| Some(Reading::of(row.get(count.column)?)?.both());
    let adds_up = |total: [f64; 2]| {
        (0..2).any(|way| {
            let sum: Option<f64> = above.iter().map(|row| Some(count(row)?[way])).sum();
            sum == Some(total[way])
        })
    };
    let name = last.text(header.name.column);
    let labelled = is_label(name) && header.name.kind.is_none();
    // One card and a copy of it without its name would add up as well.
    let unnamed = name.is_empty() && above.len() > 1;
    (labelled || unnamed) && count(last).is_some_and(adds_up)
}
