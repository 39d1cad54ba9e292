//! Playing the matches.

use std::ops::{ControlFlow, Range};

use parlour_catalog::{BotSpec, DecideError, Playout, Questions, Rules};
use parlour_engine::{Panic, catch_panic, derive_seed};

use super::{
    Design, Plan, retrace,
    schedule::{Fixture, pair_of},
};
use crate::{
    Failure, Record, Tally,
    tally::{Sample, luck::REPLAYS, slot},
};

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
            tally.units += 1;
            tally.index_sum += index;
            if watch(&records).is_break() {
                break;
            }
        }
        tally.model = self.model().map(|(_, note)| note.clone());
        Ok(tally)
    }

    fn run_unit(&self, fixture: &Fixture, tally: &mut Tally) -> Result<Vec<Record>, Failure> {
        let Fixture { index, seed, ref seating, .. } = *fixture;
        let [ours, theirs] = &mut tally.samples;
        let playouts = match &self.design {
            Design::Tournament => vec![self.count(0, fixture, seed, ours)?],
            Design::League { pairs } => {
                let playout =
                    self.play(0, fixture, seed, |rules, bots| rules.play_out(bots, seed))?;
                slot(&mut tally.duels, pair_of(pairs, index)).add(&playout, seating);
                vec![playout]
            }
            Design::Compare { shared_items, .. } => {
                let independent = self.spec.independent_bots;
                let bot_seed = if independent { derive_seed(seed, OTHER_BOT_SEED) } else { seed };
                let pair = [
                    self.count(0, fixture, seed, ours)?,
                    self.count(1, fixture, bot_seed, theirs)?,
                ];
                tally.paired.add(pair.each_ref(), self.sides(), seating, shared_items);
                pair.into()
            }
            &Design::Luck(chance) => {
                let replay = |nth| {
                    let bot_seed = derive_seed(derive_seed(seed, OTHER_BOT_SEED), nth);
                    self.play(0, fixture, bot_seed, |rules, bots| {
                        rules.explore(bots, [seed, bot_seed], chance)
                    })
                };
                let outcomes = (0..REPLAYS).map(replay).collect::<Result<Vec<_>, _>>()?;
                tally.luck.add(index, &outcomes, self.rules.seats());
                Vec::new()
            }
        };
        Ok(playouts
            .into_iter()
            .enumerate()
            .map(|(side, it)| self.record(side, fixture, it))
            .collect())
    }

    /// Plays one side's match, with the trials that its focus gives it, into `sample`.
    fn count(
        &self,
        side: usize,
        fixture: &Fixture,
        bot_seed: u64,
        sample: &mut Sample,
    ) -> Result<Playout, Failure> {
        let Fixture { seed, ref seating, .. } = *fixture;
        self.play(side, fixture, bot_seed, |rules, bots| {
            let Some(focus) = &self.focus[side] else {
                let playout = rules.play_out_with(bots, seed, bot_seed)?;
                sample.add(&playout, rules, seating);
                return Ok(playout);
            };
            let questions =
                Questions { trials: &focus.trials_of(seed), wants_course: focus.wants_course };
            let observation = rules.observe(bots, [seed, bot_seed], questions)?;
            sample.add_observed(&observation, questions.trials, rules, seating);
            Ok(observation.playout)
        })
    }

    /// Seats one side's bots, and turns whatever goes wrong in `work` into a failure.
    fn play<T>(
        &self,
        side: usize,
        fixture: &Fixture,
        bot_seed: u64,
        work: impl FnOnce(&Rules, &[BotSpec]) -> Result<T, DecideError>,
    ) -> Result<T, Failure> {
        let Fixture { index, seed, ref seating, .. } = *fixture;
        let listed = match &self.design {
            Design::Compare { base_bots, .. } if side == 1 => base_bots,
            _ => &self.bots,
        };
        let seated = |&bot: &usize| {
            self.model()
                .into_iter()
                .fold(listed[bot].clone(), |bot, (model, _)| bot.with_model(model))
        };
        let (bots, rules) = (Vec::from_iter(seating.iter().map(seated)), self.sides()[side]);
        let rules = rules.with_cast(fixture.cast(rules, self.deals));
        let (cause, command) = match catch_panic(|| work(&rules, &bots)) {
            Ok(Ok(played)) => return Ok(played),
            Ok(Err(error)) => (error.to_string(), None),
            Err(Panic::Reported(message)) => {
                let game = self.folder(side).unwrap_or(rules.info().id);
                (message, retrace::command(game, &rules, &bots, seed, bot_seed))
            }
            Err(panic) => (format!("the game or a bot panicked: {panic}"), None),
        };
        let (variant, bots) = (rules.variant().to_owned(), self.seated_names(fixture));
        Err(Failure { unit: index, index, seed, variant, bots, cause, command })
    }

    /// The folder that one side's game was read from.
    fn folder(&self, side: usize) -> Option<&str> {
        let folder = self.spec.folder.as_deref();
        self.spec.base_game.as_deref().filter(|_| side == 1 && folder.is_some()).or(folder)
    }

    fn record(&self, side: usize, fixture: &Fixture, playout: Playout) -> Record {
        let rules = self.sides()[side];
        Record {
            index: fixture.index,
            game: rules.info().id.to_owned(),
            folder: self.folder(side).map(str::to_owned),
            rules_version: Some(rules.info().rules_version),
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
