//! One game in the catalog.

use std::{fmt, sync::Arc};

use parlour_engine::{Game, GameInfo, Key, Levels, Profile, Variant, VariantError};

use crate::{
    BotInfo, CatalogError, Rules,
    bots::Roster,
    erased::{AnyGame, erase},
};

type MakeGame = fn(usize, &Variant) -> Result<Box<dyn AnyGame>, VariantError>;

/// A game, before its seats and variant are chosen. It is cheap to clone.
#[derive(Clone)]
pub struct Listing(Arc<Facts>);

struct Facts {
    info: GameInfo,
    keys: Vec<Key>,
    roster: Roster,
    make: MakeGame,
}

impl Listing {
    pub(crate) fn of<G: Game>() -> Self {
        Self(Arc::new(Facts {
            info: G::INFO,
            keys: G::variant_keys(),
            roster: Roster::of::<G>(),
            make: |seats, variant| G::new(seats, variant).map(erase),
        }))
    }

    /// The game's name, seats and limits.
    pub fn info(&self) -> &GameInfo {
        &self.0.info
    }

    /// The keys that a variant may set.
    pub fn keys(&self) -> &[Key] {
        &self.0.keys
    }

    /// The bots that can play this game, besides the levels.
    pub fn bots(&self) -> &[BotInfo] {
        &self.0.roster.bots
    }

    /// The evaluator's profiles, the default first.
    pub fn profiles(&self) -> &'static [Profile] {
        self.0.roster.profiles
    }

    /// The bots behind the named levels. A game that names none and can't be searched has none.
    pub fn levels(&self) -> Option<Levels> {
        self.0.roster.levels
    }

    /// Each level's name and the spec behind it, weakest first.
    pub fn named_levels(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.roster.named_levels()
    }

    /// The rules for a number of seats and a variant. Empty text is the standard variant.
    pub fn rules(&self, seats: usize, variant: &str) -> Result<Rules, CatalogError> {
        let GameInfo { name, seats: allowed, .. } = self.info();
        if !allowed.contains(&seats) {
            return Err(CatalogError::Seats { game: name, asked: seats, allowed: allowed.clone() });
        }
        let variant = Variant::parse(variant, self.keys())?;
        let game = (self.0.make)(seats, &variant)?;
        Ok(Rules::new(self.clone(), seats, variant.to_string(), game))
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.0.roster
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Listing").field(&self.info().id).finish()
    }
}
