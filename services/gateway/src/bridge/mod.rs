//! The WebSocket bridge of `proto/parlour/gateway/v1/bridge.proto`.
//!
//! One task runs a socket and all of its calls. So calls start in the order of their frames, and
//! none can outlive the socket.

mod call;
mod calls;
mod socket;

use std::convert::Infallible;
use std::future::pending;
use std::iter;
use std::pin::pin;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use http::header::ORIGIN;
use http::request::Parts;
use parlour_api::gateway::client_frame::Kind;
use parlour_api::gateway::{ClientFrame, ServerFrame};
use parlour_platform::auth::Bearer;
use prost::Message as _;
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tonic::Status;

use self::calls::Calls;
pub use self::socket::CloseReason;
use self::socket::Socket;
use crate::address::Address;
use crate::rest::ApiError;
use crate::slots::SlotKind;
use crate::{Gateway, cors, origin, upstream};

const FRAMES_AT_ONCE: usize = 2;

/// Comes when the socket's token puts an end to it, with what its open calls are told.
type TokenEnd<'a> = BoxFuture<'a, (CloseReason, Status)>;

/// `GET /ws`
pub async fn upgrade(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    request: Parts,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    // A socket is authorised by a token and never by the cookie, so other sites may be let in.
    let allowed = &gateway.settings.cors_origins;
    if !request.headers.get(ORIGIN).is_some_and(|origin| cors::allows(allowed, origin)) {
        origin::check(&request, gateway.settings.public_url.as_ref())?;
    }
    let held = (gateway.sockets.token(), gateway.slots.take(SlotKind::Socket(address))?);
    Ok(socket::configure(upgrade?).on_upgrade(move |socket| {
        // Boxed, so that the task does not also keep room for the handshake's state.
        Box::pin(async move {
            run(gateway, address, socket).await;
            drop(held);
        })
    }))
}

async fn run(gateway: Arc<Gateway>, address: Address, socket: WebSocket) {
    let mut socket = Socket::new(socket);
    gateway.web_sockets.opened();
    let Err(reason) = relay(&gateway, address, &mut socket).await;
    gateway.web_sockets.closed(reason.outcome());
    tracing::debug!(%reason, "closing a socket");
    socket.close(&reason).await;
}

async fn relay(
    gateway: &Arc<Gateway>,
    address: Address,
    socket: &mut Socket,
) -> Result<Infallible, CloseReason> {
    let mut calls = Calls::new(gateway.clone(), address);
    let mut token_end: TokenEnd = pending().boxed();
    let mut shutdown = pin!(gateway.context.shutdown.begun());
    let period = gateway.settings.ping_interval;
    let mut heartbeat = interval_at(Instant::now() + period, period);
    // After a stall of our own, a client still gets a whole period to answer.
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut heard_since_ping = true;

    loop {
        tokio::select! {
            message = socket.receive() => {
                heard_since_ping = true;
                if let Some(frame) = message?
                    && let Some(answer) = handle_frame(frame, gateway, &mut calls, &mut token_end)?
                {
                    socket.send_frame(&answer)?;
                }
            }
            Some(frame) = calls.next() => {
                // A move's view and its answer come together, and so share a write to the socket.
                let ready = iter::from_fn(|| calls.next().now_or_never().flatten());
                let mut frames = iter::once(frame).chain(ready).take(FRAMES_AT_ONCE);
                frames.try_for_each(|frame| socket.send_frame(&frame))?;
            }
            _ = heartbeat.tick() => {
                if !std::mem::take(&mut heard_since_ping) {
                    return Err(CloseReason::Silent);
                }
                socket.send(Message::Ping(Bytes::new()))?;
            }
            (reason, status) = &mut token_end => {
                calls.interrupt(status).try_for_each(|frame| socket.send_frame(&frame))?;
                return Err(reason);
            }
            () = &mut shutdown => {
                let mut frames = calls.interrupt(upstream::stopping());
                frames.try_for_each(|frame| socket.send_frame(&frame))?;
                return Err(CloseReason::Stopping);
            }
        }
    }
}

/// Does what a client's frame asks, and gives the answer if one is due at once.
fn handle_frame<'a>(
    frame: Bytes,
    gateway: &'a Gateway,
    calls: &mut Calls,
    token_end: &mut TokenEnd<'a>,
) -> Result<Option<ServerFrame>, CloseReason> {
    let ClientFrame { call_id, kind } = ClientFrame::decode(frame)
        .map_err(|_| CloseReason::Malformed("that is not a ClientFrame"))?;
    match kind.ok_or(CloseReason::Malformed("the frame has no kind that this server knows"))? {
        Kind::Start(start) => return calls.start(call_id, start),
        Kind::Ping(number) => {
            return Ok(Some(ServerFrame { pong: Some(number), ..ServerFrame::default() }));
        }
        Kind::Cancel(_) => calls.cancel(call_id),
        Kind::Credit(messages) => calls.grant(call_id, messages),
        Kind::Authorize(token) => {
            if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
                return Err(CloseReason::Malformed("a token is printable ASCII with no spaces"));
            }
            let bearer = Bearer::new(&token).filter(|_| !token.is_empty());
            calls.authorize(bearer.clone());
            *token_end =
                bearer.map_or_else(|| pending().boxed(), |it| watch_token(gateway, it).boxed());
        }
    }
    Ok(None)
}

/// Holds a slot among the sockets of the token's player, until the token's session ends.
async fn watch_token(gateway: &Gateway, bearer: Bearer) -> (CloseReason, Status) {
    // Boxed, so that a socket does not keep room for checking a token.
    let _slot = match Box::pin(gateway.account_slot(bearer.clone())).await {
        Ok(slot) => slot,
        Err(refusal) => return (CloseReason::Crowded, refusal),
    };
    (CloseReason::SessionEnded, gateway.ended(bearer).await)
}
