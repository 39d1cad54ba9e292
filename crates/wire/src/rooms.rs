//! Rooms as their viewers see them.

use std::time::Duration;

use parlour_api::Refused;
use parlour_api::rooms::{self as api, Refusal as Reason, RoomStatus};
use parlour_engine::Seat;
use parlour_engine::text::quote;
use parlour_journal::Occupant;
use parlour_table::{
    CasualReason, OwnView, Pace, PaceFields, PlayerId, Room, RoomCode, RoomView, SeatView,
    Settings, Stage, Status, TakebackView, UnixTime,
};

use crate::matches::{ending, last_action, seat_numbers};
use crate::{not_found, refuse, timestamp};

/// Reads a room's code as people type it.
pub fn room_code(typed: &str) -> Result<RoomCode, Refused> {
    let form = "which has four to eight letters or digits, never 0, 1, I, L, O, U or V";
    let message = || format!("{} is not a room's code, {form}", quote(typed));
    RoomCode::parse(typed).ok_or_else(|| not_found(Reason::RoomNotFound, message()))
}

/// One viewer's view.
pub fn room(view: RoomView<'_>, own: OwnView<'_>) -> api::Room {
    let mut room = shared_fields(view);
    own.held.into_iter().for_each(|seat| room.seats[seat].yours = true);
    with_own_fields(room, own)
}

/// Adds the fields that differ between viewers, apart from the seats'.
pub(crate) fn with_own_fields(room: api::Room, own: OwnView<'_>) -> api::Room {
    api::Room {
        legal_moves: own.legal_moves,
        view_json: own.view_json.unwrap_or_default(),
        you_are_host: own.is_host,
        view_seat: own.view_seat.map(|seat| seat as u32),
        last_move: own.last_action.map(|made| last_action(made, own.sight)),
        roles: own.roles,
        teams: own.teams,
        may_take_back: own.may_take_back,
        takeback_declined: own.takeback_declined,
        may_hint: own.may_hint,
        ..room
    }
}

/// The fields that are the same for all viewers. No seat is marked as the viewer's.
pub(crate) fn shared_fields(view: RoomView<'_>) -> api::Room {
    let room = view.room;
    let status = match view.status {
        Status::Waiting => RoomStatus::Waiting,
        Status::Playing => RoomStatus::Playing,
        Status::Paused => RoomStatus::Paused,
        Status::Finished => RoomStatus::Finished,
        Status::Closed => RoomStatus::Closed,
    };
    api::Room {
        id: room.id.to_string(),
        code: room.code.to_string(),
        match_id: room.match_id.map(|id| id.to_string()).unwrap_or_default(),
        position: view.position,
        to_move: view.to_move.map(|seat| seat as u32),
        finished: view.ending.is_some(),
        version: view.version,
        game: room.game.clone(),
        variant: room.variant.clone(),
        status: status.into(),
        seats: view
            .seats
            .iter()
            .enumerate()
            .map(|(seat, seen)| live_seat(room, seat, seen))
            .collect(),
        settings: Some(settings(room.settings)),
        ending: view.ending.map(ending),
        stand_in_after_ms: view.stand_in_after.map(millis),
        spectators: view.spectators as u32,
        former_rules_version: view.former_rules_version.unwrap_or_default(),
        rated: view.rated,
        casual_reason: casual_reason(view.casual_reason).into(),
        claim_after_ms: view.claim_after.map(millis),
        start_blocked: view.start_blocked,
        to_act: seat_numbers(view.to_act),
        role_choices: view.role_choices.iter().map(|&role| role.to_owned()).collect(),
        studio_version: room.studio.as_ref().map_or(0, |studio| studio.number),
        game_name: room.studio.as_ref().map(|studio| studio.name.clone()).unwrap_or_default(),
        takeback: view.takeback.map(takeback_request),
        close_time: view.closes_at.map(|time| timestamp(time.into())),
        origin: room.origin.as_ref().map(|origin| api::MatchPosition {
            match_id: origin.position.match_id.to_string(),
            position: origin.position.position,
        }),
        ..Default::default()
    }
}

