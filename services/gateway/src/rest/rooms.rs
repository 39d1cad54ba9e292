//! The list of open rooms.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{ListOpenRoomsRequest, RoomSummary, Seat};
use parlour_platform::Service;
use serde_json::{Value, json};

use super::{Answer, non_empty, word};
use crate::Gateway;

/// `GET /api/rooms`
pub async fn list(State(gateway): State<Arc<Gateway>>) -> Answer {
    let mut client = RoomServiceClient::new(gateway.context.peers.channel(Service::Rooms));
    let rooms = client.list_open_rooms(ListOpenRoomsRequest {}).await?.into_inner().rooms;
    Ok(Json(json!({ "rooms": rooms.iter().map(room).collect::<Value>() })))
}

fn room(room: &RoomSummary) -> Value {
    json!({
        "id": room.id,
        "code": room.code,
        "game": room.game,
        "variant": room.variant,
        "status": word(room.status().as_str_name(), "ROOM_STATUS_"),
        "seats": room.seats.iter().map(seat).collect::<Value>(),
        "move_seconds": room.settings.map(|rules| rules.move_seconds).filter(|&time| time > 0),
    })
}

fn seat(seat: &Seat) -> Value {
    match (non_empty(&seat.player_id), non_empty(&seat.bot)) {
        (Some(id), _) => json!({ "player_id": id, "name": seat.name, "host": seat.host }),
        (None, Some(bot)) => json!({ "bot": bot }),
        (None, None) => Value::Null,
    }
}
