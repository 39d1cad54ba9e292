//! What a designer can do about an audit's finding: watch a match that shows it, and test its advice.

use parlour_catalog::{Listing, MoveRecord, Playout, Rules};
use parlour_engine::{Seat, derive_seed};
use serde::{Deserialize, Serialize};

use crate::{
    Direction, Fact, Kind, Problem, ProblemKind, Report, Spec, Standing, figures::seat_name,
};

/// How many matches are played in search of one example.
const TRIES: u64 = 40;
/// An example keeps only its first moves, which matters for a match that never ends.
const MOST_MOVES: usize = 1000;

/// Where one finding leads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NextSteps {
    /// The experiment that tries the suggested change.
    pub test: Option<Spec>,
    /// A match in which it happens.
    pub example: Option<Example>,
}

/// A match that illustrates a finding. One match proves nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    /// The number of seats.
    pub players: usize,
    /// The seed of the deal.
    #[serde(with = "crate::seed")]
    pub seed: u64,
    /// The moves, in the game's own text.
    pub moves: Vec<String>,
    /// The number of moves after which to look.
    pub position: usize,
}

impl Report {
    /// One for each of an audit's findings, in their order. It plays a few matches of `game`.
    pub fn next_steps(&self, game: &Listing) -> Vec<NextSteps> {
        let steps = |problem: &Problem| {
            let rules = game.rules(problem.players, &self.variant).ok()?;
            let test = problem.command.as_deref().and_then(|command| spec_of(&rules, command));
            Some(NextSteps { test, example: example(problem, &rules, self.seed) })
        };
        let problems = self.findings.iter().filter_map(|finding| match &finding.fact {
            Fact::Problem(problem) => Some(problem),
            _ => None,
        });
        problems.map(|problem| steps(problem).unwrap_or_default()).collect()
    }
}

/// Reads back the comparison or the search that a finding suggests as a command.
fn spec_of(rules: &Rules, command: &str) -> Option<Spec> {
    let words = shlex::split(command)?;
    let after = |flag: &'static str| {
        let values = words.iter().skip_while(move |word| *word != flag).skip(1);
        values.take_while(|word| !word.starts_with("--")).cloned()
    };
    let one = |flag| after(flag).next().unwrap_or_default();
    let kind: Kind = words.get(1)?.parse().ok()?;
    Some(Spec {
        seed: one("--seed").parse().ok()?,
        variant: one("--variant"),
        base: one("--base"),
        ranges: after("--range").collect(),
        aim: one("--aim"),
        // A site trains for no longer than usual, as a deep audit may have.
        training: one("--training").parse().ok().map(|it: u64| it.min(rules.usual_training())),
        ..Spec::new(rules.info().id, kind, after("--bots"), one("--games").parse().ok()?)
    })
}

fn example(problem: &Problem, rules: &Rules, seed: u64) -> Option<Example> {
    use ProblemKind::{Difficulty, Draws, Endless, Item, Role, Seat};
    if !matches!(problem.kind, Seat | Role | Item | Difficulty | Endless | Draws) {
        return None;
    }
    // A learned bot would need its model.
    let holds = problem.bots.iter().filter(|it| it.standing == Standing::Holds);
    let mut names = holds.map(|it| &*it.bot).filter(|bot| !bot.starts_with("learned"));
    let bots = vec![rules.bot(names.next().unwrap_or("greedy")).ok()?; rules.seats()];
    (0..TRIES).map(|nth| derive_seed(seed, nth)).find_map(|seed| {
        let mut playout = rules.play_out(&bots, seed).ok()?;
        let position = shown_at(problem, rules, seed, &playout)?;
        playout.moves.truncate(MOST_MOVES);
        let position = position.min(playout.moves.len());
        Some(Example { players: rules.seats(), seed, moves: playout.moves, position })
    })
}

/// The position at which a match shows the problem, if it does.
fn shown_at(problem: &Problem, rules: &Rules, seed: u64, playout: &Playout) -> Option<usize> {
    let scores = playout.outcome.scores(rules.seats());
    let is_drawn = !rules.is_cooperative() && scores.iter().all(|&score| score == scores[0]);
    let is_too_good = problem.direction.map_or(problem.size > 0.0, |it| it == Direction::Strong);
    let fits = |seat: &Seat| !is_drawn && (scores[*seat] > 0.0) == is_too_good;
    let mut seats = (0..rules.seats()).filter(fits);
    let role = |seat: Seat| playout.roles.get(seat).map(|&role| rules.roles().names[role]);
    let is_shown = match problem.kind {
        ProblemKind::Endless => playout.hit_move_limit,
        ProblemKind::Draws => is_drawn && !playout.hit_move_limit,
        ProblemKind::Difficulty => seats.next().is_some(),
        ProblemKind::Seat => seats.any(|seat| seat_name(seat) == problem.subject),
        ProblemKind::Role => seats.any(|seat| role(seat) == Some(&problem.subject)),
        _ => {
            let subjects = rules.subjects();
            let is_it = |&(seat, item): &(Seat, usize)| {
                fits(&seat)
                    && problem.id.as_ref() == Some(&subjects.items[subjects.pools[item]].0.id)
            };
            match playout.items.iter().position(is_it) {
                Some(nth) => return taken_at(nth, rules, seed, playout),
                None => playout.dealt.iter().any(is_it),
            }
        }
    };
    is_shown.then_some(playout.moves.len())
}

/// The number of moves after which the `nth` of a match's items had been taken.
fn taken_at(nth: usize, rules: &Rules, seed: u64, playout: &Playout) -> Option<usize> {
    let (mut position, mut moves) = (rules.start(seed), Vec::new());
    for text in &playout.moves {
        moves.push(MoveRecord { seat: position.to_move()?, text, chance: None });
        position.play(text).ok()?;
    }
    let is_before = |&made: &usize| {
        rules.replay(seed, &moves[..made], playout.outcome).is_ok_and(|it| it.items.len() <= nth)
    };
    Some(Vec::from_iter(0..moves.len()).partition_point(is_before))
}
