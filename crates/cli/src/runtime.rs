//! Running a command that talks to the network or the database.

use std::time::Duration;

use anyhow::Context;
use parlour_platform::telemetry;
use tokio::runtime::Runtime;

use crate::failure::Failure;

/// A bot that is still thinking when all else has stopped is not waited for longer than this.
const LAST_THOUGHTS: Duration = Duration::from_secs(1);

/// Runs `work` to its end, with logs on standard error.
pub(crate) fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    telemetry::init().map_err(Failure::usage)?;
    let runtime = Runtime::new().context("can't start the async runtime")?;
    let result = runtime.block_on(work);
    telemetry::flush();
    runtime.shutdown_timeout(LAST_THOUGHTS);
    result
}
