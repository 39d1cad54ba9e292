//! A table in the rooms service, for seeing what reaches it.

use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::*;
use parlour_platform::{Channel, Service};
use parlour_testsite::{Person, TestSite, eventually};

pub struct Table {
    pub client: RoomServiceClient<Channel>,
    pub id: String,
    /// By seat.
    pub tickets: Vec<String>,
}

impl Table {
    /// Connect Four, with these people in its seats.
    pub async fn open(site: &TestSite, people: &[&Person]) -> Self {
        let mut client = RoomServiceClient::new(site.channel(Service::Rooms));
        let request = CreateRoomRequest { game: "connectfour".into(), ..Default::default() };
        let created = client.create_room(people[0].asks(request)).await.unwrap().into_inner();
        let (room, mut tickets) = (created.room.unwrap(), vec![created.ticket]);
        for person in &people[1..] {
            let request = JoinRoomRequest { code: room.code.clone(), ..Default::default() };
            tickets.push(client.join_room(person.asks(request)).await.unwrap().into_inner().ticket);
        }
        Self { client, id: room.id, tickets }
    }

    pub async fn start(&mut self, host: &Person) {
        let request = StartMatchRequest { room_id: self.id.clone() };
        self.client.start_match(host.asks(request)).await.unwrap();
    }

    /// Makes the moves from position `from` on, one column for each digit.
    pub async fn play(&mut self, people: [&Person; 2], from: u32, columns: &str) {
        for (position, column) in (from..).zip(columns.chars()) {
            let seat = position as usize % 2;
            let request = MakeMoveRequest {
                room_id: self.id.clone(),
                ticket: self.tickets[seat].clone(),
                position,
                r#move: column.into(),
                ..Default::default()
            };
            self.client.make_move(people[seat].asks(request)).await.unwrap();
        }
    }

    pub async fn first_seat(&self) -> Seat {
        let request = GetRoomRequest { room_id: self.id.clone(), ticket: String::new() };
        let room = self.client.clone().get_room(request).await.unwrap().into_inner().room;
        room.unwrap().seats.remove(0)
    }

    pub async fn until_first_seat(&self, what: &str, is_so: impl Fn(&Seat) -> bool) {
        eventually(what, async || Some(self.first_seat().await).filter(&is_so)).await;
    }
}
