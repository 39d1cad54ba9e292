//! What a reader should know first.

mod fact;
mod problem;
mod sentence;
mod tournament;

use std::collections::BTreeMap;

pub use fact::Fact;
pub use problem::{Direction, Problem, ProblemKind, Standing, Witness};
use serde::{Deserialize, Serialize};

use crate::{
    Comparison, Difference, ENOUGH_MATCHES, League, LeftOut, Measure, Results, Spec, Summary,
    TuneResults,
};

/// The most differences about items that get a sentence of their own.
const MAX_ITEM_DIFFERENCES: usize = 3;
/// Among fewer matches, repeats mean little.
const FEWEST_TO_REPEAT: u64 = 10;

/// A conclusion, as data and as English.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The data. In JSON its fields stand beside the text.
    #[serde(flatten)]
    pub fact: Fact,
    /// The English.
    pub text: String,
}

impl From<Fact> for Finding {
    fn from(fact: Fact) -> Self {
        Self { text: fact.to_string(), fact }
    }
}

pub(crate) fn of_experiment(spec: &Spec, results: &Results) -> Vec<Finding> {
    worded(match results {
        Results::Tournament(summary) => {
            let mut facts = cautions(&spec.bots, &[summary]);
            facts.extend(tournament::facts(summary, &spec.bots));
            facts
        }
        Results::League(league) => of_league(league),
        Results::Compare(comparison) => of_comparison(spec, comparison),
        Results::Tune(tuned) => of_tuning(spec, tuned),
        Results::Audit(_) => Vec::new(),
    })
}

pub(crate) fn of_people(
    summary: &Summary,
    left_out: &BTreeMap<LeftOut, u64>,
    rows: &[Difference],
) -> Vec<Finding> {
    let mut facts = if summary.finished < ENOUGH_MATCHES {
        vec![Fact::TooFew { matches: summary.finished, needed: ENOUGH_MATCHES }]
    } else {
        tournament::facts(summary, &[])
    };
    if !rows.is_empty() {
        facts.extend(differences(rows));
    }
    facts.extend(cut_off(summary.cut_off, summary.games));
    facts.extend(left_out.iter().map(|(&cause, &matches)| match cause {
        LeftOut::StandIns => Fact::StandIns { matches },
        _ => Fact::LeftOut { cause, matches },
    }));
    worded(facts)
}

fn worded(facts: Vec<Fact>) -> Vec<Finding> {
    facts.into_iter().map(Finding::from).collect()
}

/// What makes the figures of these matches worth less than they seem.
fn cautions(bots: &[String], sides: &[&Summary]) -> Vec<Fact> {
    let sum = |count: fn(&Summary) -> u64| sides.iter().map(|side| count(side)).sum();
    let repeats = sides.iter().find_map(|side| repetitive(bots, side.distinct, side.games));
    cut_off(sum(|side| side.cut_off), sum(|side| side.games)).into_iter().chain(repeats).collect()
}

fn cut_off(matches: u64, games: u64) -> Option<Fact> {
    (matches > 0).then_some(Fact::CutOff { matches, games })
}

fn repetitive(bots: &[String], distinct: u64, games: u64) -> Option<Fact> {
    (games >= FEWEST_TO_REPEAT && 2 * distinct <= games).then(|| Fact::Repetitive {
        bots: bots.to_vec(),
        distinct,
        games,
    })
}

fn of_league(league: &League) -> Vec<Fact> {
    let names: Vec<&str> = league.ratings.iter().map(|rating| &*rating.name).collect();
    let beats_all = |bot: &str| names.iter().all(|&other| other == bot || league.beats(bot, other));
    let best = &league.ratings[0];
    let mut facts = vec![match league.ratings.iter().find(|rating| beats_all(&rating.name)) {
        Some(rating) => Fact::Dominant { name: rating.name.clone(), elo: rating.elo },
        None => Fact::NoneDominant { name: best.name.clone(), elo: best.elo },
    }];
    facts.extend(cycle(league, &names));
    facts.extend((!league.converged).then_some(Fact::NotConverged));

    let games = league.games * league.pairs.len() as u64;
    let finished: u64 = league.pairs.iter().map(|pair| pair.finished).sum();
    facts.extend(cut_off(games - finished, games));
    let dullest = league.pairs.iter().min_by_key(|pair| pair.distinct);
    facts.extend(
        dullest.and_then(|pair| {
            repetitive(&[pair.a.clone(), pair.b.clone()], pair.distinct, pair.games)
        }),
    );
    facts
}

/// The cycle that begins with the best-rated bot.
fn cycle(league: &League, names: &[&str]) -> Option<Fact> {
    let beaten_by = |winner| names.iter().copied().filter(move |loser| league.beats(winner, loser));
    (names.iter().copied())
        .flat_map(|a| beaten_by(a).flat_map(move |b| beaten_by(b).map(move |c| [a, b, c])))
        .find(|[a, _, c]| league.beats(c, a))
        .map(|names| Fact::Cycle { names: names.map(str::to_owned) })
}

fn of_comparison(spec: &Spec, comparison: &Comparison) -> Vec<Fact> {
    let is_same = spec.variant == comparison.base && comparison.base_version.is_none();
    let mut facts = Vec::from_iter(is_same.then_some(Fact::SameRules));
    facts.extend(cautions(&spec.bots, &[&comparison.variant_summary, &comparison.base_summary]));
    facts.extend(differences(&comparison.differences));
    facts
}

/// The count of significant rows, then those about whole matches, then the clearest about items.
fn differences(rows: &[Difference]) -> Vec<Fact> {
    let starred = rows.iter().filter(|row| row.significant);
    let count = Fact::Differences { rows: rows.len(), significant: starred.clone().count() };
    let (mut items, others): (Vec<_>, Vec<_>) = starred.partition(|row| row.measure.is_item());
    let clarity = |row: &Difference| row.delta.abs() / (row.interval.1 - row.interval.0);
    let is_value = |row: &Difference| matches!(row.measure, Measure::ItemValue { .. });
    items.sort_by(|a, b| is_value(b).cmp(&is_value(a)).then(clarity(b).total_cmp(&clarity(a))));
    items.truncate(MAX_ITEM_DIFFERENCES);
    let told = others.into_iter().chain(items).cloned();
    [count].into_iter().chain(told.map(|difference| Fact::Difference { difference })).collect()
}

fn of_tuning(spec: &Spec, tuned: &TuneResults) -> Vec<Fact> {
    let (tried, combinations) = (tuned.candidates.len(), tuned.combinations);
    let mut facts = vec![Fact::Tuned {
        aim: tuned.aim.clone(),
        variant: tuned.winner.clone(),
        tried,
        reading: tuned.reading,
        start: tuned.start,
    }];
    if (tried as u64) < combinations {
        facts.push(Fact::PartlySearched { tried, combinations });
    }
    let confirmed = Spec { variant: tuned.winner.clone(), ..spec.clone() };
    facts.extend(of_comparison(&confirmed, &tuned.confirmation));
    facts
}
