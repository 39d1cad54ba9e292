//! Playing the matches.

use std::ops::{ControlFlow, Range};

use parlour_catalog::{BotSpec, Playout, Rules};
use parlour_engine::{Panic, catch_panic, derive_seed};

use super::{
    Design, Plan, retrace,
    schedule::{Fixture, pair_of},
};
use crate::{Failure, Record, Tally, tally::slot};

/// No move has this number, so a seed derived with it is unrelated to any decision's.
const OTHER_BOT_SEED: u64 = u64::MAX;

impl Plan {
    /// Runs the units in `range`, in order, up to the first that fails.
    pub fn run(&self, range: Range<u64>) -> Result<Tally, Failure> {
        self.run_with(range, |_| ControlFlow::Continue(()))
    }

    /// Runs as [`Plan::run`] does, and after each unit shows its matches to `watch`.
    ///
    /// When `watch` breaks, the tally holds the first [`Tally::units`] of the range.
    pub fn run_with(
        &self,
        range: Range<u64>,
        mut watch: impl FnMut(&[Record]) -> ControlFlow<()>,
    ) -> Result<Tally, Failure> {
        let mut tally = Tally::default();
        for index in range.start..range.end.min(self.total()) {
            let records = self.run_unit(&self.fixture(index), &mut tally)?;
            if watch(&records).is_break() {
                break;
            }
        }
        Ok(tally)
    }

    fn run_unit(&self, fixture: &Fixture, tally: &mut Tally) -> Result<Vec<Record>, Failure> {
        let Fixture { index, seed, ref seating, .. } = *fixture;
        let playout = self.play(&self.rules, fixture, seed)?;
        let mut records = Vec::new();
        match &self.design {
            Design::Tournament => tally.samples[0].add(&playout, &self.rules, seating),
            Design::League { pairs } => {
                slot(&mut tally.duels, pair_of(pairs, index)).add(&playout, seating);
            }
            Design::Compare { base, shared_items } => {
                let independent = self.spec.independent_bots;
                let bot_seed = if independent { derive_seed(seed, OTHER_BOT_SEED) } else { seed };
                let twin = self.play(base, fixture, bot_seed)?;
                tally.samples[0].add(&playout, &self.rules, seating);
                tally.samples[1].add(&twin, base, seating);
                tally.paired.add([&playout, &twin], seating, shared_items);
                records.push(self.record(base, fixture, twin));
            }
        }
        records.insert(0, self.record(&self.rules, fixture, playout));
        tally.units += 1;
        tally.index_sum += index;
        Ok(records)
    }

    fn play(&self, rules: &Rules, fixture: &Fixture, bot_seed: u64) -> Result<Playout, Failure> {
        let Fixture { index, seed, ref seating, .. } = *fixture;
        let seated = |&bot: &usize| {
            self.model().into_iter().fold(self.bots[bot].clone(), BotSpec::with_model)
        };
        let bots: Vec<BotSpec> = seating.iter().map(seated).collect();
        let rules = rules.with_cast(fixture.cast(rules, self.spec.seed));
        let (cause, command) = match catch_panic(|| rules.play_out_with(&bots, seed, bot_seed)) {
            Ok(Ok(playout)) => return Ok(playout),
            Ok(Err(error)) => (error.to_string(), None),
            Err(Panic::Reported(message)) => {
                let game = self.spec.game_argument();
                (message, retrace::command(game, &rules, &bots, seed, bot_seed))
            }
            Err(panic) => (format!("the game or a bot panicked: {panic}"), None),
        };
        let variant = rules.variant().to_owned();
        Err(Failure { index, seed, variant, bots: self.seated_names(fixture), cause, command })
    }

    fn record(&self, rules: &Rules, fixture: &Fixture, playout: Playout) -> Record {
        Record {
            index: fixture.index,
            game: self.spec.game.clone(),
            folder: self.spec.folder.clone(),
            rules_version: rules.listing().is_scripted().then_some(rules.info().rules_version),
            players: rules.seats(),
            variant: rules.variant().to_owned(),
            seed: fixture.seed,
            bots: self.seated_names(fixture),
            roles: playout.roles.iter().map(|&role| rules.roles().names[role].to_owned()).collect(),
            moves: playout.moves,
            scores: playout.outcome.scores(rules.seats()),
            points: playout.points,
            cut_off: playout.hit_move_limit,
        }
    }

    fn seated_names(&self, fixture: &Fixture) -> Vec<String> {
        fixture.seating.iter().map(|&bot| self.names[bot].clone()).collect()
    }
}
