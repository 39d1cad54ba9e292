//! The calls of `RoomService` that open, find, join and change a room.

use parlour_api::rooms::{self as api, *};
use parlour_api::{Code, Refused, RequestId, SHORT_DELAY};
use parlour_catalog::Sight;
use parlour_journal::Origin;
use parlour_table::{
    self as table, BotJob, Caller, Command, JoinRequest, Player, PlayerId, Room, RoomCode,
    RoomOrigin, TicketHash, TurnToUndo,
};
use parlour_wire::{self as wire, CommandRequest, RoomCommand, refuse};
use uuid::Uuid;

use crate::backend::Answer;
use crate::{Backend, RoomRequest};

/// With half of the longest codes' slots in use, this many draws fail once in a million times.
const CODE_DRAWS: usize = 20;

/// Opens a room with `host` in a seat. A repeated request gives the same room and ticket.
pub async fn create<B: Backend>(
    backend: &B,
    host: Player,
    mut request: CreateRoomRequest,
) -> Answer<B, CreateRoomResponse> {
    let request_id = request_id(backend, &request.request_id)?;
    let (id, ticket) = (request_id.id_for(host.id), request_id.secret_for(host.id));
    let settings = wire::settings_from(request.settings)?;
    let origin = read_origin(backend, host.id, &mut request).await?;
    let (rules, studio) = backend.rules_for_room(host.id, &request).await?;
    if origin.as_ref().is_some_and(|it| it.rules_version != rules.info().rules_version) {
        return Err(refuse(table::Refusal::OutdatedOrigin).into());
    }
    let mut room = Room::new(id, random_code(backend), &rules, settings).map_err(refuse)?;
    (room.studio, room.origin) = (studio, origin);
    room.admit_host(&host, TicketHash::of(&ticket), request.seat() as usize).map_err(refuse)?;
    insert(backend, room, Some(host.id)).await?;
    let room = backend.send(id, RoomRequest::Look(Some(wire::caller(host.id, &ticket)))).await?;
    Ok(CreateRoomResponse { room, ticket })
}

/// Reads the position that a request wants to play on from, and fills the request in from its match.
async fn read_origin<B: Backend>(
    backend: &B,
    host: PlayerId,
    request: &mut CreateRoomRequest,
) -> Answer<B, Option<Box<RoomOrigin>>> {
    let Some(origin) = &request.origin else { return Ok(None) };
    let id = wire::match_id(&origin.match_id)?;
    let state = backend.finished_position(id, origin.position, host).await?;
    let unfit = |cause: String| refuse(table::Refusal::BadOrigin(cause)).in_field("origin");
    let position = Origin::of(id, &state).map_err(|cause| unfit(cause.to_string()))?;
    let rules = state.rules();
    request.game = rules.info().id.to_owned();
    request.seats = rules.seats() as u32;
    request.variant = rules.variant().to_owned();
    request.seat = request.seat.or(state.to_move().map(|seat| seat as u32));
    Ok(Some(Box::new(RoomOrigin { position, rules_version: rules.info().rules_version })))
}

/// Stores a room under a code that is free, unless its id is stored already.
pub async fn insert<B: Backend>(
    backend: &B,
    mut room: Room,
    host: Option<PlayerId>,
) -> Answer<B, ()> {
    let longer = room.code.as_str().len() + 1..;
    for length in longer.map(|length| length.min(*RoomCode::LENGTHS.end())).take(CODE_DRAWS) {
        if backend.insert_room(&room, host).await? || backend.has_room(room.id).await? {
            return Ok(());
        }
        room.code = RoomCode::from_random(backend.random(), length);
    }
    let message = "no room code is free at the moment; try again later";
    let refused = Refused::new(Code::ResourceExhausted, Refusal::TooMany.as_str_name(), message);
    Err(refused.retry_after(SHORT_DELAY).into())
}

/// A code for a new room, as short as the number of open rooms allows. It may be in use.
pub fn random_code(backend: &impl Backend) -> RoomCode {
    let (open, mut lengths) = (backend.open_rooms() as u64, RoomCode::LENGTHS);
    let length = lengths.find(|&length| RoomCode::slots(length) > open);
    RoomCode::from_random(backend.random(), length.unwrap_or(*RoomCode::LENGTHS.end()))
}

