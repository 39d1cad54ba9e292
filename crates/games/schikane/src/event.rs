//! What everyone is told about a move.

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Card, Source};

/// A move and what came of it. It says how many cards were drawn, and never which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Event {
    /// Who moved.
    pub seat: Seat,
    /// What they did.
    #[serde(flatten)]
    pub action: Action,
    /// The mover drew after playing the whole hand, or the next seat drew to begin its turn.
    pub drawn: Option<Drawn>,
}

/// What a seat did. Piles count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    /// It played a card onto a build pile.
    Build {
        /// The card.
        card: Card,
        /// Where the card came from.
        #[serde(flatten)]
        from: Origin,
        /// The build pile.
        pile: u8,
        /// The rank that the card has, or that a joker took.
        value: u8,
        /// Whether the pile reached the king and was shuffled into the draw pile.
        finished: bool,
    },
    /// It ended its turn by laying a hand card on a discard pile.
    Discard {
        /// The card.
        card: Card,
        /// The discard pile.
        pile: u8,
    },
    /// It moved a joker from its stock to its joker pile.
    SetAside,
    /// It ended its turn without a hand card.
    Pass,
}

/// The part of the mover's cards that a played card came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "from", content = "from_pile", rename_all = "snake_case")]
pub enum Origin {
    /// The hand.
    Hand,
    /// The stock.
    Stock,
    /// This discard pile.
    Discard(u8),
    /// The joker pile.
    Jokers,
}

impl From<Source> for Origin {
    #[inline]
    fn from(source: Source) -> Self {
        match source {
            Source::Hand(_) => Self::Hand,
            Source::Stock => Self::Stock,
            Source::Discard(pile) => Self::Discard(pile),
            Source::Jokers => Self::Jokers,
        }
    }
}

/// Cards that went from the draw pile to a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Drawn {
    /// Who drew.
    pub seat: Seat,
    /// How many, at least one.
    pub count: usize,
}
