//! A checked experiment, whose work is numbered.

mod check;
mod model;
mod retrace;
mod run;
mod schedule;

use std::sync::{Arc, OnceLock};

use parlour_catalog::{BotSpec, Catalog, Listing, Model, Rules};

use crate::{
    Comparison, Kind, League, Report, Results, Spec, SpecError, Summary, Tally, WrongTally, command,
};

/// The greatest [`Plan::effort`] that counts as quick.
pub const QUICK_EFFORT: u64 = 100;

/// An experiment that can be run.
///
/// Its work is the units `0..total()`. A unit is one match, or in a comparison one deal played
/// under both sets of rules. Everything about a unit follows from its index.
#[derive(Clone, Debug)]
pub struct Plan {
    spec: Spec,
    rules: Rules,
    bots: Vec<BotSpec>,
    /// The bots' names, with equal bots told apart.
    names: Vec<String>,
    design: Design,
    model_source: ModelSource,
    model: Arc<OnceLock<Arc<Model>>>,
}

#[derive(Clone, Debug)]
enum Design {
    Tournament,
    League { pairs: Vec<[usize; 2]> },
    Compare { base: Rules, shared_items: Vec<[usize; 2]> },
}

/// Which model the learned bots of a tournament get.
#[derive(Clone, Debug)]
pub(crate) enum ModelSource {
    Usual,
    /// The usual one of other rules, which must have the same facts.
    Borrowed(Rules),
    /// One that has gone on training under its rules, even if those are the standard ones.
    Retrained,
}

impl Design {
    fn base(&self) -> Option<&Rules> {
        match self {
            Self::Compare { base, .. } => Some(base),
            _ => None,
        }
    }
}

impl Plan {
    /// Checks an experiment.
    pub fn new(catalog: &Catalog, spec: Spec) -> Result<Self, SpecError> {
        Self::of(&catalog.game(&spec.game)?, spec)
    }

    /// Checks an experiment on one version of its game.
    pub fn of(listing: &Listing, spec: Spec) -> Result<Self, SpecError> {
        check::check(listing, spec, false)
    }

    /// Checks one of several experiments whose variants are ranked against each other.
    pub(crate) fn among_variants(catalog: &Catalog, spec: Spec) -> Result<Self, SpecError> {
        check::check(&catalog.game(&spec.game)?, spec, true)
    }

    /// The spec in its canonical spelling, with the number of players filled in.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The rules under study: in a comparison, the variant.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Refuses to carry on work that was begun under another version of the game's rules.
    pub fn require_rules_version(&self, begun_under: u32) -> Result<(), &'static str> {
        let is_same = self.rules.info().rules_version == begun_under;
        is_same
            .then_some(())
            .ok_or("the game's rules have changed since this experiment was ordered")
    }

    /// The number of units of work.
    pub fn total(&self) -> u64 {
        match &self.design {
            Design::League { pairs } => self.spec.games.saturating_mul(pairs.len() as u64),
            Design::Tournament | Design::Compare { .. } => self.spec.games,
        }
    }

    /// The number of matches in all of the work.
    pub fn matches(&self) -> u64 {
        self.total().saturating_mul(if self.spec.kind == Kind::Compare { 2 } else { 1 })
    }

    /// The [`BotSpec::effort`] of the dearest bot.
    pub fn effort(&self) -> u64 {
        self.bots.iter().map(BotSpec::effort).max().unwrap_or_default()
    }

    /// Whether no bot's effort is above [`QUICK_EFFORT`].
    pub fn is_quick(&self) -> bool {
        self.effort() <= QUICK_EFFORT
    }

    /// The report on the tally of all of the work.
    pub fn finish(&self, tally: Tally) -> Result<Report, WrongTally> {
        let total = self.total();
        if tally.units != total || tally.index_sum != total * (total - 1) / 2 {
            return Err(WrongTally { done: tally.units, total });
        }
        Ok(Report::new(
            &self.spec,
            &self.rules,
            self.results(&tally),
            self.model(),
            command::reproducing(&self.spec),
        ))
    }

    pub(crate) fn results(&self, tally: &Tally) -> Results {
        match &self.design {
            Design::Tournament => Results::Tournament(Box::new(self.summary(tally))),
            Design::League { pairs } => {
                Results::League(League::of(self.spec.games, &self.names, pairs, &tally.duels))
            }
            Design::Compare { base, shared_items } => {
                let rules = [&self.rules, base];
                Results::Compare(Box::new(Comparison::of(rules, &self.names, shared_items, tally)))
            }
        }
    }

    /// The figures of a tournament, however much of it the tally holds.
    pub(crate) fn summary(&self, tally: &Tally) -> Summary {
        Summary::of(&self.rules, &self.names, &tally.samples[0]).with_tests(&self.spec, &self.rules)
    }
}
