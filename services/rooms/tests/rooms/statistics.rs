use parlour_api::rooms::room_admin_service_client::RoomAdminServiceClient;
use parlour_api::rooms::statistics_service_client::StatisticsServiceClient;
use parlour_api::rooms::*;
use parlour_platform::{Channel, Service};
use parlour_testsite::{Person, TestSite, eventually};
use tonic::Code;

use crate::fixture::{FIRST_SEAT_WINS, Seated, next_where, play, rooms, unguarded};

pub fn client(site: &TestSite) -> StatisticsServiceClient<Channel> {
    StatisticsServiceClient::new(site.channel(Service::Rooms))
}

/// Waits until every ended match is counted.
pub async fn settle(site: &TestSite) {
    eventually("all matches are counted", async || {
        let waiting = sqlx::query("select from rooms.uncounted").fetch_optional(site.database());
        waiting.await.unwrap().is_none().then_some(())
    })
    .await;
}

pub async fn rebuild(site: &TestSite, admin: &Person) -> u64 {
    settle(site).await;
    let mut client = RoomAdminServiceClient::new(site.channel(Service::Rooms));
    let answer = client.rebuild_statistics(admin.asks(RebuildStatisticsRequest {})).await;
    settle(site).await;
    answer.unwrap().into_inner().matches
}

pub async fn records(site: &TestSite, person: &Person) -> Vec<GameStatistics> {
    settle(site).await;
    client(site)
        .get_statistics(person.asks(GetStatisticsRequest {}))
        .await
        .unwrap()
        .into_inner()
        .games
}

pub async fn win(site: &TestSite, winner: &Person, loser: &Person) -> String {
    play(&Seated::playing(site, "connectfour", [winner, loser]).await, FIRST_SEAT_WINS).await
}

pub fn tally(wins: u32, losses: u32, draws: u32, abandoned: u32) -> Option<Tally> {
    Some(Tally { wins, losses, draws, abandoned })
}

#[tokio::test]
async fn matches_count_apart_against_people_and_against_bots() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    win(&site, &ann, &ben).await;
    let draw =
        "1 2 1 2 1 2 2 1 2 1 2 1 3 4 3 4 3 4 4 3 4 3 4 3 5 6 5 6 5 6 6 5 6 5 6 5 7 7 7 7 7 7";
    play(&Seated::playing(&site, "connectfour", [&ann, &ben]).await, draw).await;
    let against_bot = Seated::host(&site, &ann, "connectfour", 2).await;
    against_bot.start().await;
    against_bot.answer(0, "4").await.unwrap();
    next_where(&mut against_bot.watch().await, |room| room.position == 2).await;
    against_bot.resign().await;

    let shared = Seated::host(&site, &ann, "connectfour", 2).await;
    let (room_id, ticket) = shared.ids();
    let second_seat = TakeSeatRequest { room_id, ticket, seat: 1, name: String::new() };
    rooms(&site).take_seat(ann.asks(second_seat)).await.unwrap();
    assert_eq!(shared.start().await.seats[1].name, "Ann (2)");
    play(&[shared.clone(), shared], FIRST_SEAT_WINS).await;

    let anns = records(&site, &ann).await.remove(0);
    assert_eq!((anns.against_people, anns.against_bots), (tally(1, 0, 1, 0), tally(0, 1, 0, 0)));
    assert_eq!(anns.rating, None, "guests are not rated");
    assert_eq!(records(&site, &ben).await[0].against_people, tally(0, 1, 1, 0));

    let page = async |page_token| {
        let request = ListPastMatchesRequest { page_size: 3, page_token, ..Default::default() };
        client(&site).list_past_matches(ann.asks(request)).await.map(|page| page.into_inner())
    };
    let first = page(String::new()).await.unwrap();
    let second = page(first.next_page_token).await.unwrap();
    let verdicts: Vec<_> =
        first.matches.iter().chain(&second.matches).map(PastMatch::verdict).collect();
    assert_eq!(verdicts, [Verdict::Uncounted, Verdict::Loss, Verdict::Draw, Verdict::Win]);
    assert_eq!(second.next_page_token, "");
    assert_eq!(page("nonsense".into()).await.unwrap_err().code(), Code::InvalidArgument);
}

