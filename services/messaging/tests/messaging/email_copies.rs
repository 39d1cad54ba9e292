use std::time::Duration;

use parlour_api::accounts::SetLanguageRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::messaging::message_internal_service_client::MessageInternalServiceClient;
use parlour_api::messaging::{
    EmailCopies, MatchMailKind, SendMatchMailRequest, SetEmailCopiesRequest, UnsubscribeRequest,
};
use parlour_platform::{Service, Shutdown};
use parlour_testsite::{Person, TestSite, eventually};
use tonic::Code;

use crate::fixture::*;

const PAUSE: Duration = Duration::from_mins(10);

async fn choose(site: &TestSite, who: &Person, messages: Option<bool>, invitations: Option<bool>) {
    let request = who.asks(SetEmailCopiesRequest { messages, invitations, ..Default::default() });
    crate::fixture::messages(site).set_email_copies(request).await.unwrap();
}

async fn choices(site: &TestSite, who: &Person) -> (bool, bool) {
    let answer = messages(site).get_email_copies(who.asks(Default::default())).await.unwrap();
    let EmailCopies { messages, invitations, .. } = answer.into_inner().copies.unwrap();
    (messages, invitations)
}

/// Waits until the outbox has no mail that meets `condition`.
async fn until_no_mail(site: &TestSite, condition: &str) {
    let table = format!("mails WHERE {condition}");
    eventually(&table, async || (rows(site, &table).await == 0).then_some(())).await;
}

/// Ada, and Bob who wants her messages by email, on a stopped clock.
async fn correspondents() -> (TestSite, Person, Person) {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    choose(&site, &bob, Some(true), None).await;
    site.clock().advance(Duration::ZERO);
    (site, ada, bob)
}

#[tokio::test]
async fn copies_are_off_at_first_and_each_kind_has_its_switch() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    assert_eq!(choices(&site, &bob).await, (false, false));
    invite(&site, invitation(&ada, &bob)).await.unwrap();
    choose(&site, &bob, None, Some(true)).await;
    send(&site, &ada, &bob, "Hello").await.unwrap();
    assert_eq!(rows(&site, "mails").await, 0);

    invite(&site, invitation(&ada, &bob)).await.unwrap();
    let mail = site.nth_mail(&bob.email, 0).await;
    assert_eq!(mail.subject, "Ada invites you to play Lawine");
    assert!(mail.text.contains("/r/K7SA"), "{}", mail.text);
    choose(&site, &bob, Some(true), None).await;
    assert_eq!(choices(&site, &bob).await, (true, true));
}

#[tokio::test]
async fn a_copy_is_in_the_readers_language_and_its_text_stays_text() {
    let (site, ada, bob) = correspondents().await;
    let subjects = [("pl", "Ada pisze do ciebie"), ("de", "Ada hat dir geschrieben")];
    for (index, (language, subject)) in subjects.into_iter().enumerate() {
        let request = bob.asks(SetLanguageRequest { language: language.into() });
        let mut accounts = AccountServiceClient::new(site.channel(Service::Accounts));
        accounts.set_language(request).await.unwrap();
        site.clock().advance(PAUSE);
        send(&site, &ada, &bob, "<script>Cześć</script>").await.unwrap();

        let mail = site.nth_mail(&bob.email, index).await;
        assert_eq!(mail.subject, subject);
        assert!(mail.text.contains("<script>Cześć</script>") && !mail.html.contains("<script>"));
        assert!(mail.text.contains(&format!("/dashboard/inbox/{}", ada.id)), "{}", mail.text);
    }
}

#[tokio::test]
async fn a_burst_shares_one_further_mail_whatever_the_replicas() {
    let (site, ada, bob) = correspondents().await;
    site.replica(Service::Messaging, &Shutdown::new()).await;
    send(&site, &ada, &bob, "First").await.unwrap();
    site.nth_mail(&bob.email, 0).await;
    // The longest messages there can be, which the mail must still hold.
    for number in 10..22 {
        send(&site, &ada, &bob, &format!("#{number}{}", "🎲".repeat(1997))).await.unwrap();
    }
    assert_eq!(rows(&site, "mails WHERE due_at > now() + interval '9 minutes'").await, 1);

    site.clock().advance(PAUSE);
    let text = site.nth_mail(&bob.email, 1).await.text;
    assert!(text.contains("#10") && text.contains("#19") && !text.contains("First"));
    assert!(text.contains("Further messages in your inbox: 2"));
    assert_eq!(rows(&site, "mails").await, 2);
}

