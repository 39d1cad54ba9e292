use std::time::Duration;

use parlour_api::accounts::LogoutRequest;
use parlour_platform::{Service, secret};
use parlour_testsite::{PASSWORD, Person, TestSite, refusal};
use tonic::Code;

use crate::calls::*;
use crate::replica::{Replica, migrated};

const DAY: Duration = Duration::from_hours(24);
const MINUTE: Duration = Duration::from_mins(1);

#[tokio::test]
async fn a_session_lasts_ninety_days_from_its_last_use() {
    let site = TestSite::start().await;
    let mut ada = site.member("Ada").await;
    for _ in 0..2 {
        site.clock().advance(89 * DAY);
        ada = refresh(&site, &ada).await.unwrap();
        me(&site, &ada).await.unwrap();
    }
    site.clock().advance(90 * DAY);
    assert_eq!(reason(refresh(&site, &ada).await), "BAD_TOKEN");
}

#[tokio::test]
async fn a_guest_outlasts_two_waits_of_ninety_days() {
    let mut site = TestSite::start().await;
    let (gus, _ada) = tokio::join!(site.guest("Gus"), site.member("Ada"));
    site.clock().advance(199 * DAY);
    // The service sweeps as it starts.
    site.restart(Service::Accounts).await;
    until_count(&site, "SELECT FROM accounts.sessions", 1).await;
    refresh(&site, &gus).await.unwrap();
}

#[tokio::test]
async fn two_tabs_get_the_same_next_token() {
    let site = TestSite::start().await;
    let first = site.member("Ada").await;
    let (one_tab, another) = tokio::join!(refresh(&site, &first), refresh(&site, &first));
    let second = one_tab.unwrap();
    assert_ne!(second.refresh_token, first.refresh_token);
    assert_eq!(second.refresh_token, another.unwrap().refresh_token);

    for tab in [&second, &first] {
        assert_eq!(refresh(&site, tab).await.unwrap().refresh_token, second.refresh_token);
    }
    site.clock().advance(MINUTE);
    assert_ne!(refresh(&site, &second).await.unwrap().refresh_token, second.refresh_token);
}

#[tokio::test]
async fn a_token_used_after_its_grace_ends_the_session_however_old_it_is() {
    let site = TestSite::start().await;
    site.member("Ada").await;
    for rotations in [1, 3] {
        let stolen = site.log_in("Ada", PASSWORD).await.unwrap();
        let mut ada = stolen.clone();
        for _ in 0..rotations {
            ada = refresh(&site, &ada).await.unwrap();
            site.clock().advance(MINUTE);
        }
        assert_eq!(reason(refresh(&site, &stolen).await), "BAD_TOKEN");
        assert_eq!(reason(refresh(&site, &ada).await), "BAD_TOKEN");
        assert_eq!(reason(me(&site, &ada).await), "BAD_TOKEN");
    }
}

#[tokio::test]
async fn two_copies_of_a_guests_token_both_work_until_the_guest_registers() {
    let site = TestSite::start().await;
    let gus = site.guest("Gus").await;
    let mut copies = [gus.clone(), gus];
    for copy in [0, 0, 1, 0, 1] {
        site.clock().advance(150 * DAY);
        copies[copy] = refresh(&site, &copies[copy]).await.unwrap();
    }

    let [browser, app] = copies;
    accounts(&site).register(app.asks(form("Gus", "gus@example.org"))).await.unwrap();
    refresh(&site, &app).await.unwrap();
    site.clock().advance(MINUTE);
    assert_eq!(reason(refresh(&site, &browser).await), "BAD_TOKEN");
}

#[tokio::test]
async fn a_guests_stale_token_is_refused_and_ends_nothing() {
    let site = TestSite::start().await;
    let gus = site.guest("Gus").await;
    let (family, _) = gus.refresh_token.split_once('.').unwrap();
    let stale = Person { refresh_token: format!("{family}.replaced"), ..gus.clone() };
    assert_eq!(reason(refresh(&site, &stale).await), "BAD_TOKEN");
    refresh(&site, &gus).await.unwrap();
}

#[tokio::test]
async fn only_the_refresh_token_opens_a_session_and_it_is_not_stored() {
    let site = TestSite::start().await;
    let ada = site.guest("Ada").await;
    let stored = sqlx::query_scalar::<_, [u8; 32]>("SELECT token_digest FROM accounts.sessions");
    let stored = stored.fetch_one(site.database()).await.unwrap();
    assert_eq!(stored, secret::digest(&ada.refresh_token));

    for wrong in ["", ".", "\0", &secret::random_token(), &ada.token] {
        let stranger = Person { refresh_token: wrong.into(), ..ada.clone() };
        assert_eq!(reason(refresh(&site, &stranger).await), "BAD_TOKEN");
    }
    refresh(&site, &ada).await.unwrap();
}

#[tokio::test]
async fn logging_out_ends_one_session_or_all() {
    let site = TestSite::start().await;
    let laptop = site.member("Ada").await;
    let phone = site.log_in("Ada", PASSWORD).await.unwrap();
    let tablet = site.log_in("Ada", PASSWORD).await.unwrap();
    let is_in =
        async |person| (me(&site, person).await.is_ok(), refresh(&site, person).await.is_ok());

    accounts(&site).logout(laptop.asks(LogoutRequest::default())).await.unwrap();
    assert_eq!(is_in(&laptop).await, (false, false));
    assert_eq!(is_in(&phone).await, (true, true));

    let everywhere = LogoutRequest { everywhere: true, ..LogoutRequest::default() };
    accounts(&site).logout(phone.asks(everywhere)).await.unwrap();
    assert_eq!(is_in(&tablet).await, (false, false));
    me(&site, &site.log_in("Ada", PASSWORD).await.unwrap()).await.unwrap();
}

#[tokio::test]
async fn without_its_database_the_service_says_to_try_again_and_known_tokens_still_work() {
    let (_database, pool) = migrated().await;
    let accounts = Replica::start(&pool).await;
    let (ada, bob) = (accounts.guest("Ada").await.unwrap(), accounts.guest("Bob").await.unwrap());
    accounts.holder_of(&bob.access_token).await.unwrap();

    pool.close().await;
    assert_eq!(refusal(accounts.refresh(&ada.refresh_token).await).0, Code::Unavailable);
    assert_eq!(refusal(accounts.guest("Eve").await).0, Code::Unavailable);
    assert_eq!(accounts.holder_of(&ada.access_token).await.unwrap().name, "Ada");
}

#[tokio::test]
async fn a_fifty_first_session_ends_the_longest_unused() {
    let site = TestSite::start().await;
    let first = site.member("Ada").await;
    site.clock().advance(MINUTE);
    let second = site.log_in("Ada", PASSWORD).await.unwrap();
    site.clock().advance(MINUTE);
    for _ in 2..=50 {
        site.log_in("Ada", PASSWORD).await.unwrap();
    }
    assert_eq!(reason(refresh(&site, &first).await), "BAD_TOKEN");
    refresh(&site, &second).await.unwrap();
}
