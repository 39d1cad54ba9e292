use std::time::Duration;

use futures_util::future::join_all;
use parlour_accounts::operator::{self, Role};
use parlour_api::accounts::*;
use parlour_testsite::{PASSWORD, TestSite};
use tonic::Status;

use crate::calls::*;

const ADMINS: &str = "SELECT FROM accounts.players WHERE is_admin";

async fn new_token(site: &TestSite) -> Option<String> {
    operator::new_setup_token(site.database(), site.clock().now()).await.unwrap()
}

async fn claim(site: &TestSite, token: &str, username: &str, password: &str) -> Result<(), Status> {
    let request = CreateFirstAdminRequest {
        token: token.into(),
        username: username.into(),
        email: format!("{username}@example.org"),
        password: password.into(),
        language: String::new(),
    };
    accounts(site).create_first_admin(request).await.map(drop)
}

#[tokio::test]
async fn the_link_makes_one_verified_admin_and_outlasts_a_refused_form() {
    let site = TestSite::start().await;
    let token = new_token(&site).await.unwrap();
    assert_eq!(reason(claim(&site, "", "Admin", PASSWORD).await), "BAD_LINK");
    assert_eq!(reason(claim(&site, &token, "Admin", "short").await), "BAD_PASSWORD");
    site.member("Ada").await;
    assert_eq!(reason(claim(&site, &token, "Ada", NEW_PASSWORD).await), "USERNAME_TAKEN");

    claim(&site, &token, "Admin", PASSWORD).await.unwrap();
    let account = me(&site, &site.log_in("Admin", PASSWORD).await.unwrap()).await.unwrap();
    assert_eq!((account.standing(), &*account.email), (Standing::Admin, "admin@example.org"));
    assert_eq!(new_token(&site).await, None);

    operator::set_role(site.database(), "Admin", Role::Admin, false).await.unwrap();
    assert_eq!(reason(claim(&site, &token, "Eve", PASSWORD).await), "BAD_LINK");
}

#[tokio::test]
async fn an_account_that_waits_for_its_mail_can_use_the_link() {
    let site = TestSite::start().await;
    let ada = register(&site, "Ada", "lovelace@example.org").await;
    claim(&site, &new_token(&site).await.unwrap(), "ada", PASSWORD).await.unwrap();
    let account = me(&site, &refresh(&site, &ada).await.unwrap()).await.unwrap();
    assert_eq!((account.standing(), &*account.email), (Standing::Admin, "lovelace@example.org"));
}

#[tokio::test(flavor = "multi_thread")]
async fn of_several_who_use_the_link_at_once_one_becomes_the_admin() {
    let site = TestSite::start().await;
    let token = new_token(&site).await.unwrap();
    let claims = ["Ada", "Bob", "Eve", "Zoe"].map(|name| claim(&site, &token, name, PASSWORD));
    let refused = join_all(claims).await.into_iter().filter(Result::is_err);
    assert_eq!(refused.map(reason).collect::<Vec<_>>(), ["BAD_LINK"; 3]);
    assert_eq!(count(&site, ADMINS).await, 1);
    assert_eq!(count(&site, "SELECT FROM accounts.players").await, 1);
}

#[tokio::test]
async fn a_link_ends_with_the_next_link_after_a_day_and_with_any_other_admin() {
    let site = TestSite::start().await;
    let is_refused = async |token: &str| {
        assert_eq!(reason(claim(&site, token, "Eve", PASSWORD).await), "BAD_LINK");
    };
    let (first, second) = (new_token(&site).await.unwrap(), new_token(&site).await.unwrap());
    is_refused(&first).await;
    site.clock().advance(Duration::from_hours(24));
    is_refused(&second).await;

    let third = new_token(&site).await.unwrap();
    site.admin("Root").await;
    operator::set_role(site.database(), "Root", Role::Admin, false).await.unwrap();
    is_refused(&third).await;
    assert_eq!(count(&site, ADMINS).await, 0);
}
