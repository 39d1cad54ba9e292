//! One player's WebSocket.

use std::net::SocketAddr;

use anyhow::Context;
use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use parlour_api::gateway::client_frame::Kind;
use parlour_api::gateway::{ClientFrame, ServerFrame, Start};
use prost::Message as _;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// A frame, or `None` for the socket's end.
pub struct Received {
    pub player: usize,
    pub at: Instant,
    pub frame: Option<ServerFrame>,
}

pub struct Socket {
    sink: SplitSink<WebSocketStream<TcpStream>, Message>,
    last_call: u32,
}

impl Socket {
    /// A task of its own listens, so that pings are answered while the player waits.
    pub async fn open(
        gateway: SocketAddr,
        player: usize,
        sender: mpsc::Sender<Received>,
    ) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(gateway).await.context("can't open a socket")?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let opening = client_async_with_config(format!("ws://{gateway}/ws"), stream, Some(config));
        let (sink, mut messages) = opening.await?.0.split();
        tokio::spawn(async move {
            let listen = async {
                while let Some(Ok(message)) = messages.next().await {
                    if let Message::Binary(bytes) = message {
                        let frame = ServerFrame::decode(bytes).ok();
                        let _ = sender.send(Received { player, at: Instant::now(), frame }).await;
                    }
                }
                let _ = sender.send(Received { player, at: Instant::now(), frame: None }).await;
            };
            tokio::select! {
                () = listen => {}
                () = sender.closed() => {}
            }
        });
        Ok(Self { sink, last_call: 0 })
    }

    pub async fn authorize(&mut self, token: String) -> anyhow::Result<()> {
        self.send(0, Kind::Authorize(token)).await
    }

    /// Starts a call, and gives its id.
    pub async fn call(
        &mut self,
        method: &str,
        request: impl prost::Message,
    ) -> anyhow::Result<u32> {
        self.last_call += 1;
        let (method, request) = (format!("/parlour.{method}"), request.encode_to_vec().into());
        self.send(self.last_call, Kind::Start(Start { method, request, credit: u32::MAX })).await?;
        Ok(self.last_call)
    }

    async fn send(&mut self, call_id: u32, kind: Kind) -> anyhow::Result<()> {
        let frame = ClientFrame { call_id, kind: Some(kind) };
        Ok(self.sink.send(Message::binary(frame.encode_to_vec())).await?)
    }
}
