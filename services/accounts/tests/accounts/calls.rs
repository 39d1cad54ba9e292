//! Short ways to call a test site.

use std::fmt::Debug;

use parlour_api::accounts::account_admin_service_client::AccountAdminServiceClient;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::*;
use parlour_api::verification::verification_service_client::VerificationServiceClient;
use parlour_api::verification::{ResetPasswordRequest, VerifyEmailRequest};
use parlour_platform::{Channel, Service};
use parlour_testsite::{PASSWORD, Person, TestSite, eventually, refusal};
use tonic::Status;

pub const NEW_PASSWORD: &str = "a different staple";

pub fn accounts(site: &TestSite) -> AccountServiceClient<Channel> {
    AccountServiceClient::new(site.channel(Service::Accounts))
}

pub fn admins(site: &TestSite) -> AccountAdminServiceClient<Channel> {
    AccountAdminServiceClient::new(site.channel(Service::Accounts))
}

#[track_caller]
pub fn reason(result: Result<impl Debug, Status>) -> String {
    refusal(result).1
}

pub fn form(username: &str, email: &str) -> RegisterRequest {
    let (username, email, password) = (username.into(), email.into(), PASSWORD.into());
    RegisterRequest { username, email, password, ..RegisterRequest::default() }
}

/// Registers, and logs in without verifying.
pub async fn register(site: &TestSite, username: &str, email: &str) -> Person {
    accounts(site).register(form(username, email)).await.unwrap();
    site.log_in(username, PASSWORD).await.unwrap()
}

pub async fn me(site: &TestSite, person: &Person) -> Result<Account, Status> {
    Ok(accounts(site).get_me(person.asks(GetMeRequest {})).await?.into_inner().account.unwrap())
}

/// The person with the next pair of tokens.
pub async fn refresh(site: &TestSite, person: &Person) -> Result<Person, Status> {
    let request = RefreshSessionRequest { refresh_token: person.refresh_token.clone() };
    let session = accounts(site).refresh_session(request).await?.into_inner();
    let (token, refresh_token) = (session.access_token, session.refresh_token);
    Ok(Person { token, refresh_token, ..person.clone() })
}

/// The token of the link to `page` in an address's mail with this index.
pub async fn link(site: &TestSite, address: &str, index: usize, page: &str) -> String {
    site.nth_mail(address, index).await.token(page).unwrap()
}

pub async fn verify(site: &TestSite, token: &str) -> Result<(), Status> {
    let mut links = VerificationServiceClient::new(site.channel(Service::Verification));
    links.verify_email(VerifyEmailRequest { token: token.into() }).await.map(drop)
}

pub async fn ask_reset(site: &TestSite, email: &str) -> Result<(), Status> {
    let request = RequestPasswordResetRequest { email: email.into() };
    accounts(site).request_password_reset(request).await.map(drop)
}

pub async fn reset(site: &TestSite, token: &str, password: &str) -> Result<(), Status> {
    let mut links = VerificationServiceClient::new(site.channel(Service::Verification));
    let request = ResetPasswordRequest { token: token.into(), password: password.into() };
    links.reset_password(request).await.map(drop)
}

pub async fn exists(site: &TestSite, person: &Person) -> bool {
    let request = GetPlayersRequest { player_ids: vec![person.id.to_string()] };
    !accounts(site).get_players(request).await.unwrap().into_inner().players.is_empty()
}

pub async fn count(site: &TestSite, query: &'static str) -> usize {
    sqlx::query(query).fetch_all(site.database()).await.unwrap().len()
}

pub async fn until_count(site: &TestSite, query: &'static str, rows: usize) {
    eventually(query, async || (count(site, query).await == rows).then_some(())).await;
}
