//! Ratings, blocks and codes, where the table needs the rest of the site.

use std::time::Duration;

use futures_util::future::join_all;
use parlour_api::common::MergeGuestRequest;
use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::friends::BlockPlayerRequest;
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite, eventually};
use tonic::Code;

use crate::fixture::{FIRST_SEAT_WINS, Seated, next_where, play, refusal, rooms, stored_match};
use crate::statistics::{client, rebuild, records, settle, tally, win};

/// A player's history, once it has `count` matches.
async fn history(site: &TestSite, person: &Person, count: usize) -> Vec<PastMatch> {
    eventually("the matches are counted", async || {
        let past = client(site).list_past_matches(person.asks(Default::default())).await;
        Some(past.unwrap().into_inner().matches).filter(|matches| matches.len() == count)
    })
    .await
}

async fn block(site: &TestSite, blocker: &Person, blocked: &Person) {
    let request = blocker.asks(BlockPlayerRequest { player_id: blocked.id.to_string() });
    FriendServiceClient::new(site.channel(Service::Friends)).block_player(request).await.unwrap();
}

fn table(game: &str, seats: u32, settings: RoomSettings) -> CreateRoomRequest {
    CreateRoomRequest { game: game.into(), seats, settings: Some(settings), ..Default::default() }
}

#[tokio::test]
async fn a_match_that_is_given_up_before_every_seat_has_moved_counts_for_nobody() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.member("Ann").await, site.member("Ben").await);
    let seats = Seated::playing(&site, "connectfour", [&ann, &ben]).await;
    let id = play(&seats, "4").await;
    seats[1].resign().await;
    for person in [&ann, &ben] {
        let past = history(&site, person, 1).await.remove(0);
        assert_eq!(
            (past.called_off, past.verdict(), past.rating_change),
            (true, Verdict::Uncounted, None)
        );
        assert_eq!(records(&site, person).await[0].against_people, tally(0, 0, 0, 0));
    }
    let stored = stored_match(&site, &id).await;
    assert!(stored.verified && stored.ending.unwrap().called_off);
}

#[tokio::test]
async fn a_spent_clock_is_a_rated_loss_even_in_a_won_position() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.member("Ann").await, site.member("Ben").await);
    let settings = RoomSettings { move_seconds: 5, drop_seconds: 1, ..Default::default() };
    let host = Seated::create(&site, &ann, table("connectfour", 2, settings)).await;
    let seats = [host.clone(), Seated::join(&site, &ben, &host.code).await.unwrap()];
    assert!(host.look().await.rated && host.start().await.rated);
    let id = play(&seats, "1 2 1 2 1 2").await;
    drop(host.watch().await);
    next_where(&mut seats[1].watch().await, |room| room.finished).await;

    for (person, verdict, change) in [(&ann, Verdict::Loss, -162.0), (&ben, Verdict::Win, 162.0)] {
        let past = history(&site, person, 1).await.remove(0);
        assert_eq!((past.verdict(), past.rating_change.map(f64::round)), (verdict, Some(change)));
    }
    let stored = stored_match(&site, &id).await;
    assert_eq!((stored.verified, stored.rated, stored.moves.len()), (true, Some(true), 6));
    assert_eq!(stored.ending.unwrap().timed_out_seats, [0]);
}

#[tokio::test]
async fn two_players_get_three_rated_matches_a_day_however_many_they_start_at_once() {
    let site = TestSite::start().await;
    let (mut ann, mut ben) = (site.admin("Ann").await, site.member("Ben").await);
    site.clock().set(site.clock().now());
    let [called_off, _] = Seated::playing(&site, "connectfour", [&ann, &ben]).await;
    called_off.resign().await;
    let tables =
        join_all((0..5).map(|_| Seated::playing(&site, "connectfour", [&ann, &ben]))).await;
    for seats in &tables {
        play(seats, FIRST_SEAT_WINS).await;
    }
    let rated = history(&site, &ann, 6).await.into_iter().filter_map(|past| past.rating_change);
    assert_eq!(rated.count(), 3);
    let next = Seated::host(&site, &ann, "connectfour", 2).await;
    let waiting = Seated::join(&site, &ben, &next.code).await.unwrap().look().await;
    assert_eq!((waiting.rated, waiting.casual_reason()), (false, CasualReason::DailyLimit));
    let before = records(&site, &ann).await;
    rebuild(&site, &ann).await;
    assert_eq!(records(&site, &ann).await, before);

    site.clock().advance(Duration::from_hours(24));
    for person in [&mut ann, &mut ben] {
        *person = site.log_in(&person.name, parlour_testsite::PASSWORD).await.unwrap();
    }
    win(&site, &ann, &ben).await;
    assert!(history(&site, &ann, 7).await[0].rating_change.is_some());
}

