//! `parlour train`

mod rival;

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use clap::{Args, value_parser};
use parlour_catalog::{Catalog, Model, Recipe};
use parlour_engine::catch_panic;
use parlour_lab::{MAX_MATCHES, words};
use parlour_models::{Unavailable, write_model};
use serde_json::json;
use signal_hook::{consts::TERM_SIGNALS, flag};

use self::rival::{RIVAL, Rival, Trial};
use super::lab::files;
use crate::{args::GameArgs, failure::Failure, models, output, threads::Threads};

const EXAMPLES: &str = "\
Examples:
  parlour train --game ./my-game --out my-game.model
  parlour train --game klejnoty --players 3 --seconds 60 --out klejnoty.model
  parlour train --game ./my-game --from my-game.model --matches 50000 --out my-game.model";

/// The first trial comes after so many matches, and the next after twice as many, or this long.
const FIRST_TRIAL: u64 = 1000;
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

/// Let a bot teach itself a game, and write its model for `learned` bots
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Train {
    #[command(flatten)]
    game: GameArgs,
    /// The file to write the model to
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The number of matches to play [default: as many as take about a minute of one core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_MATCHES))]
    matches: Option<u64>,
    /// Train for this long instead
    #[arg(long, value_name = "N", conflicts_with = "matches")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    seconds: Option<u32>,
    /// Go on from this model
    #[arg(long, value_name = "FILE", alias = "model")]
    from: Option<String>,
    /// How many matches to play at once; the model is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Train {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let recipe = self.recipe(catalog)?;
        let earlier = self.model_in_out()?;
        let (threads, is_stopped) = (Threads::new(self.threads)?, stop_on_signals()?);
        let began = Instant::now();
        let Trial { model, score } = catch_panic(|| self.train(&recipe, &threads, &is_stopped))
            .map_err(|cause| anyhow!(Unavailable::Failed(cause)))??;
        let (file, hash, matches) = (self.out.display().to_string(), model.hash(), model.matches());
        if is_stopped.load(Relaxed) && earlier.is_some_and(|earlier| earlier.matches() > matches) {
            return Err(anyhow!(
                "stopped; {file} keeps its model, which has learnt from more matches"
            )
            .into());
        }
        write_model(&self.out, &model).with_context(|| format!("can't write {file}"))?;
        if self.json {
            let seconds = began.elapsed().as_secs_f64();
            output::print_json(&json!({
                "file": file, "hash": hash, "matches": matches, "seconds": seconds,
                "rival": RIVAL, "score": score,
            }))
        } else {
            let matches = words::matches(matches);
            output::print(format!("Wrote {file}: model {hash}, which has learnt from {matches}."))
        }
    }

    /// The model that is about to be replaced. No other file may be.
    fn model_in_out(&self) -> Result<Option<Arc<Model>>, Failure> {
        files::check([("--out", Some(&*self.out))])?;
        let Ok(file) = self.out.metadata() else { return Ok(None) };
        let found =
            file.is_file().then(|| models::read(&self.out.to_string_lossy()).ok()).flatten();
        match found {
            None if !file.is_file() || file.len() > 0 => Err(Failure::Usage(format!(
                "--out: {} exists and is no model; choose another name, or delete it",
                self.out.display()
            ))),
            found => Ok(found.map(|file| file.model)),
        }
    }

    fn recipe(&self, catalog: &Catalog) -> Result<Recipe, Failure> {
        let seats = &self.game.named(catalog)?.listing.info().seats;
        let file = self.from.as_deref().map(models::read).transpose()?;
        let usual_seats = file.as_ref().map_or(2, |file| file.model.seats());
        let rules =
            self.game.rules_for(catalog, usual_seats.clamp(*seats.start(), *seats.end()))?;
        if !rules.listing().can_be_learnt() {
            let name = rules.info().name;
            return Err(Failure::Usage(format!(
                "{name} can't be learnt, since bots can't look ahead in it"
            )));
        }
        let start = file.map(|file| models::fitting(file, &rules)).transpose()?;
        let matches = self.matches.or(self.seconds.map(|_| MAX_MATCHES));
        let matches = matches.unwrap_or_else(|| rules.usual_training());
        Ok(Recipe { rules: vec![rules], start, seed: self.game.seed, matches })
    }

    /// The last model, or if it was stopped, an earlier one that did clearly better.
    fn train(
        &self,
        recipe: &Recipe,
        threads: &Threads,
        is_stopped: &AtomicBool,
    ) -> anyhow::Result<Trial> {
        let time =
            self.seconds.map_or(Duration::MAX, |seconds| Duration::from_secs(seconds.into()));
        let (began, mut trainer) = (Instant::now(), recipe.trainer());
        let mut rival = Rival::new(&recipe.rules[0], threads)?;
        let (mut next_trial, mut last_trial) = (FIRST_TRIAL, began);
        while trainer.matches() < recipe.matches
            && began.elapsed() < time
            && !is_stopped.load(Relaxed)
        {
            if trainer.matches() >= next_trial || last_trial.elapsed() >= LONGEST_SILENCE {
                rival.try_out(trainer.model())?;
                (next_trial, last_trial) = (2 * trainer.matches(), Instant::now());
            }
            trainer.play_round(recipe.matches, threads);
        }
        let last = rival.try_out(&trainer.finish())?;
        if is_stopped.load(Relaxed) {
            output::note("Stopped early.");
        }
        rival.advise(&last);
        Ok(rival.clearly_better_than(&last).filter(|_| is_stopped.load(Relaxed)).unwrap_or(last))
    }
}

/// The first signal sets the flag, and a second ends the process.
fn stop_on_signals() -> anyhow::Result<Arc<AtomicBool>> {
    let is_stopped = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        flag::register_conditional_shutdown(signal, 1, Arc::clone(&is_stopped))
            .and_then(|_| flag::register(signal, Arc::clone(&is_stopped)))
            .context("can't listen for signals")?;
    }
    Ok(is_stopped)
}
