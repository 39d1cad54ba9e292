//! The trainings that lead to the model for some rules.

use std::sync::Arc;

use parlour_bots::Model;

use super::Recipe;
use crate::Rules;

/// A variant's model goes on from the standard one for this part of a whole training.
const VARIANT_SHARE: u64 = 4;

/// Gives the model of a recipe: from a cache, by training it, or not at all.
pub type Obtain<'a, E> = dyn FnMut(&Recipe) -> Result<Arc<Model>, E> + 'a;

/// The choices that a model depends on, besides its rules.
#[derive(Clone, Debug)]
pub struct Training {
    /// A model that was asked for by name. It must [fit](Rules::check_model) all rules in question.
    pub named: Option<Arc<Model>>,
    /// The source of all chance.
    pub seed: u64,
    /// The matches of a whole training, if not the [usual](Rules::usual_training) number.
    pub matches: Option<u64>,
}

/// A table's is the same as that of an experiment with the default seed, so the two share a model.
impl Default for Training {
    fn default() -> Self {
        Self { named: None, seed: 1, matches: None }
    }
}

impl Training {
    /// The model to play these rules by.
    pub fn model<E>(&self, rules: &Rules, obtain: &mut Obtain<E>) -> Result<Arc<Model>, E> {
        match &self.named {
            Some(named) => Ok(Arc::clone(named)),
            None if rules.variant().is_empty() => self.standard_model(rules, obtain),
            None => self.shared_model(&[rules], obtain),
        }
    }

    /// One model for variants with [the same facts](Rules::has_facts_of), which trains equally under
    /// each. A model for each would make them differ by the luck of their trainings.
    pub fn shared_model<E>(
        &self,
        variants: &[&Rules],
        obtain: &mut Obtain<E>,
    ) -> Result<Arc<Model>, E> {
        let standard = variants[0].standard();
        let start = match &self.named {
            Some(named) => Some(Arc::clone(named)),
            None if variants[0].has_facts_of(&standard) => {
                Some(self.standard_model(&standard, obtain)?)
            }
            None => None,
        };
        let whole = self.matches.unwrap_or_else(|| standard.usual_training());
        let count = variants.len() as u64;
        let each = whole.div_ceil(if start.is_some() { VARIANT_SHARE } else { count });
        let mut rules: Vec<Rules> = variants.iter().copied().cloned().collect();
        rules.sort_by(|one, other| one.variant().cmp(other.variant()));
        obtain(&Recipe { rules, start, seed: self.seed, matches: each * count })
    }

    fn standard_model<E>(&self, rules: &Rules, obtain: &mut Obtain<E>) -> Result<Arc<Model>, E> {
        if let Some(shipped) = rules.shipped_model() {
            return Ok(shipped);
        }
        let matches = self.matches.unwrap_or_else(|| rules.usual_training());
        obtain(&Recipe { rules: vec![rules.clone()], start: None, seed: self.seed, matches })
    }
}
