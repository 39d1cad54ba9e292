use parlour_accounts::operator::{self, Role};
use parlour_api::accounts::{LogoutRequest, RenameRequest};
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{CreateRoomRequest, WatchRoomRequest, WatchRoomResponse};
use parlour_platform::{Authenticator, Service};
use parlour_testsite::{Person, TestSite, eventually};
use tonic::{Status, Streaming};

use crate::calls::*;

async fn log_out(site: &TestSite, person: &Person) {
    accounts(site).logout(person.asks(LogoutRequest::default())).await.unwrap();
}

async fn watch_a_room(site: &TestSite, person: &Person) -> Streaming<WatchRoomResponse> {
    let mut rooms = RoomServiceClient::new(site.channel(Service::Rooms));
    let request = CreateRoomRequest { game: "connectfour".into(), ..Default::default() };
    let created = rooms.create_room(person.asks(request)).await.unwrap().into_inner();
    let watch = WatchRoomRequest {
        room_id: created.room.unwrap().id,
        ticket: created.ticket,
        ..Default::default()
    };
    rooms.watch_room(person.asks(watch)).await.unwrap().into_inner()
}

async fn drain<T>(mut stream: Streaming<T>) -> Result<(), Status> {
    while stream.message().await?.is_some() {}
    Ok(())
}

#[tokio::test]
async fn other_processes_learn_of_a_revocation_and_remember_it_while_accounts_is_down() {
    let mut site = TestSite::start().await;
    let (ada, bob) = (site.guest("Ada").await, site.guest("Bob").await);
    let running = Authenticator::new(&site.context().peers);
    running.caller(&ada.asks(())).await.unwrap();

    log_out(&site, &ada).await;
    let started_later = Authenticator::new(&site.context().peers);
    assert_eq!(reason(started_later.caller(&ada.asks(())).await), "BAD_TOKEN");
    eventually("the poll", async || running.caller(&ada.asks(())).await.err()).await;

    site.stop(Service::Accounts).await;
    assert_eq!(reason(running.caller(&ada.asks(())).await), "BAD_TOKEN");
    running.caller(&bob.asks(())).await.unwrap();
}

#[tokio::test]
async fn a_long_feed_is_read_to_its_end() {
    let site = TestSite::start().await;
    let ada = site.guest("Ada").await;
    let backlog = "INSERT INTO accounts.revocations (position, player_id, ended_before)
                   SELECT n, gen_random_uuid(), 1 FROM generate_series(1, 2500) n;
                   UPDATE accounts.last_revocation SET position = 2500";
    sqlx::raw_sql(backlog).execute(site.database()).await.unwrap();
    log_out(&site, &ada).await;

    let newcomer = Authenticator::new(&site.context().peers);
    assert_eq!(reason(newcomer.caller(&ada.asks(())).await), "BAD_TOKEN");
}

#[tokio::test]
async fn another_services_stream_ends_with_its_token() {
    let site = TestSite::start().await;
    let (ada, bob) = (site.guest("Ada").await, site.guest("Bob").await);
    let adas = tokio::spawn(drain(watch_a_room(&site, &ada).await));
    let bobs = tokio::spawn(drain(watch_a_room(&site, &bob).await));

    log_out(&site, &ada).await;
    assert_eq!(adas.await.unwrap().unwrap_err().message(), "the token's session has ended");
    assert!(!bobs.is_finished());

    accounts(&site).rename(bob.asks(RenameRequest { name: "Rob".into() })).await.unwrap();
    let outdated = "the token is out of date; refresh the session";
    assert_eq!(bobs.await.unwrap().unwrap_err().message(), outdated);
}

#[tokio::test]
async fn a_role_changed_in_the_database_reaches_a_running_site() {
    let site = TestSite::start().await;
    let (auth, admin) = (&site.context().auth, site.admin("Ada").await);
    auth.admin(&admin.asks(())).await.unwrap();

    operator::set_role(site.database(), "ada", Role::Admin, false).await.unwrap();
    eventually("the poll", async || auth.caller(&admin.asks(())).await.err()).await;
    let member = refresh(&site, &admin).await.unwrap();
    assert_eq!(reason(auth.admin(&member.asks(())).await), "NOT_ADMIN");

    register(&site, "Bob", "bob@example.org").await;
    let unverified = operator::set_role(site.database(), "Bob", Role::Admin, true).await;
    assert!(matches!(unverified, Err(parlour_accounts::Error::RoleNeedsMember)));
}
