//! The verification service on a real Postgres, and a real Mailpit.
#![allow(clippy::unwrap_used)]

mod outbox;
mod smtp;

use parlour_api::verification::mail_internal_service_client::MailInternalServiceClient;
use parlour_api::verification::{Link, SendMailRequest};
use parlour_platform::{Service, secret};
use parlour_testsite::TestSite;
use tonic::Status;

fn link(label: &str, path: &str) -> Option<Link> {
    Some(Link { label: label.into(), path: path.into() })
}

fn mail_request(to: &str) -> SendMailRequest {
    SendMailRequest {
        mail_id: secret::random_id().into(),
        player_id: secret::random_id().into(),
        to: to.into(),
        language: "en".into(),
        subject: "Hello".into(),
        paragraphs: vec!["Come and play.".into()],
        action: link("Join", "/r/K7SA"),
        unsubscribe: None,
        author_id: String::new(),
    }
}

async fn enqueue(site: &TestSite, mail: SendMailRequest) -> Result<(), Status> {
    let mut client = MailInternalServiceClient::new(site.internal(Service::Verification));
    client.send_mail(mail).await.map(drop)
}

/// Every row of the outbox and every link, as text.
async fn stored(site: &TestSite) -> Vec<String> {
    let query = "SELECT outbox::text FROM verification.outbox
                 UNION ALL SELECT links::text FROM verification.links";
    sqlx::query_scalar(query).fetch_all(site.database()).await.unwrap()
}
