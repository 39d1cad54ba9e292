//! The numbers that a variant sets.

use parlour_engine::{Key, Variant, VariantError};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Card;

pub const MAX_HAND: usize = 10;
pub const MAX_JOKERS: usize = 8;
pub const MAX_DISCARDS: usize = 6;
/// One for each ace.
pub const MAX_BUILDS: usize = 8;
pub const MAX_CARDS: usize = Card::SUITED + MAX_JOKERS;

/// Who wins when nobody moves a card any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stalemate {
    /// The seats with the smallest stock.
    Stock,
    /// Nobody: all seats draw.
    Draw,
}

/// A playable variant for a number of seats. It doubles as the rules sheet.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Sheet")]
pub struct Rules {
    /// The number of seats.
    pub seats: usize,
    /// The cards in each stock at the start.
    pub stock: usize,
    /// The cards in a full hand.
    pub hand: usize,
    /// The jokers added to the two decks.
    pub jokers: usize,
    /// The discard piles of each seat.
    pub discards: usize,
    /// The build piles.
    pub piles: usize,
    /// Who wins when all pass.
    pub stalemate: Stalemate,
}

impl Rules {
    pub fn keys() -> Vec<Key> {
        vec![
            Key::integer("stock", "cards in each stock", 1..=30, 14),
            Key::integer("hand", "cards in a full hand", 1..=MAX_HAND as u32, 6),
            Key::integer("jokers", "jokers added to the two decks", 0..=MAX_JOKERS as u32, 4),
            Key::integer("discards", "discard piles for each player", 1..=MAX_DISCARDS as u32, 4),
            Key::integer("piles", "build piles", 1..=MAX_BUILDS as u32, 8),
            Key::choice(
                "stalemate",
                "when all pass, the smallest stock wins or it is a draw",
                &["stock", "draw"],
            ),
        ]
    }

    pub fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        let rules = Self {
            seats,
            stock: variant.integer("stock")?,
            hand: variant.integer("hand")?,
            jokers: variant.integer("jokers")?,
            discards: variant.integer("discards")?,
            piles: variant.integer("piles")?,
            stalemate: match variant.choice("stalemate")? {
                "draw" => Stalemate::Draw,
                _ => Stalemate::Stock,
            },
        };
        let Self { stock, hand, jokers, .. } = rules;
        let (dealt, cards) = (seats * (stock + hand), Card::SUITED + jokers);
        if dealt > cards {
            return Err(VariantError::Unplayable(format!(
                "{seats} players with stock={stock} and hand={hand} need {dealt} cards, \
                 but with jokers={jokers} there are only {cards}"
            )));
        }
        Ok(rules)
    }
}
