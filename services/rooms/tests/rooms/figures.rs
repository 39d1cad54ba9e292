use parlour_api::common::{CountSeries, DurationSeries, Period};
use parlour_api::rooms::room_admin_service_client::RoomAdminServiceClient;
use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite, eventually};
use time::{Date, Duration, Month, OffsetDateTime, Time};
use tonic::Code;

use crate::fixture::{FIRST_SEAT_WINS, Seated, play, unguarded};
use crate::statistics::{rebuild, settle};

/// The journal goes by Postgres's clock, so the script sets a stored match's times afterwards.
async fn script(site: &TestSite, id: &str, start: OffsetDateTime, seconds_a_move: f64) {
    let mut transaction = unguarded(site).await;
    let set = "with header as (update rooms.matches set started_at = $2 where id = $1::uuid)
               update rooms.entries set stored_at = $2 + make_interval(secs => $3 * least(number, 7))
               where match_id = $1::uuid";
    let set = sqlx::query(set).bind(id).bind(start).bind(seconds_a_move);
    set.execute(&mut *transaction).await.unwrap();
    transaction.commit().await.unwrap();
}

fn overall(series: Option<DurationSeries>) -> (u32, f64, f64) {
    let overall = series.unwrap().overall.unwrap();
    (overall.count, overall.median_seconds, overall.p90_seconds.round())
}

fn by_day(series: Option<CountSeries>) -> (u32, Vec<(String, u32)>) {
    let series = series.unwrap();
    (series.overall, series.days.into_iter().map(|day| (day.date, day.count)).collect())
}

#[tokio::test]
async fn the_figures_of_a_scripted_day() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    let mut client = RoomAdminServiceClient::new(site.channel(Service::Rooms));
    let (ann, ben, cat) =
        (site.guest("Ann").await, site.guest("Ben").await, site.guest("Cat").await);
    let day = Date::from_calendar_date(2030, Month::March, 1).unwrap().midnight().assume_utc();
    let at = |seconds| day + Duration::seconds(seconds);

    for (people, start, seconds_a_move) in
        [([&ann, &ben], 1000, 10.0), ([&ann, &cat], 1170, 30.0), ([&ben, &cat], -90_000, 500.0)]
    {
        let id = play(&Seated::playing(&site, "connectfour", people).await, FIRST_SEAT_WINS).await;
        script(&site, &id, at(start), seconds_a_move).await;
    }
    let [closed, _] = Seated::playing(&site, "lawine", [&ann, &ben]).await;
    let id = closed.look().await.match_id;
    client.close_room(admin.asks(CloseRoomRequest { room_id: closed.room_id })).await.unwrap();
    script(&site, &id, at(2000), 1.0).await;
    rebuild(&site, &admin).await;

    let period = |start: i64, end: i64| {
        let time = |seconds| Some(std::time::SystemTime::from(at(seconds)).into());
        admin.asks(GetPlayFiguresRequest {
            period: Some(Period { start_time: time(start), end_time: time(end) }),
        })
    };
    let figures = client.get_play_figures(period(0, 86_400)).await.unwrap().into_inner();
    assert_eq!(overall(figures.between_turns), (14, 20.0, 30.0));
    // Ann waits 100 and 620 s, Ben 87,500 and 930 s, and Cat 87,670 s.
    assert_eq!(overall(figures.between_matches), (5, 930.0, 87_602.0));
    let on_the_day = |count| (count, vec![("2030-03-01".to_owned(), count)]);
    assert_eq!(by_day(figures.active_players), on_the_day(3));
    assert_eq!(
        (by_day(figures.finished), by_day(figures.abandoned)),
        (on_the_day(2), on_the_day(1))
    );
    let games: Vec<_> =
        figures.games.iter().map(|g| (g.game.as_str(), g.finished, g.abandoned)).collect();
    assert_eq!(games, [("connectfour", 2, 0), ("lawine", 0, 1)]);

    let quiet = client.get_play_figures(period(86_400, 90_000)).await.unwrap().into_inner();
    assert_eq!(
        (overall(quiet.between_turns), by_day(quiet.finished)),
        ((0, 0.0, 0.0), (0, vec![]))
    );
    assert_eq!(
        client.get_play_figures(period(5, 5)).await.unwrap_err().code(),
        Code::InvalidArgument
    );
}

