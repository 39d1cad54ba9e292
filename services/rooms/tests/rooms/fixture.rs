//! Players who talk to the service as any client would.

use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::*;
use parlour_platform::{Channel, Service, status};
use parlour_testsite::{Person, TestSite};
use sqlx::{Postgres, Transaction};
use tonic::{Code, Status, Streaming};

/// Seat 0 wins Connect Four with these moves.
pub const FIRST_SEAT_WINS: &str = "1 2 1 2 1 2 1";

pub fn rooms(site: &TestSite) -> RoomServiceClient<Channel> {
    RoomServiceClient::new(site.channel(Service::Rooms))
}

pub async fn stored_match(site: &TestSite, id: &str) -> Match {
    let mut matches = MatchServiceClient::new(site.channel(Service::Rooms));
    let answer = matches.get_match(GetMatchRequest { match_id: id.into() }).await;
    answer.unwrap().into_inner().r#match.unwrap()
}

/// A transaction in which the journal's triggers are off.
pub async fn unguarded(site: &TestSite) -> Transaction<'static, Postgres> {
    let mut transaction = site.database().begin().await.unwrap();
    let unguard = sqlx::query("set local session_replication_role = replica");
    unguard.execute(&mut *transaction).await.unwrap();
    transaction
}

/// A refusal as its code and reason.
#[track_caller]
pub fn refusal<T: std::fmt::Debug>(result: Result<T, Status>) -> (Code, String) {
    let status = result.unwrap_err();
    (status.code(), status::reason(&status).unwrap_or_default())
}

/// The next view that `wanted` accepts.
pub async fn next_where(
    views: &mut Streaming<WatchRoomResponse>,
    wanted: impl Fn(&Room) -> bool,
) -> Room {
    loop {
        let room = views.message().await.unwrap().expect("the stream ended").room.unwrap();
        if wanted(&room) {
            return room;
        }
    }
}

/// A person with a ticket.
#[derive(Clone)]
pub struct Seated {
    pub person: Person,
    pub room_id: String,
    pub code: String,
    pub ticket: String,
    pub client: RoomServiceClient<Channel>,
}

impl Seated {
    pub async fn create(site: &TestSite, person: &Person, request: CreateRoomRequest) -> Self {
        let answer = rooms(site).create_room(person.asks(request)).await.unwrap().into_inner();
        Self::new(site, person, answer.room.unwrap(), answer.ticket)
    }

    pub async fn host(site: &TestSite, person: &Person, game: &str, seats: u32) -> Self {
        let request = CreateRoomRequest { game: game.into(), seats, ..Default::default() };
        Self::create(site, person, request).await
    }

    pub async fn join(site: &TestSite, person: &Person, code: &str) -> Result<Self, Status> {
        let request = JoinRoomRequest { code: code.into(), new_seat: false, ..Default::default() };
        let answer = rooms(site).join_room(person.asks(request)).await?.into_inner();
        Ok(Self::new(site, person, answer.room.unwrap(), answer.ticket))
    }

    /// A running match between these people, in this order.
    pub async fn playing<const N: usize>(
        site: &TestSite,
        game: &str,
        people: [&Person; N],
    ) -> [Self; N] {
        let mut seated = vec![Self::host(site, people[0], game, N as u32).await];
        for person in &people[1..] {
            seated.push(Self::join(site, person, &seated[0].code).await.unwrap());
        }
        seated[0].start().await;
        std::array::from_fn(|seat| seated[seat].clone())
    }

    /// A running Connect Four match between two new guests.
    pub async fn pair(site: &TestSite) -> [Self; 2] {
        Self::playing(site, "connectfour", [&site.guest("Ann").await, &site.guest("Ben").await])
            .await
    }

    fn new(site: &TestSite, person: &Person, room: Room, ticket: String) -> Self {
        Self {
            person: person.clone(),
            room_id: room.id,
            code: room.code,
            ticket,
            client: rooms(site),
        }
    }

    pub fn ids(&self) -> (String, String) {
        (self.room_id.clone(), self.ticket.clone())
    }

    pub async fn start(&self) -> Room {
        let request = self.person.asks(StartMatchRequest { room_id: self.room_id.clone() });
        self.client.clone().start_match(request).await.unwrap().into_inner().room.unwrap()
    }

    pub async fn answer(&self, position: u32, text: &str) -> Result<u32, Status> {
        let (room_id, ticket) = self.ids();
        let request = MakeMoveRequest {
            room_id,
            ticket,
            position,
            r#move: text.into(),
            ..Default::default()
        };
        Ok(self.client.clone().make_move(self.person.asks(request)).await?.into_inner().position)
    }

    pub async fn try_look(&self) -> Result<Room, Status> {
        let (room_id, ticket) = self.ids();
        let request = self.person.asks(GetRoomRequest { room_id, ticket });
        Ok(self.client.clone().get_room(request).await?.into_inner().room.unwrap())
    }

    pub async fn look(&self) -> Room {
        self.try_look().await.unwrap()
    }

    pub async fn watch(&self) -> Streaming<WatchRoomResponse> {
        let (room_id, ticket) = self.ids();
        let request = self.person.asks(WatchRoomRequest { room_id, ticket, ..Default::default() });
        self.client.clone().watch_room(request).await.unwrap().into_inner()
    }

    pub async fn resign(&self) -> Room {
        let (room_id, ticket) = self.ids();
        let request = self.person.asks(ResignRequest { room_id, ticket, seat: None });
        self.client.clone().resign(request).await.unwrap().into_inner().room.unwrap()
    }

    /// The room as joining it again shows it.
    pub async fn rejoin(&self) -> Room {
        let request = self.person.asks(JoinRoomRequest {
            code: self.code.clone(),
            new_seat: false,
            ..Default::default()
        });
        self.client.clone().join_room(request).await.unwrap().into_inner().room.unwrap()
    }

    pub fn through(self, channel: Channel) -> Self {
        Self { client: RoomServiceClient::new(channel), ..self }
    }

    pub fn as_spectator(&self) -> Self {
        Self { ticket: String::new(), ..self.clone() }
    }
}

/// Plays a two-seat match from its start, and gives its id.
pub async fn play(seats: &[Seated; 2], moves: &str) -> String {
    for (position, text) in (0..).zip(moves.split(' ')) {
        assert_eq!(
            seats[position as usize % 2].answer(position, text).await.unwrap(),
            position + 1
        );
    }
    seats[0].look().await.match_id
}
