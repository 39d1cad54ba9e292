use parlour_api::accounts::{LoginRequest, LoginResponse, RegisterRequest};
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::messaging::{SendFeedbackRequest, SendLineRequest, SendMessageRequest};
use parlour_api::verification::VerifyEmailRequest;
use parlour_testkit::Mailpit;
use parlour_testsite::{Mail, PASSWORD, PUBLIC_URL, eventually};

use super::collector::{Collector, hex};
use super::process::Servers;
use super::socket::{Guest, MAKE_MOVE};

const EMAIL: &str = "ada.lovelace@example.org";
const MESSAGE: &str = "meet me by the old oak";

#[tokio::test]
async fn the_fullest_log_has_trace_ids_and_like_the_traces_no_secret_or_message() {
    let (servers, collector) = (Servers::start().await, Collector::start());
    let mut mailpit = Mailpit::down().await;
    mailpit.bring_up(&[]).await;
    let mut up = servers.run(
        &["up"],
        &[
            collector.setting(),
            ("OTEL_EXPORTER_OTLP_HEADERS", "api-key=key-of-the-collector"),
            ("PARLOUR_LOG", "trace"),
            ("PARLOUR_SMTP_URL", &mailpit.url()),
            ("PARLOUR_PUBLIC_URL", PUBLIC_URL),
        ],
    );

    let mut ada = Guest::enter(&up).await;
    let first_move = ada.open_table(&up).await;
    let () = ada.call(MAKE_MOVE, first_move.clone()).await;
    let room_id = first_move.room_id.clone();
    let line = SendLineRequest { room_id, text: MESSAGE.into(), ..Default::default() };
    let () = ada.call("parlour.messaging.v1.ChatService/SendLine", line).await;
    let (username, email, password) = ("Ada".into(), EMAIL.into(), PASSWORD.into());
    let account = RegisterRequest { username, email, password, ..Default::default() };
    let () = ada.call("parlour.accounts.v1.AccountService/Register", account).await;
    let mail = eventually("the mail is there", async || mailpit.mails().await.pop()).await;
    let link_token = Mail::parse(&mail).token("/verify").unwrap();
    let proof = VerifyEmailRequest { token: link_token.clone() };
    let () = ada.call("parlour.verification.v1.VerificationService/VerifyEmail", proof).await;

    let mut again = Guest::enter(&up).await;
    let player_id = ada.session.player.clone().unwrap().id;
    let message = SendMessageRequest { player_id, text: MESSAGE.into(), ..Default::default() };
    let mut messages = MessageServiceClient::new(up.channel().await);
    messages.send_message(again.asks(message)).await.expect_err("a guest may not write");
    let feedback = SendFeedbackRequest { text: MESSAGE.into(), ..Default::default() };
    let () = again.call("parlour.messaging.v1.FeedbackService/SendFeedback", feedback).await;
    let login =
        LoginRequest { login: EMAIL.into(), password: PASSWORD.into(), ..Default::default() };
    let member: LoginResponse = again.call("parlour.accounts.v1.AccountService/Login", login).await;
    assert!(
        up.monitor("/metrics").await.1.contains(r#"parlour_mail_attempts_total{outcome="sent"}"#)
    );
    up.stop().await;

    let spans = collector.spans();
    let line = up.lines().into_iter().find(|line| line["method"] == MAKE_MOVE).unwrap();
    let span = spans.iter().find(|one| line["span_id"] == hex(&one.span.span_id)).unwrap();
    assert_eq!(
        (&*span.span.name, &*hex(&span.span.trace_id)),
        (MAKE_MOVE, line["trace_id"].as_str().unwrap())
    );

    let told = format!("{}{spans:?}{:?}", up.log(), collector.metrics());
    for secret in [
        PASSWORD,
        EMAIL,
        MESSAGE,
        "key-of-the-collector",
        servers.secret(),
        &link_token,
        &first_move.ticket,
        &ada.session.access_token,
        &ada.session.refresh_token,
        &member.access_token,
        &member.refresh_token,
    ] {
        for form in [secret.to_owned(), hex(secret.as_bytes())] {
            assert_eq!(told.lines().find(|line| line.contains(&form)), None, "{secret}");
        }
    }
}
