use std::time::Duration;

use parlour_api::accounts::*;
use parlour_api::common::CountSeries;
use parlour_testsite::{PASSWORD, Person, TestSite};
use time::OffsetDateTime;

use crate::calls::*;

async fn find(
    site: &TestSite,
    admin: &Person,
    request: FindPlayersRequest,
) -> (Vec<String>, String) {
    let page = admins(site).find_players(admin.asks(request)).await.unwrap().into_inner();
    let name = |record: PlayerRecord| record.account.unwrap().player.unwrap().name;
    (page.players.into_iter().map(name).collect(), page.next_page_token)
}

#[tokio::test]
async fn players_are_found_by_name_address_or_id_a_page_at_a_time() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    let ada = register(&site, "Zoë", "lovelace@example.org").await;
    for query in ["ZOË", " Lovelace@", &ada.id.to_string()] {
        let request = FindPlayersRequest { query: query.into(), ..Default::default() };
        assert_eq!(find(&site, &admin, request).await, (vec!["Zoë".into()], String::new()));
    }

    for number in 0..50 {
        site.guest(&format!("Guest {number}")).await;
    }
    let (first, page_token) = find(&site, &admin, FindPlayersRequest::default()).await;
    assert_eq!((first.len(), &*first[0]), (50, "Guest 49"));
    let rest = find(&site, &admin, FindPlayersRequest { page_token, ..Default::default() }).await;
    assert_eq!(rest, (vec!["Zoë".into(), "Root".into()], String::new()));

    let forged = admin.asks(FindPlayersRequest { page_token: "x".into(), ..Default::default() });
    assert_eq!(reason(admins(&site).find_players(forged).await), "BAD_PAGE_TOKEN");
}

#[tokio::test]
async fn a_suspended_member_or_guest_is_out_until_restored() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    let suspend = async |by: &Person, whom: &Person| {
        let request = SuspendPlayerRequest { player_id: whom.id.into(), reason: "spam".into() };
        admins(&site).suspend_player(by.asks(request)).await
    };
    let (ada, guest) = (site.member("Ada").await, site.guest("Guest").await);
    assert_eq!(reason(suspend(&ada, &guest).await), "NOT_ADMIN");
    assert_eq!(reason(suspend(&admin, &admin).await), "IS_ADMIN");

    for person in [&ada, &guest] {
        suspend(&admin, person).await.unwrap();
        assert_eq!(reason(me(&site, person).await), "BAD_TOKEN");
        assert_eq!(reason(refresh(&site, person).await), "SUSPENDED");
    }
    assert_eq!(reason(site.log_in("Ada", PASSWORD).await), "SUSPENDED");
    assert_eq!(reason(site.log_in("Ada", "wrong").await), "WRONG_LOGIN");
    let suspended = FindPlayersRequest { suspended_only: true, ..Default::default() };
    assert_eq!(find(&site, &admin, suspended).await.0, ["Guest", "Ada"]);

    for person in [&ada, &guest] {
        let restore = admin.asks(RestorePlayerRequest { player_id: person.id.into() });
        admins(&site).restore_player(restore).await.unwrap();
        me(&site, &refresh(&site, person).await.unwrap()).await.unwrap();
    }
}

#[tokio::test]
async fn an_admin_verifies_and_renames_within_the_usual_rules() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    let verify = async |whom: &Person| {
        let request = admin.asks(VerifyPlayerRequest { player_id: whom.id.into() });
        admins(&site).verify_player(request).await
    };
    let rename = async |player_id: String, name: &str| {
        let request = admin.asks(RenamePlayerRequest { player_id, name: name.into() });
        admins(&site).rename_player(request).await
    };
    let ada = register(&site, "Ada", "ada@example.org").await;

    verify(&ada).await.unwrap();
    rename(ada.id.into(), "Grace").await.unwrap();
    let caller = site.context().auth.member(&refresh(&site, &ada).await.unwrap().asks(())).await;
    assert_eq!(caller.unwrap().name, "Grace");

    assert_eq!(reason(verify(&ada).await), "NOTHING_TO_VERIFY");
    assert_eq!(reason(verify(&register(&site, "Eve", &admin.email).await).await), "EMAIL_TAKEN");
    assert_eq!(reason(rename(ada.id.into(), "ROOT").await), "USERNAME_TAKEN");
    assert_eq!(reason(rename(uuid::Uuid::nil().into(), "Nil").await), "PLAYER_NOT_FOUND");
}

#[tokio::test]
async fn sign_ups_are_counted_by_day_and_outlast_a_deletion() {
    let site = TestSite::start().await;
    site.clock().set(OffsetDateTime::from_unix_timestamp(1_772_409_599).unwrap());
    let admin = site.admin("Root").await;
    let guest = site.guest("").await;
    site.clock().advance(Duration::from_secs(1));
    site.guest("").await;
    site.guest("").await;
    accounts(&site).register(guest.asks(form("Ada", "ada@example.org"))).await.unwrap();
    let delete = guest.asks(DeleteAccountRequest { password: PASSWORD.into() });
    accounts(&site).delete_account(delete).await.unwrap();

    let figures = admins(&site).get_sign_ups(admin.asks(GetSignUpsRequest::default())).await;
    let figures = figures.unwrap().into_inner();
    let days = |series: Option<CountSeries>| -> Vec<_> {
        series.unwrap().days.iter().map(|day| format!("{} {}", day.date, day.count)).collect()
    };
    assert_eq!(days(figures.guests), ["2026-03-01 1", "2026-03-02 2"]);
    assert_eq!(days(figures.registrations), ["2026-03-01 1", "2026-03-02 1"]);
    assert_eq!(days(figures.verifications), ["2026-03-01 1"]);
}