#[tokio::test]
async fn a_waiting_copy_is_dropped_once_it_is_read_unwanted_or_blocked() {
    let (site, ada, bob) = correspondents().await;
    let (cy, di) = tokio::join!(site.member("Cyd"), site.member("Dee"));
    for reader in [&bob, &cy, &di] {
        choose(&site, reader, Some(true), None).await;
        send(&site, &ada, reader, "First").await.unwrap();
    }
    until_no_mail(&site, "due_at IS NOT NULL").await;
    for reader in [&bob, &cy, &di] {
        send(&site, &ada, reader, "Second").await.unwrap();
    }
    mark_read(&site, &bob, &ada, None).await;
    choose(&site, &cy, Some(false), None).await;
    block(&site, &di, &ada).await;

    site.clock().advance(PAUSE);
    until_no_mail(&site, "due_at IS NOT NULL").await;
    assert_eq!(rows(&site, "unsubscribe_links").await, 3, "each mail has a link of its own");
}

#[tokio::test]
async fn a_copy_outlasts_an_outage_and_a_restart() {
    let (mut site, ada, bob) = correspondents().await;
    site.stop(Service::Verification).await;
    send(&site, &ada, &bob, "Hello").await.unwrap();
    until_no_mail(&site, "attempts = 0").await;
    site.restart(Service::Messaging).await;
    site.restart(Service::Verification).await;
    site.clock().advance(Duration::from_secs(10));
    assert!(site.nth_mail(&bob.email, 0).await.text.contains("Hello"));
}

#[tokio::test]
async fn the_link_in_a_copy_stops_all_copies_with_no_login_for_a_year() {
    let (mut site, ada, bob) = correspondents().await;
    choose(&site, &bob, None, Some(true)).await;
    choose(&site, &ada, Some(true), None).await;
    send(&site, &ada, &bob, "Hello").await.unwrap();
    let mail = site.nth_mail(&bob.email, 0).await;
    let token = mail.token("/unsubscribe").unwrap();
    assert!(mail.unsubscribe.unwrap().contains(&token));

    let unsubscribe = async |token: &str| {
        messages(&site).unsubscribe(UnsubscribeRequest { token: token.into() }).await
    };
    for wrong in ["", "\0", &token[1..]] {
        refused(unsubscribe(wrong).await, Code::NotFound, "BAD_UNSUBSCRIBE_LINK");
    }
    unsubscribe(&token).await.unwrap();
    unsubscribe(&token).await.unwrap();
    assert_eq!(choices(&site, &bob).await, (false, false));
    assert_eq!(choices(&site, &ada).await, (true, false));

    until_no_mail(&site, "due_at IS NOT NULL").await;
    site.clock().advance(Duration::from_hours(365 * 24));
    refused(unsubscribe(&token).await, Code::NotFound, "BAD_UNSUBSCRIBE_LINK");
    site.restart(Service::Messaging).await;
    let left = async || rows(&site, "unsubscribe_links").await + rows(&site, "mails").await;
    eventually("the link and its mail are swept", async || (left().await == 0).then_some(())).await;
}

#[tokio::test]
async fn an_invitation_from_a_guest_says_so() {
    let site = TestSite::start().await;
    let (guest, ada) = tokio::join!(site.guest("Gus"), site.member("Ada"));
    let copies = SetEmailCopiesRequest { invitations: Some(true), ..Default::default() };
    messages(&site).set_email_copies(ada.asks(copies)).await.unwrap();
    invite(&site, invitation(&guest, &ada)).await.unwrap();
    let mail = site.nth_mail(&ada.email, 0).await;
    assert_eq!(mail.subject, "Gus (guest) invites you to play Lawine");
}

#[tokio::test]
async fn a_member_who_has_chosen_nothing_is_reminded_and_a_guest_is_not() {
    use MatchMailKind::{Reminder, Turn};
    let site = TestSite::start().await;
    let (guest, ada, bob) = tokio::join!(site.guest("Gus"), site.member("Ada"), site.member("Bob"));
    // That gives Bob a mailbox, with the columns' defaults.
    invite(&site, invitation(&guest, &bob)).await.unwrap();
    let mut messaging = MessageInternalServiceClient::new(site.internal(Service::Messaging));
    for (who, kind, is_sent) in [
        (&ada, Turn, false),
        (&ada, Reminder, true),
        (&bob, Reminder, true),
        (&guest, Reminder, false),
    ] {
        let request = SendMatchMailRequest {
            mail_id: parlour_platform::secret::random_id().into(),
            player_id: who.id.into(),
            kind: kind.into(),
            game_name: "Lawine".into(),
            room_code: "ABCDEF".into(),
            deadline: Some(std::time::SystemTime::now().into()),
        };
        assert_eq!(messaging.send_match_mail(request).await.unwrap().into_inner().sent, is_sent);
    }
}
