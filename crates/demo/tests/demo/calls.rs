//! The demo answers as the rooms service does.

use parlour_api::rooms::*;
use serde_json::json;

use crate::{call, start};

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
