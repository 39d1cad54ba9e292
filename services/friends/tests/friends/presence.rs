use parlour_api::accounts::RenameRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{CreateRoomRequest, StartMatchRequest, WatchRoomRequest};
use parlour_platform::Shutdown;

use crate::*;

const GRACE: Duration = Duration::from_secs(6);

async fn watch(site: &TestSite, who: &Person) -> Streaming<WatchFriendsResponse> {
    friends(site).watch_friends(who.asks(WatchFriendsRequest {})).await.unwrap().into_inner()
}

async fn next(stream: &mut Streaming<WatchFriendsResponse>) -> ListFriendsResponse {
    let message = tokio::time::timeout(Duration::from_secs(30), stream.message()).await;
    message.unwrap().unwrap().unwrap().lists.unwrap()
}

async fn until_online_are(site: &TestSite, viewer: &Person, expected: &[&str]) {
    let probe = async || (seen_online(site, viewer).await == expected).then_some(());
    eventually("the right players are online", probe).await;
}

#[tokio::test]
async fn a_stream_follows_requests_and_presence() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    let mut stream = watch(&site, &ada).await;
    assert_eq!(next(&mut stream).await, ListFriendsResponse::default());

    request_friend(&site, &bob, &ada).await.unwrap();
    assert_eq!(names(&next(&mut stream).await.incoming), ["Bob"]);
    accept_friend(&site, &ada, &bob).await.unwrap();
    assert!(!next(&mut stream).await.friends[0].online);

    let page = open_page(&site, &bob).await;
    assert!(next(&mut stream).await.friends[0].online);
    drop(page);
    site.clock().advance(GRACE);
    assert!(!next(&mut stream).await.friends[0].online);

    block_player(&site, &bob, &ada).await.unwrap();
    assert_eq!(next(&mut stream).await, ListFriendsResponse::default());
}

#[tokio::test]
async fn a_player_is_online_until_their_last_tab_closes() {
    let site = site().await;
    let (ada, bob, cyd) =
        (site.guest("Ada").await, site.guest("Bob").await, site.guest("Cyd").await);
    let (first, second) = (open_page(&site, &bob).await, open_page(&site, &bob).await);
    drop((first, open_page(&site, &cyd).await));
    assert_eq!(seen_online(&site, &ada).await.len(), 2);

    site.clock().advance(GRACE);
    until_online_are(&site, &ada, &["Bob"]).await;
    drop(second);
    site.clock().advance(GRACE);
    until_online_are(&site, &ada, &[]).await;
}

#[tokio::test]
async fn the_players_of_a_dead_replica_go_offline() {
    let site = site().await;
    let (ada, bob) = (site.guest("Ada").await, site.guest("Bob").await);
    let life = Shutdown::new();
    let mut replica = PresenceServiceClient::new(site.replica(Service::Friends, &life).await);
    let _page = replica.stay_online(bob.asks(StayOnlineRequest {})).await.unwrap();

    assert!(life.drain(Duration::from_secs(30)).await);
    assert_eq!(seen_online(&site, &ada).await, ["Bob"]);
    site.clock().advance(GRACE);
    until_online_are(&site, &ada, &[]).await;
}

#[tokio::test]
async fn the_list_of_who_is_online_is_bounded_and_has_friends_first() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    befriend(&site, &ada, &bob).await;
    let mut pages = vec![open_page(&site, &ada).await, open_page(&site, &bob).await];
    site.clock().advance(Duration::from_secs(1));
    for _ in 0..100 {
        pages.push(open_page(&site, &site.guest("Gil").await).await);
    }
    let online = seen_online(&site, &ada).await;
    assert_eq!((online.len(), &*online[0], &*online[1]), (50, "Bob", "Gil"));
}

#[tokio::test]
async fn a_friend_who_plays_can_be_watched_while_rooms_is_up() {
    let mut site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    befriend(&site, &ada, &bob).await;

    let catalog = parlour_catalog::standard();
    let game = catalog.games().map(|game| game.info().clone()).find(|info| info.seats.contains(&2));
    let game = game.unwrap().id.to_owned();
    let mut rooms = RoomServiceClient::new(site.channel(Service::Rooms));
    let create = CreateRoomRequest { game: game.clone(), ..Default::default() };
    let created = rooms.create_room(bob.asks(create)).await.unwrap().into_inner();
    let (room, ticket) = (created.room.unwrap(), created.ticket);
    let _table = rooms
        .watch_room(bob.asks(WatchRoomRequest {
            room_id: room.id.clone(),
            ticket,
            ..Default::default()
        }))
        .await
        .unwrap();
    rooms.start_match(bob.asks(StartMatchRequest { room_id: room.id })).await.unwrap();

    let playing =
        eventually("Bob plays", async || lists(&site, &ada).await.friends.remove(0).playing);
    assert_eq!(playing.await, Playing { game, room_code: room.code });
    site.stop(Service::Rooms).await;
    assert_eq!(lists(&site, &ada).await.friends[0].playing, None);
}

#[tokio::test]
async fn a_stream_hears_of_matches_and_names_and_reads_nothing_in_between() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    befriend(&site, &ada, &bob).await;
    let mut stream = watch(&site, &ada).await;
    let mut friend_until = async |wanted: fn(&Friend) -> bool| {
        while !wanted(&next(&mut stream).await.friends[0]) {}
    };

    let mut rooms = RoomServiceClient::new(site.channel(Service::Rooms));
    let create = CreateRoomRequest { game: "connectfour".into(), ..Default::default() };
    let created = rooms.create_room(bob.asks(create)).await.unwrap().into_inner();
    let (room_id, ticket) = (created.room.unwrap().id, created.ticket);
    let watch = WatchRoomRequest { room_id: room_id.clone(), ticket, ..Default::default() };
    let table = rooms.watch_room(bob.asks(watch)).await.unwrap();
    rooms.start_match(bob.asks(StartMatchRequest { room_id })).await.unwrap();
    friend_until(|friend| friend.playing.is_some()).await;
    drop(table);
    friend_until(|friend| friend.playing.is_none()).await;

    let mut accounts = AccountServiceClient::new(site.channel(Service::Accounts));
    accounts.rename(bob.asks(RenameRequest { name: "Robert".into() })).await.unwrap();
    friend_until(|friend| friend.player.as_ref().unwrap().name == "Robert").await;

    let quiet = async |stream: &mut Streaming<_>, seconds| {
        tokio::time::timeout(Duration::from_secs(seconds), stream.message()).await.is_err()
    };
    while !quiet(&mut stream, 1).await {}
    sqlx::query("delete from friends.links").execute(site.database()).await.unwrap();
    assert!(quiet(&mut stream, 5).await, "only a read could have noticed that");
}
