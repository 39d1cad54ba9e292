use parlour_api::common::ExportPlayerRequest;
use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::messaging::*;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite};
use serde_json::{Value, json};
use tonic::Code;

use crate::fixture::*;

async fn export(site: &TestSite, person: &Person) -> String {
    let client = PlayerDataInternalServiceClient::new(site.internal(Service::Messaging));
    let request = ExportPlayerRequest { player_id: person.id.into() };
    let mut client = client.max_decoding_message_size(32 << 20);
    client.export_player(request).await.unwrap().into_inner().json
}

/// Ada and Bob each do one of everything, in words that name them.
async fn talk(site: &TestSite, ada: &Person, bob: &Person) -> TestRoom {
    let table = TestRoom::open(site, &[ada, bob]).await;
    for (from, to) in [(bob, ada), (ada, bob)] {
        let says = |what| format!("{}'s {what}", from.name);
        let copies = SetEmailCopiesRequest { messages: Some(true), ..Default::default() };
        messages(site).set_email_copies(to.asks(copies)).await.unwrap();
        send(site, from, to, &says("message")).await.unwrap();
        let quote_ids = vec![table.say(site, from, &says("line")).await.unwrap()];
        feedback(site).send_feedback(from.asks(feedback_request(&says("feedback")))).await.unwrap();
        let (comment, room_id) = (says("report"), table.id.clone());
        let request =
            ReportPlayerRequest { comment, room_id, quote_ids, ..report(to, ReportReason::Spam) };
        feedback(site).report_player(from.asks(request)).await.unwrap();
    }
    table
}

#[tokio::test]
async fn an_export_has_the_players_own_data_and_no_report_about_them() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    talk(&site, &ada, &bob).await;

    let text = export(&site, &ada).await;
    let data: Value = serde_json::from_str(&text).unwrap();
    let column = |list: &str, field: &str| -> Value {
        data[list].as_array().unwrap().iter().map(|item| item[field].clone()).collect()
    };
    assert_eq!(column("messages", "text"), json!(["Bob's message", "Ada's message"]));
    assert_eq!(column("chat_lines", "text"), json!(["Ada's line"]));
    assert_eq!(column("feedback", "text"), json!(["Ada's feedback"]));
    assert_eq!(column("reports", "comment"), json!(["Ada's report"]));
    assert_eq!(column("reports", "quotes"), json!([["Ada's line"]]));
    let copies = json!({
        "messages": true, "invitations": false,
        "turns": false, "reminders": true, "closing_warnings": true,
    });
    assert_eq!(data["email_copies"], copies);
    assert!(!text.contains("Bob's report") && !text.contains("left_out"), "{text}");
}

#[tokio::test]
async fn a_long_history_is_exported_as_far_as_it_fits_and_erased_whole() {
    let site = TestSite::start().await;
    let gus = site.guest("Gus").await;
    let fill = sqlx::query(
        "INSERT INTO messaging.chat_lines
             (id, room_id, sender_id, sender_name, text, sent_at, hidden_from)
         SELECT gen_random_uuid(), $1, $1, 'Gus', n || repeat('🎲', 490), now() + n * interval '1s', '{}'
         FROM generate_series(1, 2500) AS n",
    );
    fill.bind(gus.id).execute(site.database()).await.unwrap();

    let text = export(&site, &gus).await;
    let data: Value = serde_json::from_str(&text).unwrap();
    let lines = data["chat_lines"].as_array().unwrap();
    assert!(((3 << 20) - 4096..(3 << 20) + 256).contains(&text.len()), "{}", text.len());
    assert_eq!(data["left_out"]["chat_lines"], 2500 - lines.len());
    assert!(lines.last().unwrap()["text"].as_str().unwrap().starts_with("2500"));

    erase(&site, &gus).await;
    assert_eq!(rows(&site, "chat_lines").await, 0);
}

#[tokio::test]
async fn an_erased_players_words_go_and_the_others_keep_their_own() {
    let site = TestSite::start().await;
    let (ada, bob, cy) = tokio::join!(site.member("Ada"), site.member("Bob"), site.member("Cyd"));
    let table = talk(&site, &ada, &bob).await;
    send(&site, &ada, &cy, "Ada's unanswered message").await.unwrap();
    erase(&site, &ada).await;
    erase(&site, &ada).await;

    let [left] = &conversations(&site, &bob).await[..] else { panic!() };
    assert_eq!(
        (&*left.last_message.clone().unwrap().text, left.unread_count),
        ("Bob's message", 0)
    );
    assert_eq!(conversations(&site, &cy).await, []);
    assert_eq!(table.read(&site, &bob).await, ["Bob: Bob's line"]);
    let kept = [
        ("messages", 1),
        ("copies", 1),
        ("conversations", 1),
        ("mailboxes", 2),
        ("mails", 0),
        ("submissions", 3),
        ("quotes", 2),
    ];
    for (table, count) in kept {
        assert_eq!(rows(&site, table).await, count, "{table}");
    }
}

#[tokio::test]
async fn a_call_that_arrives_after_an_erasure_stores_nothing() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    let table = TestRoom::open(&site, &[&ada]).await;
    erase(&site, &ada).await;
    for answer in [
        send(&site, &ada, &bob, "Late").await,
        send(&site, &bob, &ada, "Late").await,
        table.say(&site, &ada, "Late").await.map(drop),
        feedback(&site).send_feedback(ada.asks(feedback_request("Late"))).await.map(drop),
        feedback(&site).report_player(bob.asks(report(&ada, ReportReason::Spam))).await.map(drop),
        messages(&site).set_email_copies(ada.asks(Default::default())).await.map(drop),
    ] {
        refused(answer, Code::NotFound, "PLAYER_NOT_FOUND");
    }
}
