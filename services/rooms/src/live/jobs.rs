//! A table's own costly work, which is done in its payer's share of the cores.

use std::future::pending;
use std::time::Duration;

use parlour_api::Refused;
use parlour_cpu::{Error, Payer};
use parlour_engine::Panic;
use parlour_models::Requests;
use parlour_table::{BotJob, ComputedMove, MoveJob, PositionId};
use tokio_util::task::AbortOnDropHandle;

use crate::error::job_failed;

const BUSY_PAUSE: Duration = Duration::from_secs(1);
/// A table asks for its model at each move of the bot, and a person may think for minutes in between.
const MODEL_PATIENCE: Duration = Duration::from_secs(5 * 60);

type BotAnswer = (PositionId, Result<ComputedMove, Panic>);
/// Dropping it stops the bot.
pub(super) type RunningBot = AbortOnDropHandle<BotAnswer>;

pub(super) fn start_bot(payer: Payer, job: BotJob) -> RunningBot {
    AbortOnDropHandle::new(tokio::spawn(payer.scope(async move { (job.id, think(job).await) })))
}

async fn think(job: BotJob) -> Result<ComputedMove, Panic> {
    loop {
        let cause = match run_bot(job.clone(), BotJob::run).await {
            Ok(Ok(choice)) => return Ok(choice),
            Ok(Err(cause)) | Err(Error::Panicked(cause)) => cause,
            // Neither is the bot's fault, and no reason to end its match.
            Err(Error::Busy(_) | Error::Stopped) => {
                tokio::time::sleep(BUSY_PAUSE).await;
                continue;
            }
        };
        tracing::error!(%cause, "a bot failed");
        return Err(cause);
    }
}

/// A hint, from the current payer's share. Its failure is the caller's alone, and ends no match.
pub(crate) async fn hint(job: BotJob) -> Result<String, Refused> {
    let chosen = run_bot(job, BotJob::choose).await.map_err(job_failed)?;
    chosen.map_err(|cause| job_failed(Error::Panicked(cause)))
}

async fn run_bot<T: Send + 'static>(mut job: BotJob, run: fn(&BotJob) -> T) -> Result<T, Error> {
    let models = Requests::new(MODEL_PATIENCE);
    parlour_cpu::run(move || {
        // Whether the model is late or its training has failed, plain search plays on.
        let _ = job.obtain_model(&mut |recipe| models.request(recipe));
        run(&job)
    })
    .await
}

pub(super) async fn compute(payer: Payer, job: MoveJob) -> Result<Option<ComputedMove>, Refused> {
    match payer.scope(parlour_cpu::run(|| job.run())).await {
        // The table makes the move again, and so ends as it does for any failure of its game.
        Err(Error::Panicked(_)) => Ok(None),
        computed => computed.map_err(job_failed),
    }
}

/// Waits for the bot, and for ever if there is none.
pub(super) async fn bot_answer(bot: &mut Option<RunningBot>) -> BotAnswer {
    let Some(task) = bot else { return pending().await };
    let result = task.await;
    *bot = None;
    match result {
        Ok(answer) => answer,
        // Only the runtime's own shutdown cancels the task while its handle is held.
        Err(_) => pending().await,
    }
}
