//! Reviews, with no server and no model.

use parlour_api::experiments::*;
use parlour_api::rooms::*;
use serde_json::json;

use crate::{NOW, call, start};

#[test]
fn a_review_is_computed_step_by_step_and_kept() {
    let mut server = start("tables", &json!({}));
    let settings = Some(RoomSettings { auto_start: true, ..Default::default() });
    let create = CreateRoomRequest { game: "connectfour".into(), settings, ..Default::default() };
    let CreateRoomResponse { room, ticket } = call(&mut server, "RoomService/CreateRoom", create);
    let room_id = room.unwrap().id;
    let (id, seat) = (room_id.clone(), 1);
    let take = TakeSeatRequest { room_id: id, ticket: ticket.clone(), seat, ..Default::default() };
    let TakeSeatResponse { room } = call(&mut server, "RoomService/TakeSeat", take);
    let match_id = room.unwrap().match_id;
    for (position, column) in (0..).zip("4 1 4 1 4 1 7 1".split(' ')) {
        let (room_id, ticket, r#move) = (room_id.clone(), ticket.clone(), column.to_owned());
        let request = MakeMoveRequest { room_id, ticket, position, r#move, ..Default::default() };
        let _: MakeMoveResponse = call(&mut server, "RoomService/MakeMove", request);
    }

    let request = StartReviewRequest { match_id: match_id.clone() };
    let StartReviewResponse { review } = call(&mut server, "ReviewService/StartReview", request);
    assert_eq!(review.map(|it| (it.done, it.total)), Some((0, 9)));
    while server.advance(NOW).is_some_and(|wait| wait.is_zero()) {}

    let mut reopened = start("tables", &json!(server.take_changes()));
    let request = GetReviewRequest { match_id };
    let GetReviewResponse { review } = call(&mut reopened, "ReviewService/GetReview", request);
    let review = review.unwrap();
    assert_eq!((review.status(), review.chances.len()), (ExperimentStatus::Finished, 9));
    let missed = review.mistakes.into_iter().find(|it| it.position == 7).unwrap();
    assert_eq!(missed.better.unwrap().r#move, "4");
}
