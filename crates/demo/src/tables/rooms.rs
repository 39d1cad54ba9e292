//! The rows of this browser's rooms.

use std::cmp::Reverse;

use parlour_api::Refused;
use parlour_api::paging::Page;
use parlour_api::rooms::{ListMyRoomsRequest, ListMyRoomsResponse, WatchMyRoomsResponse};
use parlour_table::{Room, Stage};
use parlour_wire as wire;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::environment::Environment;

const ROOMS: &str = "room/";
/// A finished room is kept for a rematch. Its match stays for good.
const FINISHED_KEPT: usize = 10;

#[derive(Serialize, Deserialize)]
struct StoredRoom {
    opened_ms: u64,
    room: Room,
}

pub(super) fn save(env: &mut Environment, room: Room) {
    let key = key(room.id);
    if room.stage == Stage::Closed {
        return env.rows.delete(key);
    }
    let earlier = env.rows.get::<StoredRoom>(&key).ok().flatten();
    let opened_ms = earlier.map_or(env.now_ms(), |earlier| earlier.opened_ms);
    env.rows.put(key, &StoredRoom { opened_ms, room });
}

pub(super) fn exists(env: &Environment, id: Uuid) -> bool {
    env.rows.has(&key(id))
}

pub(super) fn get(env: &Environment, id: Uuid) -> Result<Room, Refused> {
    Ok(env.rows.get::<StoredRoom>(&key(id))?.ok_or_else(wire::room_not_found)?.room)
}

pub(super) fn newest_first(env: &Environment) -> impl Iterator<Item = Room> + use<> {
    let mut all = env.rows.list::<StoredRoom>(ROOMS);
    all.sort_by_key(|stored| Reverse(stored.opened_ms));
    all.into_iter().map(|stored| stored.room)
}

pub(super) fn unfinished(env: &Environment) -> impl Iterator<Item = Room> {
    newest_first(env).filter(|room| room.awaited().next().is_some())
}

pub(super) fn delete_old(env: &mut Environment) {
    for room in newest_first(env).filter(|room| room.stage == Stage::Finished).skip(FINISHED_KEPT) {
        env.rows.delete(key(room.id));
    }
}

pub(super) fn list_mine(
    env: &Environment,
    request: ListMyRoomsRequest,
) -> Result<ListMyRoomsResponse, Refused> {
    let WatchMyRoomsResponse { mut rooms, your_turn_count } = list(unfinished(env));
    let next_page_token = Page::read(request.page_size, &request.page_token)?.take(&mut rooms);
    Ok(ListMyRoomsResponse { rooms, next_page_token, your_turn_count })
}

pub(super) fn mine(env: &Environment) -> WatchMyRoomsResponse {
    list(newest_first(env).filter(|room| room.concerned().next().is_some()))
}

fn list(rooms: impl Iterator<Item = Room>) -> WatchMyRoomsResponse {
    let rooms = wire::my_rooms(&rooms.collect::<Vec<_>>(), super::player::ID);
    let your_turn_count = rooms.iter().filter(|room| room.your_turn).count() as u32;
    WatchMyRoomsResponse { rooms, your_turn_count }
}

fn key(id: Uuid) -> String {
    format!("{ROOMS}{id}")
}
