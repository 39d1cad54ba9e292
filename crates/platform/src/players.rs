//! What several services need to know about players: their names, and who has blocked whom.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::name_internal_service_client::NameInternalServiceClient;
use parlour_api::accounts::{FindFreeNameRequest, GetPlayersRequest, Player};
use parlour_api::friends::friend_internal_service_client::FriendInternalServiceClient;
use parlour_api::friends::{FindBlockedRequest, GetBlockedNamesRequest};
use quick_cache::sync::Cache;
use tokio::time::timeout;
use tonic::{Code, Status};
use uuid::Uuid;

use crate::{Peers, Service, status};

/// The bus's topic on which a player's id says that their name, or where they play, has changed.
pub const CHANGES: &str = "players.changed";

const CACHED_PLAYERS: usize = 20_000;
const NAMES_PER_CALL: usize = 100;
const BLOCKS_PER_CALL: usize = 1000;
const BLOCKED_NAMES_TIMEOUT: Duration = Duration::from_secs(2);

/// Reads a request's `player_id`.
pub fn parse_id(text: &str) -> Result<Uuid, Status> {
    Uuid::try_parse(text.trim())
        .map_err(|_| status::bad_field("player_id", "BAD_PLAYER_ID", "that is not a player's id"))
}

/// Reads a request's `player_ids`.
pub fn parse_ids(texts: &[String]) -> Result<Vec<Uuid>, Status> {
    let ids = texts.iter().map(|text| parse_id(text));
    ids.collect::<Result<_, _>>().map_err(status::renaming("player_id", "player_ids"))
}

/// The players that a reply names.
pub struct Names(HashMap<Uuid, Player>);

impl Names {
    /// A player who no longer exists has only an id.
    pub fn player(&self, id: Uuid) -> Player {
        let deleted = || Player { id: id.to_string(), ..Player::default() };
        self.0.get(&id).cloned().unwrap_or_else(deleted)
    }
}

/// Asks the accounts and friends services. Clones share their cache.
#[derive(Clone)]
pub struct Players {
    peers: Peers,
    last_seen: Arc<Cache<Uuid, Player>>,
}

impl Players {
    /// Asks these peers.
    pub fn new(peers: &Peers) -> Self {
        Self { peers: peers.clone(), last_seen: Arc::new(Cache::new(CACHED_PLAYERS)) }
    }

    /// The players that exist among `ids`. While accounts is down, what it last said of them.
    pub async fn find(
        &self,
        ids: impl IntoIterator<Item = Uuid>,
    ) -> Result<HashMap<Uuid, Player>, Status> {
        let ids: Vec<Uuid> = ids.into_iter().collect::<HashSet<_>>().into_iter().collect();
        let mut accounts = AccountServiceClient::new(self.peers.internal(Service::Accounts));
        let mut found = HashMap::new();
        for ids in ids.chunks(NAMES_PER_CALL) {
            match accounts.get_players(GetPlayersRequest { player_ids: texts(ids) }).await {
                Ok(answer) => {
                    ids.iter().for_each(|id| drop(self.last_seen.remove(id)));
                    for player in answer.into_inner().players {
                        let id = parse_id(&player.id)?;
                        self.last_seen.insert(id, player.clone());
                        found.insert(id, player);
                    }
                }
                Err(status) => {
                    for id in ids {
                        found.insert(*id, self.last_seen.get(id).ok_or_else(|| status.clone())?);
                    }
                }
            }
        }
        Ok(found)
    }

    /// As [`find`](Self::find), for a reply that must name each of them.
    pub async fn names(&self, ids: Vec<Uuid>) -> Result<Names, Status> {
        self.find(ids).await.map(Names)
    }

    /// As [`names`](Self::names), but as `viewer` is to [see them](Self::keep_blocked_names).
    pub async fn names_for(&self, viewer: Uuid, ids: Vec<Uuid>) -> Result<Names, Status> {
        let mut found = self.find(ids).await?;
        self.keep_blocked_names(viewer, found.values_mut().collect()).await;
        Ok(Names(found))
    }

    /// Gives those whom `viewer` has blocked the names that they had then, since a new name could
    /// be a message. While friends is down they keep today's, so that everything stays readable.
    pub async fn keep_blocked_names(&self, viewer: Uuid, players: Vec<&mut Player>) {
        let player_id = viewer.to_string();
        if players.iter().all(|player| player.id == player_id) {
            return;
        }
        let mut friends = FriendInternalServiceClient::new(self.peers.internal(Service::Friends));
        let call = friends.get_blocked_names(GetBlockedNamesRequest { player_id });
        let Ok(Ok(answer)) = timeout(BLOCKED_NAMES_TIMEOUT, call).await else { return };
        for player in players {
            if let Some(name) = answer.get_ref().names.get(&player.id) {
                player.name.clone_from(name);
            }
        }
    }

    /// `name`, with a number if `player` could be taken for somebody else by it.
    pub async fn free_name(&self, player: Uuid, name: &str) -> Result<String, Status> {
        let mut accounts = NameInternalServiceClient::new(self.peers.internal(Service::Accounts));
        let request = FindFreeNameRequest { player_id: player.to_string(), name: name.to_owned() };
        Ok(accounts.find_free_name(request).await?.into_inner().name)
    }

    /// Those of `ids` who may stand on a leaderboard: they exist, and are no bots' accounts.
    pub async fn people(
        &self,
        ids: impl IntoIterator<Item = Uuid>,
    ) -> Result<HashMap<Uuid, Player>, Status> {
        let mut found = self.find(ids).await?;
        found.retain(|_, player| !player.bot);
        Ok(found)
    }

    /// Those of `others` with whom `player` may have no contact. It fails while friends is down,
    /// so that no block is ever passed over.
    pub async fn blocked(
        &self,
        player: Uuid,
        others: impl IntoIterator<Item = Uuid>,
    ) -> Result<HashSet<Uuid>, Status> {
        let others: Vec<Uuid> = others.into_iter().filter(|&other| other != player).collect();
        let mut friends = FriendInternalServiceClient::new(self.peers.internal(Service::Friends));
        let mut blocked = HashSet::new();
        for others in others.chunks(BLOCKS_PER_CALL) {
            let request =
                FindBlockedRequest { player_id: player.to_string(), other_ids: texts(others) };
            for id in friends.find_blocked(request).await?.into_inner().player_ids {
                blocked.insert(parse_id(&id)?);
            }
        }
        Ok(blocked)
    }

    /// Refuses with `PERMISSION_DENIED` if `player` may have no contact with one of `others`.
    pub async fn refuse_if_blocked(
        &self,
        player: Uuid,
        others: impl IntoIterator<Item = Uuid>,
    ) -> Result<(), Status> {
        if self.blocked(player, others).await?.is_empty() {
            return Ok(());
        }
        Err(status::refusal(Code::PermissionDenied, "BLOCKED", "you can't contact this player"))
    }
}

fn texts(ids: &[Uuid]) -> Vec<String> {
    ids.iter().map(Uuid::to_string).collect()
}
