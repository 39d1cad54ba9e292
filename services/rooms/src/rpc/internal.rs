use std::collections::HashMap;

use parlour_api::rooms::list_played_matches_response::{LeftOut, PlayedMatch, PlayedMove};
use parlour_api::rooms::room_internal_service_server::RoomInternalService;
use parlour_api::rooms::{
    CheckPaceRequest, CheckPaceResponse, FindPlayingRequest, FindPlayingResponse, GetTableRequest,
    GetTableResponse, ListPlayedMatchesRequest, ListPlayedMatchesResponse, SeatPlayersRequest,
    SeatPlayersResponse, UpdatePlayerRequest, UpdatePlayerResponse,
};
use parlour_journal::{Error as JournalError, Header, Mover, Record};
use parlour_platform::paging::Page;
use parlour_platform::players::{parse_id, parse_ids};
use parlour_platform::{names, secret};
use parlour_rooms_core::{Backend, RoomRequest, rooms};
use parlour_table::{JoinRequest, Player, Room, Settings, Stage, TicketHash};
use parlour_wire as wire;
use tonic::Request;

use super::{Answer, Rooms, compute};
use crate::error::Error;

const PLAYED_MATCHES_PAGE: u32 = 25;

#[tonic::async_trait]
impl RoomInternalService for Rooms {
    async fn seat_players(
        &self,
        request: Request<SeatPlayersRequest>,
    ) -> Answer<SeatPlayersResponse> {
        let SeatPlayersRequest { room_id, game, variant, players, pace } = request.into_inner();
        let id = wire::room_id(&room_id)?;
        let ids: Vec<_> =
            players.iter().map(|it| parse_id(&it.player_id)).collect::<Result<_, _>>()?;
        let accounts = self.players.find(ids.clone()).await.unwrap_or_default();
        let mut seated = Vec::new();
        for (id, player) in ids.into_iter().zip(players) {
            let name = names::clean(&player.name).map_err(Error::from)?;
            let is_guest = accounts.get(&id).is_none_or(|account| !account.registered);
            seated.push(Player { id, name, is_guest, is_bot: player.bot });
        }
        let settings =
            Settings { pace: wire::pace_from(pace)?, auto_start: true, ..Settings::default() };
        let rules = self.rules(&game, seated.len() as u32, &variant).await?;
        let room = Room::new(id, rooms::random_code(self), &rules, settings);
        let mut room = room.map_err(Error::from)?;
        for player in &seated {
            // Nobody gets this ticket: below, a first call and a repeat make theirs in the same way.
            room.admit(player, TicketHash::of(&secret::random_token())).map_err(Error::from)?;
        }
        rooms::insert(self, room, None).await?;

        let mut response = SeatPlayersResponse::default();
        for player in seated {
            let ticket = secret::random_token();
            let join = JoinRequest::new(&player, TicketHash::of(&ticket));
            response.code = rooms::seat(self, id, player.id, join).await?.unwrap_or_default().code;
            response.tickets.push(ticket);
        }
        Ok(response.into())
    }

    async fn check_pace(&self, request: Request<CheckPaceRequest>) -> Answer<CheckPaceResponse> {
        wire::pace_from(request.into_inner().pace)?;
        Ok(CheckPaceResponse {}.into())
    }

    async fn get_table(&self, request: Request<GetTableRequest>) -> Answer<GetTableResponse> {
        let room = self.store.get(wire::room_id(&request.get_ref().room_id)?).await?;
        Ok(GetTableResponse { room: Some(wire::summary(&room)) }.into())
    }

    async fn update_player(
        &self,
        request: Request<UpdatePlayerRequest>,
    ) -> Answer<UpdatePlayerResponse> {
        let UpdatePlayerRequest { player_id, name, registered, bot, suspended } =
            request.into_inner();
        let player = Player { id: parse_id(&player_id)?, name, is_guest: !registered, is_bot: bot };
        self.update(player, suspended).await?;
        Ok(UpdatePlayerResponse {}.into())
    }

