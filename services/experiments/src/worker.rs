//! One core's worth of lab: it claims a shard, works on it for a moment, and hands that in.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use anyhow::{Context as _, anyhow};
use parlour_catalog::{Catalog, Listing};
use parlour_cpu::{Payer, Priority};
use parlour_engine::catch_panic;
use parlour_lab::Plan;
use parlour_models::{Requests, Unavailable};
use parlour_platform::database::with_timeout;
use parlour_platform::{Channel, Context, Service, Subscription};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tonic::Code;

use crate::files::Files;
use crate::people;
use crate::progress::Progress;
use crate::queue::{Claim, LEASE, Queue};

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
    Done(Box<Progress>),
    Postponed,
    /// No shard can go on until the model is trained.
    Training,
    Failed(String),
}

pub(crate) struct Worker {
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
        Self { queue, catalog, rooms, new_experiments, stop: context.shutdown.token() }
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
    async fn work_on_one_shard(&self) -> anyhow::Result<bool> {
        let Some(claim) = with_timeout(self.queue.claim()).await? else { return Ok(false) };
        match self.plan(&claim).await? {
            Ok(plan) => match self.work_under_lease(&claim, &plan).await? {
                Outcome::Done(part) => {
                    with_timeout(self.queue.deliver(&claim, &plan, *part)).await?
                }
                Outcome::Postponed => {
                    with_timeout(self.queue.postpone(&claim, TRY_AGAIN_AFTER)).await?
                }
                Outcome::Training => {
                    with_timeout(self.queue.postpone_all(&claim, TRY_AGAIN_AFTER)).await?
                }
                Outcome::Failed(cause) => {
                    with_timeout(self.queue.fail(claim.experiment_id, &cause)).await?
                }
            },
            Err(cause) => {
                with_timeout(self.queue.fail(claim.experiment_id, &format!("{cause:#}"))).await?
            }
        }
        Ok(true)
    }

    /// The plan, or why the experiment can't go on. The outer error is worth another try.
    async fn plan(&self, claim: &Claim) -> anyhow::Result<anyhow::Result<Plan>> {
        if claim.attempts > MAX_ATTEMPTS {
            return Ok(Err(anyhow!("{MAX_ATTEMPTS} workers in a row stopped on this work")));
        }
        let (spec, version) = (claim.spec.0.clone(), claim.rules_version.unsigned_abs());
        let known = self.catalog.game_at_version(&spec.game, version).filter(Listing::is_scripted);
        let files = match known {
            Some(_) => Files::default(),
            None => with_timeout(self.queue.files(claim.experiment_id)).await?,
        };
        let catalog = self.catalog.clone();
        let plan = move || {
            let game = known.map_or_else(|| files.game(&catalog, &spec.game), Ok)?;
            let plan = catch_panic(|| Plan::of(&game, spec)).context("the game panicked")??;
            plan.require_rules_version(version).map_err(anyhow::Error::msg)?;
            Ok(plan)
        };
        Ok(payer(claim).scope(parlour_cpu::run(plan)).await?)
    }

    async fn work_under_lease(&self, claim: &Claim, plan: &Plan) -> anyhow::Result<Outcome> {
        let stop = self.stop.child_token();
        let work = async {
            match prepare(plan.clone()).await? {
                Ok(()) => {}
                Err(Unavailable::NotYet) => return Ok(Outcome::Training),
                Err(failure) => return Ok(Outcome::Failed(failure.to_string())),
            }
            match claim.units() {
                Some(units) => {
                    play(plan.clone(), units, stop.clone()).await.map(Box::new).map(Outcome::Done)
                }
                None => {
                    let counted = stop.run_until_cancelled(self.count_people(claim, plan)).await;
                    Ok(counted.unwrap_or(Outcome::Postponed))
                }
            }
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

    async fn count_people(&self, claim: &Claim, plan: &Plan) -> Outcome {
        let at = claim.cursor.as_deref().cloned().unwrap_or_default();
        match people::tally(self.rooms.clone(), plan.rules(), at, SLICE).await {
            Ok(part) => Outcome::Done(Box::new(part)),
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
async fn prepare(plan: Plan) -> anyhow::Result<Result<(), Unavailable>> {
    if !plan.has_learned_bots() {
        return Ok(Ok(()));
    }
    let models = Requests::new(MODEL_PATIENCE);
    let prepare = move || catch_panic(|| plan.prepare(&mut |recipe| models.request(recipe)));
    Ok(parlour_cpu::run(prepare).await?.unwrap_or_else(|cause| Err(Unavailable::Failed(cause))))
}

async fn play(plan: Plan, units: Range<u64>, stop: CancellationToken) -> anyhow::Result<Progress> {
    let played = parlour_cpu::run(move || {
        let began = Instant::now();
        plan.run_with(units, |_| {
            let enough = began.elapsed() >= SLICE || stop.is_cancelled();
            if enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    });
    Ok(match played.await? {
        Ok(tally) => Progress { tally, ..Progress::default() },
        Err(failure) => Progress { failure: Some(failure), ..Progress::default() },
    })
}
