//! Several replicas on loopback. `crates/cli/tests/cli/faults` does worse things to real processes.

use std::process::Command;
use std::time::Duration;

use parlour_api::rooms::room_admin_service_client::RoomAdminServiceClient;
use parlour_api::rooms::run_service_client::RunServiceClient;
use parlour_api::rooms::*;
use parlour_platform::{Channel, Service, Shutdown, grpc};
use parlour_testsite::{TestSite, eventually};
use tokio::net::TcpListener;
use tonic::{Code, Status, Streaming};

use crate::fixture::{FIRST_SEAT_WINS, Seated, next_where, play, refusal, stored_match};

pub struct Replica {
    url: String,
    channel: Channel,
    shutdown: Shutdown,
}

impl Replica {
    /// From now on, it also takes the site's own calls.
    pub async fn start(site: &TestSite) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, shutdown) =
            (format!("http://{}", listener.local_addr().unwrap()), Shutdown::new());
        let routes = site.advertised_rooms(&url, &shutdown).await;
        let peers = &site.context().peers;
        peers.attach(Service::Rooms, routes.clone());
        let life = shutdown.clone();
        shutdown.spawn(async move { grpc::serve(listener, routes, &life).await });
        Self { channel: peers.replica(Service::Rooms, url.parse().unwrap()), url, shutdown }
    }

    pub async fn stop(&self) {
        assert!(self.shutdown.drain(Duration::from_secs(30)).await);
    }

    pub fn serve(&self, seated: &Seated) -> Seated {
        seated.clone().through(self.channel.clone())
    }
}

/// A site with no rooms service yet.
async fn site() -> TestSite {
    let mut site = TestSite::start().await;
    site.stop(Service::Rooms).await;
    site
}

/// A match at `owner`, with the first player connected to it and the second to another replica.
async fn split_table(site: &TestSite) -> ([Replica; 2], [Seated; 2]) {
    let owner = Replica::start(site).await;
    let [ann, ben] = Seated::pair(site).await;
    let other = Replica::start(site).await;
    let seats = [owner.serve(&ann), other.serve(&ben)];
    ([owner, other], seats)
}

async fn owner_url(site: &TestSite) -> Option<String> {
    let select = "select url from rooms.rooms join rooms.replicas on replicas.id = owner";
    sqlx::query_scalar(select).fetch_optional(site.database()).await.unwrap()
}

async fn end_of(mut views: Streaming<WatchRoomResponse>) -> Result<(), Status> {
    while views.message().await?.is_some() {}
    Ok(())
}

#[tokio::test]
async fn any_replica_takes_any_call_and_the_room_stays_where_it_is() {
    let site = site().await;
    let ([owner, other], seats) = split_table(&site).await;
    let [ann, ben] = &seats;
    let (mut anns, mut bens) = (ann.watch().await, ben.watch().await);
    let first = next_where(&mut bens, |_| true).await;
    assert!(first.seats[1].yours && !first.seats[0].yours);

    let impostor = Seated { ticket: ann.ticket.clone(), ..ben.clone() };
    assert_eq!(
        refusal(impostor.answer(0, "1").await),
        (Code::PermissionDenied, "BAD_TICKET".into())
    );
    play(&seats, FIRST_SEAT_WINS).await;
    for position in 1..=7 {
        next_where(&mut bens, |room| room.position == position).await;
    }
    assert_eq!(ben.look().await.version >> 32, first.version >> 32, "it was not loaded again");
    assert_eq!(owner_url(&site).await, Some(owner.url));

    drop(bens);
    next_where(&mut anns, |room| room.finished && !room.seats[1].connected).await;
    let bens = ben.watch().await;
    let close = site.admin("Root").await.asks(CloseRoomRequest { room_id: ann.room_id.clone() });
    RoomAdminServiceClient::new(other.channel).close_room(close).await.unwrap();
    end_of(bens).await.unwrap();
    assert_eq!(refusal(ben.try_look().await), (Code::NotFound, "ROOM_NOT_FOUND".into()));
}

#[tokio::test]
async fn a_stopping_owner_hands_its_rooms_over() {
    let site = site().await;
    let ([owner, other], [ann, ben]) = split_table(&site).await;
    ann.answer(0, "4").await.unwrap();
    let mut views = ben.watch().await;
    let before = next_where(&mut views, |_| true).await;

    owner.stop().await;
    assert_ne!(owner_url(&site).await, Some(owner.url), "nobody waits for its lease to run out");
    assert_eq!(end_of(views).await.unwrap_err().code(), Code::Unavailable);
    assert!(ben.look().await.version > before.version);
    assert_eq!(other.serve(&ann).answer(0, "4").await.unwrap(), 1, "a repeat is recognised");
    assert_eq!(ben.answer(1, "4").await.unwrap(), 2);
}

