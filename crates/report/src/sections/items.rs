//! The game's tracked items.

use parlour_lab::{
    DEAD_FRACTION, Group, ItemRow, MARGIN, Summary, Verdict,
    words::{capitalised, percent, range},
};

use super::or_nothing;
use crate::document::{Block, Cell, DataTable, Dot, ScatterPlot, Section, Tone, row};

pub(super) fn section(summary: &Summary) -> Option<Section> {
    let mut nouns: Vec<String> = summary.groups.iter().map(|g| format!("{}s", g.noun)).collect();
    nouns.dedup();
    if nouns.is_empty() {
        return None;
    }
    let note = format!(
        "Each is judged within its group, with false discoveries held to 5%. It is strong or weak \
         when the whole interval of its owner's win rate is over {:.0} points from the group's, \
         and dead when it is taken under {:.0}% as often as the group's mean. This is correlation: \
         only changing the rules shows cause.",
        100.0 * MARGIN,
        100.0 * DEAD_FRACTION
    );
    let mut suspects: Vec<&ItemRow> =
        summary.items.iter().filter(|item| item.verdict != Verdict::Fine).collect();
    suspects.sort_by_key(|item| item.verdict as u8);

    let scatters = summary.groups.iter().filter_map(|group| scatter(group, &summary.items));
    let mut blocks = vec![Block::Scatters(scatters.collect()), groups(&summary.groups)];
    if !suspects.is_empty() {
        blocks.push(Block::Table(table(suspects.iter().copied())));
        blocks.extend(tests(&suspects));
    }
    blocks.push(Block::Folded(format!("All {}", summary.items.len()), table(&summary.items)));
    Some(Section::new(capitalised(&nouns.join(" and ")), note, blocks))
}

fn groups(groups: &[Group]) -> Block {
    let line = |group: &Group| {
        let wins = or_nothing(group.win_rate, percent);
        row(Tone::Plain, [group.name.clone(), percent(group.taken_rate), wins])
    };
    Block::Table(DataTable::new(&["group", "taken", "owner wins"], groups.iter().map(line)))
}

fn table<'a>(items: impl IntoIterator<Item = &'a ItemRow>) -> DataTable {
    let columns = ["item", "verdict", "group", "taken", "owner wins", "95% interval"];
    DataTable::new(&columns, items.into_iter().map(line))
}

fn line(item: &ItemRow) -> Vec<Cell> {
    let mut cells = row(
        Tone::Plain,
        [
            item.name(),
            item.verdict.name().to_owned(),
            item.group.clone(),
            percent(item.taken_rate),
            or_nothing(item.win_rate, percent),
            or_nothing(item.win_rate, |_| range(item.interval, percent)),
        ],
    );
    cells[1].tone = match item.verdict {
        Verdict::Strong => Tone::High,
        Verdict::Weak => Tone::Low,
        Verdict::Dead => Tone::Plain,
        Verdict::Fine => Tone::Dim,
    };
    cells
}

fn tests(suspects: &[&ItemRow]) -> Vec<Block> {
    let commands: Vec<(String, String)> = (suspects.iter())
        .filter_map(|item| Some((item.name(), item.test.as_ref()?.command.clone())))
        .collect();
    let untouched: Vec<String> =
        suspects.iter().filter(|item| item.test.is_none()).map(|item| item.name()).collect();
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

/// An item that nobody took has no win rate, and is drawn at its group's.
fn scatter(group: &Group, items: &[ItemRow]) -> Option<ScatterPlot> {
    let win_rate = group.win_rate?;
    let dot = |item: &ItemRow| Dot {
        label: item.id.clone(),
        description: format!(
            "{}: {}; taken {}; owner wins {}",
            item.name(),
            item.verdict.name(),
            percent(item.taken_rate),
            or_nothing(item.win_rate, percent)
        ),
        taken_rate: item.taken_rate,
        win_rate: item.win_rate.unwrap_or(win_rate),
        verdict: item.verdict,
    };
    let dots = items.iter().filter(|item| item.group == group.name).map(dot).collect();
    let plural = format!("{}s", group.noun);
    let title = if plural.rsplit(' ').next() == Some(&group.name) {
        plural
    } else {
        format!("{plural}, group {}", group.name)
    };
    Some(ScatterPlot { title, win_rate, dots })
}
