//! What the fresh deals make of a suspicion, and the order of the findings.

use super::{
    question::{Gauge, Question},
    run::{Part, Run},
};
use crate::{
    Problem, ProblemKind, Standing, Witness,
    stats::{Level, Side},
};

/// A problem, with how much it matters: about the share of a win that is at stake.
pub(super) struct Suspect {
    pub problem: Problem,
    pub severity: f64,
}

/// All bots' verdicts on one suspicion.
pub(super) struct Verdicts {
    pub question: Question,
    pub side: Side,
    /// That of the first witness.
    pub gauge: Gauge,
    pub is_by_main: bool,
    pub witnesses: Vec<Witness>,
}

impl Verdicts {
    /// There are none if the fresh deals clear it. The main bot's gauge comes first.
    pub fn new<'a>(
        question: Question,
        side: Side,
        gauges: impl Iterator<Item = (&'a Run, Gauge)>,
        level: Level,
    ) -> Option<Self> {
        let standing = |gauge: Gauge| match gauge.side(level.z) {
            found if found == side => Standing::Holds,
            Side::Open if gauge.may_lie(side, level.z) => Standing::Unclear,
            Side::Above | Side::Below if question.bad_side().is_none() => Standing::Reversed,
            _ => Standing::Absent,
        };
        let mut all = Vec::from_iter(gauges.map(|(run, gauge)| (run, gauge, standing(gauge))));
        // How a weaker bot treats an item or an action says more about the bot than about the game.
        let main = all.first().filter(|it| it.0.part == Part::Main).map(|it| it.2);
        let has_say = |run: &Run| match question {
            Question::Seat(_) | Question::Role(_) | Question::Endless => true,
            Question::Value(_) => {
                run.part == Part::Main || main.is_none_or(|it| it == Standing::Unclear)
            }
            _ => run.part == Part::Main,
        };
        // The main bot's own finding says that it is the other way round for this one.
        if main == Some(Standing::Reversed) {
            return None;
        }
        let holds = all.iter().position(|it| has_say(it.0) && it.2 == Standing::Holds);
        let leans = || all.iter().position(|it| has_say(it.0) && it.1.leaning() == Some(side));
        let first = holds.or_else(leans)?;
        all[..=first].rotate_right(1);
        let witness =
            |&(run, Gauge { estimate, .. }, standing): &(&Run, Gauge, Standing)| Witness {
                bot: run.bot().to_owned(),
                standing,
                value: estimate.value(),
                interval: match question {
                    Question::OutOfReach(_) => estimate.interval(level.z),
                    _ => estimate.interval(level.z).within_a_win(),
                },
                matches: estimate.matches(),
            };
        let (gauge, is_by_main) = (all[0].1, all[0].0.part == Part::Main);
        Some(Self {
            question,
            side,
            gauge,
            is_by_main,
            witnesses: all.iter().map(witness).collect(),
        })
    }

    pub fn standing(&self) -> Standing {
        self.witnesses[0].standing
    }
}

/// The confirmed ones first. One that is found with several numbers of seats stands once, unless it is
/// about a seat.
pub(super) fn worst_first(mut suspects: Vec<Suspect>) -> Vec<Problem> {
    suspects.sort_by(|one, other| {
        let by_confirmation = other.problem.confirmed.cmp(&one.problem.confirmed);
        by_confirmation.then(other.severity.total_cmp(&one.severity))
    });
    let mut problems: Vec<Problem> = Vec::new();
    for Suspect { problem, .. } in suspects {
        let is_same = |known: &&mut Problem| {
            let what = |it: &Problem| (it.kind, it.subject.clone(), it.id.clone(), it.direction);
            what(known) == what(&problem)
                && (problem.kind != ProblemKind::Seat || known.players == problem.players)
        };
        match problems.iter_mut().find(is_same) {
            Some(known) if known.confirmed == problem.confirmed => {
                known.player_counts.push(problem.players);
                known.player_counts.sort_unstable();
                known.player_counts.dedup();
            }
            Some(_) => {}
            None => problems.push(problem),
        }
    }
    problems
}
