//! Models for a command: from the file that it names, from the cache, or trained on the spot.

use std::{fs::File, io::Read, sync::Arc};

use clap::Args;
use parlour_catalog::{BotSpec, Model, Rules, Training};
use parlour_lab::{ModelFile, SpecError};

use crate::{failure::Failure, threads::Threads};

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
