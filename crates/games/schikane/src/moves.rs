//! Moves and their notation: `FROM-TO`, or `pass`.

use std::fmt;

use parlour_engine::{Invalid, text};

use crate::{Card, rules::Rules};

/// Where the mover takes a card from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The hand, written as the card's name.
    Hand(Card),
    /// The top of the stock: `s`.
    Stock,
    /// The top of a discard pile, counted from 0: `d1` for the first.
    Discard(u8),
    /// The joker pile: `j`.
    Jokers,
}

/// One step of a turn. Piles count from 0 here and from 1 in the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Plays a card onto a build pile: `7h-b2`, `s-b2`, `d1-b2`, `j-b2`.
    Build(Source, u8),
    /// Lays a hand card on a discard pile, which ends the turn: `7h-d3`.
    Discard(Card, u8),
    /// Moves a joker from the top of the stock to the joker pile: `s-j`.
    SetAside,
    /// Ends a turn without a hand card: `pass`.
    Pass,
}

impl Move {
    pub(crate) fn parse(typed: &str, rules: &Rules) -> Result<Self, Invalid> {
        Self::read(&text::fold(typed), rules).ok_or_else(|| {
            Invalid(format!(
                "{} is not a move; play a hand card (7h, 10c, Jo), s, j or d1 to d{discards} onto \
                 b1 to b{piles} as in 7h-b1, discard as in 7h-d1, or move s-j or pass",
                text::quote(typed),
                discards = rules.discards,
                piles = rules.piles,
            ))
        })
    }

    fn read(text: &str, rules: &Rules) -> Option<Self> {
        let (from, to) = match text {
            "pass" => return Some(Self::Pass),
            "s-j" => return Some(Self::SetAside),
            _ => text.split_once('-')?,
        };
        if let Some(pile) = numbered(to, b'd', rules.discards) {
            return Some(Self::Discard(Card::named(from)?, pile));
        }
        let source = match from {
            "s" => Source::Stock,
            "j" => Source::Jokers,
            _ => numbered(from, b'd', rules.discards)
                .map(Source::Discard)
                .or_else(|| Card::named(from).map(Source::Hand))?,
        };
        Some(Self::Build(source, numbered(to, b'b', rules.piles)?))
    }
}

/// Reads the name of one of `count` piles, such as `d3`.
fn numbered(name: &str, letter: u8, count: usize) -> Option<u8> {
    let [first, digit @ b'1'..=b'9'] = *name.as_bytes() else { return None };
    Some(digit - b'1').filter(|&pile| first == letter && usize::from(pile) < count)
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hand(card) => card.fmt(f),
            Self::Stock => f.write_str("s"),
            Self::Discard(pile) => write!(f, "d{}", u16::from(*pile) + 1),
            Self::Jokers => f.write_str("j"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Build(source, pile) => write!(f, "{source}-b{}", u16::from(*pile) + 1),
            Self::Discard(card, pile) => write!(f, "{card}-{}", Source::Discard(*pile)),
            Self::SetAside => f.write_str("s-j"),
            Self::Pass => f.write_str("pass"),
        }
    }
}
