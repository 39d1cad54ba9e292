//! One training, with all that its model depends on.

use std::sync::Arc;

use parlour_bots::{Model, Trainer, Workers};

use crate::Rules;

/// All that decides a model. Equal recipes give equal models, on any machine.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// One or more variants of a game that [can be learnt](crate::Listing::can_be_learnt), with
    /// [the same facts](Rules::has_facts_of). They get the matches in turn.
    pub rules: Vec<Rules>,
    /// The model to go on from, which must [fit](Rules::check_model) the rules.
    pub start: Option<Arc<Model>>,
    /// The source of all chance.
    pub seed: u64,
    /// The number of matches to play.
    pub matches: u64,
}

impl Recipe {
    /// A text that only equal recipes share.
    pub fn key(&self) -> String {
        let Self { rules, start, seed, matches } = self;
        let named = |it: &Rules| (it.info().id, it.info().rules_version, it.variant().to_owned());
        let (seats, rules) = (rules[0].seats(), Vec::from_iter(rules.iter().map(named)));
        let start = start.as_ref().map(|model| model.hash()).unwrap_or_default();
        format!("{seats} {seed} {matches} {start} {rules:?}")
    }

    /// Begins the training.
    pub fn trainer(&self) -> Trainer {
        let variants = self.rules.iter().map(|rules| rules.self_play().clone());
        Trainer::new(variants.collect(), self.start.as_deref(), self.seed)
    }

    /// Does all of the training, and after each round tells `progress` how many matches are done.
    pub fn train(&self, workers: &dyn Workers, mut progress: impl FnMut(u64)) -> Arc<Model> {
        let mut trainer = self.trainer();
        while trainer.matches() < self.matches {
            trainer.play_round(self.matches, workers);
            progress(trainer.matches());
        }
        trainer.finish()
    }
}
