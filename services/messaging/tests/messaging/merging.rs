//! What a guest has written becomes the account's when they log in.

use parlour_api::messaging::*;
use parlour_testsite::TestSite;

use crate::fixture::*;

#[tokio::test]
async fn lines_feedback_and_reports_follow_a_guest() {
    let site = TestSite::start().await;
    let (guest, bob) = tokio::join!(site.guest("Gus"), site.guest("Bob"));
    let (ada, admin) = tokio::join!(site.member("Ada"), site.admin("Root"));
    let table = TestRoom::open(&site, &[&guest, &bob]).await;
    let quote_ids = vec![table.say(&site, &guest, "Mine").await.unwrap()];
    feedback(&site).send_feedback(guest.asks(feedback_request("Nice"))).await.unwrap();
    let quoting = ReportPlayerRequest {
        room_id: table.id.clone(),
        quote_ids,
        ..report(&guest, ReportReason::Spam)
    };
    let plain = |about| report(about, ReportReason::Spam);
    for request in [bob.asks(quoting), guest.asks(plain(&bob)), guest.asks(plain(&ada))] {
        feedback(&site).report_player(request).await.unwrap();
    }
    block(&site, &bob, &guest).await;
    table.say(&site, &bob, "Not for Gus").await.unwrap();
    unblock(&site, &bob, &guest).await;

    site.log_in_guest(&guest, &ada).await;
    erase(&site, &guest).await;

    let [line] = &table.list(&site, &ada, None).await[..] else { panic!("one is hidden") };
    assert_eq!(line.sender_id, ada.id.to_string());
    let listed = admins(&site).list_feedback(admin.asks(Default::default())).await.unwrap();
    assert_eq!(listed.into_inner().feedback.remove(0).sender.unwrap().name, "Ada");
    let reports = reports(&site, &admin).await;
    assert_eq!(reports[2].quotes[0].sender_id, ada.id.to_string());
    let pairs = reports.into_iter().map(|it| [it.reporter, it.reported].map(|p| p.unwrap().name));
    assert_eq!(pairs.collect::<Vec<_>>(), [["", "Ada"], ["Ada", "Bob"], ["Bob", "Ada"]]);
}

#[tokio::test]
async fn a_guests_invitations_join_the_accounts_conversations() {
    let site = TestSite::start().await;
    let (guest, ada, bob) = tokio::join!(site.guest("Gus"), site.member("Ada"), site.member("Bob"));
    send(&site, &ada, &bob, "Before").await.unwrap();
    for recipient in [&bob, &ada] {
        invite(&site, invitation(&guest, recipient)).await.unwrap();
    }
    site.log_in_guest(&guest, &ada).await;
    erase(&site, &guest).await;
    send(&site, &bob, &ada, "After").await.unwrap();

    for (owner, partner) in [(&ada, &bob), (&bob, &ada)] {
        let messages = conversation(&site, owner, partner).await;
        assert_eq!(texts(&messages), ["After", "Join me for Lawine: /r/K7SA", "Before"]);
        assert_eq!(conversations(&site, owner).await.len(), 1);
    }
}
