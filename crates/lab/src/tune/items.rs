//! Changing the price or the reward of each item that stands out, until none does.
//!
//! All items are searched at once. Each one's change doubles until it has gone too far, and is then
//! narrowed down by halves.

use std::collections::BTreeMap;

use super::{Found, Goal, confirmation, screening, trying};
use crate::{
    Basis, Candidate, ItemRow, Plan, SpecError, Summary, Verdict, WrongTally,
    knob::{Knob, Knobs, in_order},
    sampling,
    stage::Conductor,
};

/// The most tournaments in a search.
pub(super) const ROUNDS: u64 = 12;

#[derive(Clone, Debug)]
pub(super) struct Repricing {
    /// By the id of their item, in the order in which to try them.
    knobs: BTreeMap<String, Vec<Knob>>,
}

/// The search for one item.
struct Bracket {
    knob: Knob,
    steps: i32,
    /// The most steps that left it too weak, and the fewest that made it too strong.
    too_weak: Option<i32>,
    too_strong: Option<i32>,
    /// The steps that have come nearest, and by how many margins they missed.
    best: (i32, f64),
}

impl Repricing {
    pub fn new(start: &Plan, column: Option<&str>) -> Result<Self, SpecError> {
        let (all, items) = (Knobs::of(start.rules()), &start.rules().subjects().items);
        let named = items
            .iter()
            .enumerate()
            .map(|(nth, (item, _))| (item.id.clone(), all.of_item(nth, column)));
        let knobs = BTreeMap::from_iter(named.filter(|(_, knobs)| !knobs.is_empty()));
        if knobs.is_empty() {
            let (game, number) = (start.rules().info().name, column.unwrap_or("cost or points"));
            return Err(SpecError::Tuning(format!(
                "no variant key changes the {number} of an item of {game}"
            )));
        }
        Ok(Self { knobs })
    }

    pub fn search<E: From<WrongTally>>(
        &self,
        start: &Plan,
        goal: &Goal,
        conductor: &mut Conductor<E>,
    ) -> Result<Found, E> {
        let screened = screening(start);
        let (mut brackets, mut candidates) =
            (BTreeMap::<String, Bracket>::new(), Vec::<Candidate>::new());
        for _ in 0..ROUNDS {
            let plan = turned(start, brackets.values().map(|it| (&it.knob, it.steps)));
            let variant = plan.spec().variant.clone();
            if candidates.iter().any(|earlier| earlier.variant == variant) {
                break;
            }
            let plan = screened(plan);
            let (tally, level) = sampling::play(&plan, &plan.valued_items(), conductor)?;
            let summary = plan.summary(&tally, level);
            summary.items.iter().for_each(|item| self.adjust(start, &summary, item, &mut brackets));
            let reading = goal.aim.read(&summary, goal.margin);
            candidates.insert(0, Candidate { variant, games: tally.units(), reading });
        }
        let winner =
            turned(start, brackets.values().map(|it| (&it.knob, it.best.0))).spec().variant.clone();
        Ok(Found { winner, combinations: candidates.len() as u64, candidates })
    }

    /// Notes how an item has done, and chooses the change to try next.
    fn adjust(
        &self,
        start: &Plan,
        summary: &Summary,
        item: &ItemRow,
        brackets: &mut BTreeMap<String, Bracket>,
    ) {
        let Some(miss) = miss(summary, item) else { return };
        let (step, is_playable) =
            (if miss > 0.0 { -1 } else { 1 }, |knob: &Knob, steps| is_playable(start, knob, steps));
        if item.verdict.is_flag() && !brackets.contains_key(&item.id) {
            let own = self.knobs.get(&item.id).map_or(&[][..], Vec::as_slice);
            let knob = in_order(own, step).find(|it| is_playable(it, step));
            let Some(knob) = knob.cloned() else { return };
            let bracket = Bracket {
                knob,
                steps: 0,
                too_weak: None,
                too_strong: None,
                best: (0, f64::INFINITY),
            };
            brackets.insert(item.id.clone(), bracket);
        }
        let Some(bracket) = brackets.get_mut(&item.id) else { return };
        if miss.abs() <= bracket.best.1 || bracket.steps == bracket.best.0 {
            bracket.best = (bracket.steps, miss.abs());
        }
        if miss.abs() <= 1.0 {
            return;
        }
        *(if miss > 0.0 { &mut bracket.too_strong } else { &mut bracket.too_weak }) =
            Some(bracket.steps);
        let wanted = match (bracket.too_weak, bracket.too_strong) {
            (Some(low), Some(high)) if high - low > 1 => low.midpoint(high),
            (Some(_), Some(_)) => bracket.best.0,
            _ => bracket.steps + step * bracket.steps.abs().max(1),
        };
        let nearer = |&steps: &i32| {
            (steps != bracket.steps).then(|| steps + (bracket.steps - steps).signum())
        };
        let playable =
            std::iter::successors(Some(wanted), nearer).find(|&it| is_playable(&bracket.knob, it));
        bracket.steps = playable.unwrap_or(bracket.steps);
    }
}

/// By how many margins an item is too strong, or with a negative number, too weak.
fn miss(summary: &Summary, item: &ItemRow) -> Option<f64> {
    const DEAD: f64 = -2.0;
    const UNWANTED: f64 = 0.5;
    let group = summary.group_of(item)?;
    let by_value =
        item.value.zip(group.median).map(|(value, median)| (value - median) / group.margin);
    // An item that has been made too poor to take has a harmless value, so its value can't show that.
    let is_unwanted = group.basis == Some(Basis::Choice)
        && item.chosen_rate.is_some_and(|rate| rate < UNWANTED * group.chosen_rate)
        && by_value.is_none_or(|miss| miss <= 1.0);
    if item.verdict == Verdict::Dead || is_unwanted { Some(DEAD) } else { by_value }
}

fn is_playable(start: &Plan, knob: &Knob, steps: i32) -> bool {
    knob.turn(&start.spec().variant, steps)
        .is_some_and(|variant| confirmation(start, &variant).is_ok())
}

/// The tournament with these changes, but for any that can't be played beside the others.
fn turned<'a>(start: &Plan, changes: impl Iterator<Item = (&'a Knob, i32)> + Clone) -> Plan {
    let checked =
        |variant: String| confirmation(start, &variant).and_then(|_| trying(start, &variant)).ok();
    let all = changes.clone().try_fold(start.spec().variant.clone(), |variant, (knob, steps)| {
        knob.turn(&variant, steps)
    });
    all.and_then(checked).unwrap_or_else(|| {
        changes.fold(start.clone(), |plan, (knob, steps)| {
            knob.turn(&plan.spec().variant, steps).and_then(checked).unwrap_or(plan)
        })
    })
}
