//! Neither a block, a new name nor a deleted account hides what somebody did.

use std::time::Duration;

use parlour_api::messaging::*;
use parlour_platform::Service;
use parlour_testsite::{TestSite, eventually};

use crate::fixture::*;

async fn sweep_until(site: &mut TestSite, submissions: i64) {
    site.restart(Service::Messaging).await;
    let is_swept = async || (rows(site, "submissions").await == submissions).then_some(());
    eventually("the reports are swept", is_swept).await;
}

#[tokio::test]
async fn what_was_said_before_a_block_can_be_quoted_by_either_side() {
    let site = TestSite::start().await;
    let (ada, bob, cyd) = tokio::join!(site.member("Ada"), site.guest("Bob"), site.guest("Cyd"));
    let table = TestRoom::open(&site, &[&ada, &bob, &cyd]).await;
    for (who, text) in [(&ada, "a"), (&bob, "b"), (&cyd, "c")] {
        table.say(&site, who, text).await.unwrap();
    }
    block(&site, &ada, &bob).await;
    table.say(&site, &ada, "!").await.unwrap();

    for (reporter, reported, expected) in [(&ada, &bob, "!ba"), (&bob, &ada, "ba")] {
        let lines = table.list(&site, reporter, Some(reported)).await;
        assert_eq!(lines.iter().map(|line| &*line.text).collect::<String>(), expected);
        assert!(lines.iter().all(|line| line.sender_guest == (line.sender_name == "Bob")));
        let request = ReportPlayerRequest {
            room_id: table.id.clone(),
            quote_ids: lines.into_iter().map(|line| line.id).collect(),
            ..report(reported, ReportReason::Abuse)
        };
        feedback(&site).report_player(reporter.asks(request)).await.unwrap();
    }
}

#[tokio::test]
async fn a_blocked_players_messages_stay_readable_under_the_name_that_they_had() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    send(&site, &bob, &ada, "Boo").await.unwrap();
    block(&site, &ada, &bob).await;
    site.rename(&bob, "Ada smells").await.unwrap();

    let watch = ada.asks(WatchInboxRequest { after_position: Some(0) });
    let mut live = messages(&site).watch_inbox(watch).await.unwrap().into_inner();
    for player in [
        inbox(&site, &ada).await.remove(0).sender,
        conversation(&site, &ada, &bob).await.remove(0).sender,
        conversations(&site, &ada).await.remove(0).partner,
        next(&mut live).await.messages.remove(0).sender,
    ] {
        assert_eq!(player.unwrap().name, "Bob");
    }
}

#[tokio::test]
async fn a_report_outlives_its_players_until_it_is_handled_or_ninety_days_have_passed() {
    let mut site = TestSite::start().await;
    let (ada, bob, admin) = tokio::join!(site.guest("Ada"), site.guest("Bob"), site.admin("Root"));
    let table = TestRoom::open(&site, &[&ada, &bob]).await;
    let request = ReportPlayerRequest {
        room_id: table.id.clone(),
        quote_ids: vec![table.say(&site, &bob, "Idiot").await.unwrap()],
        ..report(&bob, ReportReason::Abuse)
    };
    for _ in 0..3 {
        feedback(&site).report_player(ada.asks(request.clone())).await.unwrap();
    }
    let handle_one = async |site: &TestSite| {
        let id = reports(site, &admin).await.remove(0).id;
        admins(site)
            .mark_handled(admin.asks(MarkHandledRequest { id, handled: true }))
            .await
            .unwrap();
    };
    handle_one(&site).await;
    site.clock().advance(Duration::ZERO);
    let expiry = site.clock().now() + Duration::from_hours(90 * 24);
    erase(&site, &bob).await;
    site.clock().advance(Duration::from_hours(89 * 24));
    erase(&site, &ada).await;

    let [kept, _] = &reports(&site, &admin).await[..] else { panic!("the open two are kept") };
    assert_eq!((&*kept.reported_name, &*kept.quotes[0].text), ("Bob", "Idiot"));
    assert_eq!(kept.expire_time.unwrap().seconds, expiry.unix_timestamp());
    handle_one(&site).await;
    sweep_until(&mut site, 1).await;
    site.clock().advance(Duration::from_hours(24));
    sweep_until(&mut site, 0).await;
    assert_eq!(rows(&site, "quotes").await, 0);
}
