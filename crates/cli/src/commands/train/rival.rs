//! Trying a model out against a fixed rival, to show how far it has come.

use std::{sync::Arc, time::Instant};

use parlour_catalog::{BotSpec, Model, Rules};
use parlour_engine::derive_seed;
use parlour_lab::words;
use rayon::prelude::*;

use crate::{output, threads::Threads};

pub(super) const RIVAL: &str = "greedy";
/// A trial has a twentieth as many matches as a usual training, within these bounds.
const TRIAL_SHARE: u64 = 20;
const TRIAL_MATCHES: (u64, u64) = (40, 400);
/// No training is likely to have this seed, so a trial's deals are new to the model.
const TRIAL_SEED: u64 = u64::MAX;

/// A model and its mean score.
#[derive(Clone)]
pub(super) struct Trial {
    pub model: Arc<Model>,
    pub score: f64,
}

pub(super) struct Rival<'a> {
    rules: &'a Rules,
    threads: &'a Threads,
    bot: BotSpec,
    matches: u64,
    /// What the rival scores in the model's place.
    par: f64,
    began: Instant,
    best: Option<Trial>,
}

impl<'a> Rival<'a> {
    /// Says what the trials' scores will mean.
    pub fn new(rules: &'a Rules, threads: &'a Threads) -> anyhow::Result<Self> {
        let matches =
            (rules.usual_training() / TRIAL_SHARE).clamp(TRIAL_MATCHES.0, TRIAL_MATCHES.1);
        let (matches, bot) = (matches.next_multiple_of(rules.seats() as u64), rules.bot(RIVAL)?);
        let mut rival =
            Self { rules, threads, bot, matches, par: 0.0, began: Instant::now(), best: None };
        rival.par = rival.score(&rival.bot)?;
        let (name, seats, par) = (rules.info().name, words::players(rules.seats()), rival.par);
        let meaning = match rules.is_cooperative() {
            true => format!("its win rate; {RIVAL} gets"),
            false => format!("against {RIVAL}, which itself gets"),
        };
        output::note(format!("Learning {name} for {seats}. The score is {meaning} {par:.2}."));
        output::note(format!("{:>12}{:>9}{:>7}", "matches", "seconds", "score"));
        Ok(rival)
    }

    /// Plays a trial, and shows its result.
    pub fn try_out(&mut self, model: &Arc<Model>) -> anyhow::Result<Trial> {
        let score = self.score(&self.rules.bot("learned")?.with_model(model))?;
        let (matches, seconds) = (words::count(model.matches()), self.began.elapsed().as_secs());
        output::note(format!("{matches:>12}{seconds:>9}{score:>7.2}"));
        let trial = Trial { model: Arc::clone(model), score };
        if self.best.as_ref().is_none_or(|best| score >= best.score) {
            self.best = Some(trial.clone());
        }
        Ok(trial)
    }

    /// Says what to do about a model that is no better than the rival.
    pub fn advise(&self, trial: &Trial) {
        if trial.score <= self.par {
            output::note(format!(
                "It does no better than {RIVAL} yet. Go on with --from, or see \"If it stays weak\" \
                 in docs/design/training.md."
            ));
        }
    }

    /// The best trial so far, if it leads this one by more than luck explains.
    pub fn clearly_better_than(self, other: &Trial) -> Option<Trial> {
        let two_standard_errors = (2.0 / self.matches as f64).sqrt();
        self.best.filter(|best| best.score > other.score + two_standard_errors)
    }

    /// The bot takes each seat in turn. In a co-operative game it takes them all.
    fn score(&self, bot: &BotSpec) -> anyhow::Result<f64> {
        let (rules, seats) = (self.rules, self.rules.seats());
        let play = |index: u64| {
            let own = index as usize % seats;
            let seated = |seat| if seat == own || rules.is_cooperative() { bot } else { &self.bot };
            let bots: Vec<BotSpec> = (0..seats).map(seated).cloned().collect();
            Ok(rules.play_out(&bots, derive_seed(TRIAL_SEED, index))?.outcome.score(own))
        };
        let all =
            || (0..self.matches).into_par_iter().map(play).collect::<anyhow::Result<Vec<_>>>();
        Ok(self.threads.0.install(all)?.iter().sum::<f64>() / self.matches as f64)
    }
}
