use parlour_api::accounts::RegisterRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::verification::verification_admin_service_client::VerificationAdminServiceClient;
use parlour_api::verification::verification_service_client::VerificationServiceClient;
use parlour_api::verification::*;
use parlour_platform::{Channel, Service};
use parlour_testkit::Mailpit;
use parlour_testsite::{Mail, PASSWORD, Person, TestSite, eventually, refusal};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use crate::{enqueue, mail_request};

async fn site_with(mailpit: &Mailpit) -> (TestSite, Person) {
    let flags = ["--smtp-url", &mailpit.url(), "--mail-from", "Club <club@example.org>"];
    let site = TestSite::start_with(parlour_catalog::standard(), &flags).await;
    let admin = site.admin("Root").await;
    (site, admin)
}

fn admins(site: &TestSite) -> VerificationAdminServiceClient<Channel> {
    VerificationAdminServiceClient::new(site.channel(Service::Verification))
}

async fn failed(site: &TestSite, admin: &Person) -> Vec<FailedMail> {
    let list = admins(site).list_failed_mail(admin.asks(Default::default())).await;
    list.unwrap().into_inner().mails
}

async fn arrival(mailpit: &Mailpit) -> Vec<u8> {
    eventually("a mail arrives", async || mailpit.mails().await.pop()).await
}

#[tokio::test]
async fn signing_up_works_while_smtp_is_down_and_the_mail_follows() {
    let mut mailpit = Mailpit::down().await;
    let (mut site, admin) = site_with(&mailpit).await;
    let (username, email) = ("<Ada>".into(), "ada@example.org".into());
    let form = RegisterRequest { username, email, password: PASSWORD.into(), ..Default::default() };
    AccountServiceClient::new(site.channel(Service::Accounts)).register(form).await.unwrap();

    let waiting = eventually("an attempt fails", async || failed(&site, &admin).await.pop()).await;
    assert_eq!((&*waiting.to, waiting.given_up), ("ada@example.org", false));
    site.restart(Service::Verification).await;
    mailpit.bring_up(&[]).await;

    let raw = arrival(&mailpit).await;
    let mail = Mail::parse(&raw);
    let token = mail.token("/verify").unwrap();
    assert!(mail.text.contains("\"<Ada>\"") && mail.html.contains("&lt;Ada&gt;"), "{mail:?}");
    let raw = String::from_utf8(raw).unwrap();
    assert!(raw.contains("From: Club <club@example.org>"), "{raw}");
    assert!(raw.contains(&format!("/verify?token={token}\r\n")), "{raw}");

    let mut links = VerificationServiceClient::new(site.channel(Service::Verification));
    links.verify_email(VerifyEmailRequest { token }).await.unwrap();
    eventually("none has failed", async || failed(&site, &admin).await.is_empty().then_some(()))
        .await;
}

#[tokio::test]
async fn a_refused_mail_is_given_up_until_an_admin_retries_it() {
    let mut mailpit = Mailpit::down().await;
    mailpit.bring_up(&["--smtp-allowed-recipients", "@example.com$"]).await;
    let (site, admin) = site_with(&mailpit).await;
    enqueue(&site, mail_request("ada@example.org")).await.unwrap();

    let refused = eventually("the refusal", async || failed(&site, &admin).await.pop()).await;
    assert!(refused.given_up && refused.error.contains("550"), "{refused:?}");

    mailpit.bring_up(&[]).await;
    let retry = |mail_id: &str| admin.asks(RetryMailRequest { mail_id: mail_id.into() });
    assert_eq!(refusal(admins(&site).retry_mail(retry("x")).await).1, "MAIL_NOT_FOUND");
    admins(&site).retry_mail(retry(&refused.id)).await.unwrap();
    assert_eq!(Mail::parse(&arrival(&mailpit).await).subject, "Hello");
}

