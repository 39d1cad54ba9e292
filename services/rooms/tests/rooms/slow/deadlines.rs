use futures_util::future::join_all;
use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::{TestSite, eventually};

use super::{DAY, HOUR, MINUTE, NO_CLOCK, leave, pass, under_way, until_waiting};
use crate::fixture::{Seated, stored_match};
use crate::replicas::Replica;

async fn site_with(flags: &[&str]) -> TestSite {
    let site = TestSite::start_with(parlour_catalog::standard(), flags).await;
    site.clock().set(site.clock().now());
    site
}

async fn guests_under_way(site: &TestSite, move_days: u32) -> [Seated; 2] {
    under_way(site, [&site.guest("Ann").await, &site.guest("Ben").await], move_days).await
}

/// Read from the journal, since a look at the room would load it.
async fn match_of(site: &TestSite) -> Match {
    let select = sqlx::query_scalar::<_, String>("select id::text from rooms.matches");
    stored_match(site, &select.fetch_one(site.database()).await.unwrap()).await
}

async fn ending(site: &TestSite) -> Ending {
    eventually("the match ends", async || match_of(site).await.ending).await
}

#[tokio::test]
async fn a_deadline_outlasts_restarts_and_visits_and_then_loses_a_rated_match() {
    let mut site = site_with(&[]).await;
    let (ann, ben) = (site.member("Ann").await, site.member("Ben").await);
    let mut seats = under_way(&site, [&ann, &ben], 3).await;
    let loads = until_waiting(&site, &seats[0]).await;

    pass(&site, 3 * DAY - MINUTE, &mut seats).await;
    site.restart(Service::Rooms).await;
    let room = seats[0].look().await;
    assert!(!room.finished && (1..120_000).contains(&room.seats[0].stand_in_after_ms()));
    leave(&site, &seats).await;
    assert_eq!(until_waiting(&site, &seats[0]).await, loads + 1, "only the visit loaded it");

    site.stop(Service::Rooms).await;
    pass(&site, HOUR, &mut seats).await;
    site.restart(Service::Rooms).await;
    let ending = ending(&site).await;
    assert_eq!((ending.timed_out_seats, ending.scores), (vec![0], vec![0.0, 1.0]));
    assert!(match_of(&site).await.verified);
}

#[tokio::test]
async fn two_replicas_make_one_stand_ins_move_at_each_deadline() {
    let mut site = site_with(&[]).await;
    site.stop(Service::Rooms).await;
    let replicas = [Replica::start(&site).await, Replica::start(&site).await];
    let seats = guests_under_way(&site, 1).await;

    for moves in [3, 4] {
        let loads = until_waiting(&site, &seats[0]).await;
        site.clock().advance(DAY + MINUTE);
        let has_moved = async || (match_of(&site).await.moves.len() >= moves).then_some(());
        eventually("a stand-in moves", has_moved).await;
        assert_eq!(until_waiting(&site, &seats[0]).await, loads + 1);
        let stored = match_of(&site).await;
        assert_eq!((stored.moves.len(), stored.moves[moves - 1].mover()), (moves, Mover::StandIn));
        // The second deadline passes with one replica gone.
        replicas[0].stop().await;
    }
}

#[tokio::test]
async fn calls_at_once_through_both_replicas_reach_one_waiting_room() {
    let mut site = site_with(&[]).await;
    site.stop(Service::Rooms).await;
    let replicas = [Replica::start(&site).await, Replica::start(&site).await];
    let [ann, _] = guests_under_way(&site, 1).await;

    let tabs: Vec<Seated> = replicas.iter().cycle().take(8).map(|it| it.serve(&ann)).collect();
    for answer in join_all(tabs.iter().map(|tab| tab.answer(2, "3"))).await {
        assert_eq!(answer.unwrap(), 3);
    }
    assert_eq!(match_of(&site).await.moves.len(), 3);
}

#[tokio::test]
async fn a_match_with_no_clock_waits_ninety_days_from_a_players_last_visit() {
    let site = site_with(&[]).await;
    let mut seats = guests_under_way(&site, NO_CLOCK).await;
    pass(&site, 89 * DAY, &mut seats).await;
    leave(&site, &seats[1..]).await;

    pass(&site, 90 * DAY - MINUTE, &mut seats).await;
    assert!(!seats[0].as_spectator().look().await.finished);
    until_waiting(&site, &seats[0]).await;
    site.clock().advance(2 * MINUTE);
    assert_eq!(ending(&site).await.reason(), EndReason::Abandoned);
}

#[tokio::test]
async fn the_operator_may_shorten_that_wait_for_matches_that_already_wait() {
    let mut site = site_with(&[]).await;
    let seats = guests_under_way(&site, NO_CLOCK).await;
    let loads = until_waiting(&site, &seats[0]).await;

    site.settings_mut().rooms.abandon_after = Some(2 * HOUR);
    site.restart(Service::Rooms).await;
    let was_woken = async || (until_waiting(&site, &seats[0]).await > loads).then_some(());
    eventually("the room learns of it", was_woken).await;
    site.clock().advance(2 * HOUR + MINUTE);
    assert_eq!(ending(&site).await.reason(), EndReason::Abandoned);
}

#[tokio::test]
async fn a_running_match_of_an_earlier_release_gets_its_ninety_days() {
    let mut site = site_with(&[]).await;
    let mut seats = Seated::pair(&site).await;
    seats[0].answer(0, "4").await.unwrap();
    site.stop(Service::Rooms).await;
    let as_before = "update rooms.rooms set record = record - 'waiting', wake_at = null";
    sqlx::query(as_before).execute(site.database()).await.unwrap();

    site.restart(Service::Rooms).await;
    until_waiting(&site, &seats[0]).await;
    pass(&site, 89 * DAY, &mut seats).await;
    assert_eq!(seats[1].answer(1, "4").await.unwrap(), 2);
}
