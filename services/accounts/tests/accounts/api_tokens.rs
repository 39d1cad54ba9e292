use std::time::Duration;

use parlour_api::accounts::api_token_internal_service_client::ApiTokenInternalServiceClient;
use parlour_api::accounts::api_token_service_client::ApiTokenServiceClient;
use parlour_api::accounts::*;
use parlour_api::common::Scope;
use parlour_platform::{Channel, Service, secret};
use parlour_testsite::{PASSWORD, Person, TestSite};
use tonic::Status;

use crate::calls::*;

fn tokens(site: &TestSite) -> ApiTokenServiceClient<Channel> {
    ApiTokenServiceClient::new(site.channel(Service::Accounts))
}

async fn list(site: &TestSite, owner: &Person) -> Vec<ApiToken> {
    let listed = tokens(site).list_api_tokens(owner.asks(ListApiTokensRequest::default())).await;
    listed.unwrap().into_inner().tokens
}

/// The program with the access token that the gateway would call with.
async fn exchange(site: &TestSite, program: &Person) -> Result<Person, Status> {
    let mut client = ApiTokenInternalServiceClient::new(site.internal(Service::Accounts));
    let request = ExchangeApiTokenRequest { secret: program.token.clone() };
    let token = client.exchange_api_token(request).await?.into_inner().access_token;
    Ok(Person { token, ..program.clone() })
}

#[tokio::test]
async fn a_token_is_stored_hashed_is_told_no_address_and_expires() {
    let site = TestSite::start().await;
    site.clock().advance(Duration::ZERO);
    let ada = site.admin("Ada").await;
    let program = site.program(&ada, &[Scope::Lab, Scope::Lab]).await;
    let [made] = &list(&site, &ada).await[..] else { panic!("there is not one token") };
    assert_eq!(made.scopes().collect::<Vec<_>>(), [Scope::Read, Scope::Lab]);
    assert_eq!(made.use_time, None);

    let stored = sqlx::query_as("SELECT digest, api_tokens::text FROM accounts.api_tokens");
    let (digest, row): ([u8; 32], String) = stored.fetch_one(site.database()).await.unwrap();
    assert_eq!(digest, secret::digest(&program.token));
    assert!(!row.contains(&program.token["parlour_".len()..]));

    site.clock().advance(Duration::from_hours(30 * 24) - Duration::from_secs(1));
    let account = me(&site, &exchange(&site, &program).await.unwrap()).await.unwrap();
    assert_eq!((&*account.player.unwrap().name, &*account.email), ("Ada", ""));
    site.clock().advance(Duration::from_secs(1));
    assert_eq!(reason(exchange(&site, &program).await), "BAD_TOKEN");
    assert!(list(&site, &ada).await[0].use_time.is_some());
}

#[tokio::test]
async fn a_repeat_replaces_the_token_and_fifty_are_the_most() {
    let site = TestSite::start().await;
    let ada = site.member("Ada").await;
    let request_id = secret::random_id().to_string();
    let request = CreateApiTokenRequest { name: "Mine".into(), request_id, ..Default::default() };
    let create = async |request| {
        let token = tokens(&site).create_api_token(ada.asks(request)).await?.into_inner().secret;
        Ok(Person { token, ..ada.clone() })
    };
    let lost = create(request.clone()).await.unwrap();
    for _ in 1..50 {
        site.program(&ada, &[]).await;
    }
    let kept = create(request.clone()).await.unwrap();
    assert_eq!(reason(exchange(&site, &lost).await), "BAD_TOKEN");
    exchange(&site, &kept).await.unwrap();

    let another = CreateApiTokenRequest { request_id: String::new(), ..request };
    assert_eq!(reason(create(another).await), "TOO_MANY_API_TOKENS");
}

#[tokio::test]
async fn only_its_owner_revokes_a_token_and_a_suspension_holds_it() {
    let site = TestSite::start().await;
    let (ada, root) = (site.member("Ada").await, site.admin("Root").await);
    let program = site.program(&ada, &[]).await;
    let revoke = RevokeApiTokenRequest { id: list(&site, &ada).await[0].id.clone() };
    tokens(&site).revoke_api_token(root.asks(revoke)).await.unwrap();
    let exchanged = exchange(&site, &program).await.unwrap();

    let player_id = ada.id.to_string();
    let suspend = SuspendPlayerRequest { player_id: player_id.clone(), reason: String::new() };
    admins(&site).suspend_player(root.asks(suspend)).await.unwrap();
    assert_eq!(reason(me(&site, &exchanged).await), "BAD_TOKEN");
    assert_eq!(reason(exchange(&site, &program).await), "SUSPENDED");
    admins(&site).restore_player(root.asks(RestorePlayerRequest { player_id })).await.unwrap();
    me(&site, &exchange(&site, &program).await.unwrap()).await.unwrap();
}

#[tokio::test]
async fn whatever_shuts_out_an_intruder_revokes_every_token() {
    let site = TestSite::start().await;
    for way in ["change", "everywhere", "reset", "delete"] {
        let owner = site.member(way).await;
        let program = site.program(&owner, &[]).await;
        let exchanged = exchange(&site, &program).await.unwrap();
        let (mut accounts, password) = (accounts(&site), PASSWORD.to_owned());
        match way {
            "change" => {
                let change = ChangePasswordRequest { password, new_password: NEW_PASSWORD.into() };
                accounts.change_password(owner.asks(change)).await.unwrap();
            }
            "everywhere" => {
                let logout = LogoutRequest { everywhere: true, ..Default::default() };
                accounts.logout(owner.asks(logout)).await.unwrap();
            }
            "reset" => {
                ask_reset(&site, &owner.email).await.unwrap();
                let token = link(&site, &owner.email, 0, "/reset").await;
                reset(&site, &token, NEW_PASSWORD).await.unwrap();
            }
            _ => {
                let request = owner.asks(DeleteAccountRequest { password });
                accounts.delete_account(request).await.unwrap();
            }
        }
        assert_eq!(reason(me(&site, &exchanged).await), "BAD_TOKEN", "{way}");
        assert_eq!(reason(exchange(&site, &program).await), "BAD_TOKEN", "{way}");
    }
}