/// Shows the room with a code to a spectator.
pub async fn find<B: Backend>(
    backend: &B,
    request: FindRoomRequest,
) -> Answer<B, FindRoomResponse> {
    let id = with_code(backend, &request.code).await?.id;
    Ok(FindRoomResponse { room: backend.send(id, RoomRequest::Look(None)).await? })
}

/// Shows a room to a ticket's holder, or to a spectator.
pub async fn get<B: Backend>(
    backend: &B,
    by: Option<Caller>,
    id: &str,
) -> Answer<B, GetRoomResponse> {
    Ok(GetRoomResponse { room: backend.send(wire::room_id(id)?, RoomRequest::Look(by)).await? })
}

/// Seats a player, or gives them another ticket for the seat that they have.
pub async fn join<B: Backend>(
    backend: &B,
    player: Player,
    request: JoinRoomRequest,
) -> Answer<B, JoinRoomResponse> {
    let ticket = request_id(backend, &request.request_id)?.secret_for(player.id);
    let found = with_code(backend, &request.code).await?;
    if backend.is_hidden_from(&found, player.id).await? {
        return Err(wire::room_not_found().into());
    }
    if request.new_seat || !found.players().any(|seated| seated == player.id) {
        backend.refuse_if_blocked(player.id, found.players().collect()).await?;
    }
    let JoinRoomRequest { new_seat, move_seconds, pace, .. } = request;
    let says_pace = pace.is_some() || move_seconds.is_some();
    let pace = says_pace.then(|| wire::pace_shown(pace, request.move_seconds())).transpose()?;
    let join = JoinRequest { new_seat, pace, ..JoinRequest::new(&player, TicketHash::of(&ticket)) };
    let room = seat(backend, found.id, player.id, join).await?;
    Ok(JoinRoomResponse { room, ticket })
}

/// [`join`], for a caller that has checked that the player may.
pub async fn seat<B: Backend>(
    backend: &B,
    room: Uuid,
    player: PlayerId,
    request: JoinRequest,
) -> Answer<B, Option<api::Room>> {
    let caller = Caller { player, ticket: None };
    backend.send(room, RoomRequest::Submit(caller, Command::Join(request))).await
}

/// Carries a command out, and gives the caller's view.
pub async fn submit<B: Backend>(
    backend: &B,
    player: Player,
    request: impl CommandRequest,
) -> Answer<B, Option<api::Room>> {
    let RoomCommand { room, caller, mut command } = request.command(player.id, &player.name)?;
    if let Command::RenameSeat { name, .. } | Command::TakeSeat { name, .. } = &mut command {
        *name = backend.free_name(player.id, name).await?;
    }
    if matches!(
        command,
        Command::RequestRematch | Command::RenameSeat { .. } | Command::TakeSeat { .. }
    ) {
        refuse_contact_if_blocked(backend, room, player.id).await?;
    }
    backend.send(room, RoomRequest::Submit(caller, command)).await
}

/// Makes a move.
pub async fn make_move<B: Backend>(
    backend: &B,
    player: Player,
    request: MakeMoveRequest,
) -> Answer<B, MakeMoveResponse> {
    let next = request.position.saturating_add(1);
    let later = perform(backend, player, request).await?;
    Ok(MakeMoveResponse { position: later.map_or(next, |room| room.position) })
}

/// Asks to take the caller's last turn back. The journal is read here, so that no table waits for it.
pub async fn request_takeback<B: Backend>(
    backend: &B,
    player: Player,
    request: RequestTakebackRequest,
) -> Answer<B, RequestTakebackResponse> {
    let (id, caller) = (wire::room_id(&request.room_id)?, wire::caller(player.id, &request.ticket));
    let room = backend.send(id, RoomRequest::Look(Some(caller))).await?.unwrap_or_default();
    let mut turn = None;
    if room.may_take_back {
        let own = room.seats.iter().enumerate().filter(|(_, seat)| seat.yours && !seat.resigned);
        let match_id = wire::match_id(&room.match_id)?;
        let last = backend.last_turn(match_id, own.map(|(seat, _)| seat).collect()).await?;
        turn = last.map(|last| TurnToUndo::new(match_id, &last));
    }
    let asked = table::TakebackRequest { position: request.position, turn };
    let submit = RoomRequest::Submit(caller, Command::RequestTakeback(Box::new(asked)));
    Ok(RequestTakebackResponse { room: backend.send(id, submit).await? })
}