fn takeback_request(request: TakebackView) -> api::TakebackRequest {
    api::TakebackRequest {
        id: request.id,
        seat: request.takeback.seat as u32,
        to_position: request.takeback.to,
        awaited: seat_numbers(request.awaited),
        reveals_secret: request.reveals_secret,
        expires_after_ms: millis(request.expires_after),
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis() as u32
}

fn casual_reason(reason: Option<CasualReason>) -> api::CasualReason {
    match reason {
        None => api::CasualReason::Unspecified,
        Some(CasualReason::EmptySeat) => api::CasualReason::EmptySeat,
        Some(CasualReason::Variant) => api::CasualReason::Variant,
        Some(CasualReason::Players) => api::CasualReason::Players,
        Some(CasualReason::DailyLimit) => api::CasualReason::DailyLimit,
        Some(CasualReason::Cooperative) => api::CasualReason::Cooperative,
        Some(CasualReason::StudioGame) => api::CasualReason::StudioGame,
        Some(CasualReason::PlayedOn) => api::CasualReason::PlayedOn,
    }
}

/// A room as lists show it.
pub fn summary(room: &Room) -> api::RoomSummary {
    let status = match room.stage {
        Stage::Waiting => RoomStatus::Waiting,
        Stage::Playing => RoomStatus::Playing,
        Stage::Finished => RoomStatus::Finished,
        Stage::Closed => RoomStatus::Closed,
    };
    api::RoomSummary {
        id: room.id.to_string(),
        code: room.code.to_string(),
        game: room.game.clone(),
        variant: room.variant.clone(),
        status: status.into(),
        seats: (0..room.seats.len()).map(|seat| listed_seat(room, seat)).collect(),
        settings: Some(settings(room.settings)),
        studio_version: room.studio.as_ref().map_or(0, |studio| studio.number),
        game_name: room.studio.as_ref().map(|studio| studio.name.clone()).unwrap_or_default(),
        ..Default::default()
    }
}

/// A player's own rooms, given the newest first. Those that wait for them move to the top: live ones,
/// then by deadline, then by how long they have waited. Those that have ended come next.
pub fn my_rooms(rooms: &[Room], player: PlayerId) -> Vec<api::RoomSummary> {
    let turn_in = |room: &Room| {
        let own_first =
            room.turns().min_by_key(|(person, turn)| (person.player != player, turn.since));
        own_first.map(|(_, turn)| *turn)
    };
    let mut rooms: Vec<_> = rooms.iter().map(|room| (room, turn_in(room))).collect();
    rooms.sort_by_cached_key(|(room, turn)| {
        let (deadline, since) = (turn.and_then(|it| it.deadline), turn.map(|it| it.since));
        let urgency = (room.settings.pace.is_slow(), deadline.is_none(), deadline, since);
        let is_awaited = room.awaits(player);
        (!is_awaited, is_awaited.then_some(urgency), room.stage != Stage::Finished)
    });
    let time = |time: Option<UnixTime>| time.map(|time| timestamp(time.into()));
    let summaries = rooms.into_iter().map(|(room, turn)| api::RoomSummary {
        your_turn: room.awaits(player),
        takeback_asked: room.awaits_answer(player),
        turn_start_time: time(turn.map(|turn| turn.since)),
        deadline: time(turn.and_then(|turn| turn.deadline)),
        close_time: time(room.waiting.closes_at),
        ..summary(room)
    });
    summaries.collect()
}

/// The host's choices, with the usual ones for what the message leaves out.
pub fn settings_from(message: Option<api::RoomSettings>) -> Result<Settings, Refused> {
    let message = message.unwrap_or_default();
    let api::RoomSettings { move_seconds, bank_seconds, increment_seconds, move_days, .. } =
        message;
    let pace = PaceFields { move_seconds, bank_seconds, increment_seconds, move_days };
    let drop_seconds = Some(message.drop_seconds).filter(|&seconds| seconds > 0);
    Ok(Settings {
        public: message.public,
        pace: pace.try_into().map_err(refuse)?,
        drop_seconds: drop_seconds.unwrap_or(Settings::default().drop_seconds),
        auto_start: message.auto_start,
    })
}

/// Reads a request's field `pace`, which stands for no clock if it is left out.
pub fn pace_from(message: Option<api::Pace>) -> Result<Pace, Refused> {
    let api::Pace { move_seconds, bank_seconds, increment_seconds, move_days } =
        message.unwrap_or_default();
    let pace = PaceFields { move_seconds, bank_seconds, increment_seconds, move_days };
    Pace::try_from(pace).map_err(|refusal| {
        // A refusal names the field as it is in a room's settings.
        let refused = refuse(refusal);
        Refused { field: refused.field.map(|it| it.replacen("settings", "pace", 1)), ..refused }
    })
}

/// The pace that a caller has been shown, which they give as a `pace` or else as `move_seconds`.
pub fn pace_shown(pace: Option<api::Pace>, move_seconds: u32) -> Result<Pace, Refused> {
    if pace.is_some() { pace_from(pace) } else { Ok(Pace::per_move(move_seconds)) }
}

fn settings(settings: Settings) -> api::RoomSettings {
    let PaceFields { move_seconds, bank_seconds, increment_seconds, move_days } =
        settings.pace.into();
    api::RoomSettings {
        public: settings.public,
        move_seconds,
        drop_seconds: settings.drop_seconds,
        auto_start: settings.auto_start,
        bank_seconds,
        increment_seconds,
        move_days,
    }
}

fn listed_seat(room: &Room, seat: Seat) -> api::Seat {
    match &room.seats[seat] {
        Occupant::Empty => api::Seat::default(),
        Occupant::Bot(spec) => api::Seat { bot: spec.clone(), ..Default::default() },
        Occupant::Person(person) => api::Seat {
            player_id: person.player.to_string(),
            name: person.name.clone(),
            host: room.is_hosts(seat),
            left: person.party.is_none(),
            bot_account: person.bot_account,
            guest: person.guest,
            ..Default::default()
        },
    }
}

fn live_seat(room: &Room, seat: Seat, seen: &SeatView<'_>) -> api::Seat {
    let person = seen.occupant.person();
    api::Seat {
        connected: seen.connected,
        resigned: person.is_some_and(|person| person.resigned),
        timed_out: person.is_some_and(|person| person.timed_out),
        away: seen.away,
        must_accept_clock: seen.must_accept_clock,
        stand_in_requested: seen.stand_in_requested,
        wants_rematch: person.is_some_and(|person| person.wants_rematch),
        stand_in_after_ms: seen.stand_in_after.map(millis),
        claim_after_ms: seen.claim_after.map(millis),
        bank_ms: seen.bank.map(millis),
        last_moved_at: seen.last_moved_at,
        chosen_role: room.roles.get(seat).cloned().unwrap_or_default(),
        ..listed_seat(room, seat)
    }
}
