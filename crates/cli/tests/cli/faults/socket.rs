//! A player's WebSocket to a gateway.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use parlour_api::gateway::client_frame::Kind;
use parlour_api::gateway::{ClientFrame, ServerFrame, Start};
use prost::Message as _;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    token: String,
    last_call: u32,
}

impl Socket {
    pub async fn open(gateway: SocketAddr) -> Result<Self, Error> {
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let url = format!("ws://{gateway}/ws");
        let (stream, _) = connect_async_with_config(url, Some(config), true).await?;
        Ok(Self { stream, token: String::new(), last_call: 0 })
    }

    /// Starts a call of the room service, and gives its id.
    pub async fn call(
        &mut self,
        token: String,
        method: &str,
        request: impl prost::Message,
    ) -> Result<u32, Error> {
        if token != self.token {
            self.send(0, Kind::Authorize(token.clone())).await?;
            self.token = token;
        }
        self.last_call += 1;
        let method = format!("/parlour.rooms.v1.RoomService/{method}");
        let start = Start { method, request: request.encode_to_vec().into(), credit: u32::MAX };
        self.send(self.last_call, Kind::Start(start)).await?;
        Ok(self.last_call)
    }

    pub async fn frame(&mut self) -> Result<ServerFrame, Error> {
        loop {
            if let Message::Binary(frame) =
                self.stream.next().await.ok_or(Error::ConnectionClosed)??
            {
                return Ok(ServerFrame::decode(frame).unwrap());
            }
        }
    }

    async fn send(&mut self, call_id: u32, kind: Kind) -> Result<(), Error> {
        let frame = ClientFrame { call_id, kind: Some(kind) };
        self.stream.send(Message::binary(frame.encode_to_vec())).await
    }
}
