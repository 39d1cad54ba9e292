//! Choosing what to check, and playing the matches.

use std::cell::RefCell;

use super::{
    Failure,
    declaration::Defined,
    promise::{Violation, guarded},
    shrink::Counterexample,
    walk::{Effort, Secrets, Subject, Walk},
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
    secrets: Secrets,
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
            secrets: Secrets::Checked,
            definition: Box::new(definition),
        }
    }

    /// Accepts a game that has secrets but no [`Game::determinize`]. Its views and events may then
    /// give them away unnoticed.
    pub fn secrets_unchecked(self) -> Self {
        Self { secrets: Secrets::Unchecked, ..self }
    }

    /// Accepts a game whose moves may give clues about secrets that its redeals ignore. This is for
    /// rules whose views and events are derived by code that is checked elsewhere.
    pub fn clues_allowed(self) -> Self {
        Self { secrets: Secrets::WithClues, ..self }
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

    /// Checks one match, whose last move or position is thought to be at fault, and shortens it.
    pub fn replay(&self, seed: u64, moves: &[G::Move]) -> Result<(), Failure> {
        let seats = self.seats.unwrap_or(*self.definition.info().seats.start());
        let mut subject = self.subject(seats)?;
        let mut rest = moves.iter().copied();
        let played = walk(
            &mut subject,
            seed,
            |legal| rest.next().filter(|it| legal.contains(it)),
            |_| Effort::Quick,
        );
        played.map(drop).map_err(|found| self.shortened(&mut subject, found))
    }

    fn subject(&self, seats: usize) -> Result<Subject<G>, Failure> {
        let subject = || Subject::new(&*self.definition, seats, &self.variant, self.secrets);
        guarded(subject).map_err(|violation| self.failure(seats, violation))
    }

    fn shortened(&self, subject: &mut Subject<G>, mut found: Counterexample<G>) -> Failure {
        found.shrink(subject);
        let moves = found.moves.iter().map(|&choice| spell(&subject.game, choice)).collect();
        Failure {
            seed: Some(found.seed),
            moves,
            ..self.failure(subject.game.seats(), found.violation)
        }
    }

    fn run_with(&self, seats: usize, summary: &mut Summary) -> Result<(), Failure> {
        let mut subject = self.subject(seats)?;
        for index in 0..self.matches.saturating_add(SPARE_MATCHES) {
            if index >= self.matches && !subject.has_doubts() {
                break;
            }
            let seed = derive_seed(self.seed, index);
            summary.matches += 1;
            summary.moves +=
                play(&mut subject, seed).map_err(|found| self.shortened(&mut subject, found))?;
        }
        subject.verdict().map_err(|violation| self.failure(seats, violation))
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
    let rng = RefCell::new(Pcg32::seeded(derive_seed(seed, u64::MAX)));
    let choose = |legal: &[G::Move]| (!legal.is_empty()).then(|| rng.borrow_mut().pick(legal));
    walk(subject, seed, choose, |moves| sample_effort(moves, &mut rng.borrow_mut()))
}

/// Makes the moves that `choose` gives, and returns their number.
fn walk<G: Game>(
    subject: &mut Subject<G>,
    seed: u64,
    mut choose: impl FnMut(&[G::Move]) -> Option<G::Move>,
    effort_after: impl Fn(u32) -> Effort,
) -> Result<u64, Counterexample<G>> {
    let mut moves = Vec::new();
    let mut effort = effort_after(0);
    let result = guarded(|| {
        let mut walk = Walk::start(subject, seed, effort)?;
        while let Some(choice) = choose(&walk.legal) {
            moves.push(choice);
            effort = effort_after(moves.len() as u32);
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
