//! Judging an unfinished position.

use crate::{Game, Seat};

/// A named style of play: one set of an evaluator's weights.
///
/// ```
/// use parlour_engine::{Profile, text::fold};
///
/// const PROFILES: &[Profile] = &[Profile { name: "balanced", aliases: &["wyrownany"] }];
/// assert!(PROFILES[0].aliases.contains(&fold("Wyrównany").as_str()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The name in a bot's spec, as in `greedy:balanced`.
    pub name: &'static str,
    /// Other names that are accepted for it.
    pub aliases: &'static [&'static str],
}

/// A game's opinion of unfinished positions.
///
/// ```
/// use parlour_engine::example::{Sticks, Heap};
/// use parlour_engine::{Evaluator, Seat};
///
/// struct Threes;
///
/// impl Evaluator<Sticks> for Threes {
///     fn strength(&self, heap: &Heap, seat: Seat) -> i32 {
///         i32::from((heap.sticks % 3 != 0) == (heap.turn == seat))
///     }
///
///     fn clear_lead(&self) -> i32 {
///         1
///     }
/// }
///
/// assert_eq!(Threes.strength(&Heap { sticks: 7, turn: 0 }, 0), 1);
/// ```
pub trait Evaluator<G: Game> {
    /// How well `seat` stands on its own, higher being better. Bots set it against the rivals'.
    fn strength(&self, state: &G::State, seat: Seat) -> i32;

    /// The lead in [`Evaluator::strength`] at which a seat wins about three matches in four.
    fn clear_lead(&self) -> i32;

    /// How many greedy moves a search should play before it trusts this evaluator. It then plays on
    /// to the start of its own seat's next turn, so that it compares like with like.
    ///
    /// `None` plays random moves to the end, which is right where random play judges the game well.
    fn playout_moves(&self) -> Option<u32> {
        None
    }
}

/// The evaluator type of a game that has none. It has no values.
#[derive(Clone, Copy, Debug)]
pub enum NoEvaluator {}

impl<G: Game> Evaluator<G> for NoEvaluator {
    fn strength(&self, _: &G::State, _: Seat) -> i32 {
        match *self {}
    }

    fn clear_lead(&self) -> i32 {
        match *self {}
    }
}
