//! Takebacks, and the moves that they leave standing.

use std::fmt;
use std::ops::Deref;

use parlour_engine::{Seat, Seats};
use serde::{Deserialize, Serialize};

/// A return to the state of an earlier position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Takeback {
    /// The seat that asked for it.
    pub seat: Seat,
    /// The position whose state comes back.
    pub to: u32,
}

/// A takeback with the state that came back, which is secret until the match ends. It dereferences
/// to the [`Takeback`].
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakebackEntry {
    /// Who asked, and for what.
    pub takeback: Takeback,
    /// The number of moves that stand after it.
    pub moves_made: u32,
    /// The state's hash.
    pub hash: u64,
    /// The state, as JSON.
    pub snapshot: String,
}

impl Takeback {
    /// What stands for it where a move's text would be.
    pub const TEXT: &str = "takeback";
}

/// What decides whether a match has a turn left to take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undoable {
    /// The seats with a move that stands.
    pub movers: Seats,
    /// How many takebacks there have been.
    pub takebacks: usize,
}

impl Undoable {
    /// From each move's and takeback's number and seat, and the position that a takeback restores.
    pub(crate) fn after(actions: impl IntoIterator<Item = (u32, Seat, Option<u32>)>) -> Self {
        let (mut standing, mut takebacks) = (Standing::new(), 0);
        for (number, seat, back_to) in actions {
            if let Some(to) = back_to {
                standing.take_back(to);
                takebacks += 1;
            } else {
                standing.push(number, seat);
            }
        }
        Self { movers: standing.into_moves().into_iter().collect(), takebacks }
    }
}

/// The moves that stand, as a match's entries are gone through in order.
pub(crate) struct Standing<M>(Vec<(u32, M)>);

impl<M> Standing<M> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds the move that led to position `number`.
    pub fn push(&mut self, number: u32, made: M) {
        self.0.push((number, made));
    }

    /// Undoes the moves after position `to`, and gives the first of them with its number.
    pub fn take_back(&mut self, to: u32) -> Option<(u32, M)> {
        let kept = self.0.partition_point(|&(number, _)| number <= to);
        self.0.drain(kept..).next()
    }

    pub fn into_moves(self) -> Vec<M> {
        self.0.into_iter().map(|(_, made)| made).collect()
    }
}

impl Deref for TakebackEntry {
    type Target = Takeback;

    fn deref(&self) -> &Takeback {
        &self.takeback
    }
}

impl fmt::Debug for TakebackEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TakebackEntry").field("takeback", &self.takeback).finish_non_exhaustive()
    }
}
