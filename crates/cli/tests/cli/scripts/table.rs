//! Two guests in one room of a running site.

use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::*;
use parlour_testsite::Person;
use tonic::Status;
use tonic::transport::Channel;

use crate::running::Up;

#[derive(Clone)]
pub struct Table {
    pub rooms: RoomServiceClient<Channel>,
    pub seats: [(Person, String); 2],
    id: String,
}

impl Table {
    pub async fn waiting(up: &Up, game: &str, variant: &str) -> Self {
        let (mut rooms, host, other) = (up.rooms(), up.guest().await, up.guest().await);
        let (game, variant) = (game.into(), variant.into());
        let request = CreateRoomRequest { game, variant, seats: 2, ..Default::default() };
        let created = rooms.create_room(host.asks(request)).await.unwrap().into_inner();
        let Room { id, code, .. } = created.room.unwrap();
        let request = other.asks(JoinRoomRequest { code, ..Default::default() });
        let joined = rooms.join_room(request).await.unwrap().into_inner();
        Self { rooms, seats: [(host, created.ticket), (other, joined.ticket)], id }
    }

    pub async fn playing(up: &Up, game: &str) -> Self {
        let table = Self::waiting(up, game, "").await;
        table.start().await.unwrap();
        table
    }

    pub async fn start(&self) -> Result<(), Status> {
        let request = self.seats[0].0.asks(StartMatchRequest { room_id: self.id.clone() });
        self.rooms.clone().start_match(request).await.map(drop)
    }

    pub async fn seen_by(&self, seat: usize) -> Room {
        let (person, ticket) = &self.seats[seat];
        let request = GetRoomRequest { room_id: self.id.clone(), ticket: ticket.clone() };
        self.rooms.clone().get_room(person.asks(request)).await.unwrap().into_inner().room.unwrap()
    }

    /// Makes moves, each for the seat whose turn it is, and gives the first seat's view.
    pub async fn play(&self, moves: &str) -> Result<Room, Status> {
        for text in moves.split(' ') {
            let Room { position, to_move, .. } = self.seen_by(0).await;
            let (person, ticket) = &self.seats[to_move.unwrap() as usize];
            let (room_id, ticket, r#move) = (self.id.clone(), ticket.clone(), text.into());
            let request =
                MakeMoveRequest { room_id, ticket, position, r#move, ..Default::default() };
            self.rooms.clone().make_move(person.asks(request)).await?;
        }
        Ok(self.seen_by(0).await)
    }
}
