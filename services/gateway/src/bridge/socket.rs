//! A WebSocket whose sends never wait: they join a bounded backlog, which drains while it listens.

use std::collections::VecDeque;
use std::error::Error;
use std::future::poll_fn;
use std::task::{Context, Poll, ready};

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use bytes::Bytes;
use futures_util::{SinkExt, StreamExt};
use parlour_api::gateway::ServerFrame;
use prost::Message as _;

use crate::limits;

/// HTTP's 401, among the close codes that are left to applications.
const UNAUTHORIZED: u16 = 4401;
/// HTTP's 429, likewise.
const TOO_MANY: u16 = 4429;

/// Why a socket is closed. The client reads this text in the close frame.
#[derive(Debug, thiserror::Error)]
pub enum CloseReason {
    #[error("the connection is closed")]
    Closed,
    #[error("frames must be binary")]
    Text,
    #[error("{0}")]
    Malformed(&'static str),
    #[error("a frame may have at most {} bytes", limits::REQUEST_BYTES)]
    TooLarge,
    #[error("the client is not reading its frames")]
    Backlog,
    #[error("the client did not answer a ping")]
    Silent,
    #[error("the server is stopping")]
    Stopping,
    #[error("the token's session has ended")]
    SessionEnded,
    #[error("the token's player has too many sockets open")]
    Crowded,
}

impl CloseReason {
    pub const OUTCOMES: [&str; 6] = ["left", "malformed", "slow", "silent", "crowded", "stopping"];

    /// Its label in the metrics.
    pub fn outcome(&self) -> &'static str {
        match self {
            Self::Closed | Self::SessionEnded => "left",
            Self::Text | Self::Malformed(_) | Self::TooLarge => "malformed",
            Self::Backlog => "slow",
            Self::Silent => "silent",
            Self::Crowded => "crowded",
            Self::Stopping => "stopping",
        }
    }

    fn code(&self) -> u16 {
        match self {
            Self::Closed => close_code::NORMAL,
            Self::Text => close_code::UNSUPPORTED,
            Self::Malformed(_) => close_code::PROTOCOL,
            Self::TooLarge => close_code::SIZE,
            Self::Backlog | Self::Silent => close_code::POLICY,
            Self::Stopping => close_code::AWAY,
            Self::SessionEnded => UNAUTHORIZED,
            Self::Crowded => TOO_MANY,
        }
    }
}

impl From<axum::Error> for CloseReason {
    fn from(error: axum::Error) -> Self {
        use tungstenite::Error::{Capacity, Protocol, Utf8};
        use tungstenite::error::ProtocolError;
        match error.source().and_then(|source| source.downcast_ref()) {
            Some(Capacity(_)) => Self::TooLarge,
            Some(Utf8(_)) => Self::Text,
            Some(Protocol(ProtocolError::ResetWithoutClosingHandshake)) => Self::Closed,
            Some(Protocol(_)) => Self::Malformed("that breaks the WebSocket protocol"),
            _ => Self::Closed,
        }
    }
}

/// Sets the socket's bounds. The default buffers of 128 KiB would be most of a player's memory.
pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(1024)
        .write_buffer_size(1024)
        // Only pongs for a client that never reads can pile up here, but any answer must fit.
        .max_write_buffer_size(2 * limits::RESPONSE_BYTES)
        .max_frame_size(limits::REQUEST_BYTES)
        .max_message_size(limits::REQUEST_BYTES)
}

/// One client's socket.
pub struct Socket {
    socket: WebSocket,
    backlog: VecDeque<Message>,
    backlog_bytes: usize,
    needs_flush: bool,
}

impl Socket {
    pub fn new(socket: WebSocket) -> Self {
        Self { socket, backlog: VecDeque::new(), backlog_bytes: 0, needs_flush: false }
    }

    pub fn send_frame(&mut self, frame: &ServerFrame) -> Result<(), CloseReason> {
        self.send(Message::binary(frame.encode_to_vec()))
    }

    /// Queues a message, unless the client has fallen too far behind.
    pub fn send(&mut self, message: Message) -> Result<(), CloseReason> {
        // The next to go doesn't count, so that one large answer is never too much.
        let waiting = self.backlog_bytes - self.backlog.front().map_or(0, queued_bytes);
        if waiting > limits::BACKLOG_BYTES {
            return Err(CloseReason::Backlog);
        }
        self.backlog_bytes += queued_bytes(&message);
        self.backlog.push_back(message);
        Ok(())
    }

    /// Waits for a frame, or `None` for a ping or pong, and writes meanwhile. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Option<Bytes>, CloseReason> {
        let message = poll_fn(|context| match self.poll_drain(context) {
            Poll::Ready(Err(error)) => Poll::Ready(Some(Err(error))),
            Poll::Ready(Ok(())) | Poll::Pending => self.socket.poll_next_unpin(context),
        });
        match message.await.transpose()? {
            Some(Message::Binary(frame)) => Ok(Some(frame)),
            Some(Message::Ping(_) | Message::Pong(_)) => Ok(None),
            Some(Message::Text(_)) => Err(CloseReason::Text),
            Some(Message::Close(_)) | None => Err(CloseReason::Closed),
        }
    }

    /// Sends the backlog and the reason, if the client takes them soon.
    pub async fn close(&mut self, reason: &CloseReason) {
        let frame = CloseFrame { code: reason.code(), reason: reason.to_string().into() };
        let closing = async {
            if poll_fn(|context| self.poll_drain(context)).await.is_ok() {
                let _ = self.socket.send(Message::Close(Some(frame))).await;
            }
            // Closing with input unread resets the connection, and the reason could be lost.
            while let Some(Ok(_)) = self.socket.next().await {}
        };
        let _ = tokio::time::timeout(limits::CLOSE_TIMEOUT, closing).await;
    }

    fn poll_drain(&mut self, context: &mut Context<'_>) -> Poll<Result<(), axum::Error>> {
        while !self.backlog.is_empty() {
            ready!(self.socket.poll_ready_unpin(context))?;
            if let Some(message) = self.backlog.pop_front() {
                self.backlog_bytes -= queued_bytes(&message);
                self.socket.start_send_unpin(message)?;
                self.needs_flush = true;
            }
        }
        if self.needs_flush {
            ready!(self.socket.poll_flush_unpin(context))?;
            self.needs_flush = false;
        }
        Poll::Ready(Ok(()))
    }
}

/// The memory that a queued message takes.
fn queued_bytes(message: &Message) -> usize {
    let payload = if let Message::Binary(frame) = message { frame.len() } else { 0 };
    size_of::<Message>() + payload
}
