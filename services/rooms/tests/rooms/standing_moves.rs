//! What the archive, the statistics and the lab make of takebacks and of matches that were played on.

use parlour_api::rooms::list_played_matches_response::LeftOut;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::TestSite;

use crate::fixture::{Seated, play, stored_match};
use crate::statistics::{records, tally};

/// Ann takes back her second move, and then wins.
async fn won_after_a_takeback(site: &TestSite) -> ([Seated; 2], String) {
    let seats = Seated::pair(site).await;
    let (id, [ann, ben]) = (play(&seats, "1 2 7 2").await, &seats);
    let (room_id, ticket) = ann.ids();
    let ask = ann.person.asks(RequestTakebackRequest { room_id, ticket, position: None });
    ann.client.clone().request_takeback(ask).await.unwrap();
    let (room_id, ticket) = ben.ids();
    let agree = AnswerTakebackRequest { room_id, ticket, accept: true, takeback_id: 0 };
    ben.client.clone().answer_takeback(ben.person.asks(agree)).await.unwrap();
    for (position, text) in (5..).zip(["1", "2", "1", "2", "1"]) {
        seats[(position as usize + 1) % 2].answer(position, text).await.unwrap();
    }
    (seats, id)
}

#[tokio::test]
async fn a_stored_match_has_one_entry_for_each_position() {
    let site = TestSite::start().await;
    let (_, match_id) = won_after_a_takeback(&site).await;
    let stored = stored_match(&site, &match_id).await;
    assert!(stored.verified && stored.moves.len() == 10);
    let told = stored.moves[1..6].iter().map(|it| (&*it.r#move, it.taken_back, it.back_to));
    let expected = [
        ("2", false, None),
        ("7", true, None),
        ("2", true, None),
        ("takeback", false, Some(2)),
        ("1", false, None),
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);

    let frame = async |position| {
        let request = GetFrameRequest { match_id: match_id.clone(), position, seat: None };
        let mut matches = MatchServiceClient::new(site.channel(Service::Rooms));
        matches.get_frame(request).await.unwrap().into_inner()
    };
    let (before, after) = (frame(2).await, frame(5).await);
    assert_eq!((after.position, after.view_json), (5, before.view_json));
    assert_eq!(after.last_move.unwrap().back_to, Some(2));
}

#[tokio::test]
async fn a_takeback_keeps_a_match_from_the_lab_and_playing_on_from_the_statistics_too() {
    let site = TestSite::start().await;
    let ([ann, ben], match_id) = won_after_a_takeback(&site).await;
    let origin = Some(MatchPosition { match_id: match_id.clone(), position: 8 });
    let request = CreateRoomRequest { origin, seat: Some(0), ..Default::default() };
    let ann = Seated::create(&site, &ann.person, request).await;
    let ben = Seated::join(&site, &ben.person, &ann.code).await.unwrap();
    let id = ann.start().await.match_id;
    assert_eq!(stored_match(&site, &id).await.origin.unwrap().snapshot_json, "");
    ben.answer(0, "2").await.unwrap();
    ann.answer(1, "1").await.unwrap();

    let stored = stored_match(&site, &id).await;
    let origin = stored.origin.unwrap();
    assert!(stored.verified && stored.ending.is_some() && !origin.snapshot_json.is_empty());
    assert_eq!((origin.match_id, origin.position, origin.moves), (match_id, 8, 5));
    assert_eq!(records(&site, &ann.person).await[0].against_people, tally(1, 0, 0, 0));

    let request = ListPlayedMatchesRequest { game: "connectfour".into(), ..Default::default() };
    let mut internal = RoomInternalServiceClient::new(site.internal(Service::Rooms));
    let page = internal.list_played_matches(request).await.unwrap().into_inner();
    let left_out = LeftOut { from_position: 1, with_takebacks: 1, ..Default::default() };
    assert_eq!((page.total, page.matches.len(), page.left_out), (1, 0, Some(left_out)));
}
