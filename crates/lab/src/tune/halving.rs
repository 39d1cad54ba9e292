//! Searching ranges by successive halving.

use super::{Found, Goal, confirmation, screening, space, trying};
use crate::{
    Candidate, Plan, Reading, SpecError, Tally, WrongTally,
    plan::ModelSource,
    stage::{Conductor, Job},
    stats::Level,
};

/// Fewer matches would rank the variants by luck alone.
const FEWEST_MATCHES: u64 = 48;

#[derive(Clone, Debug)]
pub(super) struct Halving {
    entrants: Vec<Entrant>,
    rounds: Vec<Round>,
    combinations: u64,
}

#[derive(Clone, Debug)]
struct Entrant {
    /// With learned bots, it plays by the starting rules' model until the final.
    plan: Plan,
    tally: Tally,
    reading: Option<Reading>,
}

/// The best `entrants` so far play on until each has `games` matches.
#[derive(Clone, Copy, Debug)]
struct Round {
    entrants: usize,
    games: u64,
    /// Whether they start afresh, each with a model of its own.
    retrains: bool,
}

impl Halving {
    pub fn new(start: &Plan, ranges: &[space::Range]) -> Result<Self, SpecError> {
        let screened = screening(start);
        let entrant = |variant: String| {
            confirmation(start, &variant)?;
            let plan = screened(trying(start, &variant)?);
            Ok(Entrant { plan, tally: Tally::default(), reading: None })
        };
        let variants = space::variants(ranges, start.rules(), start.spec().seed)?;
        let entrants = variants.into_iter().map(entrant).collect::<Result<Vec<_>, SpecError>>()?;
        let (rounds, combinations) = (rounds(start, entrants.len()), space::combinations(ranges));
        Ok(Self { entrants, rounds, combinations })
    }

    pub fn matches(&self) -> u64 {
        let mut played = 0;
        let of_round = |&Round { entrants, games, retrains }: &Round| {
            let earlier = std::mem::replace(&mut played, games);
            entrants as u64 * (games - if retrains { 0 } else { earlier })
        };
        self.rounds.iter().map(of_round).sum()
    }

    pub fn search<E: From<WrongTally>>(
        &self,
        goal: &Goal,
        conductor: &mut Conductor<E>,
    ) -> Result<Found, E> {
        let mut entrants = self.entrants.clone();
        for &Round { entrants: count, games, retrains } in &self.rounds {
            let field = &mut entrants[..count];
            for Entrant { plan, tally, .. } in field.iter_mut().filter(|_| retrains) {
                (*plan, *tally) = (plan.with_model(ModelSource::Retrained), Tally::default());
            }
            let job = |it: &Entrant| Job { plan: it.plan.clone(), units: it.tally.units()..games };
            let tallies = conductor.play(field.iter().map(job).collect())?;
            for (Entrant { plan, tally, reading }, more) in field.iter_mut().zip(tallies) {
                tally.merge(&more);
                *reading = goal.aim.read(&plan.summary(tally, Level::USUAL), goal.margin);
            }
            field.sort_by(|a, b| a.miss().total_cmp(&b.miss()));
        }
        let candidates = Vec::from_iter(entrants.iter().map(Entrant::candidate));
        Ok(Found {
            winner: candidates[0].variant.clone(),
            candidates,
            combinations: self.combinations,
        })
    }
}

/// Each round halves the field and doubles the matches, up to a final of two.
fn rounds(start: &Plan, entrants: usize) -> Vec<Round> {
    let (most, count) = (start.total(), entrants.next_power_of_two().ilog2().max(1));
    let round = |round: u32| {
        let games = (most >> (count - 1 - round)).max(FEWEST_MATCHES).min(most);
        let retrains = round + 1 == count && start.has_learned_bots();
        Round {
            entrants: entrants.div_ceil(1 << round),
            games: games.next_multiple_of(start.rotation()),
            retrains,
        }
    };
    (0..count).map(round).collect()
}

impl Entrant {
    fn miss(&self) -> f64 {
        self.reading.map_or(f64::INFINITY, Reading::miss)
    }

    fn candidate(&self) -> Candidate {
        let variant = self.plan.spec().variant.clone();
        Candidate { variant, games: self.tally.units(), reading: self.reading }
    }
}