#[tokio::test]
async fn bots_play_on_after_their_owner_has_died_with_nobody_asking() {
    let site = site().await;
    let first = Replica::start(&site).await;
    let ann = Seated::host(&site, &site.guest("Ann").await, "lawine", 2).await;
    let id = ann.start().await.match_id;
    first.stop().await;
    // What a death leaves: a lease that nobody renews, on a room in which only bots are left.
    let died = "with dead as (insert into rooms.replicas
                              values (gen_random_uuid(), $1, now() + '1 s') returning id)
                update rooms.rooms set owner = (select id from dead),
                    record = jsonb_set(record, '{seats,0}', record #> '{seats,1}')";
    sqlx::query(died).bind(&first.url).execute(site.database()).await.unwrap();

    let second = Replica::start(&site).await;
    eventually("a bot moves", async || stored_match(&site, &id).await.moves.pop()).await;
    assert_eq!(owner_url(&site).await, Some(second.url));
}

#[tokio::test]
async fn an_owner_that_cannot_renew_ends_its_streams_and_starts_afresh() {
    let site = site().await;
    let (_replicas, [ann, ben]) = split_table(&site).await;
    let (anns, bens) = (ann.watch().await, ben.watch().await);
    let before = ann.look().await;

    let mut outage = site.database().begin().await.unwrap();
    sqlx::query("select from rooms.replicas for update").execute(&mut *outage).await.unwrap();
    for views in [anns, bens] {
        assert_eq!(end_of(views).await.unwrap_err().code(), Code::Unavailable);
    }
    outage.rollback().await.unwrap();

    let after = eventually("the room is back", async || ben.try_look().await.ok()).await;
    assert!(after.version >> 32 > before.version >> 32);
    assert_eq!(ann.answer(0, "4").await.unwrap(), 1);
}

/// A process of the test's own Postgres, which says nothing until this is dropped.
struct Frozen(String);

impl Frozen {
    fn new(pid: i32) -> Self {
        assert!(Command::new("kill").args(["-STOP", &pid.to_string()]).status().unwrap().success());
        Self(pid.to_string())
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        let _ = Command::new("kill").args(["-CONT", &self.0]).status();
    }
}

#[tokio::test]
async fn an_owner_whose_connection_falls_silent_takes_a_lease_on_another() {
    let site = site().await;
    let _owner = Replica::start(&site).await;
    let [ann, _] = Seated::pair(&site).await;
    let views = ann.watch().await;
    let renewer = "select pid from pg_stat_activity where datname = current_database()
                   and state = 'idle' and query like 'update rooms.replicas set lease_until%'";
    let find = async || sqlx::query_scalar(renewer).fetch_optional(site.database()).await.unwrap();

    let _frozen = Frozen::new(eventually("the lease is renewed", find).await);
    assert_eq!(end_of(views).await.unwrap_err().code(), Code::Unavailable);
    eventually("the room is back", async || ann.try_look().await.ok()).await;
    assert_eq!(ann.answer(0, "4").await.unwrap(), 1);
}

#[tokio::test]
async fn a_match_outlives_every_service_but_rooms() {
    let mut site = TestSite::start().await;
    let seats = Seated::pair(&site).await;
    for service in Service::behind_gateway().filter(|&service| service != Service::Rooms) {
        site.stop(service).await;
    }
    site.restart(Service::Rooms).await;

    let mut views = seats[1].watch().await;
    assert!(seats[0].rejoin().await.seats[0].yours, "a closed tab gets its seat back");
    let id = play(&seats, FIRST_SEAT_WINS).await;
    next_where(&mut views, |room| room.finished).await;
    assert!(stored_match(&site, &id).await.verified);
}

#[tokio::test]
async fn a_run_takes_its_moves_and_its_end_through_any_replica() {
    let site = site().await;
    let (owner, ann) = (Replica::start(&site).await, site.guest("Ann").await);
    let start =
        StartRunRequest { game: "mines".into(), opening: "f0,0".into(), ..Default::default() };
    let started = RunServiceClient::new(owner.channel.clone()).start_run(ann.asks(start)).await;
    let run_id = started.unwrap().into_inner().run.unwrap().id;

    let mut other = RunServiceClient::new(Replica::start(&site).await.channel);
    let moves =
        MakeRunMovesRequest { run_id: run_id.clone(), position: 1, moves: vec!["f0,1".into(); 2] };
    assert_eq!(other.make_run_moves(ann.asks(moves.clone())).await.unwrap().get_ref().position, 3);
    assert_eq!(owner_url(&site).await, Some(owner.url));
    let ended = other.resign_run(ann.asks(ResignRunRequest { run_id })).await.unwrap().into_inner();
    let late = other.make_run_moves(ann.asks(moves)).await.unwrap().into_inner();
    assert_eq!(late.ended_run, ended.run);
    assert_eq!(ended.run.unwrap().ending.unwrap().reason(), EndReason::Resigned);
}
