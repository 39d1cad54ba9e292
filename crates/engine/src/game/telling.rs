//! What each viewer is told about a move.

use crate::{Game, Seat, Seats};

/// Marks a move that not everyone may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Private {
    /// The seats that know it.
    pub audience: Seats,
    /// What all others are told, such as `keeps a card`.
    pub public_form: &'static str,
}

impl Private {
    /// A move that only its own seat knows.
    #[inline]
    pub const fn to(seat: Seat, public_form: &'static str) -> Self {
        Self { audience: Seats::only(seat), public_form }
    }

    /// What `viewer` is told instead of the move, unless it is in the audience.
    pub fn form_for(self, viewer: Option<Seat>) -> Option<&'static str> {
        (!self.audience.includes(viewer)).then_some(self.public_form)
    }
}

/// What a viewer is told instead of `event`, or `None` if it may have it as it is. From a move that
/// it may not know it gets no event, `Some(None)`, unless the game gives one for it.
pub fn event_instead<G: Game>(
    game: &G,
    event: &G::Event,
    private: Option<Private>,
    viewer: Option<Seat>,
) -> Option<Option<G::Event>> {
    let redacted = game.redact_event(event, viewer);
    let is_hidden = private.is_some_and(|private| !private.audience.includes(viewer));
    (is_hidden || redacted.is_some()).then_some(redacted)
}
