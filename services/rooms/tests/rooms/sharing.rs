//! One player's share of the cores and of the journal.

use std::time::Duration;

use futures_util::future::join_all;
use parlour_api::rooms::run_service_client::RunServiceClient;
use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite, eventually, retry_delay};
use tokio::time::timeout;
use tonic::{Code, Status};

use crate::fixture::{Seated, next_where, play, refusal, stored_match, unguarded};

const DENSE: &str = "width=100;height=100;mines=4000";

async fn start_run(site: &TestSite, person: &Person, variant: &str) -> Result<Run, Status> {
    let (game, variant, opening) = ("mines".into(), variant.into(), "o4,4".into());
    let request = person.asks(StartRunRequest { game, variant, opening, ..Default::default() });
    let answer = RunServiceClient::new(site.channel(Service::Rooms)).start_run(request).await?;
    Ok(answer.into_inner().run.unwrap())
}

/// A running match in which `bot` is to answer the person's first move.
async fn against(site: &TestSite, person: &Person, game: &str, bot: &str) -> Seated {
    let mut seat = Seated::host(site, person, game, 2).await;
    let add = AddBotRequest { room_id: seat.room_id.clone(), seat: 1, bot: bot.into() };
    seat.client.add_bot(person.asks(add)).await.unwrap();
    seat.start().await;
    seat
}

async fn count(site: &TestSite, select: &'static str) -> i64 {
    sqlx::query_scalar(select).fetch_one(site.database()).await.unwrap()
}

#[tokio::test]
async fn a_crowd_of_one_guests_bots_does_not_go_before_another_players() {
    let site = TestSite::start().await;
    let (hog, ada) = (site.guest("Hog").await, site.guest("Ada").await);
    let crowd = join_all((0..60).map(|_| against(&site, &hog, "mozaika", "expert"))).await;
    let table = against(&site, &ada, "connectfour", "medium").await;
    let first_move = async |seat: &Seated| seat.answer(0, &seat.look().await.legal_moves[0]).await;
    futures_util::future::try_join_all(crowd.iter().map(first_move)).await.unwrap();

    let mut views = table.watch().await;
    table.answer(0, "4").await.unwrap();
    next_where(&mut views, |room| room.position == 2).await;
    start_run(&site, &ada, "").await.unwrap();
    let answered = count(&site, "select count(*) from rooms.entries where mover = 'bot'").await;
    assert!(answered < 30, "{answered} bots went first");
}

#[tokio::test]
async fn cancelled_runs_stop_working_and_count_towards_the_limit() {
    let site = TestSite::start().await;
    let hog = site.guest("Hog").await;
    let stored = async || count(&site, "select count(*) from rooms.runs").await;
    while stored().await < 12 {
        let _ = timeout(Duration::from_millis(150), start_run(&site, &hog, DENSE)).await;
    }
    start_run(&site, &hog, "").await.unwrap();
    let open = async || count(&site, "select count(*) from rooms.rooms").await;
    eventually("only four are open", async || (open().await <= 4).then_some(())).await;
}

#[tokio::test]
async fn a_match_is_verified_once_until_what_is_shown_of_it_changes() {
    let site = TestSite::start().await;
    let moves = "1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 5 5 4";
    let id = play(&Seated::pair(&site).await, moves).await;
    let tamper = async |update| {
        let mut transaction = unguarded(&site).await;
        sqlx::query(update).execute(&mut *transaction).await.unwrap();
        transaction.commit().await.unwrap();
        stored_match(&site, &id).await.verified
    };
    assert!(stored_match(&site, &id).await.verified);
    // Only another replay would notice this one.
    assert!(tamper("update rooms.entries set snapshot = '{}' where number = 20").await);
    assert!(!tamper("update rooms.entries set move = '7' where number = 2").await);
}

#[tokio::test]
async fn a_player_may_store_only_so_much_in_a_day() {
    let site = TestSite::start_with(parlour_catalog::standard(), &["--journal-quota=1"]).await;
    let (hog, ada) = (site.guest("Hog").await, site.guest("Ada").await);
    let table = against(&site, &hog, "connectfour", "random").await;
    let mut refused = Ok(Run::default());
    for _ in 0..200 {
        refused = start_run(&site, &hog, "width=100;height=100;mode=random").await;
        if refused.is_err() {
            break;
        }
    }
    assert_eq!(refusal(refused.clone()), (Code::ResourceExhausted, "RATE_LIMITED".into()));
    assert!(retry_delay(refused) < Duration::from_hours(2));

    assert_eq!(table.answer(0, "4").await.unwrap(), 1, "a match at a table is played out");
    start_run(&site, &ada, "").await.unwrap();
}

#[tokio::test]
async fn a_refused_run_ends_none_of_the_open_ones() {
    let site = TestSite::start().await;
    let ada = site.guest("Ada").await;
    for _ in 0..4 {
        start_run(&site, &ada, "").await.unwrap();
    }
    let (game, opening) = ("mines".into(), "o99,99".into());
    let request = ada.asks(StartRunRequest { game, opening, ..Default::default() });
    RunServiceClient::new(site.channel(Service::Rooms)).start_run(request).await.unwrap_err();
    let ended = "select count(*) from rooms.entries where reason is not null and number > 1";
    assert_eq!(count(&site, ended).await, 0);
}
