//! What the lab asks a game, beyond playing it.

use crate::{Game, Pcg32, Seat};

/// What is printed on an [`Item`](crate::Item).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    /// Its name for people. Items of one group with equal faces are judged as one.
    pub name: String,
    /// Its cost, its points and its text, in one line.
    pub text: String,
    /// The sorts of item that it belongs to, such as `red` and `level 2`.
    pub kinds: Vec<String>,
    /// How many there are of it in the game.
    pub copies: u32,
}

/// A number that a match keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    /// Its name for people.
    pub name: String,
    /// Whether each seat has its own.
    pub is_per_seat: bool,
}

/// A game's answers to the lab. Every method has a default, and `()` is the inspector that keeps all.
///
/// An item is an index in [`Game::items`].
///
/// ```
/// use parlour_engine::{Inspector, example::Sticks};
///
/// /// Lets an audit try forbidding each size of move.
/// struct Sizes;
///
/// impl Inspector<Sticks> for Sizes {
///     fn actions(&self, _: &Sticks) -> Vec<String> {
///         vec!["take one".to_owned(), "take two".to_owned()]
///     }
///
///     fn action(&self, _: &Sticks, sticks: u8) -> Option<usize> {
///         Some(usize::from(sticks) - 1)
///     }
/// }
///
/// assert_eq!(Sizes.action(&Sticks::default(), 2), Some(1));
/// ```
#[expect(unused_variables, reason = "the defaults need few of their arguments")]
pub trait Inspector<G: Game> {
    /// Without one, an item goes by its noun and id.
    fn face(&self, game: &G, item: usize) -> Option<Face> {
        None
    }

    /// Appends the items that `seat` asks for by a legal move. The lab values an item by refusing
    /// such moves. The default makes the move and sees what the seat took, which is slow, and wrong
    /// for an item that chance brings or that comes with another.
    fn items_chosen(
        &self,
        game: &G,
        state: &G::State,
        seat: Seat,
        choice: G::Move,
        items: &mut Vec<usize>,
    ) {
        let (mut after, mut taken) = (state.clone(), Vec::new());
        game.apply_for(&mut after, seat, choice);
        game.items_taken(state, choice, &after, &mut taken);
        items.extend(taken.into_iter().filter(|it| it.0 == seat).map(|(_, item)| item));
    }

    /// As [`Game::setup_with_roles`], and appends who was dealt which item by chance.
    fn setup(
        &self,
        game: &G,
        seed: u64,
        roles: &[usize],
        dealt: &mut Vec<(Seat, usize)>,
    ) -> G::State {
        game.setup_with_roles(seed, roles)
    }

    /// As [`Game::apply_for`], and appends who was dealt which item by chance.
    fn apply(
        &self,
        game: &G,
        state: &mut G::State,
        seat: Seat,
        choice: G::Move,
        dealt: &mut Vec<(Seat, usize)>,
    ) {
        game.apply_for(state, seat, choice);
    }

    /// Sets the flag of each item that somebody can see. One that is on offer, taken or dealt counts
    /// as seen anyway.
    fn mark_items_in_sight(&self, game: &G, state: &G::State, is_seen: &mut [bool]) {}

    /// The sorts of move, such as `buy` and `reserve`.
    fn actions(&self, game: &G) -> Vec<String> {
        Vec::new()
    }

    /// A move's index in [`Inspector::actions`].
    fn action(&self, game: &G, choice: G::Move) -> Option<usize> {
        None
    }

    /// The numbers that an audit reports on.
    fn counters(&self, game: &G) -> Vec<Counter> {
        Vec::new()
    }

    /// Appends the value of each of [`Inspector::counters`] for `seat`.
    fn read_counters(&self, game: &G, state: &G::State, seat: Seat, values: &mut Vec<i32>) {}

    /// The generator of a game that uses chance after its set-up. With it, the lab can give a seat
    /// the same dice in each turn, whatever was played before.
    fn generator<'a>(&self, state: &'a mut G::State) -> Option<&'a mut Pcg32> {
        None
    }

    /// For rules that are interpreted, a running count of the steps that this thread has taken in
    /// them. Budgets of work go by it, so that a heavy script gets fewer matches and no more time.
    fn steps_taken(&self) -> u64 {
        0
    }
}

impl<G: Game> Inspector<G> for () {}
