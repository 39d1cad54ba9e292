//! The platform against real Postgres and Redis, in process and over loopback.
#![allow(clippy::unwrap_used)]

mod auth;
mod balancing;
mod bus;
mod database;
mod grpc;
mod key_server;
mod names;
mod outbox;
mod secret;
mod settings;
mod shutdown;

use std::fmt::Debug;
use std::time::Duration;

use parlour_platform::status;
use tonic::{Code, Status};

/// Far longer than anything takes: it turns a hang into a failure.
const TIMEOUT: Duration = Duration::from_secs(25);

async fn eventually<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(TIMEOUT, future).await.expect("it never happened")
}

#[track_caller]
fn assert_refused(result: Result<impl Debug, Status>, code: Code, reason: &str) {
    let refusal = result.unwrap_err();
    let found = (refusal.code(), status::reason(&refusal));
    assert_eq!(found, (code, Some(reason.to_owned())), "{refusal}");
}
