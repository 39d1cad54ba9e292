use std::time::Duration;

use parlour_accounts::Settings;
use parlour_api::accounts::ListSigningKeysRequest;
use parlour_api::accounts::account_internal_service_client::AccountInternalServiceClient;
use parlour_platform::{Bus, Context, Credential, Peers, Service, Shutdown, grpc, secret};
use parlour_testkit::Database;
use parlour_testsite::refusal;
use tokio::net::TcpListener;
use tonic::Code;

use crate::replica::{Replica, migrated};

fn signing_with(key: &str) -> Settings {
    Settings { signing_key: Some(key.into()) }
}

#[tokio::test]
async fn replicas_that_start_together_or_later_share_one_key() {
    let (_database, pool) = migrated().await;
    let (first, second) = tokio::join!(Replica::start(&pool), Replica::start(&pool));
    let token = first.guest("Ada").await.unwrap().access_token;

    for replica in [second, Replica::start(&pool).await] {
        assert_eq!(replica.holder_of(&token).await.unwrap().name, "Ada");
    }
}

#[tokio::test]
async fn a_configured_key_is_not_stored_and_changing_it_signs_nobody_out() {
    let (_database, pool) = migrated().await;
    let key = secret::random_token();
    let old = Replica::start_with(&pool, signing_with(&key)).await;
    let same = Replica::start_with(&pool, signing_with(&format!("{key}\n"))).await;
    let new = Replica::start_with(&pool, signing_with(&secret::random_token())).await;
    let guest = old.guest("Ada").await.unwrap();

    assert_eq!(same.holder_of(&guest.access_token).await.unwrap().name, "Ada");
    assert_eq!(new.holder_of(&guest.access_token).await.unwrap().name, "Ada");
    let renewed = new.refresh(&guest.refresh_token).await.unwrap();
    for replica in [old, new] {
        assert_eq!(replica.holder_of(&renewed.access_token).await.unwrap().name, "Ada");
    }
    let stored = sqlx::query("SELECT FROM accounts.signing_key").fetch_all(&pool).await.unwrap();
    assert!(stored.is_empty());
}

#[tokio::test]
async fn a_key_that_no_replica_has_is_trusted_only_while_its_tokens_last() {
    let (_database, pool) = migrated().await;
    let start = async || Replica::start_with(&pool, signing_with(&secret::random_token())).await;
    let old = start().await;
    let token = old.guest("Ada").await.unwrap().access_token;
    assert!(old.0.shutdown.drain(Duration::from_secs(30)).await);
    let pass = async |minutes: i32| {
        let age =
            "UPDATE accounts.public_keys SET trusted_until = trusted_until - $1 * interval '1m'";
        sqlx::query(age).bind(minutes).execute(&pool).await.unwrap();
    };

    pass(15).await;
    assert_eq!(start().await.holder_of(&token).await.unwrap().name, "Ada");
    pass(2).await;
    assert_eq!(refusal(start().await.holder_of(&token).await).0, Code::Unauthenticated);
}

#[tokio::test]
async fn a_short_key_or_an_old_schema_stops_the_start() {
    let database = Database::start().await;
    let pool = database.pool().await;
    let failure = async |settings| {
        let started = parlour_accounts::start(&Context::in_process(), pool.clone(), settings).await;
        started.unwrap_err().to_string()
    };

    let too_short = "PARLOUR_SIGNING_KEY must have at least 32 characters";
    assert_eq!(signing_with("short").check().unwrap_err(), too_short);
    assert_eq!(failure(signing_with("short")).await, too_short);
    assert!(failure(Settings::default()).await.contains("run `parlour migrate`"));
}

#[tokio::test]
async fn another_process_gets_the_keys_with_the_shared_secret_only() {
    let (_database, pool) = migrated().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let credential = Credential::random();
    let process = || {
        let peers = Peers::remote([(Service::Accounts, url.parse().unwrap())], credential.clone());
        Context::new(peers, Bus::local(), Shutdown::new())
    };
    let server = process();
    let routes = parlour_accounts::start(&server, pool, Settings::default()).await.unwrap();
    let routes = grpc::stack(routes, &server);
    tokio::spawn(async move { grpc::serve(listener, routes, &server.shutdown).await });

    let rooms = Replica(process());
    let guest = rooms.guest("Ada").await.unwrap();
    assert_eq!(rooms.holder_of(&guest.access_token).await.unwrap().name, "Ada");

    let mut stranger = AccountInternalServiceClient::new(rooms.0.peers.channel(Service::Accounts));
    let keys = stranger.list_signing_keys(ListSigningKeysRequest {}).await;
    assert_eq!(refusal(keys).0, Code::PermissionDenied);
}
