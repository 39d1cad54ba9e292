//! Takebacks, hints, time banks and playing on, as a client meets them.

use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::TestSite;
use tonic::{Code, Status};

use crate::fixture::{FIRST_SEAT_WINS, Seated, next_where, play, refusal, rooms, stored_match};

impl Seated {
    pub async fn ask_takeback(&self, position: u32) -> Result<Room, Status> {
        let (room_id, ticket) = self.ids();
        let request = RequestTakebackRequest { room_id, ticket, position: Some(position) };
        let answer = self.client.clone().request_takeback(self.person.asks(request)).await?;
        Ok(answer.into_inner().room.unwrap())
    }

    pub async fn hint(&self) -> Result<GetHintResponse, Status> {
        let (room_id, ticket) = self.ids();
        let request = self.person.asks(GetHintRequest { room_id, ticket });
        Ok(self.client.clone().get_hint(request).await?.into_inner())
    }
}

fn precondition(reason: &str) -> (Code, String) {
    (Code::FailedPrecondition, reason.into())
}

#[tokio::test]
async fn a_request_and_the_banks_outlive_a_restart_and_the_match_verifies() {
    let mut site = TestSite::start().await;
    let settings = RoomSettings {
        bank_seconds: 60,
        increment_seconds: 100,
        auto_start: true,
        ..Default::default()
    };
    let request = CreateRoomRequest {
        game: "connectfour".into(),
        settings: Some(settings),
        ..Default::default()
    };
    let ann = Seated::create(&site, &site.guest("Ann").await, request).await;
    let ben = Seated::join(&site, &site.guest("Ben").await, &ann.code).await.unwrap();
    ann.answer(0, "7").await.unwrap();
    assert_eq!(refusal(ben.hint().await), precondition("NO_HINT"));
    let asked = ann.ask_takeback(1).await.unwrap().takeback.unwrap();
    assert_eq!((asked.to_position, &asked.awaited, asked.reveals_secret), (0, &vec![1], false));

    site.restart(Service::Rooms).await;
    let (room_id, ticket) = ben.ids();
    let agree = AnswerTakebackRequest { room_id, ticket, accept: true, takeback_id: asked.id };
    let room = rooms(&site)
        .answer_takeback(ben.person.asks(agree))
        .await
        .unwrap()
        .into_inner()
        .room
        .unwrap();
    assert_eq!((room.position, room.to_move, room.takeback), (2, Some(0), None));
    assert!(room.seats[0].bank_ms > Some(100_000) && room.seats[1].bank_ms == Some(60_000));

    let (room_id, ticket) = ann.ids();
    let after_position = Some(room.seats[0].last_moved_at);
    let watch = WatchRoomRequest { room_id, ticket, after_position, ..Default::default() };
    let mut views = rooms(&site).watch_room(ann.person.asks(watch)).await.unwrap().into_inner();
    let missed = views.message().await.unwrap().unwrap().missed_moves;
    assert_eq!(missed.iter().map(|it| it.back_to).collect::<Vec<_>>(), [Some(0)]);

    for (position, text) in (2..).zip(FIRST_SEAT_WINS.split(' ')) {
        [&ann, &ben][position as usize % 2].answer(position, text).await.unwrap();
    }
    assert!(stored_match(&site, &room.match_id).await.verified);
}

#[tokio::test]
async fn a_player_plays_on_from_a_finished_match_with_a_hint_and_a_takeback() {
    let site = TestSite::start().await;
    let seats = Seated::pair(&site).await;
    let match_id = play(&seats, "1 2 1 2 1").await;
    let cat = site.guest("Cat").await;
    let from = |position| CreateRoomRequest {
        origin: Some(MatchPosition { match_id: match_id.clone(), position }),
        ..Default::default()
    };
    let refused =
        async |position| refusal(rooms(&site).create_room(cat.asks(from(position))).await);
    assert_eq!(refused(5).await, precondition("NOT_FINISHED"));
    seats[1].answer(5, "2").await.unwrap();
    seats[0].answer(6, "1").await.unwrap();
    assert_eq!(refused(7).await, precondition("BAD_ORIGIN"));
    assert_eq!(refused(8).await, (Code::NotFound, "MATCH_NOT_FOUND".into()));

    let cat = Seated::create(&site, &cat, from(5)).await;
    let room = cat.start().await;
    assert_eq!((room.view_seat, room.casual_reason()), (Some(1), CasualReason::PlayedOn));
    assert_eq!(
        cat.hint().await.unwrap(),
        GetHintResponse { r#move: "1".into(), seat: 1, position: 0 }
    );

    let mut views = cat.watch().await;
    cat.answer(0, "1").await.unwrap();
    next_where(&mut views, |room| room.position == 2).await;
    for _ in 0..2 {
        let back = cat.ask_takeback(2).await.unwrap();
        assert_eq!((back.position, &back.view_json), (3, &room.view_json));
    }
    assert_eq!(refusal(cat.ask_takeback(3).await), precondition("NO_TAKEBACK"));
}
