//! A search, and its winner's confirmation.

use parlour_lab::{
    Aim, Candidate, Reading, Tuned,
    stats::Interval,
    words::{count, range, rules, signed},
};

use super::{differences, or_nothing};
use crate::document::{Block, Estimate, Forest, Section, Table, Tick, Tone, row};

/// The candidates that are shown without unfolding the rest.
const MOST_SHOWN: usize = 10;

pub(super) fn sections(tuned: &Tuned) -> Vec<Section> {
    let mut sections = vec![search(tuned), confirmation(tuned)];
    let heading = "What else the winner changes";
    sections.extend(differences::sections(&tuned.confirmation, &tuned.winner, heading));
    sections
}

fn search(Tuned { aim, candidates, .. }: &Tuned) -> Section {
    let note = format!(
        "The value is {}. After each round, the half of the variants nearest the target played on. \
         The best looks better here than it is, having been picked for its luck too.",
        aim.figure()
    );
    let mut blocks = readings(aim, &candidates[..candidates.len().min(MOST_SHOWN)]);
    if candidates.len() > MOST_SHOWN {
        blocks.push(Block::Folded(format!("All {}", candidates.len()), table(aim, candidates)));
    }
    Section::new("Search", note, blocks)
}

fn confirmation(tuned: &Tuned) -> Section {
    let sides = [(&tuned.winner, tuned.reading), (&tuned.confirmation.base, tuned.start)].map(
        |(variant, reading)| Candidate { variant: variant.clone(), games: tuned.games, reading },
    );
    let note = "The winner, then the starting rules, on deals that the search never saw.";
    Section::new("Confirmation", note, readings(&tuned.aim, &sides))
}

fn readings(aim: &Aim, candidates: &[Candidate]) -> Vec<Block> {
    let (tick, unit) = match aim {
        Aim::Length { .. } => (Tick::Number, "moves"),
        Aim::Seats | Aim::Item { .. } => (Tick::Points, "percentage points"),
    };
    let estimate = |candidate: &Candidate| {
        let Reading { value, interval, target, on_target } = candidate.reading?;
        Some(Estimate {
            label: rules(&candidate.variant).to_owned(),
            text: signed((value - target) * tick.scale()),
            value: value - target,
            interval: Interval(interval.0 - target, interval.1 - target),
            tone: if on_target { Tone::Plain } else { Tone::Dim },
        })
    };
    let chart = Forest {
        title: format!("Distance from the target in {unit}, with the 95% interval"),
        reference: 0.0,
        tick,
        estimates: candidates.iter().filter_map(estimate).collect(),
    };
    vec![Block::Forest(chart), Block::Table(table(aim, candidates))]
}

fn table(aim: &Aim, candidates: &[Candidate]) -> Table {
    let write = |value| aim.write_value(value);
    let line = |Candidate { variant, games, reading }: &Candidate| {
        let value = or_nothing(*reading, |reading| write(reading.value));
        let interval = or_nothing(*reading, |reading| range(reading.interval, write));
        let target = or_nothing(*reading, |reading| write(reading.target));
        row(Tone::Plain, [rules(variant).to_owned(), count(*games), value, interval, target])
    };
    let columns = ["variant", "matches", "value", "95% interval", "target"];
    Table::new(&columns, candidates.iter().map(line))
}
