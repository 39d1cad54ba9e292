//! What programs rely on: safe retries, pages, resumed streams and the label of a bot's account.

use parlour_api::accounts::DeclareBotRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::rooms::statistics_service_client::StatisticsServiceClient;
use parlour_api::rooms::*;
use parlour_platform::{Service, secret};
use parlour_testsite::{PASSWORD, Person, TestSite};

use crate::fixture::{FIRST_SEAT_WINS, Seated, play, rooms};
use crate::statistics::settle;

#[tokio::test]
async fn a_repeated_request_opens_one_room_and_takes_one_seat() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let request_id = secret::random_id().to_string();
    let wish =
        CreateRoomRequest { game: "klejnoty".into(), seats: 4, request_id, ..Default::default() };
    let host = Seated::create(&site, &ann, wish.clone()).await;
    assert_eq!(Seated::create(&site, &ann, wish.clone()).await.ids(), host.ids());
    assert_ne!(Seated::create(&site, &ben, wish).await.room_id, host.room_id);

    let request_id = secret::random_id().to_string();
    let wish =
        JoinRoomRequest { code: host.code, new_seat: true, request_id, ..Default::default() };
    let join = async || rooms(&site).join_room(ben.asks(wish.clone())).await.unwrap().into_inner();
    let (first, repeat) = (join().await, join().await);
    assert_eq!(repeat.ticket, first.ticket);
    let names: Vec<_> = repeat.room.unwrap().seats.into_iter().map(|seat| seat.name).collect();
    assert_eq!(names, ["Ann", "Ben", "", ""]);
}

#[tokio::test]
async fn a_new_room_shifts_no_page() {
    let site = TestSite::start().await;
    let ann = site.guest("Ann").await;
    let mut opened = Vec::new();
    for _ in 0..3 {
        opened.push(Seated::host(&site, &ann, "lawine", 2).await.room_id);
    }
    let (mut listed, mut page_token) = (Vec::new(), String::new());
    for _ in 0..3 {
        let request = ann.asks(ListMyRoomsRequest { page_size: 1, page_token });
        let page = rooms(&site).list_my_rooms(request).await.unwrap().into_inner();
        listed.splice(..0, page.rooms.into_iter().map(|room| room.id));
        page_token = page.next_page_token;
        Seated::host(&site, &ann, "lawine", 2).await;
    }
    assert_eq!((listed, &*page_token), (opened, ""));
}

#[tokio::test]
async fn a_resumed_stream_gives_each_missed_move_as_it_was_shown_even_after_a_restart() {
    let mut site = TestSite::start().await;
    let people = [&site.guest("Ann").await, &site.guest("Ben").await];
    let seats = Seated::playing(&site, "mozaika", people).await;
    let mut shown = Vec::new();
    // Beyond a snapshot, from which the journal can play on.
    for position in 0..23 {
        let mover = &seats[seats[0].look().await.to_move() as usize];
        mover.answer(position, &mover.look().await.legal_moves[0]).await.unwrap();
        shown.push(mover.look().await.last_move.unwrap());
    }
    let current = seats[0].look().await.match_id;
    site.restart(Service::Rooms).await;

    let earlier = secret::random_id().to_string();
    for (match_id, after, missed_from) in
        [(&current, 3, 3), (&current, 21, 21), (&current, 23, 23), (&earlier, 21, 0)]
    {
        let ((room_id, ticket), match_id) = (seats[0].ids(), match_id.clone());
        let request = WatchRoomRequest { room_id, ticket, after_position: Some(after), match_id };
        let views = rooms(&site).watch_room(people[0].asks(request)).await;
        let first = views.unwrap().into_inner().message().await.unwrap().unwrap();
        assert_eq!(first.missed_moves, shown[missed_from..]);
        assert_eq!(first.room.unwrap().position, 23);
    }
}

#[tokio::test]
async fn a_bots_account_is_labelled_leaves_the_leaderboard_and_moves_no_rating() {
    let site = TestSite::start().await;
    let (ann, robot) = (site.member("Ann").await, site.member("Robot").await);
    let mut statistics = StatisticsServiceClient::new(site.channel(Service::Rooms));
    let beat = async |winner: &Person, loser: &Person| {
        let seats = Seated::playing(&site, "connectfour", [winner, loser]).await;
        play(&seats, FIRST_SEAT_WINS).await;
        settle(&site).await;
        seats[0].look().await.seats.iter().map(|seat| seat.bot_account).collect::<Vec<_>>()
    };
    assert_eq!(beat(&robot, &ann).await, [false, false]);

    let mut accounts = AccountServiceClient::new(site.channel(Service::Accounts));
    accounts.declare_bot(robot.asks(DeclareBotRequest {})).await.unwrap();
    let robot = site.log_in("Robot", PASSWORD).await.unwrap();
    assert_eq!(beat(&robot, &ann).await, [true, false]);
    assert_eq!(beat(&ann, &robot).await, [false, true]);

    let request = GetLeaderboardRequest { game: "connectfour".into(), ..Default::default() };
    let board = statistics.get_leaderboard(request).await.unwrap().into_inner().standings;
    let board: Vec<_> = board.iter().map(|it| (&*it.name, it.rating.unwrap().matches)).collect();
    assert_eq!(board, [("Ann", 1)]);
    let record = statistics.get_statistics(ann.asks(GetStatisticsRequest {})).await.unwrap();
    let against_bots = record.into_inner().games[0].against_bots.unwrap();
    assert_eq!((against_bots.wins, against_bots.losses), (1, 1));
}
