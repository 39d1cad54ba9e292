//! Running a command that talks to the network or the database.

use std::time::Duration;

use anyhow::Context;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use parlour_platform::telemetry;
use tokio::runtime::Builder;

use crate::failure::Failure;

/// A bot that is still thinking when all else has stopped is not waited for longer than this.
const BOT_SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

/// Runs `work` to its end, with logs on standard error.
pub(crate) fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    run(Builder::new_multi_thread(), work)
}

pub(crate) fn block_on_one_thread(
    work: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    run(Builder::new_current_thread(), work)
}

fn run(
    mut builder: Builder,
    work: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    telemetry::init().map_err(Failure::usage)?;
    if let Err(error) = allow_many_sockets() {
        tracing::debug!(%error, "can't raise the limit on open files");
    }
    let runtime = builder.enable_all().build().context("can't start the async runtime")?;
    let result = runtime.block_on(work);
    telemetry::flush();
    runtime.shutdown_timeout(BOT_SHUTDOWN_TIMEOUT);
    result
}

/// Each player is an open file, and the usual soft limit is 1,024.
fn allow_many_sockets() -> nix::Result<()> {
    let (_, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
    setrlimit(Resource::RLIMIT_NOFILE, hard, hard)
}
