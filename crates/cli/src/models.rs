//! Models for a command: from the file that it names, from the cache, or trained on the spot.

use std::{fs::File, io::Read, sync::Arc, time::Duration};

use anyhow::{Context, anyhow};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_catalog::{BotSpec, Model, Recipe, Rules, Training, Workers};
use parlour_engine::catch_panic;
use parlour_lab::{ModelFile, SpecError, words};
use parlour_models::{Cache, Unavailable};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use crate::{failure::Failure, output};

/// Far more than any model takes, so that a wrong file is refused quickly.
const MOST_FILE_BYTES: u64 = 1 << 28;

#[derive(Args)]
pub(crate) struct ModelArgs {
    /// The model for learned bots, from `parlour train` [default: the game's own, or one trained
    /// and cached]
    #[arg(long, value_name = "FILE")]
    model: Option<String>,
}

impl ModelArgs {
    pub fn read(&self) -> Result<Option<ModelFile>, Failure> {
        self.model.as_deref().map(read).transpose()
    }

    /// Reads the specs of some bots, and gives those that learn their model.
    pub fn bots(&self, rules: &Rules, specs: &[String]) -> Result<Vec<BotSpec>, Failure> {
        let bots = specs.iter().map(|spec| rules.bot(spec)).collect::<Result<Vec<_>, _>>()?;
        let model = match self.read()? {
            Some(_) if !bots.iter().any(BotSpec::is_learned) => {
                return Err(SpecError::OnlyForLearned("a model").into());
            }
            Some(file) => fitting(file, rules)?,
            None if bots.iter().any(BotSpec::lacks_model) => {
                let threads = Threads::new(None)?;
                Training::default().model(rules, &mut |recipe| threads.obtain(recipe))?
            }
            None => return Ok(bots),
        };
        Ok(bots.into_iter().map(|bot| bot.with_model(&model)).collect())
    }
}

pub(crate) fn read(path: &str) -> Result<ModelFile, Failure> {
    let mut bytes = Vec::new();
    (File::open(path).and_then(|file| file.take(MOST_FILE_BYTES).read_to_end(&mut bytes)))
        .map_err(|cause| Failure::Usage(format!("can't read {path}: {cause}")))?;
    let model = Model::from_bytes(&bytes).map_err(|it| SpecError::Model(path.to_owned(), it))?;
    Ok(ModelFile { path: path.to_owned(), model: model.into() })
}

pub(crate) fn fitting(file: ModelFile, rules: &Rules) -> Result<Arc<Model>, Failure> {
    rules.check_model(&file.model).map_err(|misfit| SpecError::Model(file.path, misfit))?;
    Ok(file.model)
}

/// The threads that play matches.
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
        let more = if recipe.start.is_some() { " more" } else { "" };
        output::note(format!("Training a model under {rules}, with seed {seed}: {matches}{more}."));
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
pub(crate) fn progress_bar(matches: u64) -> anyhow::Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} matches, {eta} left")?;
    let progress =
        ProgressBar::new(matches).with_style(style).with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(200));
    Ok(progress)
}
