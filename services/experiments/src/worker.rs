//! One core's worth of lab: it claims a shard, works on it for a moment, and hands that in.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context as _;
use parlour_catalog::{Catalog, Listing};
use parlour_cpu::{Payer, Priority};
use parlour_engine::catch_panic;
use parlour_lab::review::Reviewer;
use parlour_lab::{Experiment, Finding, Next, NextSteps, Spec, Stage, StageTally};
use parlour_models::{Requests, Unavailable};
use parlour_platform::database::with_timeout;
use parlour_platform::{Channel, Context, Service, Subscription};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tonic::Code;
use uuid::Uuid;

use crate::progress::{self, Progress};
use crate::queue::{Claim, LEASE, Queue, Stored};
use crate::{people, reviewing};

/// The bus's topic for "an experiment has been queued".
pub(crate) const NEW_EXPERIMENTS: &str = "experiments.orders";

/// A shard is handed back after this long, so progress shows, a cancel bites and owners alternate.
const SLICE: Duration = Duration::from_secs(1);
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(1);
/// For `rooms` to answer, or for a model to be trained.
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(3);
/// A cancelled experiment's training stops after this long.
const MODEL_PATIENCE: Duration = Duration::from_secs(30);
/// Refusals by `rooms` that waiting does not mend.
const FINAL_CODES: [Code; 4] =
    [Code::InvalidArgument, Code::FailedPrecondition, Code::OutOfRange, Code::DataLoss];
/// A shard that has outlived this many workers in a row is taken to be what kills them.
const MAX_ATTEMPTS: i32 = 5;

/// What came of a turn on a shard.
enum Outcome {
    /// The shard was an empty one, and what follows it is known.
    Opened(Arc<Work>, Extras),
    Played(Arc<Work>, Box<Progress>),
    Counted(Box<Progress>),
    Reviewed(Box<Reviewer>),
    Postponed,
    /// No shard can go on until the model is trained.
    Training,
    Failed(String),
}

/// What an audit has beside its report.
#[derive(Default)]
struct Extras {
    findings_so_far: Vec<Finding>,
    next_steps: Vec<NextSteps>,
}

/// An experiment, and where it stands.
struct Work {
    /// Its id, and the number of stages that are done.
    key: (Uuid, i32),
    experiment: Experiment,
    tallies: Vec<StageTally>,
    next: Next,
}

impl Work {
    /// The report does not depend on them, so a game that panics here only goes without.
    fn extras(&self) -> Extras {
        let mut extras = Extras::default();
        let found = catch_panic(|| match &self.next {
            Next::Stage(_) => {
                extras.findings_so_far = self.experiment.findings_so_far(&self.tallies);
            }
            Next::Report(report) => {
                extras.next_steps = report.next_steps(self.experiment.rules().listing());
            }
        });
        if let Err(panic) = found {
            tracing::warn!(%panic, "an audit goes without its examples");
        }
        extras
    }

    fn stage(&self) -> Option<&Stage> {
        match &self.next {
            Next::Stage(stage) => Some(stage),
            Next::Report(_) => None,
        }
    }
}

/// What the last shard needed, which the next one is likely to share.
enum Loaded {
    Experiment(Arc<Work>),
    Review(Uuid, Box<Reviewer>),
}

pub(crate) struct Worker {
    last: Option<Loaded>,
    queue: Queue,
    catalog: Catalog,
    rooms: Channel,
    new_experiments: Subscription,
    stop: CancellationToken,
}

impl Worker {
    pub(crate) fn new(context: &Context, queue: Queue, catalog: Catalog) -> Self {
        let (rooms, new_experiments) =
            (context.peers.internal(Service::Rooms), context.bus.subscribe(NEW_EXPERIMENTS));
        Self { last: None, queue, catalog, rooms, new_experiments, stop: context.shutdown.token() }
    }

