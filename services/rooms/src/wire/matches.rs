use std::time::SystemTime;

use parlour_api::rooms as api;
use parlour_catalog::{Match, Played};
use parlour_engine::Seat;
use parlour_journal::{Frame, Occupant, Record};
use parlour_table::{EndReason, Ending, Mover};

use crate::store::{ending_from, mover_from};

/// A match for anyone to read. Its seed and hashes would give hidden cards away while it runs.
pub(crate) fn stored_match(record: Record, fault: Option<String>) -> api::Match {
    let ended = record.ending.is_some();
    let secret = |text: String| if ended { text } else { String::new() };
    let moves = record.moves.into_iter().map(|stored| api::MatchMove {
        seat: stored.seat as u32,
        mover: mover(mover_from(stored.by)).into(),
        time: Some(SystemTime::from(stored.at).into()),
        hash: secret(format!("{:016x}", stored.hash)),
        r#move: stored.content.text,
    });
    let header = record.header.header;
    api::Match {
        id: header.id.to_string(),
        game: header.game,
        rules_version: header.rules_version,
        variant: header.variant,
        seats: header.seats.into_iter().map(seat).collect(),
        start_time: Some(SystemTime::from(record.header.started_at).into()),
        moves: moves.collect(),
        ending: record.ending.map(|stored| ending(ending_from(stored.content))),
        seed: secret(header.seed.to_string()),
        verified: fault.is_none(),
        fault: fault.unwrap_or_default(),
    }
}

pub(crate) fn frame(Frame { position, last }: Frame) -> api::GetFrameResponse {
    api::GetFrameResponse {
        position: position.position(),
        to_move: position.to_move().map(|seat| seat as u32),
        view_json: position.view_json(None),
        last_move: last.map(|(played, by)| last_move(&played, mover_from(by))),
    }
}

pub(crate) fn rehearsed(
    game: &Match,
    seat: Seat,
    last: Option<&Played>,
) -> api::rehearse_response::Position {
    api::rehearse_response::Position {
        to_move: game.to_move().map(|seat| seat as u32),
        legal_moves: if game.to_move() == Some(seat) { game.legal_moves() } else { Vec::new() },
        view_json: game.view_json(Some(seat)),
        last_move: last.map(|played| last_move(played, Mover::Player)),
        scores: game
            .outcome()
            .map_or_else(Vec::new, |outcome| outcome.scores(game.rules().seats())),
    }
}

pub(crate) fn last_move(played: &Played, by: Mover) -> api::LastMove {
    api::LastMove {
        seat: played.seat as u32,
        r#move: played.text.clone(),
        mover: mover(by).into(),
        event_json: played.event_json.clone(),
    }
}

pub(super) fn ending(ending: Ending) -> api::Ending {
    api::Ending {
        reason: end_reason(ending.reason).into(),
        scores: ending.scores,
        resigned_seats: ending.resigned.into_iter().map(|seat| seat as u32).collect(),
    }
}

pub(super) fn end_reason(reason: EndReason) -> api::EndReason {
    match reason {
        EndReason::PlayedOut => api::EndReason::PlayedOut,
        EndReason::Resigned => api::EndReason::Resigned,
        EndReason::MoveLimit => api::EndReason::MoveLimit,
        EndReason::Abandoned => api::EndReason::Abandoned,
    }
}

fn mover(mover: Mover) -> api::Mover {
    match mover {
        Mover::Player => api::Mover::Player,
        Mover::Bot => api::Mover::Bot,
        Mover::StandIn => api::Mover::StandIn,
    }
}

pub(super) fn seat(occupant: Occupant) -> api::MatchSeat {
    let occupant = match occupant {
        Occupant::Player(id) => api::match_seat::Occupant::PlayerId(id.to_string()),
        Occupant::Bot(spec) => api::match_seat::Occupant::Bot(spec),
    };
    api::MatchSeat { occupant: Some(occupant) }
}