#[tokio::test]
async fn a_mail_is_given_up_after_a_day() {
    let mailpit = Mailpit::down().await;
    let (site, admin) = site_with(&mailpit).await;
    enqueue(&site, mail_request("ada@example.org")).await.unwrap();
    let a_day_later = "UPDATE verification.outbox SET trying_since = now() - interval '1 day'";
    sqlx::query(a_day_later).execute(site.database()).await.unwrap();

    let given_up = async || failed(&site, &admin).await.pop().filter(|mail| mail.given_up);
    eventually("it is given up", given_up).await;
}

#[tokio::test]
async fn a_test_mail_is_for_admins_and_says_at_once_whether_it_went() {
    let mut mailpit = Mailpit::down().await;
    let (site, admin) = site_with(&mailpit).await;
    let test =
        async |person: &Person| admins(&site).send_test_mail(person.asks(Default::default())).await;
    assert_eq!(refusal(test(&site.member("Ada").await).await).1, "NOT_ADMIN");
    assert_eq!(refusal(test(&admin).await).1, "MAIL_FAILED");

    mailpit.bring_up(&[]).await;
    test(&admin).await.unwrap();
    assert_eq!(Mail::parse(&arrival(&mailpit).await).to, admin.email);
}

/// A site whose mail server answers one command with `reply`, or with none hangs up at it. The
/// command `.` is the end of a mail. The receiver gets each mail's text.
async fn site_with_server(
    command: &'static str,
    reply: Option<&'static str>,
) -> (TestSite, Person, mpsc::UnboundedReceiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("smtp://{}", listener.local_addr().unwrap());
    let (sender, mails) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        while let Ok((socket, _)) = listener.accept().await {
            let (reader, mut writer) = socket.into_split();
            let (mut lines, mut mail) = (BufReader::new(reader).lines(), None::<String>);
            let _ = writer.write_all(b"220 test\r\n").await;
            while let Ok(Some(line)) = lines.next_line().await {
                let usual = match &mut mail {
                    Some(text) if line != "." => {
                        text.extend([&line, "\r\n"]);
                        continue;
                    }
                    Some(_) => {
                        let _ = sender.send(mail.take().unwrap());
                        "250 ok"
                    }
                    None if line == "DATA" => {
                        mail = Some(String::new());
                        "354 go on"
                    }
                    None => "250 ok",
                };
                let Some(answer) = (if line.starts_with(command) { reply } else { Some(usual) })
                else {
                    break;
                };
                let _ = writer.write_all(format!("{answer}\r\n").as_bytes()).await;
            }
        }
    });
    let site = TestSite::start_with(parlour_catalog::standard(), &["--smtp-url", &url]).await;
    let admin = site.admin("Root").await;
    (site, admin, mails)
}

#[tokio::test]
async fn a_bare_550_is_final_for_the_recipient_but_not_for_the_sender() {
    for (command, is_final) in [("MAIL FROM", false), ("RCPT TO", true)] {
        let (site, admin, _) = site_with_server(command, Some("550 Not allowed")).await;
        enqueue(&site, mail_request("ada@example.org")).await.unwrap();
        let refused = eventually("the refusal", async || failed(&site, &admin).await.pop()).await;
        assert_eq!(refused.given_up, is_final, "{refused:?}");
    }
}

#[tokio::test]
async fn a_link_still_works_when_the_server_hangs_up_after_taking_the_mail() {
    let (site, admin, mut mails) = site_with_server(".", None).await;
    let (username, email) = ("Ada".into(), "ada@example.org".into());
    let form = RegisterRequest { username, email, password: PASSWORD.into(), ..Default::default() };
    AccountServiceClient::new(site.channel(Service::Accounts)).register(form).await.unwrap();
    eventually("the attempt fails", async || failed(&site, &admin).await.pop()).await;

    let token = Mail::parse(mails.recv().await.unwrap().as_bytes()).token("/verify").unwrap();
    let mut links = VerificationServiceClient::new(site.channel(Service::Verification));
    links.verify_email(VerifyEmailRequest { token }).await.unwrap();
}
