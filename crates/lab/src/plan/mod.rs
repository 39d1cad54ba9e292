//! A checked experiment, whose work is numbered.

mod check;
mod focus;
mod model;
mod retrace;
mod run;
mod schedule;

use std::sync::{Arc, OnceLock};

use parlour_catalog::{BotSpec, Catalog, Listing, Model, Rules, SharedChance};

pub(crate) use self::focus::{Focus, forbidding};

use crate::{
    Comparison, Kind, League, ModelNote, Report, Results, Spec, SpecError, Summary, Tally,
    WrongTally, knob, stats::Level, tally::Sample,
};

/// The greatest [`Plan::effort`] that counts as quick.
pub const QUICK_EFFORT: u64 = 100;

/// Matches that can be run. By itself it is a tournament, a league or a comparison; an
/// [`Experiment`](crate::Experiment) runs plans in stages, and so spends its work better.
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
    model: Arc<OnceLock<(Arc<Model>, ModelNote)>>,
    /// What the deals follow from: the spec's seed, unless they are to be fresh ones.
    deals: u64,
    /// For the rules and for the base. Without one, only the matches' ends are counted.
    focus: [Option<Focus>; 2],
}

#[derive(Clone, Debug)]
enum Design {
    Tournament,
    League {
        pairs: Vec<[usize; 2]>,
    },
    Compare {
        base: Rules,
        base_bots: Vec<BotSpec>,
        shared_items: Vec<[usize; 2]>,
    },
    /// Each unit is one deal, played several times.
    Luck(SharedChance),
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
    /// Checks a tournament, a league or a comparison of two variants.
    pub fn new(catalog: &Catalog, spec: Spec) -> Result<Self, SpecError> {
        Self::of(&catalog.game(&spec.game)?, spec)
    }

    /// As [`Plan::new`], on one version of its game.
    pub fn of(listing: &Listing, spec: Spec) -> Result<Self, SpecError> {
        Self::of_versions([listing, listing], spec)
    }

    /// As [`Plan::of`], with another version for a comparison's base.
    pub(crate) fn of_versions(listings: [&Listing; 2], spec: Spec) -> Result<Self, SpecError> {
        let plan = check::check(listings, spec, false)?;
        let (seats, nothing) = (plan.rules.seats(), Sample::default());
        let focus = plan
            .valued_items()
            .map(|items| Some(Focus::new(forbidding(items?), &nothing, seats, 0.0)));
        Ok(plan.with_focus(focus))
    }

    /// Checks one of several plans whose variants are ranked against each other.
    pub(crate) fn among_variants(listing: &Listing, spec: Spec) -> Result<Self, SpecError> {
        check::check([listing, listing], spec, true)
    }

    /// For the rules and for the base, the items that its report gives a value: all of a tournament's,
    /// and those that differ between the sides of a comparison.
    pub(crate) fn valued_items(&self) -> [Option<Vec<usize>>; 2] {
        match &self.design {
            Design::Tournament => {
                [Some(Vec::from_iter(0..self.rules.subjects().items.len())), None]
            }
            Design::Compare { base, shared_items, .. } => {
                let changed = knob::changed_items([&self.rules, base], shared_items);
                [0, 1].map(|side| Some(changed.iter().map(|item| item[side]).collect()))
            }
            Design::League { .. } | Design::Luck(_) => [None, None],
        }
    }

    pub(crate) fn with_focus(&self, focus: [Option<Focus>; 2]) -> Self {
        Self { focus, ..self.clone() }
    }

    /// The same bots and model, on other deals.
    pub(crate) fn with_deals(&self, deals: u64) -> Self {
        Self { deals, ..self.clone() }
    }

    /// The same bots, making some moves at random.
    pub(crate) fn with_noise(&self) -> Self {
        let bots = self.bots.iter().cloned().map(BotSpec::with_noise);
        Self { bots: bots.collect(), ..self.clone() }
    }

    /// The same bots, playing each deal several times.
    pub(crate) fn exploring(&self, chance: SharedChance) -> Self {
        Self { design: Design::Luck(chance), ..self.clone() }
    }

    /// The rules under study, and those that a comparison subtracts or else the same again.
    pub(crate) fn sides(&self) -> [&Rules; 2] {
        [&self.rules, self.design.base().unwrap_or(&self.rules)]
    }

    /// The units in which every bot has had every seat.
    pub(crate) fn rotation(&self) -> u64 {
        match &self.design {
            Design::League { pairs } => 2 * pairs.len() as u64,
            _ => self.rules.seats() as u64,
        }
    }

    /// The spec in its canonical spelling, with the number of players filled in.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The rules under study: in a comparison, the variant.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of units of work.
    pub fn total(&self) -> u64 {
        match &self.design {
            Design::League { pairs } => self.spec.games.saturating_mul(pairs.len() as u64),
            Design::Tournament | Design::Compare { .. } | Design::Luck(_) => self.spec.games,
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

    /// The mean [work](parlour_catalog::Workload) of a move by its bots.
    pub(crate) fn move_work(&self) -> f64 {
        self.bots.iter().map(|bot| self.rules.move_work(bot)).sum::<f64>() / self.bots.len() as f64
    }

    /// Whether no bot's effort is above [`QUICK_EFFORT`].
    pub fn is_quick(&self) -> bool {
        self.effort() <= QUICK_EFFORT
    }

    /// The report on the tally of all of the work.
    pub fn finish(&self, tally: Tally) -> Result<Report, WrongTally> {
        tally.check(0..self.total())?;
        Ok(self.report(&tally, Level::USUAL))
    }

    /// The report on however much of the work the tally holds.
    pub(crate) fn report(&self, tally: &Tally, level: Level) -> Report {
        let results = match self.results(tally, level) {
            Results::Tournament(summary) => {
                Results::Tournament(summary.with_tests(&self.spec, &self.rules).into())
            }
            other => other,
        };
        Report::new(&self.spec, &self.rules, results, tally.model.clone())
    }

    pub(crate) fn results(&self, tally: &Tally, level: Level) -> Results {
        match &self.design {
            Design::Tournament | Design::Luck(_) => {
                Results::Tournament(self.summary(tally, level).into())
            }
            Design::League { pairs } => {
                let games = tally.units / pairs.len() as u64;
                Results::League(League::of(games, &self.names, pairs, &tally.duels, level))
            }
            Design::Compare { shared_items, .. } => Results::Compare(
                Comparison::of(self.sides(), &self.names, shared_items, tally, level).into(),
            ),
        }
    }

    /// The figures of a tournament.
    pub(crate) fn summary(&self, tally: &Tally, level: Level) -> Summary {
        Summary::of(&self.rules, &self.names, &tally.samples[0], level)
    }
}
