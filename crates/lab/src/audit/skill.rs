//! How much thinking wins: each bot of a ladder against the one below it.

use super::{
    effort::{self, Effort},
    plans::{Deals, open_plan},
};
use crate::{
    Kind, Plan, Results, Rung, Spec, SpecError, Tally, WrongTally,
    stage::{Conductor, Job},
    stats::{Level, ratio},
};

/// From the second on, each searches twice as far as the one before.
const LEARNED: [&str; 8] = [
    "random",
    "learned",
    "learned:4",
    "learned:8",
    "learned:16",
    "learned:32",
    "learned:64",
    "learned:128",
];
const LEVELS: [&str; 4] = ["random", "easy", "medium", "hard"];
const MATCHES: (u64, u64) = (40, 4000);

/// For each rung a league of two, or in a game without rivals a tournament.
#[derive(Clone, Debug)]
pub(super) struct Ladder(Vec<Plan>);

impl Ladder {
    pub fn new(main: &Plan, audit: &Spec) -> Result<Self, SpecError> {
        let rules = main.rules();
        let height = match audit.effort.unwrap_or_default() {
            Effort::Quick => 5,
            Effort::Normal => 6,
            Effort::Deep => LEARNED.len(),
        };
        let bots = match rules.listing().levels() {
            _ if main.has_learned_bots() => &LEARNED[..height],
            Some(_) => &LEVELS[..],
            None => &[],
        };
        let plan = |(nth, &bot): (usize, &&str)| {
            let plan = match nth.checked_sub(1) {
                _ if rules.is_cooperative() => {
                    open_plan(rules, audit, Kind::Tournament, vec![bot; rules.seats()])
                }
                Some(below) => open_plan(rules, audit, Kind::League, vec![bot, bots[below]]),
                None => return None,
            };
            Some(plan.map(|plan| Deals::Skill.of(&plan, nth).sharing_model_with(main)))
        };
        bots.iter().enumerate().filter_map(plan).collect::<Result<_, _>>().map(Self)
    }

    /// Every rung gets as many matches, of about `length` moves each.
    pub fn climb<E: From<WrongTally>>(
        &self,
        length: f64,
        effort: Effort,
        conductor: &mut Conductor<E>,
    ) -> Result<Vec<Rung>, E> {
        let work = length * self.0.iter().map(Plan::move_work).sum::<f64>();
        let matches = ratio(effort::SKILL.of(effort) as f64, work) as u64;
        let matches = matches.clamp(MATCHES.0, MATCHES.1);
        let job = |plan: &Plan| Job {
            plan: plan.clone(),
            units: 0..matches.next_multiple_of(plan.rotation()),
        };
        let tallies =
            conductor.play_for(effort::SKILL.progress(), self.0.iter().map(job).collect())?;
        Ok(self.0.iter().zip(&tallies).filter_map(|(plan, tally)| rung(plan, tally)).collect())
    }
}

fn rung(plan: &Plan, tally: &Tally) -> Option<Rung> {
    let bot = plan.spec().bots[0].clone();
    match plan.results(tally, Level::USUAL) {
        Results::League(league) => league.pairs.into_iter().next().map(|pair| Rung {
            bot,
            score: ratio(pair.score, pair.finished as f64),
            interval: pair.interval,
            matches: pair.finished,
            against: Some(pair.b),
        }),
        Results::Tournament(summary) => summary.team.map(|team| Rung {
            bot,
            against: None,
            score: team.win_rate,
            interval: team.interval,
            matches: summary.finished,
        }),
        _ => None,
    }
}
