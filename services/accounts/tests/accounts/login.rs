use std::time::Duration;

use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::{LoginRequest, RegisterRequest};
use parlour_platform::{Service, Shutdown};
use parlour_testsite::{PASSWORD, TestSite};

use crate::calls::*;

const SECOND: Duration = Duration::from_secs(1);

#[tokio::test]
async fn either_name_logs_in_and_every_failure_reads_the_same() {
    let site = TestSite::start().await;
    let ada = site.member("Ada").await;
    site.guest("Guest").await;
    for login in [" aDA ", &format!(" {} ", ada.email.to_uppercase())] {
        assert_eq!(site.log_in(login, PASSWORD).await.unwrap().id, ada.id);
    }
    for login in ["Ada", &ada.email, "Bob", "bob@example.org", "Guest", "", "\0", "@"] {
        let refused = site.log_in(login, "").await.unwrap_err();
        assert_eq!(refused.message(), "the username, address or password is wrong");
    }
    let hashed = "SELECT FROM accounts.players WHERE password_hash LIKE '$argon2id$%'";
    assert_eq!(count(&site, hashed).await, 1);
}

#[tokio::test]
async fn failures_are_slowed_on_all_replicas_whether_or_not_the_account_exists() {
    let site = TestSite::start().await;
    site.clock().set(time::OffsetDateTime::UNIX_EPOCH);
    site.member("Ada").await;
    let mut replica =
        AccountServiceClient::new(site.replica(Service::Accounts, &Shutdown::new()).await);

    for login in ["Ada", "Nobody"] {
        for _ in 0..5 {
            assert_eq!(reason(site.log_in(login, "wrong").await), "WRONG_LOGIN");
        }
        let right = LoginRequest {
            login: login.to_lowercase(),
            password: PASSWORD.into(),
            ..Default::default()
        };
        assert_eq!(reason(replica.login(right).await), "TOO_MANY_ATTEMPTS");
    }
    site.clock().advance(SECOND);
    assert_eq!(reason(site.log_in("Ada", "wrong").await), "WRONG_LOGIN");
    let refused = site.log_in("Ada", PASSWORD).await.unwrap_err();
    assert_eq!(refused.message(), "too many attempts; try again in 2 s");

    site.clock().advance(2 * SECOND);
    site.log_in("Ada", PASSWORD).await.unwrap();
    for _ in 0..2 {
        assert_eq!(reason(site.log_in("Ada", "wrong").await), "WRONG_LOGIN");
    }
}

#[tokio::test]
async fn a_claimants_own_login_buys_no_guesses_at_the_owners_password() {
    let site = TestSite::start().await;
    site.clock().advance(Duration::ZERO);
    let address = site.member("Ada").await.email;
    let claim = RegisterRequest { password: NEW_PASSWORD.into(), ..form("Mallory", &address) };
    accounts(&site).register(claim).await.unwrap();

    // Each of the claimant's own log-ins tries that password on the owner, so it counts too.
    for _ in 0..2 {
        site.log_in(&address, NEW_PASSWORD).await.unwrap();
        assert_eq!(reason(site.log_in(&address, "guess").await), "WRONG_LOGIN");
    }
    site.log_in(&address, NEW_PASSWORD).await.unwrap();
    assert_eq!(reason(site.log_in(&address, "guess").await), "TOO_MANY_ATTEMPTS");
}

#[tokio::test]
async fn claiming_an_address_buys_no_further_guesses_at_its_owners_password() {
    let site = TestSite::start().await;
    let ada = site.member("Ada").await;
    let guess = "the claimant's own password";
    accounts(&site)
        .register(RegisterRequest { password: guess.into(), ..form("Eve", &ada.email) })
        .await
        .unwrap();
    site.clock().advance(Duration::ZERO);
    for _ in 0..5 {
        assert_ne!(site.log_in(&ada.email, guess).await.unwrap().id, ada.id);
    }
    assert_eq!(reason(site.log_in(&ada.email, guess).await), "TOO_MANY_ATTEMPTS");
}
