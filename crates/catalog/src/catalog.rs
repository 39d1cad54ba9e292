//! The list of games.

use std::sync::Arc;

use parlour_engine::{Game, GameInfo, text};

use crate::{CatalogError, Listing, benchmarks};

/// The games on offer. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    listings: Arc<Vec<Listing>>,
    former: Arc<Vec<Listing>>,
}

impl Catalog {
    /// A catalog with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game at the end, dropping any earlier one with the same id.
    #[must_use]
    pub fn with<G: Game>(mut self) -> Self {
        let listings = Arc::make_mut(&mut self.listings);
        listings.retain(|listing| listing.info().id != G::INFO.id);
        listings.push(Listing::of::<G>(false, benchmarks::of::<G>));
        self
    }

    /// Keeps an earlier version of a game's rules, by which its stored matches replay and go on.
    /// No new room uses it.
    #[must_use]
    pub fn with_former<G: Game>(mut self) -> Self {
        Arc::make_mut(&mut self.former).push(Listing::of::<G>(true, benchmarks::of::<G>));
        self
    }

    /// A game under one version of its rules, current or former.
    pub fn game_at_version(&self, id: &str, rules_version: u32) -> Option<&Listing> {
        let is_it = |info: &GameInfo| info.id == id && info.rules_version == rules_version;
        self.games().chain(self.former.iter()).find(|listing| is_it(listing.info()))
    }

    /// Whether the rules of a stored match have been replaced, and are no longer kept.
    pub fn is_outdated(&self, game: &str, rules_version: u32) -> bool {
        self.game_at_version(game, rules_version).is_none()
            && self.game(game).is_ok_and(|game| game.supersedes(rules_version))
    }

    /// The games, in the order in which they were added.
    pub fn games(&self) -> impl Iterator<Item = &Listing> {
        self.listings.iter()
    }

    /// Finds a game by its id, whatever the letter case, accents and spaces.
    pub fn game(&self, id: &str) -> Result<&Listing, CatalogError> {
        let folded = text::fold(id);
        self.games().find(|listing| listing.info().id == folded).ok_or_else(|| {
            let ids: Vec<&str> = self.games().map(|listing| listing.info().id).collect();
            CatalogError::UnknownGame(text::unknown("game", id, &ids))
        })
    }
}