    pub(crate) async fn run(mut self) {
        while !self.stop.is_cancelled() {
            match self.work_on_one_shard().await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(error) => tracing::warn!("a lab worker's turn failed: {error:#}"),
            }
            self.stop.run_until_cancelled(self.new_experiments.until_stale(LOOK_AGAIN_AFTER)).await;
        }
    }

    /// Says whether there was any work.
    async fn work_on_one_shard(&mut self) -> anyhow::Result<bool> {
        let last = self.last.take();
        let Some(claim) = with_timeout(self.queue.claim()).await? else { return Ok(false) };
        let (work, outcome) = self.work_under_lease(&claim, last).await?;
        let reviewer = with_timeout(payer(&claim).scope(self.hand_in(&claim, outcome))).await?;
        let review = reviewer.map(|reviewer| Loaded::Review(claim.experiment_id, reviewer));
        self.last = review.or(work.map(Loaded::Experiment));
        Ok(true)
    }

    /// Gives a reviewer back, for its next turn.
    async fn hand_in(
        &self,
        claim: &Claim,
        outcome: Outcome,
    ) -> anyhow::Result<Option<Box<Reviewer>>> {
        let queue = &self.queue;
        match outcome {
            Outcome::Opened(work, extras) => match &work.next {
                Next::Stage(stage) => {
                    queue.open(claim, &work.experiment, stage, &extras.findings_so_far).await?;
                }
                Next::Report(report) => {
                    queue.finish(claim, &work.experiment, report, &extras.next_steps).await?;
                }
            },
            Outcome::Played(work, part) => queue.deliver(claim, work.stage(), *part).await?,
            Outcome::Counted(part) => queue.deliver(claim, None, *part).await?,
            Outcome::Reviewed(reviewer) => {
                queue.deliver_review(claim, &reviewer).await?;
                return Ok(Some(reviewer));
            }
            Outcome::Postponed => queue.postpone(claim, TRY_AGAIN_AFTER).await?,
            Outcome::Training => queue.postpone_all(claim, TRY_AGAIN_AFTER).await?,
            Outcome::Failed(cause) => queue.fail(claim.experiment_id, &cause).await?,
        }
        Ok(None)
    }

    /// The claim's work, or why the experiment can't go on. The outer error is worth another try.
    async fn load(
        &self,
        claim: &Claim,
        spec: Spec,
        last: Option<Loaded>,
    ) -> anyhow::Result<anyhow::Result<Arc<Work>>> {
        let key = (claim.experiment_id, claim.stage);
        if let Some(Loaded::Experiment(last)) = last
            && last.key == key
        {
            return Ok(Ok(last));
        }
        let Stored { files: [files, base], mut stages } =
            with_timeout(self.queue.stored(key.0)).await?;
        // Other workers may have ended the stage since the claim.
        stages.truncate(claim.stage.unsigned_abs() as usize);
        let (catalog, version) = (self.catalog.clone(), claim.rules_version.unsigned_abs());
        let load = move || {
            let known = catalog.game_at_version(&spec.game, version).filter(Listing::is_scripted);
            let game = known.map_or_else(|| files.game(&catalog, &spec.game), Ok)?;
            let base = spec.base_game.as_ref().map(|id| base.game(&catalog, id)).transpose()?;
            let experiment = catch_panic(|| Experiment::of(&game, base.as_ref(), spec))
                .context("the game panicked")??;
            experiment.require_rules_version(version).map_err(anyhow::Error::msg)?;
            let tallies = stages.iter().map(|text| serde_json::from_str(text));
            let tallies = tallies.collect::<Result<Vec<_>, _>>()?;
            let next = progress::next(&experiment, &tallies)?;
            Ok(Arc::new(Work { key, experiment, tallies, next }))
        };
        Ok(parlour_cpu::run(load).await?)
    }

    /// Loading is under the lease too, since going through the earlier stages may outlast one.
    async fn work_under_lease(
        &self,
        claim: &Claim,
        last: Option<Loaded>,
    ) -> anyhow::Result<(Option<Arc<Work>>, Outcome)> {
        let stop = self.stop.child_token();
        let work = async {
            if claim.attempts > MAX_ATTEMPTS {
                let cause = format!("{MAX_ATTEMPTS} workers in a row stopped on this work");
                return Ok((None, Outcome::Failed(cause)));
            }
            let Some(spec) = claim.spec.as_deref() else {
                return Ok((None, self.review(claim, last, stop.clone()).await?));
            };
            Ok(match self.load(claim, spec.clone(), last).await? {
                Ok(work) => (Some(work.clone()), self.work_on(claim, work, &stop).await?),
                Err(cause) => (None, Outcome::Failed(format!("{cause:#}"))),
            })
        };
        let keep_lease = async {
            loop {
                sleep(LEASE / 3).await;
                if matches!(with_timeout(self.queue.renew(claim)).await, Ok(false)) {
                    stop.cancel();
                }
            }
        };
        tokio::select! {
            done = payer(claim).scope(work) => done,
            never = keep_lease => never,
        }
    }

    async fn work_on(
        &self,
        claim: &Claim,
        work: Arc<Work>,
        stop: &CancellationToken,
    ) -> anyhow::Result<Outcome> {
        let Some(units) = claim.units() else {
            let counted = stop.run_until_cancelled(self.count_people(claim, &work.experiment));
            return Ok(counted.await.unwrap_or(Outcome::Postponed));
        };
        let Some(stage) = work.stage().filter(|_| !units.is_empty()).cloned() else {
            let open = move || {
                let extras = work.extras();
                Outcome::Opened(work, extras)
            };
            return Ok(parlour_cpu::run(open).await?);
        };
        Ok(match prepare(stage.clone()).await? {
            Ok(()) => Outcome::Played(work, play(stage, units, stop.clone()).await?.into()),
            Err(Unavailable::NotYet) => Outcome::Training,
            Err(failure) => Outcome::Failed(failure.to_string()),
        })
    }

    async fn review(
        &self,
        claim: &Claim,
        last: Option<Loaded>,
        stop: CancellationToken,
    ) -> anyhow::Result<Outcome> {
        let done = claim.units().map(|units| units.start as usize);
        let loaded = match last {
            // Other workers may have gone on with it since.
            Some(Loaded::Review(id, reviewer))
                if id == claim.experiment_id && done == Some(reviewer.review().chances.len()) =>
            {
                Ok(Some(*reviewer))
            }
            _ => {
                let stored = with_timeout(self.queue.review_so_far(claim.experiment_id)).await?;
                let (catalog, models) = (self.catalog.clone(), Requests::new(MODEL_PATIENCE));
                parlour_cpu::run(move || reviewing::load(stored, &catalog, &models)).await?
            }
        };
        let advance = move || loaded?.map(|it| reviewing::advance(it, SLICE, &stop)).transpose();
        Ok(match parlour_cpu::run(advance).await? {
            Ok(Some(reviewer)) => Outcome::Reviewed(Box::new(reviewer)),
            Ok(None) => Outcome::Training,
            Err(cause) => Outcome::Failed(format!("{cause:#}")),
        })
    }

    async fn count_people(&self, claim: &Claim, experiment: &Experiment) -> Outcome {
        let at = claim.cursor.as_deref().cloned().unwrap_or_default();
        match people::tally(self.rooms.clone(), experiment.rules(), at, SLICE).await {
            Ok(part) => Outcome::Counted(Box::new(part)),
            Err(status) if FINAL_CODES.contains(&status.code()) => {
                Outcome::Failed(format!("people's matches can't be read: {}", status.message()))
            }
            Err(status) => {
                tracing::warn!(%status, "can't read people's matches");
                Outcome::Postponed
            }
        }
    }
}

fn payer(claim: &Claim) -> Payer {
    let address = claim.address.as_ref().and_then(|address| address.parse().ok());
    Payer { priority: Priority::Background, address, player: Some(claim.owner) }
}

/// Training goes on in the background, so that the worker serves other experiments meanwhile.
async fn prepare(stage: Stage) -> anyhow::Result<Result<(), Unavailable>> {
    if !stage.has_learned_bots() {
        return Ok(Ok(()));
    }
    let models = Requests::new(MODEL_PATIENCE);
    let prepare = move || catch_panic(|| stage.prepare(&mut |recipe| models.request(recipe)));
    Ok(parlour_cpu::run(prepare).await?.unwrap_or_else(|cause| Err(Unavailable::Failed(cause))))
}

async fn play(
    stage: Stage,
    units: Range<u64>,
    stop: CancellationToken,
) -> anyhow::Result<Progress> {
    let played = parlour_cpu::run(move || {
        let began = Instant::now();
        stage.run_with(units, |_| {
            let enough = began.elapsed() >= SLICE || stop.is_cancelled();
            if enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    });
    Ok(match played.await? {
        Ok(tally) => Progress { tally, ..Progress::default() },
        Err(failure) => Progress { failure: Some(failure), ..Progress::default() },
    })
}