#[tokio::test]
async fn ended_days_are_stored_and_a_late_match_opens_them_again() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    let (ann, ben, cat) =
        (site.guest("Ann").await, site.guest("Ben").await, site.guest("Cat").await);
    let first_day = OffsetDateTime::now_utc().replace_time(Time::MIDNIGHT) - Duration::days(4);
    let at = |hours| first_day + Duration::hours(hours);
    let play_at = async |people: [&Person; 2], hours, seconds_a_move| {
        let id = play(&Seated::playing(&site, "connectfour", people).await, FIRST_SEAT_WINS).await;
        settle(&site).await;
        script(&site, &id, at(hours) - Duration::seconds_f64(7.0 * seconds_a_move), seconds_a_move)
            .await;
        id
    };
    let closed = async || {
        let last = "select from rooms.daily_play offset 3";
        let last = async || sqlx::query(last).fetch_optional(site.database()).await.unwrap();
        eventually("four days are stored", last).await;
    };
    let figures = async |start: i64, end: i64| {
        let time = |hours| Some(std::time::SystemTime::from(at(hours)).into());
        let period = Some(Period { start_time: time(start), end_time: time(end) });
        let mut client = RoomAdminServiceClient::new(site.channel(Service::Rooms));
        let answer = client.get_play_figures(admin.asks(GetPlayFiguresRequest { period })).await;
        answer.unwrap().into_inner()
    };
    let players = async |start, end| {
        let (overall, days) = by_day(figures(start, end).await.active_players);
        (overall, days.into_iter().map(|(_, count)| count).collect::<Vec<_>>())
    };

    play_at([&ann, &ben], 6, 10.0).await;
    play_at([&ann, &cat], 18, 20.0).await;
    play_at([&ann, &ben], 54, 60.0).await;
    rebuild(&site, &admin).await;
    closed().await;
    assert_eq!(players(0, 96).await, (3, vec![3, 2]));
    assert_eq!(players(12, 96).await, (3, vec![2, 2]));
    assert_eq!(players(18, 50).await, (2, vec![2]));
    assert_eq!(players(19, 96).await, (2, vec![2]));
    assert_eq!(overall(figures(12, 96).await.between_turns), (14, 40.0, 60.0));
    let whole = figures(0, 96).await;
    assert_eq!(overall(whole.between_turns.clone()), (21, 20.0, 60.0));
    // Ann waits 12 and 36 hours, and Ben 48, less the time of the matches.
    assert_eq!(overall(whole.between_matches.clone()), (3, 129_180.0, 163_740.0));
    assert_eq!((whole.games[0].finished, by_day(whole.finished).0), (3, 3));

    let late = play_at([&ben, &cat], 30, 1.0).await;
    let count_again = "with a as (delete from rooms.summaries where match_id = $1::uuid),
                            b as (delete from rooms.results where match_id = $1::uuid)
                       insert into rooms.uncounted values ($1::uuid, $2)";
    sqlx::query(count_again).bind(late).bind(at(30)).execute(site.database()).await.unwrap();
    settle(&site).await;
    closed().await;
    assert_eq!(players(24, 96).await, (3, vec![2, 2]));
    let whole = figures(0, 96).await;
    assert_eq!(overall(whole.between_turns.clone()).0, 28);
    assert_eq!(overall(whole.between_matches.clone()), (5, 85_980.0, 112_065.0));

    let forget = "with a as (delete from rooms.summaries) delete from rooms.results";
    sqlx::query(forget).execute(site.database()).await.unwrap();
    assert_eq!(figures(0, 96).await, whole, "whole days are read from what is stored");
}
