//! The model that a plan's learned bots play by.

use std::{convert::Infallible, sync::Arc};

use parlour_catalog::{BotSpec, Model, Obtain, Training};

use super::{ModelSource, Plan};
use crate::ModelNote;

impl Plan {
    /// Whether any of its bots plays by a model.
    pub fn has_learned_bots(&self) -> bool {
        self.bots.iter().any(BotSpec::is_learned)
    }

    /// Gets the model, if its bots need one. A plan that is run without this trains it itself, on
    /// one thread.
    pub fn prepare<E>(&self, obtain: &mut Obtain<E>) -> Result<(), E> {
        if !self.has_learned_bots() || self.model.get().is_some() {
            return Ok(());
        }
        let named = self.spec.model.as_ref().map(|file| Arc::clone(&file.model));
        let training = Training { named, seed: self.spec.seed, matches: self.spec.training };
        let model = match (self.design.base(), &self.model_source) {
            (Some(base), _) => training.shared_model(&[&self.rules, base], obtain),
            (None, ModelSource::Usual) => training.model(&self.rules, obtain),
            (None, ModelSource::Borrowed(other)) => training.model(other, obtain),
            (None, ModelSource::Retrained) => training.shared_model(&[&self.rules], obtain),
        }?;
        let note = ModelNote { hash: model.hash(), matches: model.matches() };
        self.model.get_or_init(|| (model, note));
        Ok(())
    }

    pub(crate) fn with_model(&self, model_source: ModelSource) -> Self {
        Self { model_source, model: Arc::default(), ..self.clone() }
    }

    /// The same plan, for the same rules and training as `other`, so that only one of them trains.
    pub(crate) fn sharing_model_with(self, other: &Self) -> Self {
        Self { model: Arc::clone(&other.model), ..self }
    }

    pub(super) fn model(&self) -> Option<&(Arc<Model>, ModelNote)> {
        let Ok(()) = self.prepare::<Infallible>(&mut |recipe| Ok(recipe.train(&(), |_| ())));
        self.model.get().filter(|_| self.has_learned_bots())
    }
}
