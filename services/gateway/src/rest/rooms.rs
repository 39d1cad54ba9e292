//! The list of open rooms.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::{Extension, Json};
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{ListOpenRoomsRequest, RoomSummary, Seat};
use parlour_platform::Service;
use serde_json::{Value, json};

use super::{Answer, PageQuery, non_empty, word};
use crate::Gateway;
use crate::address::Address;

/// `GET /api/rooms?page_size=&page_token=`
pub(super) async fn list(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    query: Result<Query<PageQuery>, QueryRejection>,
) -> Answer {
    let Query(PageQuery { page_size, page_token }) = query?;
    let mut client = RoomServiceClient::new(gateway.public_channel(address, Service::Rooms));
    let page =
        client.list_open_rooms(ListOpenRoomsRequest { page_size, page_token }).await?.into_inner();
    Ok(Json(json!({
        "rooms": page.rooms.iter().map(room).collect::<Value>(),
        "next_page_token": non_empty(&page.next_page_token),
    })))
}

fn room(room: &RoomSummary) -> Value {
    let settings = room.settings.unwrap_or_default();
    let if_set = |time: u32| (time > 0).then_some(time);
    json!({
        "id": room.id,
        "code": room.code,
        "game": room.game,
        "variant": room.variant,
        "status": word(room.status().as_str_name(), "ROOM_STATUS_"),
        "seats": room.seats.iter().map(seat).collect::<Value>(),
        "move_seconds": if_set(settings.move_seconds),
        "bank_seconds": if_set(settings.bank_seconds),
        "increment_seconds": if_set(settings.bank_seconds).and(Some(settings.increment_seconds)),
        "move_days": if_set(settings.move_days),
    })
}

fn seat(seat: &Seat) -> Value {
    match (non_empty(&seat.player_id), non_empty(&seat.bot)) {
        (Some(id), _) => json!({
            "player_id": id,
            "name": seat.name,
            "guest": seat.guest,
            "host": seat.host,
            "bot_account": seat.bot_account,
        }),
        (None, Some(bot)) => json!({ "bot": bot }),
        (None, None) => Value::Null,
    }
}