#[tokio::test]
async fn the_last_person_standing_wins_at_once() {
    let site = TestSite::start().await;
    let people = [site.member("Ann").await, site.member("Ben").await, site.member("Cat").await];
    let seats = Seated::playing(&site, "mozaika", people.each_ref()).await;
    for (position, seat) in (0..).zip(&seats) {
        seat.answer(position, &seat.look().await.legal_moves[0]).await.unwrap();
    }
    seats[1].resign().await;
    assert_eq!(seats[2].resign().await.ending.unwrap().scores, [1.0, 0.0, 0.0]);
    for (person, verdict) in people.iter().zip([Verdict::Win, Verdict::Loss, Verdict::Loss]) {
        let past = history(&site, person, 1).await.remove(0);
        assert_eq!(
            (past.verdict(), past.rating_change.unwrap() > 0.0),
            (verdict, verdict == Verdict::Win)
        );
    }
}

#[tokio::test]
async fn provisional_ratings_take_no_place_and_equal_ones_share_one_across_pages() {
    let site = TestSite::start().await;
    let mut ids = Vec::new();
    for (name, rating, deviation) in [
        ("Lucky", 1662.0, 290.0),
        ("Rising", 1560.0, 120.0),
        ("Cheat", 2000.0, 80.0),
        ("A", 1600.0, 80.0),
        ("B", 1500.2, 80.0),
        ("C", 1500.1, 80.0),
        ("D", 1400.0, 80.0),
    ] {
        ids.push(site.guest(name).await.id);
        let insert =
            sqlx::query("insert into rooms.ratings values ($1, 'lawine', $2, $3, 0.06, 1)");
        insert
            .bind(ids.last())
            .bind(rating)
            .bind(deviation)
            .execute(site.database())
            .await
            .unwrap();
    }
    let suspend = UpdatePlayerRequest {
        player_id: ids[2].to_string(),
        suspended: true,
        ..Default::default()
    };
    let mut internal = RoomInternalServiceClient::new(site.internal(Service::Rooms));
    internal.update_player(suspend).await.unwrap();

    for page_size in [1, 2, 3, 50] {
        let (mut lines, mut page_token) = (Vec::new(), String::new());
        while lines.is_empty() || !page_token.is_empty() {
            let request = GetLeaderboardRequest { game: "lawine".into(), page_size, page_token };
            let page = client(&site).get_leaderboard(request).await.unwrap().into_inner();
            lines.extend(page.standings.iter().map(|line| format!("{} {}", line.place, line.name)));
            page_token = page.next_page_token;
        }
        assert_eq!(lines, ["1 A", "2 B", "2 C", "4 D", "0 Rising", "0 Lucky"], "{page_size}");
    }
}

#[tokio::test]
async fn a_block_hides_a_table_and_stops_a_match_whoever_starts_it() {
    let site = TestSite::start().await;
    let (ann, ben, cat) =
        (site.member("Ann").await, site.member("Ben").await, site.guest("Cat").await);
    let settings = RoomSettings { public: true, auto_start: true, ..Default::default() };
    let host = Seated::create(&site, &cat, table("mozaika", 4, settings)).await;
    Seated::join(&site, &ann, &host.code).await.unwrap();
    let _present = host.watch().await;
    let blocked = Seated::join(&site, &ben, &host.code).await.unwrap();
    let dan = site.member("Dan").await;
    block(&site, &ann, &ben).await;
    block(&site, &ann, &dan).await;

    for (viewer, listed) in [(&dan, 0), (&cat, 1)] {
        let page = rooms(&site).list_open_rooms(viewer.asks(Default::default())).await.unwrap();
        assert_eq!(page.into_inner().rooms.len(), listed);
    }
    let watch = async |viewer: &Person| {
        let lists = rooms(&site).watch_open_rooms(viewer.asks(WatchOpenRoomsRequest {})).await;
        lists.unwrap().into_inner().message().await.unwrap().unwrap().rooms
    };
    eventually("Ann is listed", async || {
        watch(&cat).await.pop().filter(|it| it.seats[1].name == "Ann")
    })
    .await;
    assert_eq!(watch(&dan).await, []);

    let (room_id, ticket) = blocked.ids();
    let insult =
        RenameSeatRequest { room_id: room_id.clone(), ticket, seat: 2, name: "Ann smells".into() };
    let is_blocked = (Code::PermissionDenied, "BLOCKED".into());
    assert_eq!(refusal(rooms(&site).rename_seat(ben.asks(insult)).await), is_blocked);
    let again = JoinRoomRequest { code: host.code.clone(), new_seat: true, ..Default::default() };
    assert_eq!(refusal(rooms(&site).join_room(ben.asks(again)).await), is_blocked);
    let start = rooms(&site).start_match(cat.asks(StartMatchRequest { room_id })).await;
    assert_eq!(refusal(start), is_blocked);
    let full =
        Seated::join(&site, &site.guest("Eve").await, &host.code).await.unwrap().look().await;
    assert_eq!((full.status(), full.start_blocked), (RoomStatus::Waiting, true));
    assert_eq!(
        full.seats.iter().map(|seat| seat.guest).collect::<Vec<_>>(),
        [true, false, false, true]
    );
}

