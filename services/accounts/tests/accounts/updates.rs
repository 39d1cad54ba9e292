//! Changes to an account reach the rooms service.

use std::time::{Duration, Instant};

use parlour_api::accounts::*;
use parlour_api::rooms::GetLeaderboardRequest;
use parlour_api::rooms::statistics_service_client::StatisticsServiceClient;
use parlour_platform::Service;
use parlour_testsite::{TestSite, eventually};

use crate::calls::*;
use crate::table::Table;

async fn until_listed(site: &TestSite, players: usize) {
    let mut statistics = StatisticsServiceClient::new(site.channel(Service::Rooms));
    let request = GetLeaderboardRequest { game: "connectfour".into(), ..Default::default() };
    eventually("the leaderboard has changed", async || {
        let listed = statistics.get_leaderboard(request.clone()).await.unwrap().into_inner();
        (listed.standings.len() == players).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_table_learns_of_each_change_to_a_player() {
    let site = TestSite::start().await;
    let guest = site.guest("Gus").await;
    let table = Table::open(&site, &[&guest]).await;

    let guest = site.rename(&guest, "Gustav").await.unwrap();
    table.until_first_seat("it is renamed", |seat| seat.name == "Gustav").await;
    accounts(&site).register(guest.asks(form("Ada", "ada@example.org"))).await.unwrap();
    table.until_first_seat("it has the username", |seat| seat.name == "Ada" && seat.guest).await;
    verify(&site, &link(&site, "ada@example.org", 0, "/verify").await).await.unwrap();
    table.until_first_seat("it is a member's", |seat| !seat.guest).await;
    let ada = refresh(&site, &guest).await.unwrap();
    accounts(&site).declare_bot(ada.asks(DeclareBotRequest {})).await.unwrap();
    table.until_first_seat("it is a bot's", |seat| seat.bot_account).await;
}

#[tokio::test]
async fn only_real_changes_wait_for_rooms_which_gets_the_latest() {
    let mut site = TestSite::start().await;
    let mut ada = site.member("Ada").await;
    let table = Table::open(&site, &[&ada]).await;
    site.stop(Service::Rooms).await;
    let language = ada.asks(SetLanguageRequest { language: "pl".into() });
    accounts(&site).set_language(language).await.unwrap();
    for name in ["Ada", "Ada L", "Lovelace"] {
        ada = site.rename(&ada, name).await.unwrap();
    }
    assert_eq!(count(&site, "SELECT FROM accounts.updates").await, 2);

    site.restart(Service::Rooms).await;
    until_count(&site, "SELECT FROM accounts.updates", 0).await;
    assert_eq!(table.first_seat().await.name, "Lovelace");
}

#[tokio::test]
async fn a_suspended_player_leaves_the_leaderboard_within_seconds_until_restored() {
    let site = TestSite::start().await;
    let (ada, bob, admin) =
        tokio::join!(site.member("Ada"), site.member("Bob"), site.admin("Root"));
    let mut table = Table::open(&site, &[&ada, &bob]).await;
    table.start(&ada).await;
    table.play([&ada, &bob], 0, "1212121").await;
    until_listed(&site, 2).await;

    let suspension = SuspendPlayerRequest { player_id: ada.id.into(), reason: String::new() };
    admins(&site).suspend_player(admin.asks(suspension)).await.unwrap();
    let suspended = Instant::now();
    until_listed(&site, 1).await;
    assert!(suspended.elapsed() < Duration::from_secs(5));

    let restoration = RestorePlayerRequest { player_id: ada.id.into() };
    admins(&site).restore_player(admin.asks(restoration)).await.unwrap();
    until_listed(&site, 2).await;
}

#[tokio::test]
async fn the_upgrade_tells_rooms_of_earlier_suspensions_and_bots() {
    let mut site = TestSite::start().await;
    tokio::join!(site.member("Ada"), site.member("Bob"), site.member("Cyd"));
    site.stop(Service::Accounts).await;
    let upgrade = concat!(
        "DROP TABLE accounts.updates, accounts.former_names;
         DROP FUNCTION accounts.update_rooms CASCADE;
         UPDATE accounts.players SET suspended_at = now() WHERE name = 'Ada';
         UPDATE accounts.players SET is_bot = true WHERE name = 'Bob';",
        include_str!("../../../../migrations/accounts/0004_names_and_updates.sql")
    );
    sqlx::raw_sql(upgrade).execute(site.database()).await.unwrap();

    site.restart(Service::Accounts).await;
    until_count(&site, "SELECT FROM accounts.updates", 0).await;
    assert_eq!(count(&site, "SELECT FROM rooms.unlisted_players").await, 2);
}
