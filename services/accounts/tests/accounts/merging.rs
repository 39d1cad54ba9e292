//! A guest logs in to an account. Each service's own tests cover what it moves.

use parlour_api::accounts::LoginRequest;
use parlour_api::friends::BlockPlayerRequest;
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::messaging::SendFeedbackRequest;
use parlour_api::messaging::feedback_service_client::FeedbackServiceClient;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite};
use uuid::Uuid;

use crate::calls::*;
use crate::table::Table;

/// Delivers what would wait until the guest's last token has expired.
pub async fn finish_merges(site: &TestSite) {
    let hurry = sqlx::query("UPDATE accounts.updates SET due_at = now()");
    hurry.execute(site.database()).await.unwrap();
    until_count(site, "SELECT FROM accounts.updates", 0).await;
}

#[tokio::test]
async fn the_seat_is_the_accounts_when_login_answers_and_stays_so() {
    let site = TestSite::start().await;
    let (guest, bob, ada) = tokio::join!(site.guest("Gus"), site.guest("Bob"), site.member("Ada"));
    let mut table = Table::open(&site, &[&guest, &bob]).await;
    table.start(&guest).await;
    table.play([&guest, &bob], 0, "1212").await;

    site.log_in_guest(&guest, &ada).await;
    let seat = table.first_seat().await;
    assert_eq!((seat.player_id, &*seat.name, seat.guest), (ada.id.into(), "Ada", false));
    table.play([&ada, &bob], 4, "1").await;
    assert_eq!(reason(me(&site, &guest).await), "BAD_TOKEN");
    assert_eq!(reason(refresh(&site, &guest).await), "BAD_TOKEN");

    finish_merges(&site).await;
    table.play([&ada, &bob], 5, "21").await;
}

#[tokio::test]
async fn a_service_that_was_down_merges_before_it_erases() {
    let mut site = TestSite::start().await;
    let (guest, ada) = (site.guest("Gus").await, site.member("Ada").await);
    let feedback = guest.asks(SendFeedbackRequest { text: "Nice".into(), ..Default::default() });
    let mut client = FeedbackServiceClient::new(site.channel(Service::Messaging));
    client.send_feedback(feedback).await.unwrap();
    site.stop(Service::Messaging).await;

    site.log_in_guest(&guest, &ada).await;
    site.restart(Service::Accounts).await;
    site.restart(Service::Messaging).await;
    finish_merges(&site).await;
    let senders = sqlx::query_scalar::<_, Uuid>("SELECT sender_id FROM messaging.submissions");
    assert_eq!(senders.fetch_all(site.database()).await.unwrap(), [ada.id]);
    assert_eq!(count(&site, "SELECT FROM messaging.erased_players").await, 1);
}

#[tokio::test]
async fn a_blocked_guest_cant_bring_an_accounts_name_to_the_blockers_table() {
    let site = TestSite::start().await;
    let (guest, bob) = (site.guest("Gus").await, site.guest("Bob").await);
    let table = Table::open(&site, &[&guest, &bob]).await;
    let block = bob.asks(BlockPlayerRequest { player_id: guest.id.into() });
    FriendServiceClient::new(site.channel(Service::Friends)).block_player(block).await.unwrap();

    let account = site.member("Bob smells").await;
    site.log_in_guest(&guest, &account).await;
    let seat = table.first_seat().await;
    assert_eq!((seat.player_id, &*seat.name), (account.id.into(), "Gus"));
}

#[tokio::test]
async fn only_a_guest_with_the_right_password_is_merged() {
    let site = TestSite::start().await;
    let (guest, ada, bob) = tokio::join!(site.guest("Gus"), site.member("Ada"), site.member("Bob"));
    let unverified = register(&site, "Cyd", "cyd@example.org").await;
    let forged = Person { token: "forged".into(), ..guest.clone() };

    let wrong =
        LoginRequest { login: "Ada".into(), password: "wrong".into(), ..Default::default() };
    assert_eq!(reason(accounts(&site).login(guest.asks(wrong)).await), "WRONG_LOGIN");
    for visitor in [&ada, &bob, &unverified, &forged] {
        site.log_in_guest(visitor, &ada).await;
    }
    for person in [&guest, &ada, &bob, &unverified] {
        me(&site, person).await.unwrap();
    }
    assert_eq!(count(&site, "SELECT FROM accounts.updates").await, 0);
}