/// Suggests the caller's move. The bot thinks in the call, so the table carries on meanwhile.
pub async fn hint<B: Backend>(
    backend: &B,
    player: Player,
    request: GetHintRequest,
) -> Answer<B, GetHintResponse> {
    let (id, caller) = (wire::room_id(&request.room_id)?, wire::caller(player.id, &request.ticket));
    let room = backend.send(id, RoomRequest::Look(Some(caller))).await?.unwrap_or_default();
    let no_hint = || refuse(table::Refusal::NoHint);
    let seat = room.view_seat.filter(|_| room.may_hint).ok_or_else(no_hint)?;
    let match_id = wire::match_id(&room.match_id)?;
    let position = backend.position(match_id, room.position).await?;
    let job = BotJob::hint(match_id, position, seat as usize).ok_or_else(no_hint)?;
    Ok(GetHintResponse { r#move: backend.think(job).await?, seat, position: room.position })
}

/// Gives up the caller's seats.
pub async fn leave<B: Backend>(
    backend: &B,
    player: Player,
    request: LeaveRoomRequest,
) -> Answer<B, LeaveRoomResponse> {
    perform(backend, player, request).await.map(|_| LeaveRoomResponse {})
}

/// The moves that a resumed stream has missed before its first view, `room`. They come from the
/// journal, which holds every move that has been shown, so no restart loses any.
pub async fn missed_moves<B: Backend>(
    backend: &B,
    request: &WatchRoomRequest,
    room: &api::Room,
) -> Answer<B, Vec<LastMove>> {
    let is_same_match = request.match_id.is_empty() || request.match_id == room.match_id;
    let seen = request.after_position.map(|after| if is_same_match { after } else { 0 });
    let Some(after) = seen.filter(|&after| after < room.position) else { return Ok(Vec::new()) };
    let id = wire::match_id(&room.match_id)?;
    let moves = backend.moves(id, after, room.position).await?;
    // A table that can't store its match shows it as finished, though it may yet go on.
    let has_ended = room.finished && backend.has_ended(id).await?;
    let sight = Sight::new(room.view_seat.map(|seat| seat as usize), has_ended);
    Ok(moves.iter().map(|made| wire::last_action(made, sight)).collect())
}

pub(crate) fn request_id(backend: &impl Backend, text: &str) -> Result<RequestId, Refused> {
    RequestId::read(text, || Uuid::from_u64_pair(backend.random(), backend.random()))
}

async fn perform<B: Backend>(
    backend: &B,
    player: Player,
    request: impl CommandRequest,
) -> Answer<B, Option<api::Room>> {
    let RoomCommand { room, caller, command } = request.command(player.id, &player.name)?;
    backend.send(room, RoomRequest::Perform(caller, command)).await
}

async fn with_code<B: Backend>(backend: &B, typed: &str) -> Answer<B, Room> {
    let found = backend.room_with_code(&wire::room_code(typed)?).await?;
    Ok(found.ok_or_else(wire::room_not_found)?)
}

/// After a block at a table, neither of its two players can address the other, as a new name would.
async fn refuse_contact_if_blocked<B: Backend>(
    backend: &B,
    id: Uuid,
    player: PlayerId,
) -> Answer<B, ()> {
    let room = backend.send(id, RoomRequest::Look(None)).await?.unwrap_or_default();
    let present = room.seats.iter().filter(|seat| !seat.left);
    let seated = present.filter_map(|seat| seat.player_id.parse().ok()).collect();
    backend.refuse_if_blocked(player, seated).await
}
