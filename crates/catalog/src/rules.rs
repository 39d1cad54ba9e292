//! A game with its seats and variant chosen.

use std::{fmt, sync::Arc};

use parlour_engine::{GameInfo, Invalid, Item, Outcome};

use crate::{
    BotSpec, CatalogError, DecideError, Listing, Match, MoveError, Playout, erased::AnyGame,
};

/// The rules of one game for one number of seats and one variant. It is cheap to clone.
#[derive(Clone)]
pub struct Rules(Arc<Chosen>);

struct Chosen {
    listing: Listing,
    seats: usize,
    variant: String,
    game: Box<dyn AnyGame>,
}

impl Rules {
    pub(crate) fn new(
        listing: Listing,
        seats: usize,
        variant: String,
        game: Box<dyn AnyGame>,
    ) -> Self {
        Self(Arc::new(Chosen { listing, seats, variant, game }))
    }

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

    /// A match before its first move.
    pub fn start(&self, seed: u64) -> Match {
        Match::new(self.clone(), 0, self.0.game.setup(seed))
    }

    /// The match that [`Match::snapshot_json`] wrote down after `position` moves.
    pub fn restore(&self, snapshot_json: &str, position: u32) -> Result<Match, Invalid> {
        let GameInfo { name, move_limit, .. } = *self.info();
        if position > move_limit {
            return Err(Invalid(format!("{name} ends by move {move_limit}, before {position}")));
        }
        Ok(Match::new(self.clone(), position, self.0.game.restore(snapshot_json)?))
    }

    /// A move's one stored spelling, whether or not it is ever legal.
    pub fn canonical_move(&self, text: &str) -> Result<String, Invalid> {
        self.0.game.canonical_move(text)
    }

    /// Reads a bot's spec, such as `hard` or `ismcts:300`, in any letter case and spacing.
    pub fn bot(&self, spec: &str) -> Result<BotSpec, CatalogError> {
        BotSpec::parse(spec, self).map_err(CatalogError::Bot)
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
        bots.iter().try_for_each(|bot| bot.check_fits(self))?;
        self.0.game.play_out(bots, seed, bot_seed)
    }

    /// Plays a stored match again from its moves, each with its record of chance.
    ///
    /// The moves of a resigned match don't tell who won, so the caller gives the `outcome`. Such a
    /// match has no final points.
    pub fn retrace(
        &self,
        seed: u64,
        moves: &[(&str, Option<&str>)],
        outcome: Outcome,
    ) -> Result<Playout, MoveError> {
        Ok(Playout { outcome, ..self.0.game.retrace(seed, moves)? })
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
