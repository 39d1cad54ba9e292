//! What the lobby asks of the rooms and friends services.

use parlour_api::friends::friend_internal_service_client::FriendInternalServiceClient;
use parlour_api::friends::{FindFriendsRequest, FindOnlineRequest};
use parlour_api::is_studio_game;
use parlour_api::rooms::game_service_client::GameServiceClient;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_api::rooms::seat_players_request::Guest;
use parlour_api::rooms::{
    CheckPaceRequest, GetRulesRequest, GetTableRequest, ListGamesRequest, RoomSummary,
    SeatPlayersRequest,
};
use parlour_platform::paging::LARGEST_SIZE;
use parlour_platform::{Channel, Service, status};
use tonic::{Code, Status};
use uuid::Uuid;

use crate::Lobby;
use crate::error::{Error, Result};
use crate::pace::Pace;
use crate::store::challenges::Challenge;
use crate::store::places::Queue;

/// Whether a peer would refuse the same call again.
pub(crate) fn is_final(status: &Status) -> bool {
    use Code::*;
    matches!(
        status.code(),
        InvalidArgument | NotFound | PermissionDenied | FailedPrecondition | ResourceExhausted
    )
}

fn from_rooms(status: Status) -> Error {
    if is_final(&status) { Error::Peer(status) } else { Error::RoomsUnavailable }
}

impl Lobby {
    fn rooms(&self) -> Channel {
        self.context.peers.internal(Service::Rooms)
    }

    /// The queue in its canonical form, if its game can be played so.
    pub(crate) async fn check_queue(&self, asked: parlour_api::lobby::Queue) -> Result<Queue> {
        let check_seats = |seats| match seats {
            2..=8 => Ok(seats as i32),
            _ => Err(Error::BadSeats(seats)),
        };
        if asked.seats != 0 {
            check_seats(asked.seats)?;
        }
        let request = GetRulesRequest {
            game: asked.game,
            seats: asked.seats,
            variant: asked.variant,
            rules_version: 0,
        };
        let rules = GameServiceClient::new(self.rooms()).get_rules(request).await;
        // Here an unknown game is a bad field of the request, not something that was looked up.
        let as_bad_field = |refused: Status| match refused.code() {
            Code::NotFound => status::bad_field("game", "BAD_RULES", refused.message()),
            _ => refused,
        };
        let rules = rules.map_err(as_bad_field).map_err(from_rooms)?.into_inner();
        if is_studio_game(&rules.game) {
            let message = "a game from the studio has no queue; open a table for it";
            return Err(Error::Peer(status::bad_field("game", "BAD_RULES", message)));
        }
        let (seats, pace) = (check_seats(rules.seats)?, self.check_pace(asked.pace).await?);
        Ok(Queue { game: rules.game, seats, variant: rules.variant, pace })
    }

    async fn check_pace(&self, pace: Option<parlour_api::rooms::Pace>) -> Result<Pace> {
        if pace.is_some() {
            let mut rooms = RoomInternalServiceClient::new(self.rooms());
            rooms.check_pace(CheckPaceRequest { pace }).await.map_err(from_rooms)?;
        }
        Ok(Pace::read(pace))
    }

    pub(crate) async fn game_name(&self, id: &str, room: Uuid) -> Result<String> {
        if is_studio_game(id) {
            return Ok(self.table(room).await?.map_or_else(|| id.to_owned(), |it| it.game_name));
        }
        let all = ListGamesRequest { page_size: LARGEST_SIZE, ..Default::default() };
        let listed = GameServiceClient::new(self.rooms()).list_games(all).await;
        let game = listed.map_err(from_rooms)?.into_inner().games.into_iter().find(|g| g.id == id);
        Ok(game.map_or_else(|| id.to_owned(), |game| game.name))
    }

    /// A room, unless it has closed.
    pub(crate) async fn table(&self, room: Uuid) -> Result<Option<RoomSummary>> {
        let request = GetTableRequest { room_id: room.to_string() };
        match RoomInternalServiceClient::new(self.rooms()).get_table(request).await {
            Ok(table) => Ok(table.into_inner().room),
            Err(status) if status.code() == Code::NotFound => Ok(None),
            Err(status) => Err(from_rooms(status)),
        }
    }

    /// Opens a challenge's room and gives its code. The tickets are dropped unread, since each
    /// player gets their own by joining.
    pub(crate) async fn open_room(&self, challenge: &Challenge) -> Result<String> {
        let mut found = self.context.players.find(challenge.players.clone()).await?;
        let guest =
            |id| found.remove(id).map(|p| Guest { player_id: p.id, name: p.name, bot: p.bot });
        let players = challenge.players.iter().map(guest).collect::<Option<_>>();
        let request = SeatPlayersRequest {
            room_id: challenge.id.to_string(),
            game: challenge.queue.game.clone(),
            variant: challenge.queue.variant.clone(),
            players: players.ok_or(Error::OpponentGone)?,
            pace: challenge.queue.pace.message(),
        };
        let seated = RoomInternalServiceClient::new(self.rooms()).seat_players(request).await;
        Ok(seated.map_err(from_rooms)?.into_inner().code)
    }

    /// Refuses if `player` may have no contact with one of `others`.
    pub(crate) async fn refuse_if_blocked(&self, player: Uuid, others: &[Uuid]) -> Result<()> {
        let blocked = self.context.players.blocked(player, others.to_vec()).await?;
        if blocked.is_empty() { Ok(()) } else { Err(Error::Blocked) }
    }

    /// Refuses if any of these players has blocked any other.
    pub(crate) async fn refuse_if_any_blocked(&self, mut players: &[Uuid]) -> Result<()> {
        while let [first, rest @ ..] = players {
            self.refuse_if_blocked(*first, rest).await?;
            players = rest;
        }
        Ok(())
    }

    pub(crate) async fn is_online_or_friend(&self, player: Uuid, of: Uuid) -> Result<bool> {
        let mut friends =
            FriendInternalServiceClient::new(self.context.peers.internal(Service::Friends));
        let ids = vec![player.to_string()];
        let online = friends.find_online(FindOnlineRequest { player_ids: ids.clone() }).await?;
        if !online.get_ref().player_ids.is_empty() {
            return Ok(true);
        }
        let request = FindFriendsRequest { player_id: of.to_string(), other_ids: ids };
        Ok(!friends.find_friends(request).await?.get_ref().player_ids.is_empty())
    }
}
