//! Searching variants for one that meets an aim, and confirming it on fresh deals.

mod halving;
mod items;
mod space;

use parlour_catalog::Listing;
use parlour_engine::derive_seed;

use self::{halving::Halving, items::Repricing};
use crate::{
    Aim, Candidate, Kind, MAX_MATCHES, Plan, Report, Results, Spec, SpecError, TuneResults,
    WrongTally, plan::ModelSource, sampling, stage::Conductor,
};

/// No match has this index, so a seed derived with it deals none of the search's deals.
const FRESH_SEED: u64 = u64::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Tuning {
    pub spec: Spec,
    /// The tournament to start from.
    pub start: Plan,
    goal: Goal,
    search: Search,
}

/// An aim, and how near is near enough.
#[derive(Clone, Debug)]
struct Goal {
    aim: Aim,
    margin: f64,
}

#[derive(Clone, Debug)]
enum Search {
    Ranges(Halving),
    Items(Repricing),
}

/// What a search came to.
struct Found {
    winner: String,
    /// The best first.
    candidates: Vec<Candidate>,
    combinations: u64,
}

impl Tuning {
    pub fn new(game: &Listing, spec: Spec) -> Result<Self, SpecError> {
        let (ranges, aim) = Default::default();
        let start = Spec { kind: Kind::Tournament, ranges, aim, margin: None, ..spec.clone() };
        let start = Plan::among_variants(game, start)?;
        let aim = Aim::parse(&spec.aim, start.rules())?;
        let (search, ranges) = match &aim {
            Aim::Items { .. } if !spec.ranges.is_empty() => {
                return Err(SpecError::Tuning(
                    "the aim items finds its own ranges; give none".to_owned(),
                ));
            }
            Aim::Items { column } => {
                (Search::Items(Repricing::new(&start, column.as_deref())?), Vec::new())
            }
            _ => {
                let ranges = space::parse(&spec.ranges, start.rules())?;
                let texts = ranges.iter().map(|range| range.text.clone()).collect();
                (Search::Ranges(Halving::new(&start, &ranges)?), texts)
            }
        };
        let goal = Goal { margin: aim.margin(spec.margin)?, aim };
        let (aim, margin) = (goal.aim.to_string(), spec.margin);
        let spec = Spec { kind: Kind::Tune, ranges, aim, margin, ..start.spec().clone() };
        let tuning = Self { spec, start, goal, search };
        if tuning.matches() > MAX_MATCHES { Err(SpecError::TooLarge) } else { Ok(tuning) }
    }

    /// The most units in the search and the confirmation.
    pub fn total(&self) -> u64 {
        let search = match &self.search {
            Search::Ranges(halving) => halving.matches(),
            Search::Items(_) => items::ROUNDS * self.start.total(),
        };
        search + self.start.total()
    }

    /// Each unit of the confirmation is two matches.
    pub fn matches(&self) -> u64 {
        self.total() + self.start.total()
    }

    pub fn report<E: From<WrongTally>>(&self, conductor: &mut Conductor<E>) -> Result<Report, E> {
        let Found { winner, candidates, combinations } = match &self.search {
            Search::Ranges(halving) => halving.search(&self.goal, conductor)?,
            Search::Items(repricing) => repricing.search(&self.start, &self.goal, conductor)?,
        };
        let plan = confirmation(&self.start, &winner).expect("the search has checked its winner");
        let valued = match self.search {
            Search::Ranges(_) => plan.valued_items(),
            Search::Items(_) => {
                plan.sides().map(|it| Some(Vec::from_iter(0..it.subjects().items.len())))
            }
        };
        let (tally, level) = sampling::play(&plan, &valued, conductor)?;
        let Results::Compare(confirmation) = plan.results(&tally, level) else {
            unreachable!("a confirmation is a comparison");
        };
        let Goal { aim, margin } = &self.goal;
        let reading = aim.read(&confirmation.variant_summary, *margin);
        let tuned = TuneResults {
            aim: aim.clone(),
            met: reading.is_some_and(|reading| reading.on_target),
            games: plan.total(),
            combinations,
            winner,
            reading,
            start: aim.read(&confirmation.base_summary, *margin),
            candidates,
            confirmation: *confirmation,
        };
        Ok(Report::new(&self.spec, self.start.rules(), Results::Tune(tuned.into()), tally.model))
    }
}

/// The tournament that tries a variant out. All have the same seed, and so the same deals.
fn trying(start: &Plan, variant: &str) -> Result<Plan, SpecError> {
    let spec = Spec { variant: variant.to_owned(), ..start.spec().clone() };
    Plan::among_variants(start.rules().listing(), spec)
}

/// Gives plans the starting rules' model, so that one training serves a whole search.
fn screening(start: &Plan) -> impl Fn(Plan) -> Plan {
    let source = ModelSource::Borrowed(start.rules().clone());
    let owner = start.with_model(source.clone());
    move |plan| plan.with_model(source.clone()).sharing_model_with(&owner)
}

/// The comparison of a variant with the starting rules, on deals that the search never saw.
fn confirmation(start: &Plan, variant: &str) -> Result<Plan, SpecError> {
    let (variant, base) = (variant.to_owned(), start.spec().variant.clone());
    let spec = Spec { kind: Kind::Compare, variant, base, ..start.spec().clone() };
    let fresh = derive_seed(spec.seed, FRESH_SEED);
    Ok(Plan::among_variants(start.rules().listing(), spec)?.with_deals(fresh))
}
