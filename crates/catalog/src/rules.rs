//! A game with its seats and variant chosen.

use std::{fmt, sync::Arc};

use parlour_engine::{GameInfo, Invalid, Item, Outcome, Variant};

use crate::{BotSpec, CatalogError, DecideError, Listing, MoveError, Playout, erased::AnyGame};

/// The rules of one game for one number of seats and one variant. It is cheap to clone.
#[derive(Clone)]
pub struct Rules(Arc<Inner>);

struct Inner {
    listing: Listing,
    seats: usize,
    variant: String,
    game: Box<dyn AnyGame>,
}

impl Listing {
    /// The rules for a number of seats and a variant. Empty text is the standard variant.
    pub fn rules(&self, seats: usize, variant: &str) -> Result<Rules, CatalogError> {
        let GameInfo { name, seats: allowed, .. } = self.info();
        if !allowed.contains(&seats) {
            return Err(CatalogError::Seats { game: name, asked: seats, allowed: allowed.clone() });
        }
        let variant = Variant::parse(variant, self.keys())?;
        let game = self.make_game(seats, &variant)?;
        Ok(Rules(Arc::new(Inner {
            listing: self.clone(),
            seats,
            variant: variant.to_string(),
            game,
        })))
    }
}

impl Rules {
    /// The game's entry in the catalog.
    pub fn listing(&self) -> &Listing {
        &self.0.listing
    }

    /// The game's name, seats and limits.
    pub fn info(&self) -> &GameInfo {
        self.listing().info()
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.0.seats
    }

    /// The variant in its canonical form, which is empty for the standard rules.
    pub fn variant(&self) -> &str {
        &self.0.variant
    }

    /// A move's one stored spelling, whether or not it is ever legal.
    pub fn canonical_move(&self, text: &str) -> Result<String, Invalid> {
        self.0.game.canonical_move(text)
    }

    /// The variant's cards and numbers for the screen, or `null`.
    pub fn rules_sheet_json(&self) -> String {
        self.0.game.rules_sheet_json()
    }

    /// The things whose worth a designer wants to know. [`Playout::items`] points into this list.
    pub fn items(&self) -> Vec<Item> {
        self.0.game.items()
    }

    /// Lets one bot for each seat play a whole match. There is no clock, so no time budgets.
    ///
    /// It is the match that [`Rules::start`] gives for `seed` when each move is decided with
    /// `derive_seed(seed, position)`.
    pub fn play_out(&self, bots: &[BotSpec], seed: u64) -> Result<Playout, DecideError> {
        self.play_out_with(bots, seed, seed)
    }

    /// As [`Rules::play_out`], with the deal from `seed` and the bots' chance from `bot_seed`.
    pub fn play_out_with(
        &self,
        bots: &[BotSpec],
        seed: u64,
        bot_seed: u64,
    ) -> Result<Playout, DecideError> {
        if bots.len() != self.seats() {
            return Err(DecideError::BotCount { seats: self.seats(), bots: bots.len() });
        }
        bots.iter().try_for_each(|bot| self.check_bot(bot))?;
        self.0.game.play_out(bots, seed, bot_seed)
    }

    /// Plays a stored match again from its moves, each with its record of chance.
    ///
    /// The moves of a resigned match don't tell who won, so the caller gives the `outcome`. Such a
    /// match has no final points.
    pub fn replay(
        &self,
        seed: u64,
        moves: &[(&str, Option<&str>)],
        outcome: Outcome,
    ) -> Result<Playout, MoveError> {
        Ok(Playout { outcome, ..self.0.game.replay(seed, moves)? })
    }

    pub(crate) fn game(&self) -> &dyn AnyGame {
        &*self.0.game
    }

    pub(crate) fn check_bot(&self, bot: &BotSpec) -> Result<(), DecideError> {
        bot.check_fits(self.info().id, self.seats())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("game", &self.info().id)
            .field("seats", &self.seats())
            .field("variant", &self.variant())
            .finish()
    }
}
