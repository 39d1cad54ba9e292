//! Accepts TCP connections and speaks HTTP/1.1 or cleartext HTTP/2 on each.

use std::future::pending;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::serve::Listener;
use http::Request;
use hyper::body::Incoming;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

use crate::routes::Routes;
use crate::slots::{Slot, SlotKind};
use crate::{Gateway, limits};

/// The other end of a connection that has been let in.
struct Peer {
    ip: IpAddr,
    is_surplus: bool,
    /// A trusted proxy needs none, since it speaks for many.
    _slot: Option<Slot>,
}

impl Peer {
    /// `None` for an address that is so far past its limit that it is not even told.
    fn admit(gateway: &Gateway, ip: IpAddr) -> Option<Self> {
        if gateway.settings.trusted_proxies.contains(ip) {
            return Some(Self { ip, is_surplus: false, _slot: None });
        }
        let slot = gateway.slots.take(SlotKind::Connection(ip.into()));
        let is_surplus = slot.is_err();
        let slot = slot.or_else(|_| gateway.slots.take(SlotKind::Surplus(ip.into()))).ok()?;
        Some(Self { ip, is_surplus, _slot: Some(slot) })
    }
}

/// Accepts connections until shutdown begins.
pub async fn accept(gateway: &Arc<Gateway>, mut listener: TcpListener, routes: Arc<Routes>) {
    loop {
        // axum's `accept` waits and tries again after errors, such as too many open files.
        let (stream, from) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = gateway.context.shutdown.begun() => return,
        };
        let Some(peer) = Peer::admit(gateway, from.ip()) else { continue };
        let connection = serve_connection(gateway.clone(), stream, peer, routes.clone());
        gateway.sockets.spawn(async {
            if let Err(error) = connection.await {
                tracing::debug!(%error, "a connection ended badly");
            }
        });
    }
}

async fn serve_connection(
    gateway: Arc<Gateway>,
    stream: TcpStream,
    peer: Peer,
    routes: Arc<Routes>,
) -> Result<(), axum::BoxError> {
    stream.set_nodelay(true)?;
    let has_asked = AtomicBool::new(false);
    let service = service_fn(|mut request: Request<Incoming>| {
        has_asked.store(true, Ordering::Relaxed);
        let address = gateway.settings.trusted_proxies.client(peer.ip, request.headers());
        request.extensions_mut().insert(address);
        let router = if peer.is_surplus { &routes.refusing } else { routes.choose(&request) };
        router.clone().oneshot(request)
    });
    // hyper's timers start only once enough bytes have told it which protocol this is.
    let timed_out = async {
        sleep(if peer.is_surplus { limits::CLOSE_TIMEOUT } else { gateway.settings.idle_timeout })
            .await;
        if !peer.is_surplus && has_asked.load(Ordering::Relaxed) {
            pending().await
        }
    };

    let protocols = protocols(&gateway, &peer);
    let mut connection =
        pin!(protocols.serve_connection_with_upgrades(TokioIo::new(stream), service));
    tokio::select! {
        ended = connection.as_mut() => return ended,
        () = timed_out => {}
        () = gateway.context.shutdown.begun() => {}
    }
    connection.as_mut().graceful_shutdown();
    timeout(limits::CLOSE_TIMEOUT, connection).await?
}

fn protocols(gateway: &Gateway, peer: &Peer) -> Builder<TokioExecutor> {
    let mut builder = Builder::new(TokioExecutor::new());
    builder
        .http1()
        .timer(TokioTimer::new())
        .header_read_timeout(gateway.settings.idle_timeout)
        .max_buf_size(limits::HEAD_BYTES as usize)
        .keep_alive(!peer.is_surplus);
    builder
        .http2()
        .timer(TokioTimer::new())
        .max_header_list_size(limits::HEAD_BYTES)
        .max_concurrent_streams(gateway.settings.calls_per_socket)
        .keep_alive_interval(gateway.settings.ping_interval)
        .keep_alive_timeout(gateway.settings.ping_interval);
    builder
}
