use std::time::Duration;

use futures_util::future::join_all;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::messaging::*;
use parlour_platform::{Service, Shutdown};
use parlour_testsite::TestSite;
use tonic::Code;

use crate::fixture::*;

#[tokio::test]
async fn every_text_is_checked_and_has_its_own_limit() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    let table = TestRoom::open(&site, &[&ada]).await;
    let submit = async |kind, text: &str| match kind {
        "message" => send(&site, &ada, &bob, text).await,
        "line" => table.say(&site, &ada, text).await.map(drop),
        "feedback" => {
            feedback(&site).send_feedback(ada.asks(feedback_request(text))).await.map(drop)
        }
        _ => {
            let comment = text.to_owned();
            let request = ReportPlayerRequest { comment, ..report(&bob, ReportReason::Other) };
            feedback(&site).report_player(ada.asks(request)).await.map(drop)
        }
    };
    for (kind, limit) in [("message", 2000), ("line", 500), ("feedback", 4000), ("report", 2000)] {
        for blank in ["", " \r\n\t", "\u{200b}\u{202e}\u{3164}"] {
            refused(submit(kind, blank).await, Code::InvalidArgument, "EMPTY_TEXT");
        }
        for (text, name) in [("a\0b", "U+0000"), ("\u{1b}[2J", "U+001B"), ("a\u{85}", "U+0085")] {
            let why = refused(submit(kind, text).await, Code::InvalidArgument, "CONTROL_CHARACTER");
            assert!(why.contains(name), "{why}");
        }
        submit(kind, &"🎲".repeat(limit)).await.unwrap();
        let too_long = submit(kind, &"a".repeat(limit + 1)).await;
        assert!(
            refused(too_long, Code::InvalidArgument, "TEXT_TOO_LONG").contains(&format!("{limit}"))
        );
    }
}

#[tokio::test]
async fn a_text_comes_back_as_it_was_written() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    let text = "<b>'; --</b> **zażółć** שלום 👩‍👩‍👧\n\tend";
    send(&site, &ada, &bob, &format!("  {}\n", text.replace('\n', "\r\n"))).await.unwrap();
    assert_eq!(texts(&inbox(&site, &bob).await), [text]);
}

#[tokio::test]
async fn a_message_needs_two_members_and_well_formed_fields() {
    let site = TestSite::start().await;
    let (ada, bob, gus) = tokio::join!(site.member("Ada"), site.member("Bob"), site.guest("Gus"));
    refused(send(&site, &gus, &ada, "Hi").await, Code::PermissionDenied, "ACCOUNT_NEEDED");
    refused(send(&site, &ada, &gus, "Hi").await, Code::FailedPrecondition, "NO_INBOX");
    refused(send(&site, &ada, &ada, "Hi").await, Code::InvalidArgument, "YOURSELF");

    let hello = || message(&bob, "Hi");
    let attempt = async |request| messages(&site).send_message(ada.asks(request)).await;
    let to = |player_id| SendMessageRequest { player_id, ..hello() };
    refused(attempt(to(new_id())).await, Code::NotFound, "PLAYER_NOT_FOUND");
    refused(attempt(to("Bob\0".into())).await, Code::InvalidArgument, "BAD_PLAYER_ID");
    let bad_id = SendMessageRequest { request_id: "1".into(), ..hello() };
    refused(attempt(bad_id).await, Code::InvalidArgument, "BAD_REQUEST_ID");
    refused(messages(&site).send_message(hello()).await, Code::Unauthenticated, "BAD_TOKEN");

    for token in ["x", "-1", "0", "99999999999999999999", "\0"] {
        let request = ada.asks(ListInboxRequest { page_size: 0, page_token: token.into() });
        refused(messages(&site).list_inbox(request).await, Code::InvalidArgument, "BAD_PAGE_TOKEN");
    }
    assert_eq!(rows(&site, "messages").await, 0);
}

#[tokio::test]
async fn the_rate_limit_holds_across_replicas_and_spares_retries() {
    let site =
        TestSite::start_with(parlour_catalog::standard(), &["--messages-per-minute=5"]).await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    site.clock().advance(Duration::ZERO);
    let shutdown = Shutdown::new();
    let replica = || site.replica(Service::Messaging, &shutdown);
    let replicas = [replica().await, replica().await];
    let first = SendMessageRequest { request_id: new_id(), ..message(&bob, "First") };
    messages(&site).send_message(ada.asks(first.clone())).await.unwrap();

    let burst = join_all(replicas.iter().cycle().take(10).map(async |replica| {
        let request = ada.asks(message(&bob, "More"));
        MessageServiceClient::new(replica.clone()).send_message(request).await
    }));
    let failures: Vec<_> = burst.await.into_iter().filter(Result::is_err).collect();
    assert_eq!((failures.len(), inbox(&site, &bob).await.len()), (6, 5));
    failures.into_iter().for_each(|f| drop(refused(f, Code::ResourceExhausted, "TOO_FAST")));

    messages(&site).send_message(ada.asks(first)).await.unwrap();
    send(&site, &bob, &ada, "Others are not held up").await.unwrap();
    site.clock().advance(Duration::from_secs(45));
    let wait = parlour_testsite::retry_delay(send(&site, &ada, &bob, "Too soon").await);
    assert_eq!(wait.as_secs_f64().round(), 15.0);
    site.clock().advance(wait);
    send(&site, &ada, &bob, "Later").await.unwrap();
}

#[tokio::test]
async fn one_players_request_id_is_no_obstacle_to_anothers() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    let table = TestRoom::open(&site, &[&ada, &bob]).await;
    let (line, request_id) = (table.line("Hello"), new_id());
    for (from, to) in [(&ada, &bob), (&bob, &ada)] {
        let hello = SendMessageRequest { request_id: request_id.clone(), ..message(to, "Hello") };
        messages(&site).send_message(from.asks(hello)).await.unwrap();
        let hello =
            SendFeedbackRequest { request_id: request_id.clone(), ..feedback_request("Hello") };
        feedback(&site).send_feedback(from.asks(hello)).await.unwrap();
        chat(&site).send_line(from.asks(line.clone())).await.unwrap();
    }
    for stored in ["messages", "submissions", "chat_lines"] {
        assert_eq!(rows(&site, stored).await, 2, "{stored}");
    }
}

#[tokio::test]
async fn the_pace_of_chat_is_a_setting_and_holds_across_replicas() {
    let site = TestSite::start_with(parlour_catalog::standard(), &["--chat-lines=1"]).await;
    let ada = site.guest("Ada").await;
    let table = TestRoom::open(&site, &[&ada]).await;
    table.say(&site, &ada, "First").await.unwrap();
    let replica = site.replica(Service::Messaging, &Shutdown::new()).await;
    let mut chat = chat_service_client::ChatServiceClient::new(replica);
    let second = chat.send_line(ada.asks(table.line("Second"))).await;
    refused(second, Code::ResourceExhausted, "TOO_FAST");
}

#[tokio::test]
async fn a_player_may_send_only_so_many_messages_in_a_day() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    send(&site, &ada, &bob, "Hello").await.unwrap();
    let copy = "INSERT INTO messaging.messages (id, sender_id, recipient_id, text, sent_at)
                SELECT gen_random_uuid(), sender_id, recipient_id, text, sent_at
                FROM messaging.messages, generate_series(1, 1999)";
    sqlx::query(copy).execute(site.database()).await.unwrap();
    site.clock().advance(Duration::from_mins(2));
    let wait = parlour_testsite::retry_delay(send(&site, &ada, &bob, "One more").await);
    assert!(wait > Duration::from_hours(23), "{wait:?}");
}
