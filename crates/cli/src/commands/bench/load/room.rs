//! Two guests who play random moves in one room, and check all that they are shown.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use parlour_api::accounts::{StartGuestRequest, StartGuestResponse};
use parlour_api::rooms::*;
use parlour_engine::Pcg32;
use prost::Message;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use super::socket::{Received, Socket};

const ANSWER_WITHIN: Duration = Duration::from_secs(30);
const BOTH: [usize; 2] = [0, 1];

pub struct BenchRoom {
    players: [Player; 2],
    received: mpsc::Receiver<Received>,
    rng: Pcg32,
    room_id: String,
    pub matches_ended: u32,
}

struct Player {
    socket: Socket,
    ticket: String,
    /// The id of the call that brings the views.
    stream: Option<u32>,
    view: Room,
    shown_at: Instant,
    /// The answer to the latest other call, once it has come.
    answer: Option<Vec<u8>>,
}

impl BenchRoom {
    /// Returns once both players see the start of a match.
    pub async fn open(gateway: SocketAddr, game: &str, seed: u64) -> anyhow::Result<Self> {
        let (sender, received) = mpsc::channel(16);
        let host = Player::new(Socket::open(gateway, 0, sender.clone()).await?);
        let players = [host, Player::new(Socket::open(gateway, 1, sender).await?)];
        let (rng, room_id) = (Pcg32::seeded(seed), String::new());
        let mut room = Self { players, received, rng, room_id, matches_ended: 0 };
        room.start_match(game).await?;
        Ok(room)
    }

    /// Makes a move and waits until both have seen it. Gives the time until the mover had.
    ///
    /// After a match's last move, both ask for a rematch and wait for it.
    pub async fn play(&mut self) -> anyhow::Result<Duration> {
        let may_move = |player: &Player| !player.view.legal_moves.is_empty();
        let mover = self.players.iter().position(may_move).context("nobody may move")?;
        let Player { view, ticket, .. } = &self.players[mover];
        let choice = self.rng.below(view.legal_moves.len() as u32) as usize;
        let (text, position) = (view.legal_moves[choice].clone(), view.position);
        let request = MakeMoveRequest {
            room_id: self.room_id.clone(),
            ticket: ticket.clone(),
            match_id: view.match_id.clone(),
            position,
            r#move: text.clone(),
            seat: None,
        };
        let sent = Instant::now();
        self.players[mover].ask("rooms.v1.RoomService/MakeMove", request).await?;
        self.until(|players| players[mover].view.position != position).await?;
        let round_trip = self.players[mover].shown_at - sent;
        self.until(|players| players[mover].answer.is_some()).await?;
        self.until(|players| players[1 - mover].view.position != position).await?;
        for Player { view, .. } in &self.players {
            let shown = view.last_move.as_ref().map(|last| &last.r#move);
            ensure!(view.position == position + 1 && shown == Some(&text), "a move went astray");
        }
        if self.players[mover].view.finished {
            self.play_again().await?;
        }
        Ok(round_trip)
    }

    async fn start_match(&mut self, game: &str) -> anyhow::Result<()> {
        for player in BOTH {
            let (method, request) =
                ("accounts.v1.AccountService/StartGuest", StartGuestRequest::default());
            let guest: StartGuestResponse = self.call(player, method, request).await?;
            self.players[player].socket.authorize(guest.access_token).await?;
        }
        let request = CreateRoomRequest { game: game.to_owned(), seats: 2, ..Default::default() };
        let created: CreateRoomResponse =
            self.call(0, "rooms.v1.RoomService/CreateRoom", request).await?;
        let Room { id, code, .. } = created.room.context("no room was made")?;
        let request = JoinRoomRequest { code, ..Default::default() };
        let joined: JoinRoomResponse =
            self.call(1, "rooms.v1.RoomService/JoinRoom", request).await?;
        for (player, ticket) in self.players.iter_mut().zip([created.ticket, joined.ticket]) {
            player.ticket = ticket.clone();
            let request = WatchRoomRequest { room_id: id.clone(), ticket, ..Default::default() };
            player.stream =
                Some(player.socket.call("rooms.v1.RoomService/WatchRoom", request).await?);
        }
        self.room_id = id.clone();
        let request = StartMatchRequest { room_id: id };
        let _: StartMatchResponse =
            self.call(0, "rooms.v1.RoomService/StartMatch", request).await?;
        self.until(|players| players.iter().all(|player| !player.view.match_id.is_empty())).await
    }

    async fn play_again(&mut self) -> anyhow::Result<()> {
        self.matches_ended += 1;
        let ended = self.players[0].view.match_id.clone();
        for player in &mut self.players {
            let (room_id, ticket) = (self.room_id.clone(), player.ticket.clone());
            let request = RequestRematchRequest { room_id, ticket };
            player.ask("rooms.v1.RoomService/RequestRematch", request).await?;
        }
        let is_ready = |player: &Player| player.answer.is_some() && player.view.match_id != ended;
        self.until(|players| players.iter().all(is_ready)).await
    }

    async fn call<Response: Message + Default>(
        &mut self,
        player: usize,
        method: &str,
        request: impl Message,
    ) -> anyhow::Result<Response> {
        self.players[player].ask(method, request).await?;
        self.until(|players| players[player].answer.is_some()).await?;
        Ok(Response::decode(self.players[player].answer.as_deref().unwrap_or_default())?)
    }

    async fn until(&mut self, holds: impl Fn(&[Player; 2]) -> bool) -> anyhow::Result<()> {
        while !holds(&self.players) {
            let received = timeout(ANSWER_WITHIN, self.received.recv()).await;
            let received =
                received.context("the server gave no answer")?.context("the sockets closed")?;
            self.players[received.player].receive(received)?;
        }
        Ok(())
    }
}

impl Player {
    fn new(socket: Socket) -> Self {
        let (ticket, view, shown_at) = (String::new(), Room::default(), Instant::now());
        Self { socket, ticket, stream: None, view, shown_at, answer: None }
    }

    async fn ask(&mut self, method: &str, request: impl Message) -> anyhow::Result<()> {
        self.answer = None;
        self.socket.call(method, request).await.map(drop)
    }

    fn receive(&mut self, Received { at, frame, .. }: Received) -> anyhow::Result<()> {
        let frame = frame.context("the server closed a socket")?;
        if let Some(end) = frame.end.filter(|end| end.code != 0) {
            bail!("the server refused a call: {}", end.message);
        }
        let response = frame.response.context("the server closed a room")?;
        if self.stream == Some(frame.call_id) {
            self.view = WatchRoomResponse::decode(response)?.room.context("a view was empty")?;
            self.shown_at = at;
        } else {
            self.answer = Some(response.into());
        }
        Ok(())
    }
}
