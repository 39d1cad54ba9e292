//! A client that plays random moves and, like the web app, tries again whenever it is told to.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use parlour_api::gateway::{End, ServerFrame};
use parlour_api::rooms::{
    MakeMoveRequest, RequestRematchRequest, Room, WatchRoomRequest, WatchRoomResponse,
};
use parlour_engine::Pcg32;
use prost::Message;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Error;
use tonic::Code;

use super::history::History;
use super::socket::Socket;
use super::{millis_below, pick};

/// Unless a round is waiting for the move.
const LONGEST_THOUGHT_MILLIS: u32 = 20_000;

/// What the test asks of every player.
#[derive(Clone, Copy, Default)]
pub struct Call {
    /// A table that has not played in this round moves at once.
    pub round: u32,
    /// The round is only for the eager tables.
    pub only_eager: bool,
    /// Play to the end at once, and ask for no rematch.
    pub last_orders: bool,
}

pub struct Player {
    /// 0 or 1, whichever seat they have.
    pub index: usize,
    pub is_eager: bool,
    pub token: watch::Receiver<String>,
    pub room_id: String,
    pub ticket: String,
    pub history: Arc<Mutex<History>>,
    pub calls: watch::Receiver<Call>,
    pub dice: Pcg32,
    pub view: Room,
}

/// What is under way on one socket.
#[derive(Default)]
struct Session {
    stream: Option<u32>,
    stream_has_shown: bool,
    /// The id of a move or a request for a rematch, and the view that it answers.
    action: Option<(u32, Room)>,
    /// The match and position that a successful action has answered.
    answered: Option<(String, u32)>,
    /// Nothing is sent before this.
    resting_until: Option<Instant>,
    thinking_until: Option<Instant>,
    failures: u32,
}

impl Player {
    /// Returns after the table's last match.
    pub async fn play(mut self, gateways: Vec<SocketAddr>) {
        let mut failures = 0;
        // Like a load balancer's, a refused connection goes to the next gateway at once.
        let first = self.dice.below(gateways.len() as u32) as usize;
        for (tries, &gateway) in gateways.iter().cycle().skip(first).enumerate() {
            match Socket::open(gateway).await {
                Ok(socket) => match self.run_session(socket).await {
                    Ok(()) => return,
                    Err(_) => failures = 0,
                },
                Err(_) if tries % gateways.len() == 0 => failures += 1,
                Err(_) => continue,
            }
            sleep(self.backoff(failures)).await;
        }
    }

    async fn run_session(&mut self, mut socket: Socket) -> Result<(), Error> {
        let mut session = Session::default();
        while !self.is_done() {
            if session.resting_until.is_none() {
                self.act(&mut socket, &mut session).await?;
            }
            let wake = session.resting_until.or(session.thinking_until);
            tokio::select! {
                frame = socket.frame() => {
                    let position = self.view.position;
                    self.hear(frame?, &mut session);
                    if self.view.position != position {
                        let thought = millis_below(&mut self.dice, LONGEST_THOUGHT_MILLIS);
                        session.thinking_until = Some(Instant::now() + thought);
                    }
                }
                () = sleep_until(wake.unwrap_or_else(Instant::now)), if wake.is_some() => {
                    if session.resting_until.take().is_none() {
                        session.thinking_until = None;
                    }
                }
                Ok(()) = self.calls.changed() => {}
            }
        }
        Ok(())
    }

    async fn act(&mut self, socket: &mut Socket, session: &mut Session) -> Result<(), Error> {
        let (token, call) = (self.token.borrow().clone(), *self.calls.borrow());
        let (room_id, ticket) = (self.room_id.clone(), self.ticket.clone());
        let (match_id, position) = (self.view.match_id.clone(), self.view.position);
        if session.stream.is_none() {
            let request = WatchRoomRequest { room_id, ticket, ..Default::default() };
            session.stream = Some(socket.call(token, "WatchRoom", request).await?);
            return Ok(());
        }
        let is_answered = session.answered == Some((match_id.clone(), position));
        if !session.stream_has_shown || session.action.is_some() || is_answered {
            return Ok(());
        }
        let owes_move = self.history.lock().unwrap().owes_move(&self.view, call.round);
        let hurried = call.last_orders || (owes_move && (self.is_eager || !call.only_eager));
        let id = if self.view.finished {
            socket.call(token, "RequestRematch", RequestRematchRequest { room_id, ticket }).await?
        } else if !self.view.legal_moves.is_empty() && (hurried || session.thinking_until.is_none())
        {
            let choice = pick(&mut self.dice, &self.view.legal_moves);
            let r#move = self.history.lock().unwrap().send(&self.view, choice, call.round);
            let request =
                MakeMoveRequest { seat: None, room_id, ticket, match_id, position, r#move };
            socket.call(token, "MakeMove", request).await?
        } else {
            return Ok(());
        };
        session.action = Some((id, self.view.clone()));
        Ok(())
    }

    fn hear(&mut self, frame: ServerFrame, session: &mut Session) {
        let is_stream = session.stream == Some(frame.call_id);
        if let Some(response) = frame.response.filter(|_| is_stream) {
            let room = WatchRoomResponse::decode(response).unwrap().room.unwrap();
            self.see(room, session.stream_has_shown);
            (session.stream_has_shown, session.failures) = (true, 0);
        }
        let Some(End { code, reason, message, .. }) = frame.end else { return };
        let answered = if is_stream { None } else { session.action.take().map(|(_, room)| room) };
        if is_stream {
            (session.stream, session.stream_has_shown) = (None, false);
        }
        match (Code::from(code.cast_signed()), answered) {
            (Code::Unavailable, _) => {
                let backoff = self.backoff(session.failures);
                session.failures += u32::from(session.resting_until.is_none());
                session.resting_until.get_or_insert(Instant::now() + backoff);
            }
            (Code::Ok, Some(room)) if !room.finished => {
                self.history.lock().unwrap().acknowledge(&room.match_id, room.position + 1);
                session.answered = Some((room.match_id, room.position));
            }
            // The rematch may have begun with an earlier request, whose answer was lost.
            (Code::Ok | Code::FailedPrecondition, Some(room)) if room.finished => {
                session.answered = Some((room.match_id, room.position));
            }
            (code, _) => panic!("room {} answered {code:?}, {reason}: {message}", self.room_id),
        }
    }

    fn see(&mut self, room: Room, on_the_same_stream: bool) {
        let (id, last) = (&self.room_id, &self.view);
        assert!(room.version >= last.version, "room {id}'s version fell");
        if room.match_id == last.match_id {
            assert!(room.position >= last.position, "room {id} took a move back");
            let skipped = on_the_same_stream && room.position > last.position + 1;
            assert!(!skipped, "room {id}'s stream skipped a move");
        }
        self.history.lock().unwrap().show(self.index, &room);
        self.view = room;
    }

    fn is_done(&self) -> bool {
        let wanted = !self.calls.borrow().last_orders;
        self.view.finished
            && !*self.history.lock().unwrap().of(&self.view).rematch.get_or_insert(wanted)
    }

    /// The web app's: 125 to 250 ms, doubling up to three times.
    fn backoff(&mut self, failures: u32) -> Duration {
        let half: u32 = 125 << failures.min(3);
        Duration::from_millis(half.into()) + millis_below(&mut self.dice, half)
    }
}
