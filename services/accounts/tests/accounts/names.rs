//! Nobody passes for a member, or for who a member was lately.

use std::time::Duration;

use parlour_api::accounts::{DeleteAccountRequest, RenamePlayerRequest};
use parlour_api::rooms::{RenameSeatRequest, TakeSeatRequest};
use parlour_platform::Service;
use parlour_testsite::{PASSWORD, Person, TestSite};

use crate::calls::*;
use crate::table::Table;

const DAY: Duration = Duration::from_hours(24);

async fn is_refused(site: &TestSite, username: &str) -> bool {
    let answer = accounts(site).register(form(username, "eve@example.org")).await;
    answer.is_err() && reason(answer) == "USERNAME_TAKEN"
}

async fn rename_as_admin(site: &TestSite, admin: &Person, person: &Person, name: &str) {
    let request = RenamePlayerRequest { player_id: person.id.into(), name: name.into() };
    admins(site).rename_player(admin.asks(request)).await.unwrap();
}

#[tokio::test]
async fn a_guest_who_asks_for_a_protected_name_gets_a_free_one_with_a_number() {
    let site = TestSite::start().await;
    let long = "n".repeat(32);
    for name in ["Alice", "Bob", "Bob (2)", &long] {
        site.member(name).await;
    }
    site.rename(&site.member("Carol").await, "Caroline").await.unwrap();
    let mut guest = site.guest("Gus").await;
    for (asked, given) in [
        ("Alice", "Alice (2)"),
        ("AIice", "AIice (2)"),
        ("Bob", "Bob (3)"),
        ("carol", "carol (2)"),
        ("admin", "admin (2)"),
        ("\u{430}dmin", "\u{430}dmin (2)"),
        (&long, &format!("{} (2)", &long[4..])),
        ("Gus", "Gus"),
    ] {
        assert_eq!(site.guest(asked).await.name, given);
        guest = site.rename(&guest, asked).await.unwrap();
        assert_eq!(guest.name, given);
    }
}

#[tokio::test]
async fn a_guest_gives_way_to_a_member_who_takes_the_name_later() {
    let site = TestSite::start().await;
    let guest = site.guest("Ada").await;
    site.member("Ada").await;
    let guest = refresh(&site, &guest).await.unwrap();
    assert_eq!(me(&site, &guest).await.unwrap().player.unwrap().name, "Ada (2)");
}

#[tokio::test]
async fn a_seat_gets_a_number_for_any_protected_name_but_its_players_own() {
    let site = TestSite::start().await;
    let (ada, _) = (site.member("Ada").await, site.member("Grace").await);
    let mut table = Table::open(&site, &[&ada]).await;
    let (room_id, ticket) = (table.id.clone(), table.tickets[0].clone());
    for (asked, given) in [("admin", "admin (2)"), ("GRACE", "GRACE (2)"), ("ADA", "ADA")] {
        let (room_id, ticket) = (room_id.clone(), ticket.clone());
        let request = RenameSeatRequest { room_id, ticket, seat: 0, name: asked.into() };
        table.client.rename_seat(ada.asks(request)).await.unwrap();
        assert_eq!(table.first_seat().await.name, given);
    }
    let request = TakeSeatRequest { room_id, ticket, seat: 1, name: "Grace".into() };
    let taken = table.client.take_seat(ada.asks(request)).await.unwrap().into_inner();
    assert_eq!(taken.room.unwrap().seats[1].name, "Grace (2)");
}

#[tokio::test]
async fn a_former_name_is_held_back_for_thirty_days_from_all_but_its_owner() {
    let mut site = TestSite::start().await;
    let (admin, eve) = (site.admin("Root").await, register(&site, "Eve", "e@example.org").await);
    let (ada, bob, cyd) = tokio::join!(site.member("Ada"), site.member("Bob"), site.member("Cyd"));
    site.clock().advance(Duration::ZERO);
    let ada = site.rename(&ada, "Lovelace").await.unwrap();
    rename_as_admin(&site, &admin, &bob, "Robert").await;
    let deletion = cyd.asks(DeleteAccountRequest { password: PASSWORD.into() });
    accounts(&site).delete_account(deletion).await.unwrap();
    assert_eq!(count(&site, "SELECT FROM accounts.former_names WHERE player_id IS NULL").await, 1);
    assert_eq!(site.rename(&ada, "Ada").await.unwrap().name, "Ada");

    site.clock().advance(30 * DAY - Duration::from_secs(1));
    for name in ["Lovelace", "BOB", "\u{421}yd"] {
        assert!(is_refused(&site, name).await, "{name}");
        assert_eq!(reason(site.rename(&eve, name).await), "USERNAME_TAKEN", "{name}");
    }
    site.clock().advance(Duration::from_secs(1));
    assert!(!is_refused(&site, "Cyd").await);
    site.restart(Service::Accounts).await;
    until_count(&site, "SELECT FROM accounts.former_names", 0).await;
}

#[tokio::test]
async fn an_admin_can_give_out_a_held_name_and_nobody_holds_more_than_ten() {
    let site = TestSite::start().await;
    let (admin, bob) = (site.admin("Root").await, site.member("Bob").await);
    let mut ada = site.member("Ada").await;
    for letter in 'a'..='k' {
        ada = site.rename(&ada, &format!("Ada {letter}")).await.unwrap();
    }
    assert!(is_refused(&site, "Ada a").await && !is_refused(&site, "Ada").await);

    rename_as_admin(&site, &admin, &bob, "Ada b").await;
    site.rename(&refresh(&site, &bob).await.unwrap(), "Ada B").await.unwrap();
}

#[tokio::test]
async fn a_held_name_can_not_be_reached_by_way_of_names_that_look_alike() {
    let site = TestSite::start().await;
    site.rename(&site.member("Alice").await, "Somebody").await.unwrap();
    let eve = site.member("aiice").await;
    assert_eq!(reason(site.rename(&eve, "AIice").await), "USERNAME_TAKEN");
}
