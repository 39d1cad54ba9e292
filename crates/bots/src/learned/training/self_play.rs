//! Some rules as training needs them, with no game's type in them.

use std::sync::{Arc, OnceLock};

use parlour_engine::{FactKind, Game, Pcg32};

use super::matches::{Played, play};
use crate::learned::{
    Model, ModelError,
    model::{fact_kinds, items_hash},
};

/// Redealing a position and learning from it is as much work as judging so many moves.
const WORK_FOR_A_POSITION: u64 = 20;
/// The bounds on the matches of a training whose length follows from its work.
const USUAL_MATCHES: (u64, u64) = (200, 50_000);
const TRIAL_MATCHES: u64 = 8;

/// How much a learned bot has to do in some rules, counted in the moves that it judges. It follows
/// from a few random matches, and so is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Workload {
    /// The moves of a match.
    pub moves: u64,
    /// The work of a match.
    pub work: u64,
}

impl Workload {
    /// The work that takes a core about a minute.
    pub const MINUTE: u64 = 40_000_000;

    /// The round number of matches that a training of so much work has.
    pub fn training(self, work: u64) -> u64 {
        let matches = (work / self.work).clamp(USUAL_MATCHES.0, USUAL_MATCHES.1);
        matches - matches % 10_u64.pow(matches.ilog10() - 1)
    }
}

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
    /// The moves of a random match, and the work that a model would have with them.
    fn count_work(&self, seed: u64) -> (u64, u64);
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
        *self.0.workload.get_or_init(|| {
            let (moves, work): (Vec<u64>, Vec<u64>) =
                (0..TRIAL_MATCHES).map(|seed| self.0.game.count_work(seed)).unzip();
            let mean = |counts: Vec<u64>| (counts.iter().sum::<u64>() / TRIAL_MATCHES).max(1);
            Workload { moves: mean(moves), work: mean(work) }
        })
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

    fn count_work(&self, seed: u64) -> (u64, u64) {
        let (mut state, mut rng, mut moves) = (self.setup(seed), Pcg32::seeded(seed), Vec::new());
        let count = |_| {
            moves.clear();
            self.to_move(&state)?;
            self.legal_moves(&state, &mut moves);
            self.apply(&mut state, rng.pick(&moves));
            Some(WORK_FOR_A_POSITION + moves.len() as u64)
        };
        (0..self.info().move_limit)
            .map_while(count)
            .fold((0, 0), |sums, work| (sums.0 + 1, sums.1 + work))
    }
}
