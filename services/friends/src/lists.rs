//! One player's lists of friends, requests and blocks, read once or followed live.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::{Stream, stream};
use parlour_api::accounts::Player;
use parlour_api::friends::{Friend, ListFriendsResponse, Playing};
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_api::rooms::{FindPlayingRequest, RoomSummary};
use parlour_platform::Service;
use tokio::time::timeout;
use tonic::Status;
use uuid::Uuid;

use crate::Friends;
use crate::store::relations::{self, Relation};
use crate::store::{blocks, presence};

/// The bus reports what it loses, but a replica that dies may never send its last notices.
const READ_AT_LEAST_EVERY: Duration = Duration::from_mins(10);
/// While rooms is down, no notice says when it is back.
const READ_AGAIN_WITHOUT_ROOMS: Duration = Duration::from_secs(4);
const ROOMS_TIMEOUT: Duration = Duration::from_secs(2);

/// The topic that tells every stream to read again.
pub(crate) const EVERYONE: &str = "friends.everyone";

fn topic(player: Uuid) -> String {
    format!("friends.{player}")
}

impl Friends {
    /// Tells these players' streams, on every replica, to read again.
    pub(crate) async fn announce(&self, players: Vec<Uuid>) {
        for player in players {
            self.context.bus.publish(&topic(player), "").await;
        }
    }

    pub(crate) async fn read_lists(&self, player: Uuid) -> Result<ListFriendsResponse, Status> {
        Ok(self.read(player).await?.0)
    }

    /// The lists, and how long they can be trusted without a notice.
    async fn read(&self, player: Uuid) -> Result<(ListFriendsResponse, Duration), Status> {
        let relations = relations::of(&self.database, player).await?;
        let blocked = blocks::made_by(&self.database, player).await?;
        let everyone = relations.iter().map(|it| it.0).chain(blocked.iter().map(|it| it.0));
        let players = self.context.players.find(everyone.collect::<Vec<_>>()).await?;
        let as_blocked = |(id, name): (Uuid, Option<String>)| {
            let today = players.get(&id)?.clone();
            Some(Player { name: name.unwrap_or(today.name), ..today })
        };
        let named = |ids: &[Uuid]| ids.iter().filter_map(|id| players.get(id)).cloned().collect();
        let ids = |wanted| -> Vec<Uuid> {
            relations.iter().filter(|(_, kind)| *kind == wanted).map(|&(id, _)| id).collect()
        };
        let friend_ids = ids(Relation::Friend);
        let online = presence::among(&self.database, &friend_ids).await?;
        let (mut playing, good_for) = match self.find_playing(&friend_ids).await {
            Some(playing) => (playing, READ_AT_LEAST_EVERY),
            None => (HashMap::new(), READ_AGAIN_WITHOUT_ROOMS),
        };
        let describe = |id: &Uuid| {
            let player = players.get(id)?.clone();
            let playing = playing.remove(&player.id);
            let online = playing.is_some() || online.contains(id);
            Some(Friend { player: Some(player), online, playing })
        };
        let mut friends: Vec<Friend> = friend_ids.iter().filter_map(describe).collect();
        friends.sort_by_cached_key(|friend| {
            (!friend.online, friend.player.as_ref().map(|player| player.name.to_lowercase()))
        });
        let lists = ListFriendsResponse {
            friends,
            incoming: named(&ids(Relation::Incoming)),
            outgoing: named(&ids(Relation::Outgoing)),
            blocked: blocked.into_iter().filter_map(as_blocked).collect(),
            next_page_token: String::new(),
        };
        Ok((lists, good_for))
    }

    /// The lists now and after each change.
    pub(crate) fn watch_lists(
        &self,
        player: Uuid,
    ) -> impl Stream<Item = Result<ListFriendsResponse, Status>> + use<> {
        let notices = [&topic(player), EVERYONE].map(|topic| self.context.bus.subscribe(topic));
        let start = (self.clone(), notices, None, Duration::ZERO);
        stream::try_unfold(start, move |(friends, mut notices, sent, mut good_for)| async move {
            loop {
                if sent.is_some() {
                    let [own, general] = &mut notices;
                    tokio::select! {
                        () = own.until_stale(good_for) => {}
                        () = general.until_stale(good_for) => {}
                    }
                }
                let lists;
                (lists, good_for) = friends.read(player).await?;
                if sent.as_ref() != Some(&lists) {
                    return Ok(Some((lists.clone(), (friends, notices, Some(lists), good_for))));
                }
            }
        })
    }

    /// By player, or `None` while rooms is down.
    async fn find_playing(&self, players: &[Uuid]) -> Option<HashMap<String, Playing>> {
        if players.is_empty() {
            return Some(HashMap::new());
        }
        let mut rooms = RoomInternalServiceClient::new(self.context.peers.internal(Service::Rooms));
        let player_ids = players.iter().map(Uuid::to_string).collect();
        let call = rooms.find_playing(FindPlayingRequest { player_ids });
        let found = timeout(ROOMS_TIMEOUT, call).await.ok()?.ok()?.into_inner().rooms.into_iter();
        let playing = |room: RoomSummary| Playing { game: room.game, room_code: room.code };
        Some(found.map(|(player, room)| (player, playing(room))).collect())
    }
}
