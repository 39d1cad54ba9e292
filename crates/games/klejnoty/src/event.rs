//! What everyone is told about a move.

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Card, Gems, Level, Move, Patron, State, figures::Figures};

/// A move and what came of it. It names no card that was drawn: the next view shows the open ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Event {
    /// Who moved.
    pub seat: Seat,
    /// What they did.
    #[serde(flatten)]
    pub action: Action,
    /// The patron who joined them.
    pub patron: Option<Patron>,
    /// Whether this move made the round the last.
    pub starts_last_round: bool,
}

/// What a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Action {
    /// Took tokens.
    Take {
        /// The tokens.
        tokens: Gems,
    },
    /// Reserved a card.
    Reserve {
        /// Its level.
        level: Level,
        /// Its place in the open row, unless it came from the deck.
        column: Option<usize>,
        /// The card, unless it came from the deck.
        card: Option<Card>,
        /// The gold that came with it.
        tokens: Gems,
    },
    /// Bought a card.
    Buy {
        /// Its level.
        level: Level,
        /// Its place in the open row, unless it came from the player's reserve.
        column: Option<usize>,
        /// The card.
        card: Card,
        /// The tokens paid.
        tokens: Gems,
    },
    /// Gave a token back.
    Return {
        /// The token.
        tokens: Gems,
    },
    /// Chose between patrons.
    Patron,
    /// Passed.
    Pass,
}

impl Event {
    pub(crate) fn between(figures: &Figures, before: &State, choice: Move, after: &State) -> Self {
        let seat = usize::from(before.turn);
        let (was, is) = (before.mover(), &after.players[seat]);
        let (gained, lost) = (is.tokens.beyond(was.tokens), was.tokens.beyond(is.tokens));
        let column = |card: Card| {
            before.market[card.level().index()].iter().position(|&open| open == Some(card))
        };
        let action = match choice {
            Move::Take(_) | Move::TakePair(_) => Action::Take { tokens: gained },
            Move::Reserve(card) => Action::Reserve {
                level: card.level(),
                column: column(card),
                card: Some(card),
                tokens: gained,
            },
            Move::ReserveBlind(level) => {
                Action::Reserve { level, column: None, card: None, tokens: gained }
            }
            Move::Buy(card) => {
                Action::Buy { level: card.level(), column: column(card), card, tokens: lost }
            }
            Move::Return(_) => Action::Return { tokens: lost },
            Move::Welcome(_) => Action::Patron,
            Move::Pass => Action::Pass,
        };
        Self {
            seat,
            action,
            patron: before.patrons.without(after.patrons).iter().next(),
            starts_last_round: after.goal_reached(figures) && !before.goal_reached(figures),
        }
    }
}
