use std::time::Duration;

use futures_util::TryStreamExt;
use parlour_api::accounts::{DeleteAccountRequest, ExportDataRequest};
use parlour_api::common::player_data_internal_service_server::*;
use parlour_api::common::*;
use parlour_platform::Routes;
use parlour_platform::Service;
use parlour_testsite::{PASSWORD, Person, TestSite};
use serde_json::{Value, json};
use tonic::{Request, Response, Status};

use crate::calls::*;

const MAIL: &str = "SELECT FROM verification.outbox";
const DUE: &str = "SELECT FROM accounts.errands WHERE first_due_at <= now()";

async fn delete(site: &TestSite, person: &Person, password: &str) -> Result<(), Status> {
    let request = person.asks(DeleteAccountRequest { password: password.into() });
    accounts(site).delete_account(request).await.map(drop)
}

async fn export(site: &TestSite, person: &Person) -> Result<Value, Status> {
    let stream = accounts(site).export_data(person.asks(ExportDataRequest {})).await?.into_inner();
    let bytes = stream.map_ok(|piece| piece.chunk).try_concat().await?;
    Ok(serde_json::from_slice(&bytes).unwrap())
}

/// A service with more to say than one gRPC message usually holds.
struct LargeExporter;

#[tonic::async_trait]
impl PlayerDataInternalService for LargeExporter {
    async fn export_player(
        &self,
        _: Request<ExportPlayerRequest>,
    ) -> Result<Response<ExportPlayerResponse>, Status> {
        let json = format!(r#"{{"text": "{}"}}"#, "明".repeat(1_500_000));
        Ok(Response::new(ExportPlayerResponse { json }))
    }

    async fn merge_guest(
        &self,
        _: Request<MergeGuestRequest>,
    ) -> Result<Response<MergeGuestResponse>, Status> {
        Ok(Response::new(MergeGuestResponse {}))
    }

    async fn erase_player(
        &self,
        _: Request<ErasePlayerRequest>,
    ) -> Result<Response<ErasePlayerResponse>, Status> {
        Ok(Response::new(ErasePlayerResponse {}))
    }
}

#[tokio::test]
async fn an_export_has_every_services_part_or_fails() {
    let mut site = TestSite::start().await;
    let ada = site.member("Ada").await;
    let data = export(&site, &ada).await.unwrap();
    assert_eq!(data["accounts"]["email"], ada.email);
    assert_eq!(data["verification"], json!({"mail": []}));
    assert!(!data.to_string().contains("argon2"));
    for service in Service::behind_gateway() {
        assert!(data[service.name()].is_object(), "{service}");
    }

    site.stop(Service::Messaging).await;
    assert_eq!(reason(export(&site, &ada).await), "SERVICE_UNAVAILABLE");

    let hoarder = Routes::new(PlayerDataInternalServiceServer::new(LargeExporter));
    site.context().peers.attach(Service::Messaging, hoarder);
    let data = export(&site, &ada).await.unwrap();
    assert_eq!(data["messaging"]["text"].as_str().unwrap().len(), 4_500_000);
}

#[tokio::test]
async fn an_export_does_not_show_whether_a_claimed_address_has_an_owner() {
    let site = TestSite::start().await;
    let claimant = register(&site, "Mallory", "free@example.org").await;
    site.nth_mail("free@example.org", 0).await;
    assert_eq!(export(&site, &claimant).await.unwrap()["verification"], json!({"mail": []}));
}

#[tokio::test]
async fn deletion_reaches_a_service_that_was_down_and_is_repeated_later() {
    let mut site = TestSite::start().await;
    let ada = register(&site, "Ada", "ada@example.org").await;
    site.nth_mail("ada@example.org", 0).await;
    site.stop(Service::Verification).await;

    assert_eq!(reason(delete(&site, &ada, "wrong").await), "WRONG_PASSWORD");
    delete(&site, &ada, PASSWORD).await.unwrap();
    assert!(!exists(&site, &ada).await);
    assert_eq!(reason(me(&site, &ada).await), "BAD_TOKEN");
    assert_eq!(reason(site.log_in("Ada", PASSWORD).await), "WRONG_LOGIN");
    until_count(&site, DUE, 1).await;
    assert_eq!(count(&site, MAIL).await, 1);

    site.restart(Service::Accounts).await;
    site.restart(Service::Verification).await;
    until_count(&site, DUE, 0).await;
    assert_eq!(count(&site, MAIL).await, 0);
    assert!(site.mail_to("ada@example.org").is_empty());

    let straggler =
        "INSERT INTO verification.links VALUES (sha256(''), 'reset', $1, 0, 'infinity')";
    sqlx::query(straggler).bind(ada.id).execute(site.database()).await.unwrap();
    let later = "UPDATE accounts.errands SET due_at = now() WHERE due_at > now() + '15 min'";
    sqlx::query(later).execute(site.database()).await.unwrap();
    until_count(&site, "SELECT FROM accounts.errands", 0).await;
    assert_eq!(count(&site, "SELECT FROM verification.links").await, 0);
    assert_ne!(register(&site, "Ada", "ada@example.org").await.id, ada.id);
}

#[tokio::test]
async fn a_guest_may_leave_and_one_who_stays_away_is_erased_too() {
    let mut site = TestSite::start().await;
    let (leaver, absent) = (site.guest("").await, site.guest("").await);
    let (regular, member) = (site.guest("").await, site.member("Ada").await);
    delete(&site, &leaver, "").await.unwrap();

    site.clock().advance(Duration::from_hours(199 * 24));
    refresh(&site, &regular).await.unwrap();
    site.clock().advance(Duration::from_hours(24));
    site.restart(Service::Accounts).await;

    until_count(&site, "SELECT DISTINCT player_id FROM accounts.errands", 2).await;
    for (person, stays) in [(leaver, false), (absent, false), (regular, true), (member, true)] {
        assert_eq!(exists(&site, &person).await, stays);
    }
    assert_eq!(count(&site, "SELECT FROM accounts.sessions").await, 1);
}
