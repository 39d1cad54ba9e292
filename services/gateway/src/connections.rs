//! Accepts TCP connections and speaks HTTP/1.1 or cleartext HTTP/2 on each.

use std::pin::pin;
use std::sync::Arc;

use axum::Router;
use axum::serve::Listener;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use crate::{Gateway, limits};

/// Accepts connections until shutdown begins.
pub async fn accept(gateway: &Arc<Gateway>, mut listener: TcpListener, router: Router) {
    loop {
        // axum's `accept` waits and tries again after errors, such as too many open files.
        let (stream, _) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = gateway.context.shutdown.begun() => return,
        };
        let connection = converse(gateway.clone(), stream, router.clone());
        gateway.sockets.spawn(async {
            if let Err(error) = connection.await {
                tracing::debug!(%error, "a connection ended badly");
            }
        });
    }
}

async fn converse(
    gateway: Arc<Gateway>,
    stream: TcpStream,
    router: Router,
) -> Result<(), axum::BoxError> {
    stream.set_nodelay(true)?;
    // hyper's timers start only once the first bytes have told it which protocol this is.
    tokio::select! {
        spoken = timeout(limits::IDLE, stream.readable()) => spoken??,
        () = gateway.context.shutdown.begun() => return Ok(()),
    }

    let protocols = protocols(&gateway);
    let service = TowerToHyperService::new(router);
    let mut connection =
        pin!(protocols.serve_connection_with_upgrades(TokioIo::new(stream), service));
    tokio::select! {
        ended = connection.as_mut() => return ended,
        () = gateway.context.shutdown.begun() => connection.as_mut().graceful_shutdown(),
    }
    timeout(limits::FAREWELL, connection).await?
}

fn protocols(gateway: &Gateway) -> Builder<TokioExecutor> {
    let mut builder = Builder::new(TokioExecutor::new());
    builder.http1().timer(TokioTimer::new()).header_read_timeout(limits::IDLE);
    builder
        .http2()
        .timer(TokioTimer::new())
        .max_concurrent_streams(limits::OPEN_CALLS)
        .keep_alive_interval(gateway.settings.ping_interval)
        .keep_alive_timeout(gateway.settings.ping_interval);
    builder
}
