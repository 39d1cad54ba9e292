//! A client of the bridge.

use futures_util::{SinkExt, StreamExt};
use parlour_api::gateway::client_frame::Kind;
use parlour_api::gateway::{ClientFrame, End, ServerFrame, Start};
use parlour_api::rooms::WatchRoomResponse;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::services::WATCH_ROOM;
use crate::site::Site;

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

pub fn message(call_id: u32, kind: Kind) -> Message {
    Message::binary(prost::Message::encode_to_vec(&ClientFrame { call_id, kind: Some(kind) }))
}

pub fn start(method: &str, request: impl prost::Message) -> Kind {
    Kind::Start(Start { method: method.into(), request: request.encode_to_vec().into(), credit: 0 })
}

pub fn watch(credit: u32) -> Kind {
    Kind::Start(Start { method: WATCH_ROOM.into(), credit, ..Start::default() })
}

pub fn response<T: prost::Message + Default>(frame: &ServerFrame) -> T {
    T::decode(frame.response.clone().unwrap()).unwrap()
}

impl Socket {
    pub async fn open(site: &Site) -> Self {
        Self::open_from(site, None).await.unwrap()
    }

    pub async fn open_from(site: &Site, origin: Option<&str>) -> Result<Self, Error> {
        Self::open_with(site, origin.map(|origin| ("origin", origin)).as_slice()).await
    }

    pub async fn open_with(site: &Site, headers: &[(&'static str, &str)]) -> Result<Self, Error> {
        let mut request = format!("ws://{}/ws", site.address).into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        Ok(Self(connect_async(request).await?.0))
    }

    pub async fn send(&mut self, call_id: u32, kind: Kind) {
        self.0.send(message(call_id, kind)).await.unwrap();
    }

    pub async fn frame(&mut self) -> ServerFrame {
        loop {
            match self.0.next().await.unwrap().unwrap() {
                Message::Binary(frame) => return prost::Message::decode(frame).unwrap(),
                other => assert!(other.is_ping(), "{other:?}"),
            }
        }
    }

    /// The code and reason of the next frame, which must end a call.
    pub async fn end(&mut self) -> (tonic::Code, String) {
        let End { code, reason, .. } = self.frame().await.end.unwrap();
        (i32::try_from(code).unwrap().into(), reason)
    }

    /// The position in the next frame, which must be a room's update.
    pub async fn position(&mut self) -> u32 {
        response::<WatchRoomResponse>(&self.frame().await).room.unwrap().position
    }

    /// Checks that the socket is alive and that the server had nothing else to say.
    pub async fn assert_quiet(&mut self) {
        for number in 0..3 {
            self.send(0, Kind::Ping(number)).await;
            let pong = ServerFrame { pong: Some(number), ..ServerFrame::default() };
            assert_eq!(self.frame().await, pong);
        }
    }

    /// Reads on until the server closes the socket, and gives its code and reason.
    pub async fn close_frame(mut self) -> (u16, String) {
        loop {
            if let Message::Close(Some(frame)) = self.0.next().await.unwrap().unwrap() {
                return (frame.code.into(), frame.reason.to_string());
            }
        }
    }
}
