//! The connection to one address, and what its health service says.

use std::net::SocketAddr;
use std::time::Duration;

use http::{Request, Response};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;
use tonic::Status;
use tonic::body::Body;
use tonic::transport::{Channel, Endpoint, Error};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tower::ServiceExt;

use crate::keep_alive::{PING_INTERVAL, PING_TIMEOUT};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const RECONNECT_AFTER: Duration = Duration::from_millis(500);

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Health {
    Unreachable,
    /// It still answers, but has been told to stop.
    Leaving,
    Serving,
}

#[derive(Debug)]
pub(super) struct Replica {
    pub(super) address: SocketAddr,
    channel: Channel,
    health: watch::Receiver<Health>,
    _watcher: AbortOnDropHandle<()>,
}

impl Replica {
    pub(super) fn new(address: SocketAddr) -> Self {
        let channel = Endpoint::from_shared(format!("http://{}", without_scope(address)))
            .expect("a socket address makes a URL")
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_keep_alive_interval(PING_INTERVAL)
            .keep_alive_timeout(PING_TIMEOUT)
            .keep_alive_while_idle(true)
            // Every player's stream shares this connection, and a slow one must not use up the
            // window of the others: the whole is the most that HTTP/2 allows.
            .initial_stream_window_size(64 * 1024)
            .initial_connection_window_size(i32::MAX.unsigned_abs())
            .connect_lazy();
        let (report, health) = watch::channel(Health::Unreachable);
        let watcher = tokio::spawn(keep_watching(channel.clone(), report));
        Self { address, channel, health, _watcher: AbortOnDropHandle::new(watcher) }
    }

    pub(super) fn health(&self) -> Health {
        *self.health.borrow()
    }

    pub(super) async fn call(&self, request: Request<Body>) -> Result<Response<Body>, Error> {
        self.channel.clone().oneshot(request).await
    }
}

/// A URL has no place for an IPv6 address's interface.
fn without_scope(address: SocketAddr) -> SocketAddr {
    SocketAddr::new(address.ip(), address.port())
}

/// The health stream shares the calls' connection, so it breaks when they do.
async fn keep_watching(channel: Channel, report: watch::Sender<Health>) {
    loop {
        let _ = watch_health(channel.clone(), &report).await;
        report.send_replace(Health::Unreachable);
        tokio::time::sleep(RECONNECT_AFTER).await;
    }
}

async fn watch_health(channel: Channel, report: &watch::Sender<Health>) -> Result<(), Status> {
    let mut client = HealthClient::new(channel);
    let mut changes = client.watch(HealthCheckRequest::default()).await?.into_inner();
    while let Some(change) = changes.message().await? {
        let serving = change.status() == ServingStatus::Serving;
        report.send_replace(if serving { Health::Serving } else { Health::Leaving });
    }
    Ok(())
}
