//! The models that a plan's learned bots play by.

use std::{convert::Infallible, sync::Arc};

use parlour_catalog::{BotSpec, Model, Obtain, Rules, Training};

use super::Plan;
use crate::ModelNote;

impl Plan {
    /// Whether any of its bots plays by a model.
    pub fn has_learned_bots(&self) -> bool {
        self.bots.iter().any(BotSpec::is_learned)
    }

    /// Gets the models that its bots need. A plan that is run without this trains them itself, on
    /// one thread.
    pub fn prepare<E>(&self, obtain: &mut Obtain<E>) -> Result<(), E> {
        if self.models.get().is_some() {
            return Ok(());
        }
        let named = self.spec.model.as_ref().map(|file| Arc::clone(&file.model));
        let training = Training { named, seed: self.spec.seed, matches: self.spec.training };
        let models = match self.design.base() {
            _ if !self.has_learned_bots() => Vec::new(),
            Some(base) => training.equally_trained([&self.rules, base], obtain)?.into(),
            None => vec![training.model(self.model_rules(), obtain)?],
        };
        self.models.get_or_init(|| models);
        Ok(())
    }

    /// The same tournament with the model of other rules, if that can play these.
    pub(crate) fn with_model_of(&self, other: &Rules) -> Self {
        let fits = self.has_learned_bots() && self.rules.has_facts_of(other);
        Self { trained_for: fits.then(|| other.clone()), models: Arc::default(), ..self.clone() }
    }

    /// The model for its own rules and then that for a comparison's base, or none.
    pub(super) fn models(&self) -> &[Arc<Model>] {
        let Ok(()) = self.prepare::<Infallible>(&mut |recipe| Ok(recipe.train(&(), |_| ())));
        self.models.get().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn model_notes(&self) -> Vec<ModelNote> {
        let sides = [self.model_rules()].into_iter().chain(self.design.base());
        let note = |(model, rules): (&Arc<Model>, &Rules)| ModelNote {
            variant: rules.variant().to_owned(),
            hash: model.hash(),
            matches: model.matches(),
        };
        self.models().iter().zip(sides).map(note).collect()
    }

    fn model_rules(&self) -> &Rules {
        self.trained_for.as_ref().unwrap_or(&self.rules)
    }
}
