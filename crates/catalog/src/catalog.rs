//! The list of games.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use parlour_engine::{Compiled, Definition, Game, GameInfo, text};

use crate::{CatalogError, Listing, benchmarks};

/// The games on offer. It is cheap to clone, and clones see the games that are [added](Self::add).
#[derive(Clone, Debug, Default)]
pub struct Catalog(Arc<RwLock<Listings>>);

#[derive(Clone, Debug, Default)]
struct Listings {
    current: Vec<Listing>,
    former: Vec<Listing>,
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
        let mut listings = self.read().clone();
        listings.current.retain(|listing| listing.info().id != G::INFO.id);
        listings.current.push(compiled::<G>());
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
        listings.former.push(compiled::<G>().into_former());
        Self(Arc::new(RwLock::new(listings)))
    }

    /// Lists a game at once, here and in every clone. It takes the place of another version of it,
    /// by which matches that have begun go on.
    pub fn add(&self, definition: impl Definition) -> Result<Listing, CatalogError> {
        let new = Listing::of(definition, benchmarks::of)?;
        let Listings { current, former } =
            &mut *self.0.write().unwrap_or_else(PoisonError::into_inner);
        match current.iter_mut().find(|listing| listing.info().id == new.info().id) {
            Some(old) => former.push(std::mem::replace(old, new.clone()).into_former()),
            None => current.push(new.clone()),
        }
        former.retain(|listing| !listing.is_version(new.info().id, new.info().rules_version));
        Ok(new)
    }

    /// A game under one version of its rules, current or former.
    pub fn game_at_version(&self, id: &str, rules_version: u32) -> Option<Listing> {
        let Listings { current, former } = &*self.read();
        current.iter().chain(former).find(|listing| listing.is_version(id, rules_version)).cloned()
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

    fn read(&self) -> RwLockReadGuard<'_, Listings> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }
}

#[track_caller]
fn compiled<G: Game>() -> Listing {
    match Listing::of(Compiled::<G>::default(), benchmarks::of) {
        Ok(listing) => listing,
        Err(error) => panic!("{error}"),
    }
}
