use std::time::Duration;

use parlour_api::common::ErasePlayerRequest;
use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::verification::account_mail_internal_service_client::AccountMailInternalServiceClient;
use parlour_api::verification::{Occasion, SendAccountMailRequest, SendMailRequest};
use parlour_platform::{Service, Shutdown, secret};
use parlour_testsite::{TestSite, eventually, refusal};

use crate::{enqueue, link, mail_request, stored};

const ADA: &str = "ada@example.org";

async fn enqueue_about(site: &TestSite, to: &str, occasion: Occasion, language: &str) {
    let request = SendAccountMailRequest {
        mail_id: secret::random_id().into(),
        player_id: secret::random_id().into(),
        username: "Zoë".into(),
        to: to.into(),
        language: language.into(),
        occasion: occasion.into(),
        stamp: 1,
    };
    let mut client = AccountMailInternalServiceClient::new(site.internal(Service::Verification));
    client.send_account_mail(request).await.unwrap();
}

#[tokio::test]
async fn text_stays_text_and_the_body_is_wiped_once_sent() {
    let site = TestSite::start().await;
    let mail = SendMailRequest {
        subject: "Żółw\r\nBcc: eve@example.org".into(),
        paragraphs: vec!["<script>private</script>\0 & co".into()],
        unsubscribe: link("<Stop>", "/unsubscribe?token=abc&x=1"),
        ..mail_request(ADA)
    };
    enqueue(&site, mail).await.unwrap();

    let mail = site.nth_mail(ADA, 0).await;
    assert_eq!(mail.subject, "Żółw Bcc: eve@example.org");
    assert!(mail.text.starts_with("<script>private</script> & co"), "{mail:?}");
    assert!(mail.html.contains("&lt;script&gt;private&lt;/script&gt; &amp; co"), "{mail:?}");
    assert!(mail.html.contains(r#"href="https://parlour.test/r/K7SA""#), "{mail:?}");
    assert_eq!(mail.unsubscribe_post.unwrap(), "List-Unsubscribe=One-Click");
    assert_eq!(mail.unsubscribe.unwrap(), "<https://parlour.test/unsubscribe?token=abc&x=1>");
    let is_wiped = async || (!stored(&site).await.concat().contains("private")).then_some(());
    eventually("the body is wiped", is_wiped).await;
}

#[tokio::test]
async fn every_occasion_has_its_words_in_three_languages_and_no_token_is_stored() {
    use Occasion::*;
    let site = TestSite::start().await;
    let mut subjects = std::collections::HashSet::new();
    for language in ["en", "de", "pl"] {
        let to = format!("{language}@example.org");
        for occasion in [Verify, Reset, AddressInUse, PasswordChanged, EmailChanged] {
            enqueue_about(&site, &to, occasion, language).await;
        }
        site.nth_mail(&to, 4).await;
        let (mails, rows) = (site.mail_to(&to), stored(&site).await.concat());
        for mail in &mails {
            assert!(
                mail.text.contains("Zoë") && mail.html.contains(&format!("lang=\"{language}\""))
            );
            subjects.insert(mail.subject.clone());
        }
        for page in ["/verify", "/reset"] {
            let token = mails.iter().find_map(|mail| mail.token(page)).unwrap();
            assert!(token.len() == 43 && !rows.contains(&token));
        }
    }
    assert_eq!(subjects.len(), 15);
}

#[tokio::test]
async fn an_address_gets_each_mail_once_and_only_so_many_an_hour() {
    let site = TestSite::start().await;
    site.replica(Service::Verification, &Shutdown::new()).await;
    for _ in 0..33 {
        let mail = mail_request(ADA);
        enqueue(&site, mail.clone()).await.unwrap();
        enqueue(&site, mail).await.unwrap();
    }
    assert_eq!(stored(&site).await.len(), 30);

    enqueue_about(&site, ADA, Occasion::PasswordChanged, "en").await;
    site.clock().advance(Duration::from_hours(1));
    enqueue(&site, mail_request(ADA)).await.unwrap();
    site.nth_mail(ADA, 31).await;
    let attempts = sqlx::query_scalar::<_, i64>("SELECT sum(attempts) FROM verification.outbox");
    assert_eq!(attempts.fetch_one(site.database()).await.unwrap(), 32);
}

#[tokio::test]
async fn a_malformed_mail_is_refused() {
    let site = TestSite::start().await;
    for (mail, expected) in [
        (mail_request("ada"), "BAD_EMAIL"),
        (mail_request("ada@example.org\r\nRCPT TO:<eve@example.org>"), "BAD_EMAIL"),
        (SendMailRequest { mail_id: "1".into(), ..mail_request(ADA) }, "BAD_FIELD"),
        (SendMailRequest { action: link("Go", ".evil.example"), ..mail_request(ADA) }, "BAD_FIELD"),
        (SendMailRequest { unsubscribe: link("No", "/a\r\nb"), ..mail_request(ADA) }, "BAD_FIELD"),
    ] {
        assert_eq!(refusal(enqueue(&site, mail).await).1, expected);
    }
    assert!(stored(&site).await.is_empty());
}

#[tokio::test]
async fn old_mail_and_links_are_swept() {
    let mut site = TestSite::start().await;
    enqueue_about(&site, ADA, Occasion::Verify, "en").await;
    site.nth_mail(ADA, 0).await;
    site.clock().advance(Duration::from_hours(14 * 24 + 1));
    site.restart(Service::Verification).await;
    eventually("the sweep", async || stored(&site).await.is_empty().then_some(())).await;
    eventually("the file is gone", async || site.mail_to(ADA).is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_mail_is_erased_with_the_player_whose_words_it_holds() {
    let site = TestSite::start().await;
    let author = secret::random_id().to_string();
    enqueue(&site, SendMailRequest { author_id: author.clone(), ..mail_request(ADA) })
        .await
        .unwrap();
    enqueue(&site, mail_request("grace@example.org")).await.unwrap();
    tokio::join!(site.nth_mail(ADA, 0), site.nth_mail("grace@example.org", 0));

    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Verification));
    data.erase_player(ErasePlayerRequest { player_id: author }).await.unwrap();
    let left = sqlx::query_scalar::<_, String>("SELECT address FROM verification.outbox");
    assert_eq!(left.fetch_all(site.database()).await.unwrap(), ["grace@example.org"]);
    assert_eq!([ADA, "grace@example.org"].map(|to| site.mail_to(to).len()), [0, 1]);
}
