//! The friends service among all the others, on a real Postgres.
#![allow(clippy::unwrap_used)]

mod blocks;
mod friendships;
mod presence;
mod records;

use std::time::Duration;

use parlour_api::accounts::Player;
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::friends::presence_service_client::PresenceServiceClient;
use parlour_api::friends::*;
use parlour_platform::{Channel, Service, status};
use parlour_testsite::{Person, TestSite, eventually};
use tonic::{Code, Status, Streaming};

/// A site with a quick heartbeat and a stopped clock.
async fn site() -> TestSite {
    let flags = ["--presence-heartbeat=25ms"];
    let site = TestSite::start_with(parlour_catalog::standard(), &flags).await;
    site.clock().advance(Duration::ZERO);
    site
}

fn friends(site: &TestSite) -> FriendServiceClient<Channel> {
    FriendServiceClient::new(site.channel(Service::Friends))
}

fn presence(site: &TestSite) -> PresenceServiceClient<Channel> {
    PresenceServiceClient::new(site.channel(Service::Friends))
}

/// Defines `name(site, who, whom)` for each call that takes a player's id.
macro_rules! calls {
    ($($name:ident: $request:ident),*) => {$(
        async fn $name(site: &TestSite, who: &Person, whom: &Person) -> Result<(), Status> {
            let request = who.asks($request { player_id: whom.id.to_string() });
            friends(site).$name(request).await.map(drop)
        }
    )*};
}

calls!(
    request_friend: RequestFriendRequest,
    accept_friend: AcceptFriendRequest,
    decline_friend: DeclineFriendRequest,
    cancel_friend_request: CancelFriendRequestRequest,
    remove_friend: RemoveFriendRequest,
    block_player: BlockPlayerRequest,
    unblock_player: UnblockPlayerRequest
);

async fn befriend(site: &TestSite, a: &Person, b: &Person) {
    request_friend(site, a, b).await.unwrap();
    accept_friend(site, b, a).await.unwrap();
}

async fn lists(site: &TestSite, who: &Person) -> ListFriendsResponse {
    friends(site).list_friends(who.asks(ListFriendsRequest::default())).await.unwrap().into_inner()
}

/// A player's lists in one line, such as `friend Bob, asked by Cyd`.
async fn list_names(site: &TestSite, who: &Person) -> String {
    let ListFriendsResponse { friends, incoming, outgoing, blocked, .. } = lists(site, who).await;
    let friends = friends.into_iter().filter_map(|friend| friend.player).collect();
    [("friend", friends), ("asked by", incoming), ("asked", outgoing), ("blocked", blocked)]
        .iter()
        .flat_map(|(what, players)| names(players).into_iter().map(move |n| format!("{what} {n}")))
        .collect::<Vec<_>>()
        .join(", ")
}

fn names(players: &[Player]) -> Vec<String> {
    players.iter().map(|player| player.name.clone()).collect()
}

async fn open_page(site: &TestSite, who: &Person) -> Streaming<StayOnlineResponse> {
    presence(site).stay_online(who.asks(StayOnlineRequest {})).await.unwrap().into_inner()
}

async fn seen_online(site: &TestSite, viewer: &Person) -> Vec<String> {
    let listed =
        presence(site).list_online(viewer.asks(ListOnlineRequest::default())).await.unwrap();
    names(&listed.get_ref().players)
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Status>, code: Code, reason: &str) {
    let refusal = outcome.err().map(|status| (status.code(), status::reason(&status).unwrap()));
    assert_eq!(refusal, Some((code, reason.to_owned())));
}
