//! Some rules as training needs them, with no game's type in them.

use std::sync::{Arc, OnceLock};

use parlour_engine::{FactKind, Game};

use super::matches::{Played, play};
use crate::learned::{
    Model, ModelError, Workload,
    model::{fact_kinds, items_hash},
};

/// Rules that a model can be trained for. It is cheap to clone.
#[derive(Clone)]
pub struct SelfPlay(Arc<Inner>);

struct Inner {
    id: &'static str,
    seats: usize,
    items: u64,
    kinds: Vec<FactKind>,
    workload: OnceLock<Workload>,
    game: Arc<dyn AnyGame>,
}

trait AnyGame: Send + Sync {
    fn play_by(&self, model: &Arc<Model>, seed: u64) -> Played;
    fn workload(&self, facts: usize) -> Workload;
}

impl SelfPlay {
    /// Prepares rules that can be [redealt](Game::determinize).
    pub fn of<G: Game>(game: Arc<G>) -> Self {
        let (id, seats, kinds) = (game.info().id, game.seats(), fact_kinds(&*game));
        Self(Arc::new(Inner {
            id,
            seats,
            items: items_hash(&*game),
            kinds,
            workload: OnceLock::new(),
            game,
        }))
    }

    /// Says why a model can't play by these rules, if it can't.
    pub fn check(&self, model: &Model) -> Result<(), ModelError> {
        let Inner { id, seats, .. } = *self.0;
        if model.game != id {
            Err(ModelError::OtherGame { trained: model.game.clone(), asked: id })
        } else if model.seats != seats {
            Err(ModelError::OtherSeats { trained: model.seats, asked: seats })
        } else if !self.has_facts(model.items, model.network.inputs.iter().map(|input| &input.kind))
        {
            Err(ModelError::OtherRules)
        } else {
            Ok(())
        }
    }

    /// Whether one model can play by both these rules and another variant of them.
    pub fn has_facts_of(&self, other: &Self) -> bool {
        self.has_facts(other.items(), other.kinds().iter())
    }

    /// What a match takes.
    pub fn workload(&self) -> Workload {
        *self.0.workload.get_or_init(|| self.0.game.workload(self.kinds().len()))
    }

    pub(super) fn id(&self) -> &'static str {
        self.0.id
    }

    pub(super) fn seats(&self) -> usize {
        self.0.seats
    }

    pub(super) fn items(&self) -> u64 {
        self.0.items
    }

    pub(super) fn kinds(&self) -> &[FactKind] {
        &self.0.kinds
    }

    pub(super) fn play(&self, model: &Arc<Model>, seed: u64) -> Played {
        self.0.game.play_by(model, seed)
    }

    /// How high a fact goes may differ: a model takes a value that it hasn't met for its highest.
    fn has_facts<'a>(&self, items: u64, kinds: impl Iterator<Item = &'a FactKind>) -> bool {
        let own = self.kinds().iter().map(|kind| kind.is_ordered);
        items == self.items() && kinds.map(|kind| kind.is_ordered).eq(own)
    }
}

impl<G: Game> AnyGame for G {
    fn play_by(&self, model: &Arc<Model>, seed: u64) -> Played {
        play(self, model, seed)
    }

    fn workload(&self, facts: usize) -> Workload {
        Workload::of(self, facts)
    }
}
