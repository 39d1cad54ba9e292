//! Choosing what to check, and playing the matches.

use super::{
    Failure,
    declaration::Defined,
    promise::{Violation, guarded},
    shrink::Counterexample,
    walk::{Effort, Subject, Walk},
};
use crate::{Compiled, Definition, Game, Pcg32, derive_seed};

const DEFAULT_MATCHES: u64 = 16;
/// Played on top while no redeal has changed a secret, since a game's secrets may be rare.
const SPARE_MATCHES: u64 = 32;
/// The position after move n gets the costly checks with a chance of this in n.
const THOROUGH_ODDS: u32 = 4;

/// A conformance run, for when [`check`](super::check)'s defaults don't fit.
///
/// ```
/// use parlour_engine::{conformance::Kit, example::Sticks};
///
/// let summary = Kit::<Sticks>::new().variant("sticks=1").matches(5).seed(9).run()?;
/// assert_eq!((summary.matches, summary.moves), (5, 5));
/// # Ok::<(), parlour_engine::conformance::Failure>(())
/// ```
pub struct Kit<G: Game> {
    variant: String,
    seats: Option<usize>,
    matches: u64,
    seed: u64,
    secrets_unchecked: bool,
    definition: Box<Defined<G>>,
}

/// What a run that found no fault covered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The matches played, over all numbers of seats.
    pub matches: u64,
    /// The moves made in them.
    pub moves: u64,
}

impl<G: Game> Default for Kit<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Game> Kit<G> {
    /// The standard rules, with 16 matches for each number of seats.
    pub fn new() -> Self {
        Self::of(Compiled::default())
    }

    /// As [`Kit::new`], for a game that is known only at run time.
    pub fn of(definition: impl Definition<Game = G>) -> Self {
        Self {
            variant: String::new(),
            seats: None,
            matches: DEFAULT_MATCHES,
            seed: 0,
            secrets_unchecked: false,
            definition: Box::new(definition),
        }
    }

    /// Accepts a game that has secrets but no [`Game::determinize`]. Its views and events may then
    /// give them away unnoticed.
    pub fn secrets_unchecked(self) -> Self {
        Self { secrets_unchecked: true, ..self }
    }

    /// Checks this variant.
    pub fn variant(self, variant: &str) -> Self {
        Self { variant: variant.to_owned(), ..self }
    }

    /// Checks only this number of seats.
    pub fn seats(self, seats: usize) -> Self {
        Self { seats: Some(seats), ..self }
    }

    /// Plays this many matches, and at least one, for each number of seats.
    pub fn matches(self, matches: u64) -> Self {
        Self { matches: matches.max(1), ..self }
    }

    /// Plays other matches: each one's seed derives from this.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays the matches, up to the first broken promise.
    pub fn run(&self) -> Result<Summary, Failure> {
        let allowed = self.definition.info().seats;
        let fewest = self.seats.unwrap_or(*allowed.start());
        let most = self.seats.unwrap_or(*allowed.end());
        let mut summary = Summary::default();
        // A game whose range of seats is empty must fail, not pass unchecked.
        for seats in fewest..=most.max(fewest) {
            self.run_with(seats, &mut summary)?;
        }
        Ok(summary)
    }

    fn run_with(&self, seats: usize, summary: &mut Summary) -> Result<(), Failure> {
        let failure = |violation| self.failure(seats, violation);
        let mut subject =
            guarded(|| Subject::new(&*self.definition, seats, &self.variant)).map_err(failure)?;
        for index in 0..self.matches.saturating_add(SPARE_MATCHES) {
            if index >= self.matches && !subject.has_doubts() {
                break;
            }
            let seed = derive_seed(self.seed, index);
            summary.matches += 1;
            summary.moves += play(&mut subject, seed).map_err(|mut found| {
                found.shrink(&mut subject);
                let moves =
                    found.moves.iter().map(|&choice| spell(&subject.game, choice)).collect();
                Failure { seed: Some(seed), moves, ..failure(found.violation) }
            })?;
        }
        subject.verdict(self.secrets_unchecked).map_err(failure)
    }

    fn failure(&self, seats: usize, violation: Violation) -> Failure {
        Failure {
            game: self.definition.info().id,
            seats,
            variant: self.variant.clone(),
            seed: None,
            moves: Box::default(),
            promise: violation.promise,
            evidence: violation.evidence.into(),
        }
    }
}

/// Plays one random match and returns its length.
fn play<G: Game>(subject: &mut Subject<G>, seed: u64) -> Result<u64, Counterexample<G>> {
    let mut rng = Pcg32::seeded(derive_seed(seed, u64::MAX));
    let mut moves = Vec::new();
    let mut effort = sample_effort(0, &mut rng);
    let result = guarded(|| {
        let mut walk = Walk::start(subject, seed, effort)?;
        while !walk.legal.is_empty() {
            let choice = rng.pick(&walk.legal);
            moves.push(choice);
            effort = sample_effort(moves.len() as u32, &mut rng);
            walk.step(subject, choice, effort)?;
            subject.remember(choice);
        }
        Ok(moves.len() as u64)
    });
    result.map_err(|violation| Counterexample {
        seed,
        moves,
        effort: effort.max(Effort::Thorough),
        violation,
    })
}

/// Thins the costly checks out, so that their number grows with the logarithm of a match's length.
fn sample_effort(moves: u32, rng: &mut Pcg32) -> Effort {
    if rng.below(moves.max(1)) >= THOROUGH_ODDS {
        Effort::Quick
    } else if rng.below(8) > 0 {
        Effort::Thorough
    } else {
        Effort::Statistical
    }
}

/// A move's text, even where writing it is what panics.
fn spell<G: Game>(game: &G, choice: G::Move) -> String {
    guarded(|| Ok(game.format_move(choice))).unwrap_or_else(|_| format!("{choice:?}"))
}
