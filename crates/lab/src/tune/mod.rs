//! Searching variants for one that meets an aim, by successive halving.

mod space;

use std::ops::Range;

use parlour_catalog::Catalog;
use parlour_engine::derive_seed;

use crate::{
    Aim, Candidate, Kind, MAX_MATCHES, Plan, Reading, Report, Results, Spec, SpecError, Tally,
    TuneResults, command, plan::ModelSource,
};

/// Fewer matches would rank the variants by luck alone. Every number of seats divides it.
const FEWEST_MATCHES: u64 = 48;
/// No match has this index, so a seed derived with it deals none of the search's deals.
const FRESH_SEED: u64 = u64::MAX;

/// A search that nobody has checked yet. [`Tuning::new`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TuneSpec {
    /// The tournament to start from. Its `games` are what each finalist plays, and what the winner
    /// plays again on fresh seeds.
    pub start: Spec,
    /// The values to try, each as `KEY=LOW..HIGH` or `KEY=A|B|C`.
    pub ranges: Vec<String>,
    /// `seats`, `length=MOVES` or `item=ID`.
    pub aim: String,
}

/// A search that can be run.
#[derive(Clone, Debug)]
pub struct Tuning {
    start: Plan,
    aim: Aim,
    combinations: u64,
    entrants: Vec<Entrant>,
    command: String,
}

#[derive(Clone, Debug)]
struct Entrant {
    /// With learned bots, it plays by the starting rules' model until the final.
    search: Plan,
    finalist: Plan,
    confirmation: Plan,
    tally: Tally,
    reading: Option<Reading>,
}

/// The best `entrants` so far play on until each has `games` matches.
struct Round {
    entrants: usize,
    games: u64,
    /// Whether they start afresh, each with a model of its own.
    retrains: bool,
}

impl Tuning {
    /// Checks a search.
    pub fn new(catalog: &Catalog, spec: TuneSpec) -> Result<Self, SpecError> {
        let start = Plan::among_variants(catalog, Spec { kind: Kind::Tournament, ..spec.start })?;
        let aim = Aim::parse(&spec.aim, start.rules())?;
        let ranges = space::parse(&spec.ranges, start.rules())?;
        let entrants = (space::variants(&ranges, start.rules(), start.spec().seed)?.into_iter())
            .map(|variant| Entrant::new(catalog, &start, variant))
            .collect::<Result<_, _>>()?;
        let mut flags = Vec::from_iter(ranges.iter().map(|range| ("--range", range.text.clone())));
        flags.push(("--aim", aim.to_string()));
        let command = command::line("tune", start.spec(), &flags);
        let combinations = space::combinations(&ranges);
        let tuning = Self { start, aim, combinations, entrants, command };
        if tuning.matches() > MAX_MATCHES { Err(SpecError::TooLarge) } else { Ok(tuning) }
    }

    /// The number of matches in the search and the confirmation.
    pub fn matches(&self) -> u64 {
        let mut played = 0;
        let search = self.rounds().into_iter().map(|Round { entrants, games, retrains }| {
            let earlier = std::mem::replace(&mut played, games);
            entrants as u64 * (games - if retrains { 0 } else { earlier })
        });
        search.sum::<u64>() + 2 * self.start.total()
    }

    /// Searches, with `run` doing what [`Plan::prepare`] and [`Plan::run`] do, on any threads.
    pub fn run<E>(
        mut self,
        mut run: impl FnMut(&Plan, Range<u64>) -> Result<Tally, E>,
    ) -> Result<Report, E> {
        for Round { entrants, games, retrains } in self.rounds() {
            let field = &mut self.entrants[..entrants];
            for Entrant { search, finalist, tally, reading, .. } in field.iter_mut() {
                if retrains {
                    (*search, *tally) = (finalist.clone(), Tally::default());
                }
                tally.merge(&run(search, tally.units()..games)?);
                *reading = self.aim.read(&search.summary(tally));
            }
            field.sort_by(|a, b| a.miss().total_cmp(&b.miss()));
        }
        let plan = &self.entrants[0].confirmation;
        let Results::Compare(confirmation) = plan.results(&run(plan, 0..plan.total())?) else {
            unreachable!("a confirmation is a comparison");
        };
        let tuned = TuneResults {
            games: plan.total(),
            combinations: self.combinations,
            winner: plan.spec().variant.clone(),
            reading: self.aim.read(&confirmation.variant_summary),
            start: self.aim.read(&confirmation.base_summary),
            candidates: self.entrants.iter().map(Entrant::candidate).collect(),
            confirmation: *confirmation,
            aim: self.aim,
        };
        Ok(Report::new(
            self.start.spec(),
            self.start.rules(),
            Results::Tune(Box::new(tuned)),
            plan.model(),
            self.command,
        ))
    }

    /// Each round halves the field and doubles the matches, up to a final of two.
    fn rounds(&self) -> Vec<Round> {
        let (entrants, most) = (self.entrants.len(), self.start.total());
        let count = entrants.next_power_of_two().ilog2().max(1);
        let round = |round: u32| {
            let games = (most >> (count - 1 - round)).max(FEWEST_MATCHES).min(most);
            let games = games.next_multiple_of(self.start.rules().seats() as u64);
            let retrains = round + 1 == count && self.start.has_learned_bots();
            Round { entrants: entrants.div_ceil(1 << round), games, retrains }
        };
        (0..count).map(round).collect()
    }
}

impl Entrant {
    /// All entrants have the same seed, and so the same deals.
    fn new(catalog: &Catalog, start: &Plan, variant: String) -> Result<Self, SpecError> {
        let search = Spec { variant, ..start.spec().clone() };
        let (base, seed) = (start.spec().variant.clone(), derive_seed(search.seed, FRESH_SEED));
        let confirmation = Spec { kind: Kind::Compare, base, seed, ..search.clone() };
        let plan = Plan::among_variants(catalog, search)?;
        Ok(Self {
            search: plan.with_model(ModelSource::Borrowed(start.rules().clone())),
            finalist: plan.with_model(ModelSource::Retrained),
            confirmation: Plan::new(catalog, confirmation)?,
            tally: Tally::default(),
            reading: None,
        })
    }

    fn miss(&self) -> f64 {
        self.reading.map_or(f64::INFINITY, Reading::miss)
    }

    fn candidate(&self) -> Candidate {
        let variant = self.search.spec().variant.clone();
        Candidate { variant, games: self.tally.units(), reading: self.reading }
    }
}
