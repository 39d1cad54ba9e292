//! Training in the background, for as long as somebody keeps asking.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_catalog::{Model, Recipe};
use parlour_cpu::{Error, FairSemaphore, Payer, Priority, cores};
use parlour_engine::Panic;
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep_until};

use crate::Cache;

/// By their recipes' keys.
static TRAININGS: LazyLock<Mutex<HashMap<String, Training>>> = LazyLock::new(Mutex::default);
/// A training holds its latest matches in memory, so only a few run at once.
static PLACES: LazyLock<FairSemaphore> = LazyLock::new(|| FairSemaphore::new(cores().max(2)));

/// Why there is no model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    /// It is being trained. Ask again.
    #[error("the model is being trained")]
    NotYet,
    /// The game failed in one of the training's matches.
    #[error("the game failed while a bot was learning it: {0}")]
    Failed(Panic),
}

struct Training {
    payer: Payer,
    wanted_until: Instant,
    state: Unavailable,
}

impl Training {
    /// A training keeps its place until it ends, so each address has one at a time.
    fn holds_up(&self, other: Payer) -> bool {
        let who = |payer: Payer| payer.address.ok_or(payer.player);
        self.state == Unavailable::NotYet && who(self.payer) == who(other)
    }
}

/// Asks for models on behalf of the [current](Payer::current) payer. It works on any thread.
pub struct Requests {
    runtime: Handle,
    payer: Payer,
    patience: Duration,
}

impl Requests {
    /// A training is dropped once nobody has asked for it within `patience`.
    ///
    /// # Panics
    /// Outside Tokio's runtime.
    pub fn new(patience: Duration) -> Self {
        let payer = Payer { priority: Priority::Background, ..Payer::current() };
        Self { runtime: Handle::current(), payer, patience }
    }

    /// The recipe's model if it is cached. If not, its training begins or goes on, in its turn.
    pub fn request(&self, recipe: &Recipe) -> Result<Arc<Model>, Unavailable> {
        if let Some(model) = Cache::shared().get(recipe) {
            return Ok(model);
        }
        let (key, wanted_until) = (recipe.key(), Instant::now() + self.patience);
        let mut trainings = trainings();
        if let Some(training) = trainings.get_mut(&key) {
            training.wanted_until = training.wanted_until.max(wanted_until);
            return Err(training.state.clone());
        }
        if !trainings.values().any(|training| training.holds_up(self.payer)) {
            let training = Training { payer: self.payer, wanted_until, state: Unavailable::NotYet };
            trainings.insert(key.clone(), training);
            // A runtime that is stopping drops the task at once, which takes the lock.
            drop(trainings);
            self.runtime.spawn(self.payer.scope(train_while_wanted(Listed(key), recipe.clone())));
        }
        Err(Unavailable::NotYet)
    }
}

/// A training's place in the list, which it leaves however its task ends.
struct Listed(String);

impl Listed {
    async fn until_unwanted(&self) {
        let deadline = || trainings().get(&self.0).map(|training| training.wanted_until);
        while let Some(deadline) = deadline().filter(|&deadline| deadline > Instant::now()) {
            sleep_until(deadline).await;
        }
    }
}

impl Drop for Listed {
    fn drop(&mut self) {
        trainings().remove(&self.0);
    }
}

async fn train_while_wanted(listed: Listed, recipe: Recipe) {
    let trained = tokio::select! {
        trained = train(recipe) => trained,
        () = listed.until_unwanted() => return,
    };
    if let Err(Error::Panicked(cause)) = trained {
        tracing::warn!(%cause, "a training failed");
        // It would only fail again, so its askers are told for as long as they ask.
        trainings().entry(listed.0.clone()).and_modify(|it| it.state = Unavailable::Failed(cause));
        listed.until_unwanted().await;
    }
}

async fn train(recipe: Recipe) -> Result<(), Error> {
    let _place = PLACES.acquire(Payer::current()).await?;
    parlour_cpu::run(move || {
        if let Err(cause) = Cache::shared().keep(&recipe, &recipe.train(&(), |_| ())) {
            tracing::info!(%cause, "a model is kept in memory only; see PARLOUR_MODEL_CACHE");
        }
    })
    .await
}

fn trainings() -> MutexGuard<'static, HashMap<String, Training>> {
    TRAININGS.lock().unwrap_or_else(PoisonError::into_inner)
}
