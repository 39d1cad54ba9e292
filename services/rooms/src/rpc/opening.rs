//! Opening a new room.

use parlour_api::rooms::CreateRoomRequest;
use parlour_platform::{Caller, secret};
use parlour_table::{Room, RoomCode, TicketHash};
use uuid::Uuid;

use super::Rooms;
use crate::error::Error;
use crate::store::LIST_LIMIT;
use crate::wire;

/// With half of all codes in use, this many draws fail once in a million times.
const CODE_DRAWS: usize = 20;

impl Rooms {
    /// Stores a room with `host` in its first seat, under a code that is free.
    pub(super) async fn open_room(
        &self,
        host: &Caller,
        ticket: TicketHash,
        request: CreateRoomRequest,
    ) -> Result<Uuid, Error> {
        let rules = wire::rules(&self.catalog, &request.game, request.seats, &request.variant)?;
        let random_code = || RoomCode::from_random(secret::random_u64());
        let settings = wire::settings_from(request.settings);
        let mut room = Room::new(secret::random_id(), random_code(), &rules, settings)?;
        room.admit(host.id, host.name.clone(), ticket)?;
        if self.store.rooms_of(host.id).await?.len() >= LIST_LIMIT {
            return Err(Error::TooManyRooms(LIST_LIMIT));
        }
        for _ in 0..CODE_DRAWS {
            if self.store.insert(&room).await? {
                if room.is_listed() {
                    self.open.announce_change().await;
                }
                return Ok(room.id);
            }
            room.code = random_code();
        }
        Err(Error::NoFreeCode)
    }
}