    async fn find_playing(
        &self,
        request: Request<FindPlayingRequest>,
    ) -> Answer<FindPlayingResponse> {
        let asked = &request.get_ref().player_ids;
        let ids = parse_ids(asked)?;
        let candidates = self.store.loaded_with_any(&ids).await.map_err(Error::from)?;
        let mut rooms = HashMap::new();
        let is_shown = |room: &&Room| room.stage == Stage::Playing && room.may_be_advertised();
        for room in candidates.iter().filter(is_shown) {
            let Ok(Some(live)) = self.router.send(room.id, RoomRequest::Look(None)).await else {
                continue;
            };
            for seat in live.seats.into_iter().filter(|seat| seat.connected && !seat.resigned) {
                if asked.contains(&seat.player_id) {
                    rooms.entry(seat.player_id).or_insert_with(|| wire::summary(room));
                }
            }
        }
        Ok(FindPlayingResponse { rooms }.into())
    }

    async fn list_played_matches(
        &self,
        request: Request<ListPlayedMatchesRequest>,
    ) -> Answer<ListPlayedMatchesResponse> {
        let ListPlayedMatchesRequest { game, seats, variant, page_token, rules_version } =
            request.into_inner();
        let rules = match self.journal.version(&game, rules_version).await.map_err(Error::from)? {
            Some(game) => compute(move || wire::rules_of(&game, seats, &variant)).await?,
            None if rules_version == 0 => self.rules(&game, seats, &variant).await?,
            // Nobody has played a script game's version that is not stored.
            None => {
                return Ok(self.first_page(&game, seats, &variant, rules_version).await?.into());
            }
        };
        let (info, seats) = (rules.info(), rules.seats() as u32);
        let mut response = match page_token.as_str() {
            "" => self.first_page(info.id, seats, rules.variant(), info.rules_version).await?,
            _ => ListPlayedMatchesResponse::default(),
        };
        let left_out = response.left_out.get_or_insert_default();
        let page = Page::read(PLAYED_MATCHES_PAGE, &page_token)?;
        let mut found =
            self.statistics.played_by_people(&rules, page).await.map_err(Error::from)?;
        response.next_page_token = page.cut(&mut found, |&stamp| stamp);
        for (_, match_id) in found {
            let record = match self.journal.record(match_id).await {
                Err(error @ JournalError::Damaged(_)) => {
                    tracing::error!(%error, "a match can't be read, and is left out");
                    left_out.unreadable += 1;
                    continue;
                }
                record => record.map_err(Error::from)?,
            };
            if rules.listing().may_have_changed() && !self.still_replays(&record).await? {
                left_out.unreadable += 1;
                continue;
            }
            // Its player may have seen a secret or an answer, and then chosen again.
            if record.actions.iter().any(|action| action.as_move().is_none()) {
                left_out.with_takebacks += 1;
                continue;
            }
            // With more than two seats, a stand-in played on for whoever resigned.
            let ending = record.ending.as_ref();
            if ending.is_some_and(|end| end.resigned.is_empty() || rules.seats() == 2) {
                response.matches.push(played_match(record));
            } else {
                left_out.played_on += 1;
            }
        }
        Ok(response.into())
    }
}

impl Rooms {
    /// The counts that come with the first page of played matches.
    async fn first_page(
        &self,
        game: &str,
        seats: u32,
        variant: &str,
        version: u32,
    ) -> Result<ListPlayedMatchesResponse, Error> {
        let [total, other_version, with_bots, abandoned, from_position] =
            self.statistics.count_played(game, seats, variant, version).await?;
        let left_out = Some(LeftOut {
            other_version,
            with_bots,
            abandoned,
            from_position,
            ..LeftOut::default()
        });
        Ok(ListPlayedMatchesResponse { total, left_out, ..Default::default() })
    }

    /// A prototype's version may miss a change of its rules, which only a replay then shows.
    async fn still_replays(&self, record: &Record) -> Result<bool, Error> {
        match self.journal.verify_once(record).await {
            Err(JournalError::Database(error)) => Err(error.into()),
            verification => Ok(verification.is_ok()),
        }
    }
}

fn played_match(record: Record) -> PlayedMatch {
    let moves = record.standing_moves().into_iter().map(|stored| PlayedMove {
        seat: stored.seat as u32,
        stand_in: stored.by == Mover::StandIn,
        r#move: stored.text.clone(),
        chance: stored.chance.clone(),
    });
    let moves = moves.collect();
    let scores = record.ending.map(|ending| ending.content.ending.scores).unwrap_or_default();
    let Header { seed, roles, .. } = record.header.header;
    PlayedMatch { seed, moves, scores, roles }
}
