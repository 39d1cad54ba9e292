//! A search, and its winner's confirmation.

use parlour_lab::{
    Aim, Candidate, Reading, TuneResults,
    stats::Interval,
    words::{count, range, rules, signed},
};

use super::{differences, items, or_nothing};
use crate::document::{Block, DataTable, Estimate, ForestPlot, NumberFormat, Section, Tone, row};

/// The candidates that are shown without unfolding the rest.
const MAX_SHOWN: usize = 10;

pub(super) fn sections(tuned: &TuneResults) -> Vec<Section> {
    let mut sections = vec![search(tuned), confirmation(tuned)];
    if matches!(tuned.aim, Aim::Items { .. }) {
        let items = items::section(&tuned.confirmation.variant_summary, false);
        sections.extend(
            items.map(|it| Section { heading: format!("{} under the winner", it.heading), ..it }),
        );
    }
    let heading = "What else the winner changes";
    sections.extend(differences::sections(&tuned.confirmation, &tuned.winner, heading));
    sections
}

fn search(TuneResults { aim, candidates, .. }: &TuneResults) -> Section {
    let method = match aim {
        Aim::Items { .. } => {
            "Each round changed the items that stood out in the one before. The last comes first."
        }
        _ => {
            "After each round, the half of the variants nearest the target played on. The best looks \
              better here than it is, having been picked for its luck too."
        }
    };
    let note = format!("The value is {}. {method}", aim.figure());
    let mut blocks = readings(aim, &candidates[..candidates.len().min(MAX_SHOWN)]);
    if candidates.len() > MAX_SHOWN {
        blocks.push(Block::Folded(format!("All {}", candidates.len()), table(aim, candidates)));
    }
    Section::new("Search", note, blocks)
}

fn confirmation(tuned: &TuneResults) -> Section {
    let sides = [(&tuned.winner, tuned.reading), (&tuned.confirmation.base, tuned.start)].map(
        |(variant, reading)| Candidate { variant: variant.clone(), games: tuned.games, reading },
    );
    let note = "The winner, then the starting rules, on deals that the search never saw.";
    Section::new("Confirmation", note, readings(&tuned.aim, &sides))
}

fn readings(aim: &Aim, candidates: &[Candidate]) -> Vec<Block> {
    let (format, unit) = match aim {
        Aim::Length { .. } => (NumberFormat::Number, "moves"),
        _ => (NumberFormat::Points, "percentage points"),
    };
    let estimate = |candidate: &Candidate| {
        let Reading { value, interval, target, on_target, .. } = candidate.reading?;
        Some(Estimate {
            label: rules(&candidate.variant).to_owned(),
            text: signed((value - target) * format.scale()),
            value: value - target,
            interval: Interval(interval.0 - target, interval.1 - target),
            tone: if on_target { Tone::Plain } else { Tone::Dim },
        })
    };
    let chart = ForestPlot {
        title: format!("Distance from the target in {unit}, with the 95% interval"),
        reference: 0.0,
        format,
        estimates: candidates.iter().filter_map(estimate).collect(),
    };
    vec![Block::ForestPlot(chart), Block::Table(table(aim, candidates))]
}

fn table(aim: &Aim, candidates: &[Candidate]) -> DataTable {
    let write = |value| aim.write_value(value);
    let line = |Candidate { variant, games, reading }: &Candidate| {
        let value = or_nothing(*reading, |reading| write(reading.value));
        let interval = or_nothing(*reading, |reading| range(reading.interval, write));
        let target = or_nothing(*reading, |reading| write(reading.target));
        row(Tone::Plain, [rules(variant).to_owned(), count(*games), value, interval, target])
    };
    let columns = ["variant", "matches", "value", "95% interval", "target"];
    DataTable::new(&columns, candidates.iter().map(line))
}
