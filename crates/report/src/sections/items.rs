//! The game's tracked items.

use parlour_lab::{
    Basis, DEAD_FRACTION, Group, ItemRow, Summary, Verdict,
    stats::Interval,
    words::{self, capitalised, count, percent, points, range},
};

use super::or_nothing;
use crate::document::{Block, Cell, DataTable, Dot, ScatterPlot, Section, Tone, row};

/// The flagged items that are shown without unfolding the rest.
const MAX_SHOWN: usize = 24;

/// `with_tests` says whether the flagged items were given comparisons to test them.
pub(super) fn section(summary: &Summary, with_tests: bool) -> Option<Section> {
    let mut nouns: Vec<String> = summary.groups.iter().map(|g| format!("{}s", g.noun)).collect();
    nouns.dedup();
    if nouns.is_empty() {
        return None;
    }
    let note = format!(
        "A value is in points of win rate. By choice, it is what a seat loses when the item is refused \
         to it, for each time that it is on offer; by deal, what a seat gains from being dealt it. An \
         item is strong or weak when its interval lies beyond the margin round its group's median, \
         and fine when it lies within. Chosen is how often it is taken when on offer. It is dead when \
         that, or how often a copy is taken in a match, is under {:.0}% of its group's.",
        100.0 * DEAD_FRACTION
    );
    let mut suspects = Vec::from_iter(summary.items.iter().filter(|item| item.verdict.is_flag()));
    let distance = |item: &ItemRow| {
        (item.value.unwrap_or_default()
            - summary.group_of(item).and_then(|it| it.median).unwrap_or_default())
        .abs()
    };
    suspects.sort_by(|a, b| {
        (a.verdict as u8).cmp(&(b.verdict as u8)).then(distance(b).total_cmp(&distance(a)))
    });

    let scatters =
        Vec::from_iter(summary.groups.iter().filter_map(|it| scatter(it, &summary.items)));
    let mut blocks = Vec::from_iter((!scatters.is_empty()).then_some(Block::Scatters(scatters)));
    blocks.push(groups(&summary.groups));
    let shown = &suspects[..suspects.len().min(MAX_SHOWN)];
    if !shown.is_empty() {
        blocks.push(Block::Table(table(shown.iter().copied())));
        blocks.extend(with_tests.then(|| tests(shown)).into_iter().flatten());
    }
    if shown.len() < suspects.len() {
        blocks.push(Block::Note(format!(
            "These are the first {MAX_SHOWN} of {}. The HTML, JSON and CSV have all.",
            suspects.len()
        )));
    }
    blocks.extend(unknown(&summary.items).map(Block::Note));
    blocks.push(Block::Folded(format!("All {}", summary.items.len()), table(&summary.items)));
    Some(Section::new(capitalised(&nouns.join(" and ")), note, blocks))
}

/// Why some have no verdict.
fn unknown(items: &[ItemRow]) -> Option<String> {
    let all = Vec::from_iter(items.iter().filter(|item| item.verdict == Verdict::Unknown));
    let mut needs = Vec::from_iter(all.iter().filter_map(|item| item.matches_needed));
    needs.sort_unstable();
    let open = needs.get(needs.len() / 2).map(|&half| {
        format!(
            "Too few matches for a verdict: {}. About {} would settle half of those.",
            needs.len(),
            words::matches(half)
        )
    });
    let untried = Some(all.len() - needs.len()).filter(|&untried| untried > 0).map(|untried| {
        format!("No verdict, since no seat could refuse them and chance did not deal them, or they have no like to compare with: {untried}.")
    });
    open.into_iter().chain(untried).reduce(|one, other| format!("{one} {other}"))
}

fn groups(groups: &[Group]) -> Block {
    let line = |group: &Group| {
        let basis = or_nothing(group.basis, |basis| {
            if basis == Basis::Choice { "choice" } else { "deal" }.to_owned()
        });
        let margin = or_nothing(group.median, |_| format!("{:.1}", 100.0 * group.margin));
        row(
            Tone::Plain,
            [
                group.name.clone(),
                percent(group.taken_rate),
                or_nothing(group.basis, |_| percent(group.chosen_rate)),
                basis,
                or_nothing(group.median, points),
                margin,
            ],
        )
    };
    Block::Table(DataTable::new(
        &["group", "taken", "chosen", "value by", "median", "margin"],
        groups.iter().map(line),
    ))
}

fn table<'a>(items: impl IntoIterator<Item = &'a ItemRow>) -> DataTable {
    let columns = ["item", "verdict", "group", "value", "95% interval", "chosen", "taken"];
    DataTable::new(&columns, items.into_iter().map(line))
}

fn line(item: &ItemRow) -> Vec<Cell> {
    let needs = item.matches_needed.map(|matches| format!(", needs {}", count(matches)));
    let mut cells = row(
        Tone::Plain,
        [
            item.label(),
            item.verdict.name().to_owned() + &needs.unwrap_or_default(),
            item.group.clone(),
            or_nothing(item.value, points),
            or_nothing(item.value_interval, |interval| range(interval, points)),
            or_nothing(item.chosen_rate, percent),
            percent(item.taken_rate),
        ],
    );
    cells[1].tone = match item.verdict {
        Verdict::Strong => Tone::High,
        Verdict::Weak => Tone::Low,
        Verdict::Dead => Tone::Plain,
        Verdict::Fine | Verdict::Unknown => Tone::Dim,
    };
    cells
}

fn tests(suspects: &[&ItemRow]) -> Vec<Block> {
    let commands: Vec<(String, String)> = (suspects.iter())
        .filter_map(|item| Some((item.label(), item.test.as_ref()?.command.clone())))
        .collect();
    let untouched: Vec<String> =
        suspects.iter().filter(|item| item.test.is_none()).map(|item| item.name.clone()).collect();
    let mut blocks = Vec::new();
    if !commands.is_empty() {
        blocks.push(Block::Commands("Comparisons that would test them".to_owned(), commands));
    }
    if !untouched.is_empty() {
        let names = untouched.join(", ");
        let note = format!("No variant key changes {names}, so there is no comparison to run.");
        blocks.push(Block::Note(note));
    }
    blocks
}

fn scatter(group: &Group, items: &[ItemRow]) -> Option<ScatterPlot> {
    let median = group.median?;
    let dot = |item: &ItemRow| {
        let (value, taken_rate, verdict) = (item.value?, item.taken_rate, item.verdict);
        let description = format!(
            "{}: {}; value {}; taken {}",
            item.label(),
            verdict.name(),
            points(value),
            percent(taken_rate)
        );
        Some(Dot { label: item.id.clone(), description, taken_rate, value, verdict })
    };
    let dots = items.iter().filter(|item| item.group == group.name).filter_map(dot).collect();
    let plural = format!("{}s", group.noun);
    let title = if plural.rsplit(' ').next() == Some(&group.name) {
        plural
    } else {
        format!("{plural}, group {}", group.name)
    };
    Some(ScatterPlot { title, band: Interval(median - group.margin, median + group.margin), dots })
}
