//! The list of games.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use parlour_engine::{Compiled, Definition, Game, GameInfo, text};

use crate::{CatalogError, Listing, LoadError, Shipped, benchmarks, former::Former};

/// The games on offer. It is cheap to clone, and clones see the games that are [added](Self::add).
#[derive(Clone, Debug, Default)]
pub struct Catalog(Arc<RwLock<Listings>>);

#[derive(Clone, Debug, Default)]
struct Listings {
    current: Vec<Listing>,
    former: Former,
    load_errors: Vec<LoadError>,
}

impl Catalog {
    /// A catalog with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// A new catalog with one more game at the end, and without any earlier one of the same id.
    ///
    /// # Panics
    /// If the game's id or seats are not allowed.
    #[must_use]
    #[track_caller]
    pub fn with<G: Game>(self) -> Self {
        self.with_trained::<G>(Shipped::default())
    }

    /// As [`Catalog::with`], for a game that comes with models.
    ///
    /// # Panics
    /// If the game's id or seats are not allowed.
    #[must_use]
    #[track_caller]
    pub fn with_trained<G: Game>(self, shipped: Shipped) -> Self {
        let mut listings = self.read().clone();
        listings.current.retain(|listing| listing.info().id != G::INFO.id);
        listings.current.push(compiled::<G>(shipped));
        Self(Arc::new(RwLock::new(listings)))
    }

    /// Keeps an earlier version of a game's rules, by which its stored matches replay and go on.
    /// No new room uses it.
    ///
    /// # Panics
    /// If the game's id or seats are not allowed.
    #[must_use]
    #[track_caller]
    pub fn with_former<G: Game>(self) -> Self {
        let mut listings = self.read().clone();
        listings.former.keep(compiled::<G>(Shipped::default()));
        Self(Arc::new(RwLock::new(listings)))
    }

    /// Lists a game at once, here and in every clone. It takes the place of another version of it,
    /// by which matches that have begun go on.
    pub fn add(&self, definition: impl Definition) -> Result<Listing, CatalogError> {
        let new = Listing::of(definition, Shipped::default(), benchmarks::of)?;
        let Listings { current, former, .. } = &mut *self.write();
        match current.iter_mut().find(|listing| listing.info().id == new.info().id) {
            Some(old) => drop(former.keep(std::mem::replace(old, new.clone()))),
            None => current.push(new.clone()),
        }
        Ok(new)
    }

    /// Adds a version that was read back from a stored match's files. No new room uses it, and it
    /// may be forgotten once nothing holds the answer.
    pub fn add_former(&self, definition: impl Definition) -> Result<Listing, CatalogError> {
        let listing = Listing::of(definition, Shipped::default(), benchmarks::of)?;
        Ok(self.write().former.keep(listing))
    }

    /// Takes a game off the list. Matches that have begun go on.
    pub fn remove(&self, id: &str) {
        let Listings { current, former, .. } = &mut *self.write();
        for listing in current.extract_if(.., |listing| listing.info().id == id) {
            former.keep(listing);
        }
    }

    /// What is wrong with the folders that games are read from.
    pub fn load_errors(&self) -> Vec<LoadError> {
        self.read().load_errors.clone()
    }

    /// Replaces the [errors](Self::load_errors).
    pub fn set_load_errors(&self, errors: Vec<LoadError>) {
        self.write().load_errors = errors;
    }

    /// A game under one version of its rules, current or former.
    pub fn game_at_version(&self, id: &str, rules_version: u32) -> Option<Listing> {
        let Listings { current, former, .. } = &*self.read();
        let mut all = current.iter().cloned().chain(former.iter());
        all.find(|listing| listing.is_version(id, rules_version))
    }

    /// Whether the rules of a stored match have been replaced, and are no longer kept.
    pub fn is_outdated(&self, game: &str, rules_version: u32) -> bool {
        self.game_at_version(game, rules_version).is_none()
            && self.game(game).is_ok_and(|game| game.supersedes(rules_version))
    }

    /// The games, in the order in which they were added.
    pub fn games(&self) -> impl Iterator<Item = Listing> + use<> {
        self.read().current.clone().into_iter()
    }

    /// Finds a game by its id, whatever the letter case, accents, spaces and signs.
    pub fn game(&self, id: &str) -> Result<Listing, CatalogError> {
        let (folded, listings) = (GameInfo::id_of(id), self.read());
        let found = listings.current.iter().find(|listing| listing.info().id == folded);
        found.cloned().ok_or_else(|| {
            let ids: Vec<&str> = listings.current.iter().map(|listing| listing.info().id).collect();
            CatalogError::UnknownGame(text::unknown("game", id, &ids))
        })
    }

    fn write(&self) -> RwLockWriteGuard<'_, Listings> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self) -> RwLockReadGuard<'_, Listings> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }
}

#[track_caller]
fn compiled<G: Game>(shipped: Shipped) -> Listing {
    match Listing::of(Compiled::<G>::default(), shipped, benchmarks::of) {
        Ok(listing) => listing,
        Err(error) => panic!("{error}"),
    }
}
