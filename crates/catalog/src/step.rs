//! The simultaneous step that a match is in.
//!
//! Bots decide from the step's start, and so can't see the moves that others have made in it.

use std::borrow::Cow;

use parlour_engine::{Game, Seat};

/// Empty while only one seat has had a move to make.
pub(crate) struct Step<G: Game> {
    start: Option<G::State>,
    moves: Vec<(Seat, G::Move)>,
}

impl<G: Game> Step<G> {
    /// Notes a move that is about to be made in `state`.
    #[inline]
    pub fn note(&mut self, game: &G, state: &G::State, seat: Seat, choice: G::Move) {
        if game.to_act(state).len() > 1 {
            self.start.get_or_insert_with(|| state.clone());
            self.moves.push((seat, choice));
        } else if self.start.take().is_some() {
            self.moves.clear();
        }
    }

    /// Whether some seats have moved in a simultaneous step, and others have yet to.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.start.is_some()
    }

    /// The state `now` as it would be if only `seat` had moved in this step.
    #[inline]
    pub fn own_line<'a>(&'a self, game: &G, now: &'a G::State, seat: Seat) -> Cow<'a, G::State> {
        let Some(start) = self.start.as_ref().filter(|start| game.to_act(start).contains(seat))
        else {
            return Cow::Borrowed(now);
        };
        let mut state = Cow::Borrowed(start);
        for &(_, choice) in self.moves.iter().filter(|(mover, _)| *mover == seat) {
            game.apply_for(state.to_mut(), seat, choice);
        }
        state
    }
}

impl<G: Game> Default for Step<G> {
    fn default() -> Self {
        Self { start: None, moves: Vec::new() }
    }
}

impl<G: Game> Clone for Step<G> {
    fn clone(&self) -> Self {
        Self { start: self.start.clone(), moves: self.moves.clone() }
    }
}
