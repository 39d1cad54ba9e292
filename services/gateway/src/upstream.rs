//! What a client is told when a service gives no answer, whichever protocol it speaks.

use std::time::Duration;

use parlour_platform::status::{Details, refusal};
use tonic::{Code, Status};

/// Waits for a service's answer, but no longer than `limit`.
pub async fn within<T>(
    limit: Duration,
    answer: impl Future<Output = Result<T, Status>>,
) -> Result<T, Status> {
    tokio::time::timeout(limit, answer).await.unwrap_or_else(|_| {
        let message = format!("there was no answer in {}", humantime::format_duration(limit));
        Err(refusal(Code::DeadlineExceeded, "TIMED_OUT", message))
    })
}

/// How long a refused client should wait, rounded up so that it does not come too early.
pub fn retry_after_ms(status: &Status) -> Option<u32> {
    let millis = status.retry_delay()?.as_nanos().div_ceil(1_000_000);
    Some(millis.try_into().unwrap_or(u32::MAX))
}

/// The gateway is stopping, and another may take the call.
pub fn stopping() -> Status {
    refusal(Code::Unavailable, "STOPPING", "the server is stopping; try again")
}
