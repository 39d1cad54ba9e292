//! The demo answers as the rooms service does.

use parlour_api::rooms::*;
use serde_json::json;

use crate::{NOW, call, start};

const REQUEST_ID: &str = "5f0c3a52-6f0e-4d0c-9a53-0c6a1d0e7b11";

fn table() -> CreateRoomRequest {
    let (game, request_id) = ("connectfour".into(), REQUEST_ID.into());
    CreateRoomRequest { game, seats: 2, request_id, ..Default::default() }
}

#[test]
fn a_repeated_request_opens_one_room_and_one_run() {
    let server = &mut start("tables", &json!({}));
    let [first, again]: [CreateRoomResponse; 2] =
        [(); 2].map(|()| call(server, "RoomService/CreateRoom", table()));
    assert_eq!((first.room.unwrap().id, first.ticket), (again.room.unwrap().id, again.ticket));

    let (game, opening, request_id) = ("mines".into(), "o4,4".into(), REQUEST_ID.into());
    let run = StartRunRequest { game, opening, request_id, ..Default::default() };
    let [first, again]: [StartRunResponse; 2] =
        [(); 2].map(|()| call(server, "RunService/StartRun", run.clone()));
    assert_eq!(first.run, again.run);
}

#[test]
fn a_resumed_stream_begins_with_the_moves_that_it_missed() {
    let server = &mut start("tables", &json!({}));
    let CreateRoomResponse { room, ticket } = call(server, "RoomService/CreateRoom", table());
    let room_id = room.unwrap().id;
    let _: StartMatchResponse =
        call(server, "RoomService/StartMatch", StartMatchRequest { room_id: room_id.clone() });
    let request = MakeMoveRequest {
        room_id: room_id.clone(),
        ticket: ticket.clone(),
        r#move: "4".into(),
        ..Default::default()
    };
    let _: MakeMoveResponse = call(server, "RoomService/MakeMove", request);

    let watch = WatchRoomRequest { room_id, ticket, after_position: Some(0), ..Default::default() };
    let first: WatchRoomResponse = call(server, "RoomService/WatchRoom", watch);
    assert_eq!(first.missed_moves, [first.room.unwrap().last_move.unwrap()]);
}

#[test]
fn a_match_over_days_has_hints_and_takebacks_and_is_listed_with_its_deadline() {
    let server = &mut start("tables", &json!({}));
    let settings = Some(RoomSettings { move_days: 2, ..Default::default() });
    let CreateRoomResponse { room, ticket } =
        call(server, "RoomService/CreateRoom", CreateRoomRequest { settings, ..table() });
    let room_id = room.unwrap().id;
    let _: StartMatchResponse =
        call(server, "RoomService/StartMatch", StartMatchRequest { room_id: room_id.clone() });
    let ids = || (room_id.clone(), ticket.clone());

    let (room_id, ticket) = ids();
    let GetHintResponse { r#move, .. } =
        call(server, "RoomService/GetHint", GetHintRequest { room_id, ticket });
    let (room_id, ticket) = ids();
    let request = MakeMoveRequest { room_id, ticket, r#move, ..Default::default() };
    let _: MakeMoveResponse = call(server, "RoomService/MakeMove", request);
    let (room_id, ticket) = ids();
    let request = RequestTakebackRequest { room_id, ticket, position: Some(1) };
    let RequestTakebackResponse { room } = call(server, "RoomService/RequestTakeback", request);
    assert_eq!(room.map(|room| (room.position, room.to_move)), Some((2, Some(0))));

    let mine: WatchMyRoomsResponse =
        call(server, "RoomService/WatchMyRooms", WatchMyRoomsRequest {});
    assert_eq!(mine.your_turn_count, 1);
    assert_eq!(mine.rooms[0].deadline.unwrap().seconds as u64, NOW.as_secs() + 2 * 24 * 3600);
}
