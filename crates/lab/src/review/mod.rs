//! The review of a match: each seat's chance along the way, and the moves that cost the most.
//!
//! `docs/reference/lab-methods.md` explains the method. A review follows from the match and the model
//! alone, and may stop and go on after any position.

mod effort;
mod error;
mod line;
mod sampling;
mod searching;
mod verdict;

use std::sync::Arc;

use parlour_catalog::{Match, Model, Rules};
use parlour_engine::{Information, Seat, derive_seed};
use serde::{Deserialize, Serialize};

use self::effort::Costs;
pub use self::error::ReviewError;
pub use self::line::{LineMove, PlayedLine};
use self::sampling::Sampling;
use self::searching::Searching;
use self::verdict::Method;
pub use self::verdict::{MoveChance, Verdict};

/// A review keeps so many mistakes of each seat.
pub const MISTAKES_PER_SEAT: usize = 3;
/// Not the match's own seed, since that is one of the things that its players could not see.
const SEED: u64 = 1;

/// A review, or as much of it as is done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// For the start, and for the position after each move.
    pub chances: Vec<PositionChances>,
    /// Each seat's costliest, in the match's order.
    pub mistakes: Vec<Mistake>,
    /// The moves at which a seat had a choice.
    pub choices: u32,
    /// Those of them that were judged: all, unless the match is too long.
    pub judged: u32,
}

/// Who is likely to win from one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PositionChances {
    /// Its number in the journal.
    pub position: u32,
    /// Each seat's expected score.
    pub seats: Vec<f32>,
}

/// A move that was clearly worse than another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The position that it led to.
    pub position: u32,
    /// Who made it.
    pub seat: Seat,
    /// What that seat saw before.
    pub view_json: String,
    /// The two moves.
    pub verdict: Verdict,
}

/// Works through a match, one position at a time.
///
/// ```
/// use parlour_lab::review::{PlayedLine, Reviewer};
///
/// let rules = parlour_catalog::standard().game("connectfour")?.rules(2, "")?;
/// let line = PlayedLine::of(&rules.start(0), ["1", "2", "1", "2", "1", "2", "7", "2"])?;
/// let mut reviewer = Reviewer::new(&rules, line, rules.shipped_model(), 0.01)?;
/// while !reviewer.is_done() {
///     reviewer.step()?;
/// }
/// let missed = reviewer.review().mistakes.iter().find(|it| it.position == 7).expect("a mistake");
/// assert_eq!((&*missed.verdict.better.text, missed.verdict.cost()), ("1", 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reviewer {
    /// The first position that the review lacks.
    at: Match,
    moves: Vec<LineMove>,
    method: Box<dyn Method>,
    /// The share of the choices that there is time for.
    share: f64,
    review: Review,
}

impl Reviewer {
    /// Begins a review. The model must [fit](Rules::check_model) the rules; without one, weaker bots
    /// judge. `effort` multiplies the usual work, which is about 10 seconds of one core.
    pub fn new(
        rules: &Rules,
        line: PlayedLine,
        model: Option<Arc<Model>>,
        effort: f64,
    ) -> Result<Self, ReviewError> {
        let at = line.start(rules)?;
        let is_open = rules.info().information == Information::Perfect && at.sides().len() == 2;
        let costs = Costs::new(rules, model.is_some(), line.moves.len(), effort);
        let (method, share): (Box<dyn Method>, _) = if is_open {
            let effort = costs.of_searching();
            (Box::new(Searching::new(model, effort)), effort.share)
        } else {
            let effort = costs.of_sampling();
            (Box::new(Sampling::new(rules, model, effort)?), effort.share)
        };
        Ok(Self { at, moves: line.moves, method, share, review: Review::default() })
    }

    /// Goes on from what an earlier reviewer of the same match has done.
    pub fn resume(mut self, so_far: Review) -> Result<Self, ReviewError> {
        for made in self.moves.iter().take(so_far.chances.len()) {
            self.at.replay(made.record())?;
        }
        Ok(Self { review: so_far, ..self })
    }

    /// What is done so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Whether the review is whole.
    pub fn is_done(&self) -> bool {
        self.review.chances.len() > self.moves.len()
    }

    /// Adds one position, and judges the move that was made in it.
    pub fn step(&mut self) -> Result<(), ReviewError> {
        let done = self.review.chances.len();
        let position = done.checked_sub(1).map_or(0, |last| self.moves[last].position);
        let (next, seed) = (self.moves.get(done), derive_seed(SEED, position.into()));
        let choice = next.filter(|made| self.at.legal_moves_for(made.seat).len() > 1);
        // By lot, since every second move would be all of one seat's.
        let judged = choice.filter(|_| seed as f64 <= self.share * u64::MAX as f64);
        let (chances, verdict) = match judged {
            Some(made) => self.method.judge(&self.at, made.seat, &made.text, seed)?,
            None => (self.method.chances(&self.at, seed)?, None),
        };
        let mut seats = chances[..self.at.rules().seats()].to_vec();
        if let Some(before) = self.review.chances.last().filter(|_| self.at.outcome().is_none()) {
            let blend =
                |(now, before): (&mut f32, &f32)| *now += self.method.smoothing() * (before - *now);
            seats.iter_mut().zip(&before.seats).for_each(blend);
        }
        self.review.chances.push(PositionChances { position, seats });
        self.review.choices += u32::from(choice.is_some());
        self.review.judged += u32::from(judged.is_some());
        let Some(made) = next else { return Ok(()) };
        if let Some(verdict) = verdict {
            let (position, seat) = (made.position, made.seat);
            let view_json = self.at.view_json(Some(seat));
            self.review.add(Mistake { position, seat, view_json, verdict });
        }
        self.at.replay(made.record())?;
        Ok(())
    }

    /// Judges any legal move of any position of these rules, as [`Reviewer::step`] would in this match.
    pub fn judge(
        &self,
        at: &Match,
        seat: Seat,
        text: &str,
    ) -> Result<Option<Verdict>, ReviewError> {
        let seed = derive_seed(SEED, at.position().into());
        Ok(self.method.judge(at, seat, text, seed)?.1)
    }
}

impl Review {
    /// Of mistakes that cost alike, the earlier ones stay.
    fn add(&mut self, mistake: Mistake) {
        let seat = mistake.seat;
        self.mistakes.push(mistake);
        let own = || self.mistakes.iter().enumerate().filter(|(_, it)| it.seat == seat);
        let least = own().rev().min_by(|a, b| a.1.verdict.cost().total_cmp(&b.1.verdict.cost()));
        if let Some((index, _)) = least.filter(|_| own().count() > MISTAKES_PER_SEAT) {
            self.mistakes.remove(index);
        }
    }
}
