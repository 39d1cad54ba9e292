//! A variant minus its base.

use parlour_lab::{
    Comparison, Difference, Measure,
    words::{count, range, rules},
};

use crate::document::{
    Block, DataTable, Estimate, ForestPlot, NumberFormat, Section, Tone, row, starred,
};

/// The most rows about items that are shown without unfolding the rest.
const MAX_SHOWN: usize = 12;

/// The names of the variant and of the base.
pub(super) fn sides(comparison: &Comparison, variant: &str) -> [String; 2] {
    [("this version", variant), ("the other version", &comparison.base)].map(
        |(version, variant)| match (comparison.base_version, variant) {
            (None, _) => rules(variant).to_owned(),
            (Some(_), "") => version.to_owned(),
            (Some(_), _) => format!("{version} with {variant}"),
        },
    )
}

pub(super) fn sections(comparison: &Comparison, variant: &str, heading: &str) -> Vec<Section> {
    let [ours, theirs] = sides(comparison, variant);
    let note = format!(
        "Each row is its figure under {} (the variant) minus that under {} (the base), over the {} \
         deals that finished under both. Rates change in percentage points and the length in \
         moves. An interval is for its row alone, while a star allows for all {} rows.",
        ours,
        theirs,
        count(comparison.finished),
        comparison.differences.len()
    );
    let (items, others): (Vec<&Difference>, Vec<&Difference>) =
        comparison.differences.iter().partition(|row| row.measure.is_item());
    let rates = others.iter().copied().filter(|row| row.measure != Measure::Length);
    let mut sections = vec![Section::new(heading, note, vec![chart(rates), shown(&others)])];
    if !items.is_empty() {
        sections.push(item_section(&items));
    }
    sections
}

fn item_section(items: &[&Difference]) -> Section {
    let mut starred: Vec<&Difference> = items.iter().copied().filter(|r| r.significant).collect();
    starred.sort_by(|a, b| b.delta.abs().total_cmp(&a.delta.abs()));
    let values =
        items.iter().copied().filter(|row| matches!(row.measure, Measure::ItemValue { .. }));
    let note = format!(
        "How often each item was taken, how often its owner won, and the value of those that were \
         changed. Significant: {} of {} rows.",
        starred.len(),
        items.len()
    );
    let values = Vec::from_iter(values);
    let mut blocks = Vec::from_iter((!values.is_empty()).then(|| shown(&values)));
    starred.retain(|row| !values.contains(row));
    let largest = &starred[..starred.len().min(MAX_SHOWN)];
    if !largest.is_empty() {
        blocks.extend([chart(largest.iter().copied()), shown(largest)]);
    }
    if largest.len() < starred.len() {
        let note = format!("These are the {MAX_SHOWN} largest. The HTML and JSON have all.");
        blocks.push(Block::Note(note));
    }
    blocks.push(Block::Folded(format!("All {} rows", items.len()), table(items)));
    Section::new("Items", note, blocks)
}

/// What a row is about, with an item's cost and text.
fn name(row: &Difference) -> String {
    match (&row.item, &row.measure) {
        (Some(item), Measure::ItemTaken { .. }) => format!("{item} taken"),
        (Some(item), Measure::ItemWins { .. }) => format!("{item} owner wins"),
        (Some(item), _) => format!("{item} value"),
        (None, _) => row.what.clone(),
    }
}

fn change(row: &Difference) -> String {
    starred(row.measure.write_delta(row.delta), row.significant)
}

fn chart<'a>(rows: impl Iterator<Item = &'a Difference>) -> Block {
    let estimate = |row: &Difference| Estimate {
        label: row.what.clone(),
        text: change(row),
        value: row.delta,
        interval: row.interval,
        tone: Tone::of_change(row.delta, row.significant),
    };
    Block::ForestPlot(ForestPlot {
        title: "Variant minus base in percentage points, with the 95% interval".to_owned(),
        reference: 0.0,
        format: NumberFormat::Points,
        estimates: rows.map(estimate).collect(),
    })
}

fn shown(rows: &[&Difference]) -> Block {
    Block::Table(table(rows))
}

fn table(rows: &[&Difference]) -> DataTable {
    let line = |&difference: &&Difference| {
        let Difference { measure, value, base_value, delta, interval, .. } = difference;
        let tone = Tone::of_change(*delta, difference.significant);
        let mut cells = row(
            if difference.significant { Tone::Plain } else { Tone::Dim },
            [
                name(difference),
                change(difference),
                range(*interval, |end| measure.write_delta(end)),
                measure.write_value(*value),
                measure.write_value(*base_value),
            ],
        );
        cells[1].tone = tone;
        cells
    };
    DataTable::new(&["figure", "change", "95% interval", "variant", "base"], rows.iter().map(line))
}
