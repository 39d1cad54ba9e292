//! One player's lists of friends, requests and blocks, read once or followed live.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::{Stream, stream};
use parlour_api::accounts::Player;
use parlour_api::friends::{Friend, ListFriendsResponse, Playing};
use parlour_api::rooms::FindPlayingRequest;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_platform::Service;
use tokio::time::timeout;
use tonic::Status;
use uuid::Uuid;

use crate::Friends;
use crate::store::relations::{self, Relation};
use crate::store::{blocks, presence};

/// No notice tells of a match that starts or ends, and the bus may drop the others.
const READ_AT_LEAST_EVERY: Duration = Duration::from_secs(4);
const ROOMS_TIMEOUT: Duration = Duration::from_secs(2);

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
        let mut playing = self.find_playing(&friend_ids).await;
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
        Ok(ListFriendsResponse {
            friends,
            incoming: named(&ids(Relation::Incoming)),
            outgoing: named(&ids(Relation::Outgoing)),
            blocked: blocked.into_iter().filter_map(as_blocked).collect(),
            next_page_token: String::new(),
        })
    }

    /// The lists now and after each change.
    pub(crate) fn watch_lists(
        &self,
        player: Uuid,
    ) -> impl Stream<Item = Result<ListFriendsResponse, Status>> + use<> {
        let start = (self.clone(), self.context.bus.subscribe(&topic(player)), None);
        stream::try_unfold(start, move |(friends, mut notices, sent)| async move {
            loop {
                if sent.is_some() {
                    notices.until_stale(READ_AT_LEAST_EVERY).await;
                }
                let lists = friends.read_lists(player).await?;
                if sent.as_ref() != Some(&lists) {
                    return Ok(Some((lists.clone(), (friends, notices, Some(lists)))));
                }
            }
        })
    }

    /// By player. While rooms is down nobody is playing, and the rest of the list still shows.
    async fn find_playing(&self, players: &[Uuid]) -> HashMap<String, Playing> {
        if players.is_empty() {
            return HashMap::new();
        }
        let mut rooms = RoomInternalServiceClient::new(self.context.peers.internal(Service::Rooms));
        let player_ids = players.iter().map(Uuid::to_string).collect();
        let call = rooms.find_playing(FindPlayingRequest { player_ids });
        let Ok(Ok(found)) = timeout(ROOMS_TIMEOUT, call).await else { return HashMap::new() };
        (found.into_inner().rooms.into_iter())
            .map(|(player, room)| (player, Playing { game: room.game, room_code: room.code }))
            .collect()
    }
}
