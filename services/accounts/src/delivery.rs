//! What the service's outboxes have in common.

use std::sync::Arc;
use std::time::Duration;

use parlour_platform::outbox::Failure;
use parlour_platform::{Schedule, Service};
use tokio::sync::Notify;
use tokio::time::timeout;
use tonic::Status;

pub const BATCH: i64 = 6;
const POLL_INTERVAL: Duration = Duration::from_secs(1);
const CALL_TIMEOUT: Duration = Duration::from_secs(20);

pub fn schedule(action: &'static str, wake: &Arc<Notify>) -> Schedule {
    // A batch that was cut short would wait out its lease.
    Schedule::every(POLL_INTERVAL, action).woken_by(wake).finish_on_shutdown()
}

/// Gives a call its time. No failure is final.
pub async fn attempt(call: impl Future<Output = Result<(), Status>>) -> Result<(), Failure> {
    let late = |_| Err(Status::deadline_exceeded("there was no answer"));
    let answer = timeout(CALL_TIMEOUT, call).await.unwrap_or_else(late);
    answer.map_err(|status| Failure { cause: status.to_string(), is_final: false })
}

pub fn service_named(name: &str) -> Result<Service, Status> {
    let service = Service::behind_gateway().find(|service| service.name() == name);
    service.ok_or_else(|| Status::unimplemented("the service is unknown"))
}
