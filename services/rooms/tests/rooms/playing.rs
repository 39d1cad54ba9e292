use futures_util::future::join_all;
use parlour_api::rooms::*;
use parlour_testsite::TestSite;
use tonic::Code;

use crate::fixture::{FIRST_SEAT_WINS, Seated, next_where, play, refusal, rooms, stored_match};

#[tokio::test]
async fn two_people_play_to_the_end_and_both_see_it() {
    let site = TestSite::start().await;
    let ann = Seated::host(&site, &site.guest("Ann").await, "Connect Four", 0).await;
    let typed = format!(" {} {} ", &ann.code[..2], &ann.code[2..]).to_lowercase();
    let ben = Seated::join(&site, &site.guest("Ben").await, &typed).await.unwrap();
    let mut bens_views = ben.watch().await;
    assert_eq!(ann.start().await.legal_moves, ["1", "2", "3", "4", "5", "6", "7"]);
    assert_eq!(ben.look().await.legal_moves, [""; 0]);

    play(&[ann, ben], FIRST_SEAT_WINS).await;
    let last = next_where(&mut bens_views, |room| room.finished).await;
    assert_eq!((last.position, last.to_move, last.view_seat), (7, None, Some(1)));
    assert_eq!(last.ending.unwrap().scores, [1.0, 0.0]);
    assert_eq!(last.last_move.unwrap().event_json, r#"{"row":2,"column":0}"#);
}

#[tokio::test]
async fn a_person_plays_a_bot_by_polling_alone() {
    let site = TestSite::start().await;
    let ann = Seated::host(&site, &site.guest("Ann").await, "lawine", 2).await;
    let bot = AddBotRequest { room_id: ann.room_id.clone(), seat: 1, bot: "HARD".into() };
    rooms(&site).add_bot(ann.person.asks(bot)).await.unwrap();
    let mut room = ann.start().await;
    while !room.finished {
        if let Some(choice) = room.legal_moves.first() {
            ann.answer(room.position, choice).await.unwrap();
        }
        room = ann.look().await;
    }
    let stored = stored_match(&site, &room.match_id).await;
    assert!(stored.verified);
    assert_eq!([stored.moves[0].mover(), stored.moves[1].mover()], [Mover::Player, Mover::Bot]);
    assert_eq!(stored.seats[1].occupant, Some(match_seat::Occupant::Bot("hard".into())));
}

#[tokio::test]
async fn each_refusal_has_its_canonical_code_and_reason() {
    let site = TestSite::start().await;
    let [ann, ben] = Seated::pair(&site).await;
    let is = |code, reason: &str| (code, reason.to_owned());

    assert_eq!(refusal(ben.answer(0, "4").await), is(Code::FailedPrecondition, "NOT_YOUR_TURN"));
    assert_eq!(refusal(ann.answer(0, "9").await), is(Code::InvalidArgument, "ILLEGAL_MOVE"));
    assert_eq!(refusal(ann.answer(0, "4\0").await), is(Code::InvalidArgument, "ILLEGAL_MOVE"));
    assert_eq!(refusal(ann.answer(u32::MAX, "4").await), is(Code::Aborted, "STALE_POSITION"));
    let thief = Seated { ticket: ann.ticket.clone(), ..ben.clone() };
    assert_eq!(refusal(thief.answer(0, "4").await), is(Code::PermissionDenied, "BAD_TICKET"));
    assert_eq!(refusal(thief.try_look().await), is(Code::PermissionDenied, "BAD_TICKET"));

    let cat = site.guest("Cat").await;
    let joining = async |code| refusal(Seated::join(&site, &cat, code).await.map(drop));
    assert_eq!(joining(&ann.code).await, is(Code::FailedPrecondition, "ALREADY_STARTED"));
    assert_eq!(joining("\0").await, is(Code::NotFound, "ROOM_NOT_FOUND"));
    for room_id in ["nonsense".to_owned(), uuid::Uuid::nil().to_string()] {
        let lost = Seated { room_id, ..ann.clone() };
        assert_eq!(refusal(lost.try_look().await), is(Code::NotFound, "ROOM_NOT_FOUND"));
    }
    for (game, seats, variant) in [("chess", 2, ""), ("lawine", 3, ""), ("lawine", 2, "size=5")] {
        let request = CreateRoomRequest {
            game: game.into(),
            seats,
            variant: variant.into(),
            settings: None,
            ..Default::default()
        };
        let created = rooms(&site).create_room(cat.asks(request)).await;
        assert_eq!(refusal(created), is(Code::InvalidArgument, "BAD_RULES"));
    }
}

#[tokio::test]
async fn a_move_sent_many_times_at_once_is_made_once() {
    let site = TestSite::start().await;
    let [ann, _] = Seated::pair(&site).await;
    for answer in join_all((0..8).map(|_| ann.answer(0, "4"))).await {
        assert_eq!(answer.unwrap(), 1);
    }
    assert_eq!(stored_match(&site, &ann.look().await.match_id).await.moves.len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn spectators_who_arrive_during_moves_see_each_later_move_once() {
    let site = TestSite::start().await;
    let seats = Seated::pair(&site).await;
    let mut spectators = Vec::new();
    for (position, text) in (0..).zip(FIRST_SEAT_WINS.split(' ')) {
        let spectator = seats[0].as_spectator();
        spectators.push(tokio::spawn(async move {
            let mut views = spectator.watch().await;
            let mut last = next_where(&mut views, |_| true).await;
            while !last.finished {
                let room = next_where(&mut views, |_| true).await;
                assert!(room.version > last.version && room.legal_moves.is_empty());
                assert!([last.position, last.position + 1].contains(&room.position));
                last = room;
            }
            last.position
        }));
        seats[position as usize % 2].answer(position, text).await.unwrap();
    }
    for spectator in spectators {
        assert_eq!(spectator.await.unwrap(), 7);
    }
}

#[tokio::test]
async fn a_stand_in_moves_for_a_player_whose_stream_has_closed() {
    let site = TestSite::start().await;
    let settings = RoomSettings {
        move_seconds: 3600,
        drop_seconds: 1,
        auto_start: true,
        ..Default::default()
    };
    let request =
        CreateRoomRequest { game: "lawine".into(), settings: Some(settings), ..Default::default() };
    let ann = Seated::create(&site, &site.guest("Ann").await, request).await;
    let anns_views = ann.watch().await;
    let ben = Seated::join(&site, &site.guest("Ben").await, &ann.code).await.unwrap();
    let mut views = ben.watch().await;
    drop(anns_views);

    let room = next_where(&mut views, |room| room.position == 1).await;
    assert!(!room.seats[0].connected);
    assert_eq!(room.last_move.unwrap().mover(), Mover::StandIn);
}

#[tokio::test]
async fn a_watcher_that_never_reads_is_cut_off_and_holds_nobody_up() {
    let site = TestSite::start().await;
    let [ann, _] = Seated::pair(&site).await;
    let mut unread = ann.as_spectator().watch().await;
    for round in 0..300 {
        let (room_id, ticket) = ann.ids();
        let rename = RenameSeatRequest { room_id, ticket, seat: 0, name: format!("Ann {round}") };
        rooms(&site).rename_seat(ann.person.asks(rename)).await.unwrap();
    }
    assert_eq!(ann.look().await.spectators, 0);
    let end = loop {
        if let Err(status) = unread.message().await {
            break status;
        }
    };
    assert_eq!(end.code(), Code::Unavailable);
}

#[tokio::test]
async fn leaving_a_shared_screen_ends_its_match_in_the_journal() {
    let site = TestSite::start().await;
    let ann = Seated::host(&site, &site.guest("Ann").await, "lawine", 2).await;
    let (room_id, ticket) = ann.ids();
    let seat = TakeSeatRequest { room_id, ticket, seat: 1, name: "Gran".into() };
    rooms(&site).take_seat(ann.person.asks(seat)).await.unwrap();
    let id = ann.start().await.match_id;
    let (room_id, ticket) = ann.ids();
    rooms(&site).leave_room(ann.person.asks(LeaveRoomRequest { room_id, ticket })).await.unwrap();

    let stored = stored_match(&site, &id).await;
    assert!(stored.verified && stored.ending.unwrap().reason() == EndReason::Abandoned);
    assert_eq!(ann.try_look().await.unwrap_err().code(), Code::NotFound);
}