#[tokio::test]
async fn only_standard_matches_between_members_are_rated_and_each_once() {
    let mut site = TestSite::start().await;
    let (ann, ben) = (site.admin("Ann").await, site.member("Ben").await);
    win(&site, &ann, &ben).await;
    win(&site, &ann, &site.guest("Cat").await).await;
    let request =
        CreateRoomRequest { game: "lawine".into(), variant: "size=6".into(), ..Default::default() };
    let variant = Seated::create(&site, &ann, request).await;
    let second = Seated::join(&site, &ben, &variant.code).await.unwrap();
    variant.start().await;
    play(&[variant.clone(), second], "a1 f6").await;
    variant.resign().await;
    settle(&site).await;
    site.restart(Service::Rooms).await;
    Seated::join(&site, &ben, &variant.code).await.unwrap();

    let before = records(&site, &ann).await;
    let rating = before[0].rating.unwrap();
    // Glickman's steps, worked for one win between two new players.
    assert_eq!((rating.rating.round(), rating.deviation.round()), (1662.0, 290.0));
    assert_eq!((rating.matches, rating.provisional), (1, true));
    assert_eq!((before[1].against_people, before[1].rating), (tally(0, 1, 0, 0), None));

    let board = client(&site)
        .get_leaderboard(GetLeaderboardRequest { game: "connectfour".into(), ..Default::default() })
        .await;
    let names: Vec<_> = board.unwrap().into_inner().standings.into_iter().map(|s| s.name).collect();
    assert_eq!(names, ["Ann", "Ben"]);

    assert_eq!(rebuild(&site, &ann).await, 3);
    assert_eq!(records(&site, &ann).await, before);
}

#[tokio::test]
async fn a_stand_ins_win_counts_for_nobody_but_its_loss_does() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.admin("Ann").await, site.member("Ben").await);
    let ids = [win(&site, &ann, &ben).await, win(&site, &ben, &ann).await];
    let mut transaction = unguarded(&site).await;
    for (seat, id) in (0..).zip(ids) {
        let hand_over =
            "update rooms.entries set mover = 'stand_in' where match_id = $1::uuid and seat = $2";
        sqlx::query(hand_over).bind(id).bind(seat).execute(&mut *transaction).await.unwrap();
    }
    transaction.commit().await.unwrap();
    rebuild(&site, &ann).await;

    let anns = records(&site, &ann).await.remove(0);
    assert_eq!((anns.against_people, anns.rating.unwrap().matches), (tally(0, 1, 0, 1), 1));
}

#[tokio::test]
async fn a_leaderboards_pages_hold_everyone_once_through_ties_and_changes() {
    let site = TestSite::start().await;
    let rate = async |name, rating: f64| {
        let insert = "insert into rooms.ratings values ($1, 'connectfour', $2, 100, 0.06, 1)";
        let insert = sqlx::query(insert).bind(site.guest(name).await.id).bind(rating);
        insert.execute(site.database()).await.unwrap();
    };
    for (name, rating) in
        [("A", 1400.0), ("B", 1500.5), ("C", 1500.5), ("D", 1500.5), ("E", 1600.0)]
    {
        rate(name, rating).await;
    }
    let page = async |page_token| {
        let request =
            GetLeaderboardRequest { game: "connectfour".into(), page_size: 2, page_token };
        client(&site).get_leaderboard(request).await.map(|page| page.into_inner())
    };
    let first = page(String::new()).await.unwrap();
    rate("Newcomer", 1700.0).await;
    let second = page(first.next_page_token).await.unwrap();
    let third = page(second.next_page_token).await.unwrap();
    let standings = [first.standings, second.standings, third.standings].concat();
    let mut names: Vec<_> = standings.into_iter().map(|standing| standing.name).collect();
    names[1..4].sort();
    assert_eq!(names, ["E", "B", "C", "D", "A"]);
    assert_eq!(third.next_page_token, "");
    assert_eq!(page("nonsense".into()).await.unwrap_err().code(), Code::InvalidArgument);
}

#[tokio::test]
async fn a_history_can_be_narrowed_to_one_game() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let won = win(&site, &ann, &ben).await;
    let [other, _] = Seated::playing(&site, "lawine", [&ann, &ben]).await;
    other.resign().await;
    eventually("both count", async || (records(&site, &ann).await.len() == 2).then_some(())).await;

    let request = ListPastMatchesRequest { game: "connectfour".into(), ..Default::default() };
    let found = client(&site).list_past_matches(ann.asks(request)).await.unwrap().into_inner();
    assert_eq!(found.matches.into_iter().map(|past| past.match_id).collect::<Vec<_>>(), [won]);
}
