//! A player's own list of rooms, with those first that wait for them. It loads no room.

use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use parlour_api::paging::{Key, LARGEST_SIZE, Page};
use parlour_api::rooms::{
    self as api, ListMyRoomsRequest, ListMyRoomsResponse, RoomSummary, WatchMyRoomsResponse,
};
use parlour_platform::status::from_database;
use parlour_platform::{Bus, Clock, Context};
use parlour_rooms_core::RoomRequest;
use parlour_table::{PlayerId, Room, Stage, UnixTime, WaitingTurn};
use parlour_wire as wire;
use tokio::time::{sleep, timeout};
use tonic::Status;
use uuid::Uuid;

use crate::cluster::Router;
use crate::live::topic_of_player;
use crate::store::Store;

/// The bus may drop a notice without a word.
const READ_AT_LEAST_EVERY: Duration = Duration::from_mins(1);
/// Changes that come faster than this share one read.
const READ_AT_MOST_EVERY: Duration = Duration::from_millis(200);
/// The loaded rooms that have not answered by then are listed as they are stored.
const LOOK_TIMEOUT: Duration = Duration::from_secs(1);
const LOOKS_AT_ONCE: usize = 8;

#[derive(Clone)]
pub(crate) struct MyRooms {
    store: Store,
    router: Router,
    bus: Bus,
    clock: Clock,
}

impl MyRooms {
    pub(crate) fn new(context: &Context, store: Store, router: Router) -> Self {
        Self { store, router, bus: context.bus.clone(), clock: context.clock.clone() }
    }

    pub(crate) async fn page(
        &self,
        player: PlayerId,
        request: &ListMyRoomsRequest,
    ) -> Result<ListMyRoomsResponse, Status> {
        let page = Page::<Bookmark>::read(request.page_size, &request.page_token)?;
        let mut stored = self.store.awaiting(player).await.map_err(from_database)?;
        let loaded = Vec::from_iter(stored.iter_mut().filter(|it| !it.is_waiting));
        let looks = stream::iter(loaded)
            .for_each_concurrent(LOOKS_AT_ONCE, |it| self.bring_up_to_date(&mut it.room));
        let _ = timeout(LOOK_TIMEOUT, looks).await;
        let rooms = wire::my_rooms(&Vec::from_iter(stored.into_iter().map(|it| it.room)), player);
        let your_turn_count = count_turns(&rooms);
        let skipped = page.after.map_or(0, |bookmark| bookmark.rooms_up_to_it(&rooms));
        let mut numbered = Vec::from_iter(rooms.into_iter().zip(0..).skip(skipped));
        let next_page_token = page.cut(&mut numbered, |(last, index)| Bookmark::at(last, *index));
        let rooms = numbered.into_iter().map(|(room, _)| room).collect();
        Ok(ListMyRoomsResponse { rooms, next_page_token, your_turn_count })
    }

    /// The list as it is stored, with the results that the player has missed, now and after each
    /// change. It is read only as fast as its caller takes it, so a slow one queues nothing.
    pub(crate) fn watch(
        &self,
        player: PlayerId,
    ) -> impl Stream<Item = Result<WatchMyRoomsResponse, Status>> + use<> {
        let start = (self.store.clone(), self.bus.subscribe(&topic_of_player(player)), None);
        stream::try_unfold(start, move |(store, mut changes, shown)| async move {
            loop {
                if shown.is_some() {
                    sleep(READ_AT_MOST_EVERY).await;
                    changes.until_stale(READ_AT_LEAST_EVERY).await;
                }
                let list = first_page(&store, player).await.map_err(from_database)?;
                if shown.as_ref() != Some(&list) {
                    return Ok(Some((list.clone(), (store, changes, Some(list)))));
                }
            }
        })
    }

    /// While its players are there, a table does not store whose turn it is, so it is asked.
    async fn bring_up_to_date(&self, room: &mut Room) {
        if room.stage != Stage::Playing {
            return;
        }
        let look = self.router.send(room.id, RoomRequest::Look(None));
        let Ok(Some(api::Room { to_act, position, .. })) = look.await else { return };
        let since = UnixTime::from(self.clock.now());
        let turn = |seat| {
            let stored = room.waiting.turns.iter().find(|turn| turn.seat == seat);
            let stored = stored.filter(|_| room.waiting.position == position).cloned();
            stored.unwrap_or(WaitingTurn { seat, since, deadline: None, is_present: true })
        };
        let is_persons = |&seat: &usize| {
            room.seats.get(seat).and_then(|it| it.person()).is_some_and(|it| !it.resigned)
        };
        let seats = to_act.into_iter().map(|seat| seat as usize).filter(is_persons);
        room.waiting.turns = seats.map(turn).collect();
    }
}

async fn first_page(store: &Store, player: PlayerId) -> sqlx::Result<WatchMyRoomsResponse> {
    let stored = Vec::from_iter(store.concerning(player).await?.into_iter().map(|it| it.room));
    let mut rooms = wire::my_rooms(&stored, player);
    let your_turn_count = count_turns(&rooms);
    rooms.truncate(LARGEST_SIZE as usize);
    Ok(WatchMyRoomsResponse { rooms, your_turn_count })
}

fn count_turns(rooms: &[RoomSummary]) -> u32 {
    rooms.iter().filter(|room| room.your_turn).count() as u32
}

/// The last room of a page. Turns come and go, so the list has no lasting order to page by.
#[derive(Clone, Copy, PartialEq)]
struct Bookmark {
    room: Uuid,
    your_turn: bool,
    /// How many rooms came before it.
    index: u32,
}

impl Bookmark {
    fn at(room: &RoomSummary, index: u32) -> Self {
        Self { room: room.id.parse().unwrap_or_default(), your_turn: room.your_turn, index }
    }

    /// If its room has ended or moved to the other part of the list, the next has taken its place.
    fn rooms_up_to_it(self, rooms: &[RoomSummary]) -> usize {
        let found = rooms.iter().position(|room| Self::at(room, self.index) == self);
        found.map_or(rooms.len().min(self.index as usize), |index| index + 1)
    }
}

impl Key for Bookmark {
    fn to_bytes(self) -> Vec<u8> {
        [self.room.as_bytes(), &self.index.to_be_bytes()[..], &[self.your_turn.into()]].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (room, rest) = bytes.split_first_chunk()?;
        let (index, &[your_turn]) = rest.split_first_chunk()? else { return None };
        let (room, index) = (Uuid::from_bytes(*room), u32::from_be_bytes(*index));
        Some(Self { room, your_turn: your_turn != 0, index })
    }
}
