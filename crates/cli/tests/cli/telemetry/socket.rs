//! A guest who plays over the WebSocket bridge.

use futures_util::{SinkExt, StreamExt};
use parlour_api::accounts::StartGuestResponse;
use parlour_api::gateway::client_frame::Kind;
use parlour_api::gateway::{ClientFrame, ServerFrame, Start};
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{CreateRoomRequest, MakeMoveRequest, StartMatchRequest};
use prost::Message;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message::Binary;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use tonic::Request;

use super::process::Process;

pub const MAKE_MOVE: &str = "parlour.rooms.v1.RoomService/MakeMove";
/// A trace of the client's own, which it asks to have sampled.
pub const TRACEPARENT: &str = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";

pub struct Guest {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub session: StartGuestResponse,
}

impl Guest {
    pub async fn enter(gateway: &Process) -> Self {
        let url = gateway.url().await.replace("http:", "ws:") + "/ws";
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("traceparent", TRACEPARENT.parse().unwrap());
        let socket = connect_async(request).await.unwrap().0;
        let mut guest = Self { socket, session: StartGuestResponse::default() };
        guest.session = guest.call("parlour.accounts.v1.AccountService/StartGuest", ()).await;
        guest.send(0, Kind::Authorize(guest.session.access_token.clone())).await;
        guest
    }

    /// Starts a match against a bot at `rooms`, and gives a first move for it.
    pub async fn open_table(&self, rooms: &Process) -> MakeMoveRequest {
        let mut rooms = RoomServiceClient::new(rooms.channel().await);
        let table = CreateRoomRequest { game: "connectfour".into(), ..Default::default() };
        let created = rooms.create_room(self.asks(table)).await.unwrap().into_inner();
        let room_id = created.room.unwrap().id;
        rooms.start_match(self.asks(StartMatchRequest { room_id: room_id.clone() })).await.unwrap();
        MakeMoveRequest {
            room_id,
            ticket: created.ticket,
            r#move: "4".into(),
            ..Default::default()
        }
    }

    /// Makes a call that must succeed.
    pub async fn call<T: Message + Default>(&mut self, method: &str, request: impl Message) -> T {
        let (method, request) = (format!("/{method}"), request.encode_to_vec().into());
        self.send(1, Kind::Start(Start { method, request, ..Start::default() })).await;
        loop {
            if let Binary(frame) = self.socket.next().await.unwrap().unwrap() {
                let ServerFrame { response, end, .. } = ServerFrame::decode(frame).unwrap();
                return T::decode(response.unwrap_or_else(|| panic!("{end:?}"))).unwrap();
            }
        }
    }

    /// A native request, which also asks to be traced.
    pub fn asks<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        let bearer = format!("Bearer {}", self.session.access_token);
        request.metadata_mut().insert("authorization", bearer.parse().unwrap());
        request.metadata_mut().insert("traceparent", TRACEPARENT.parse().unwrap());
        request
    }

    async fn send(&mut self, call_id: u32, kind: Kind) {
        let frame = ClientFrame { call_id, kind: Some(kind) }.encode_to_vec();
        self.socket.send(Binary(frame.into())).await.unwrap();
    }
}
