use parlour_api::rooms::*;
use parlour_api::timestamp;
use parlour_testsite::{Person, TestSite};
use tonic::Code;

use super::{DAY, NO_CLOCK, leave, open, under_way, until_waiting};
use crate::fixture::{Seated, refusal, rooms};

async fn page(site: &TestSite, person: &Person, size: u32, token: &str) -> ListMyRoomsResponse {
    let request = ListMyRoomsRequest { page_size: size, page_token: token.into() };
    rooms(site).list_my_rooms(person.asks(request)).await.unwrap().into_inner()
}

#[tokio::test]
async fn my_turns_come_first_by_deadline_and_listing_them_loads_no_room() {
    let site = TestSite::start().await;
    site.clock().set(site.clock().now().replace_nanosecond(0).unwrap());
    let (ann, ben) = (&site.guest("Ann").await, &site.guest("Ben").await);
    let (unclocked, late, soon, bens) = tokio::join!(
        under_way(&site, [ann, ben], NO_CLOCK),
        under_way(&site, [ann, ben], 7),
        under_way(&site, [ann, ben], 2),
        under_way(&site, [ben, ann], 1),
    );
    let loads = until_waiting(&site, &soon[0]).await;

    let first = page(&site, ann, 3, "").await;
    let rest = page(&site, ann, 3, &first.next_page_token).await;
    assert_eq!((first.your_turn_count, rest.your_turn_count), (3, 3));
    let listed = first.rooms.iter().chain(&rest.rooms);
    assert_eq!(
        Vec::from_iter(listed.map(|room| (&room.code, room.your_turn))),
        [(&soon, true), (&late, true), (&unclocked, true), (&bens, false)]
            .map(|(seats, is_hers)| (&seats[0].code, is_hers))
    );
    let in_days = |days: u32| timestamp(site.clock().now() + days * DAY).seconds;
    assert!(first.rooms[0].deadline.unwrap().seconds.abs_diff(in_days(2)) < 60);
    assert!(first.rooms[2].close_time.unwrap().seconds.abs_diff(in_days(90)) < 60);
    assert_eq!(until_waiting(&site, &soon[0]).await, loads);
}

#[tokio::test]
async fn the_list_knows_whose_turn_it_is_while_both_are_at_the_table() {
    let site = TestSite::start().await;
    let [ann, ben] = Seated::pair(&site).await;
    let _streams = (ann.watch().await, ben.watch().await);
    let count = async |who: &Seated| page(&site, &who.person, 0, "").await.your_turn_count;
    assert_eq!((count(&ann).await, count(&ben).await), (1, 0));
    ann.answer(0, "4").await.unwrap();
    assert_eq!((count(&ann).await, count(&ben).await), (0, 1));
}

#[tokio::test]
async fn the_stream_tells_of_a_new_match_a_turn_and_an_ending() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let lists = rooms(&site).watch_my_rooms(ben.asks(WatchMyRoomsRequest {})).await;
    let mut lists = lists.unwrap().into_inner();
    let mut until = async |wanted: (usize, u32)| loop {
        let list = lists.message().await.unwrap().unwrap();
        if (list.rooms.len(), list.your_turn_count) == wanted {
            break;
        }
    };
    until((0, 0)).await;
    let seats = open(&site, [&ann, &ben], 1).await;
    until((1, 0)).await;
    seats[0].answer(0, "4").await.unwrap();
    until((1, 1)).await;
    seats[1].resign().await;
    until((0, 0)).await;
    Seated::host(&site, &ben, "lawine", 2).await;
    until((1, 0)).await;
}

#[tokio::test]
async fn a_missed_result_stays_in_the_stream_until_its_player_opens_the_table() {
    let site = TestSite::start().await;
    let (ann, ben) = (&site.guest("Ann").await, &site.guest("Ben").await);
    let matches =
        tokio::join!(under_way(&site, [ben, ann], NO_CLOCK), under_way(&site, [ben, ann], 3));
    let lists = rooms(&site).watch_my_rooms(ben.asks(WatchMyRoomsRequest {})).await;
    let mut lists = lists.unwrap().into_inner();
    let mut until = async |wanted: &[RoomStatus]| loop {
        let list = lists.message().await.unwrap().unwrap();
        if list.rooms.iter().map(RoomSummary::status).eq(wanted.iter().copied()) {
            break list.your_turn_count;
        }
    };
    tokio::join!(matches.0[1].resign(), matches.1[1].resign());
    assert_eq!(until(&[RoomStatus::Finished; 2]).await, 0);
    assert_eq!(page(&site, ben, 0, "").await.rooms, []);
    let anns = rooms(&site).watch_my_rooms(ann.asks(WatchMyRoomsRequest {})).await;
    assert_eq!(anns.unwrap().into_inner().message().await.unwrap().unwrap().rooms, []);

    let _first = matches.0[0].watch().await;
    until(&[RoomStatus::Finished]).await;
    let _second = matches.1[0].watch().await;
    until(&[]).await;
}

#[tokio::test]
async fn waiting_matches_have_a_larger_limit_of_their_own() {
    let site = TestSite::start_with(parlour_catalog::standard(), &["--rooms-per-player=1"]).await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let mut seats = Vec::new();
    for _ in 0..5 {
        // Only a room's opening is limited, so Ben may join all of them.
        let host = site.guest("Cy").await;
        seats.push(open(&site, [&host, &ben], 1).await);
    }
    let request = CreateRoomRequest { game: "lawine".into(), ..Default::default() };
    futures_util::future::join_all(seats.iter().map(|seats| leave(&site, seats))).await;
    let refused = rooms(&site).create_room(ben.asks(request.clone())).await;
    assert_eq!(refusal(refused), (Code::ResourceExhausted, "TOO_MANY".into()));

    seats[0][1].resign().await;
    open(&site, [&ben, &ann], 1).await;
}

#[tokio::test]
async fn a_players_list_holds_a_thousand_rooms_at_most() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    under_way(&site, [&ann, &ben], 1).await;
    let copy = "insert into rooms.rooms (id, code, record, listed, named, awaited, wake_at)
                select gen_random_uuid(), number::text, record, listed, named, awaited, wake_at
                from rooms.rooms, generate_series(1, 1000) as number";
    sqlx::query(copy).execute(site.database()).await.unwrap();
    assert_eq!(page(&site, &ann, 1, "").await.your_turn_count, 1000);
}