#[tokio::test]
async fn codes_grow_so_that_a_guess_hits_less_than_once_in_100_000() {
    let site = TestSite::start().await;
    let first = Seated::host(&site, &site.guest("Ann").await, "lawine", 2).await;
    assert_eq!(first.code.len(), 4);
    let open = async |_| Seated::host(&site, &site.guest("").await, "lawine", 2).await.code;
    let mut codes = vec![first.code];
    for _ in 0..6 {
        codes.extend(join_all((0..20).map(open)).await);
    }
    for length in 4..=8 {
        let in_use = codes.iter().filter(|code| code.len() == length).count() as u64;
        assert!(in_use * 100_000 < 25_u64.pow(length as u32), "{in_use} codes of {length}");
    }
    let code = codes.last().unwrap().to_lowercase();
    assert!(code.len() > 4 && rooms(&site).find_room(FindRoomRequest { code }).await.is_ok());
}

#[tokio::test]
async fn a_replay_has_the_names_of_a_shared_screen_until_its_player_is_erased() {
    let site = TestSite::start().await;
    let ann = site.guest("Ann").await;
    let shared = Seated::host(&site, &ann, "connectfour", 2).await;
    let (room_id, ticket) = shared.ids();
    let second_seat = TakeSeatRequest { room_id, ticket, seat: 1, name: "Gran".into() };
    rooms(&site).take_seat(ann.asks(second_seat)).await.unwrap();
    shared.start().await;
    let id = play(&[shared.clone(), shared], FIRST_SEAT_WINS).await;
    let names = async || -> Vec<String> {
        stored_match(&site, &id).await.seats.into_iter().map(|seat| seat.name).collect()
    };
    assert_eq!(names().await, ["Ann", "Gran"]);

    let erase = parlour_api::common::ErasePlayerRequest { player_id: ann.id.to_string() };
    PlayerDataInternalServiceClient::new(site.internal(Service::Rooms))
        .erase_player(erase)
        .await
        .unwrap();
    assert_eq!(names().await, ["", ""]);
}

#[tokio::test]
async fn a_merged_guests_matches_are_the_accounts_running_or_not() {
    let site = TestSite::start().await;
    let (guest, ben, ann) =
        (site.guest("Guest").await, site.guest("Ben").await, site.admin("Ann").await);
    win(&site, &guest, &ben).await;
    history(&site, &guest, 1).await;
    let [mut own, other] = Seated::playing(&site, "connectfour", [&guest, &ben]).await;
    let merge = MergeGuestRequest { guest_id: guest.id.to_string(), player_id: ann.id.to_string() };
    for _ in 0..2 {
        let mut internal = PlayerDataInternalServiceClient::new(site.internal(Service::Rooms));
        internal.merge_guest(merge.clone()).await.unwrap();
    }
    own.person = ann.clone();
    let id = play(&[own, other], FIRST_SEAT_WINS).await;
    history(&site, &ann, 2).await;
    let winner = stored_match(&site, &id).await.seats.remove(0).occupant;
    assert_eq!(winner, Some(match_seat::Occupant::PlayerId(ann.id.to_string())));

    rebuild(&site, &ann).await;
    settle(&site).await;
    assert_eq!(records(&site, &ann).await[0].against_people, tally(2, 0, 0, 0));
    assert_eq!(records(&site, &ben).await[0].against_people, tally(0, 2, 0, 0));
}
