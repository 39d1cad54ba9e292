//! The threads that play matches and train models, and the bar that shows how far they are.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_catalog::{Model, Recipe, Workers};
use parlour_engine::catch_panic;
use parlour_lab::words;
use parlour_models::{Cache, Unavailable};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use crate::output;

pub(crate) struct Threads(pub ThreadPool);

impl Threads {
    /// So many, or one for each core.
    pub fn new(count: Option<u16>) -> anyhow::Result<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build();
        pool.map(Self).context("can't start the threads")
    }

    /// The recipe's model from the cache, or else trained and cached.
    pub fn obtain(&self, recipe: &Recipe) -> anyhow::Result<Arc<Model>> {
        if let Some(model) = Cache::shared().get(recipe) {
            return Ok(model);
        }
        let rules: Vec<&str> = recipe.rules.iter().map(|it| words::rules(it.variant())).collect();
        let (rules, matches, seed) =
            (rules.join(" and "), words::matches(recipe.matches), recipe.seed);
        let players = words::players(recipe.rules[0].seats());
        let more = if recipe.start.is_some() { " more" } else { "" };
        output::note(format!(
            "Training a model under {rules}, for {players}, with seed {seed}: {matches}{more}."
        ));
        let progress = progress_bar(recipe.matches)?;
        let model = catch_panic(|| recipe.train(self, |done| progress.set_position(done)))
            .map_err(|cause| anyhow!(Unavailable::Failed(cause)))?;
        if let Err(cause) = Cache::shared().keep(recipe, &model) {
            output::warn(format!("can't cache the model: {cause}; set PARLOUR_MODEL_CACHE"));
        }
        Ok(model)
    }
}

impl Workers for Threads {
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        self.0.install(|| (0..count).into_par_iter().with_max_len(1).for_each(job));
    }
}

/// It draws on standard error, and only if that is a terminal.
pub(crate) fn progress_bar(length: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
    let progress = ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(200));
    Ok(progress)
}
