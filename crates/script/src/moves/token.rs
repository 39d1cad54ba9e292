//! A move as a few numbers, which search can copy and compare.

use serde::{Deserialize, Serialize};

use crate::value::Id;

const PAYLOAD_BITS: u16 = 13;
/// A move's number lies from minus this to one below it.
pub const NUMBER_BOUND: i32 = 1 << (PAYLOAD_BITS - 1);
pub const MOST_TOKENS: usize = 15;

/// One part of a move. Their order is the order of the picks within a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    /// Closes a step that takes many picks.
    End,
    /// Any of the cards of a hand that the seat can't see. Chance decides which.
    Unseen,
    /// A card of this kind.
    Kind(Id),
    /// The card at this place in its zone.
    Place(Id),
    /// The zone of the card before it.
    In(Id),
    /// A zone, or its top card.
    Zone(Id),
    Cell(Id),
    /// A step's choice, or a seat, by its index.
    Index(Id),
    Number(i16),
}

impl Token {
    #[inline]
    fn pack(self) -> u16 {
        let (tag, payload) = match self {
            Self::End => (0, 1),
            Self::Unseen => (0, 2),
            Self::Kind(id) => (1, id),
            Self::Place(id) => (2, id),
            Self::In(id) => (3, id),
            Self::Zone(id) => (4, id),
            Self::Cell(id) => (5, id),
            Self::Index(id) => (6, id),
            Self::Number(number) => (7, (i32::from(number) + NUMBER_BOUND) as u16),
        };
        tag << PAYLOAD_BITS | payload
    }

    #[inline]
    fn unpack(packed: u16) -> Self {
        let payload = packed % (1 << PAYLOAD_BITS);
        match packed >> PAYLOAD_BITS {
            0 if payload == 1 => Self::End,
            0 => Self::Unseen,
            1 => Self::Kind(payload),
            2 => Self::Place(payload),
            3 => Self::In(payload),
            4 => Self::Zone(payload),
            5 => Self::Cell(payload),
            6 => Self::Index(payload),
            _ => Self::Number((i32::from(payload) - NUMBER_BOUND) as i16),
        }
    }
}

/// One thing that a move picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pick {
    pub token: Token,
    /// A card's zone, unless the step or the card leaves no doubt.
    pub zone: Option<Id>,
}

impl From<Token> for Pick {
    fn from(token: Token) -> Self {
        Self { token, zone: None }
    }
}

/// An action of a script game, with what it picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub(crate) action: Id,
    /// Packed tokens, and then zeros.
    tokens: [u16; MOST_TOKENS],
}

impl Move {
    /// All that is left to a seat which a bot's guess at the secrets has left without a move.
    pub(crate) const STUCK: Self = Self::of(Id::MAX);

    pub(crate) const fn of(action: Id) -> Self {
        Self { action, tokens: [0; MOST_TOKENS] }
    }

    /// This move with one more pick, if there is room.
    #[inline]
    pub(crate) fn with(mut self, pick: Pick) -> Option<Self> {
        let free = self.tokens.iter().position(|&packed| packed == 0)?;
        self.tokens[free] = pick.token.pack();
        if let Some(zone) = pick.zone {
            *self.tokens.get_mut(free + 1)? = Token::In(zone).pack();
        }
        Some(self)
    }

    /// Its picks, with a [`Token::End`] after those of a step that takes many.
    #[inline]
    pub(crate) fn picks(&self) -> impl Iterator<Item = Pick> {
        let packed = self.tokens.iter().copied().take_while(|&packed| packed != 0);
        let mut tokens = packed.map(Token::unpack).peekable();
        std::iter::from_fn(move || {
            let token = tokens.next()?;
            let zone = match tokens.next_if(|next| matches!(next, Token::In(_))) {
                Some(Token::In(zone)) => Some(zone),
                _ => None,
            };
            Some(Pick { token, zone })
        })
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = u16> {
        [self.action].into_iter().chain(self.tokens)
    }
}
