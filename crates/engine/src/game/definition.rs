//! A game before its seats and variant are chosen.

use std::{collections::BTreeMap, marker::PhantomData, sync::Arc};

use crate::{Game, GameInfo, Key, Variant, VariantError};

/// The files from which a game was read, by name.
pub type Source = BTreeMap<String, Arc<[u8]>>;

/// Describes a game, and makes its rules.
///
/// A game that is all in its code needs none, since [`Compiled`] is its definition. Implement this
/// for a game that is read at run time, such as from files. Its rules then answer
/// [`Game::info`] themselves, and [`Game::INFO`], [`Game::new`] and [`Game::variant_keys`] go unused.
pub trait Definition: Send + Sync + 'static {
    /// Its rules.
    type Game: Game;

    /// Its name, seats and limits. [`intern`](crate::intern) makes the names, and
    /// [`GameInfo::version_of`] a version.
    fn info(&self) -> GameInfo;

    /// As [`Game::variant_keys`].
    fn variant_keys(&self) -> Vec<Key>;

    /// As [`Game::new`].
    fn rules(&self, seats: usize, variant: &Variant) -> Result<Self::Game, VariantError>;

    /// All that is needed to read the game again, unless it is in the program's code.
    fn source(&self) -> Option<Source> {
        None
    }

    /// The rules with no key changed.
    fn standard_rules(&self, seats: usize) -> Result<Self::Game, VariantError> {
        self.rules(seats, &Variant::parse("", &self.variant_keys())?)
    }
}

/// The definition of a game that is all in its code.
pub struct Compiled<G>(PhantomData<G>);

impl<G> Default for Compiled<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: Game> Definition for Compiled<G> {
    type Game = G;

    fn info(&self) -> GameInfo {
        G::INFO
    }

    fn variant_keys(&self) -> Vec<Key> {
        G::variant_keys()
    }

    fn rules(&self, seats: usize, variant: &Variant) -> Result<G, VariantError> {
        G::new(seats, variant)
    }
}
