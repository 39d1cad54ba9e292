//! Matches as the journal holds them.

use std::collections::BTreeMap;

use parlour_api::rooms as api;
use parlour_engine::Seat;
use parlour_journal::{
    EndReason, Ending, Error, Frame, MadeMove, Mover, Occupant, Record, Verification,
};

use crate::timestamp;

/// A match for anyone to read. Its seed and hashes would give hidden cards away while it runs.
pub fn stored_match(
    record: Record,
    verification: Result<Verification, Error>,
    mut seat_names: BTreeMap<Seat, String>,
) -> api::Match {
    let outdated = matches!(verification, Err(Error::Outdated(_)));
    let fault = match verification {
        Ok(verification) => verification.fault.map(|fault| fault.to_string()),
        Err(unverifiable) => Some(unverifiable.to_string()),
    };
    let ended = record.ending.is_some();
    let secret = |text: String| if ended { text } else { String::new() };
    let moves = record.moves.into_iter().map(|stored| api::MatchMove {
        seat: stored.seat as u32,
        mover: mover(stored.by).into(),
        time: Some(timestamp(stored.at)),
        hash: secret(format!("{:016x}", stored.hash)),
        r#move: stored.content.text,
    });
    let header = record.header.header;
    api::Match {
        id: header.id.to_string(),
        game: header.game,
        rules_version: header.rules_version,
        variant: header.variant,
        seats: (header.seats.into_iter().enumerate())
            .map(|(index, occupant)| api::MatchSeat {
                name: seat_names.remove(&index).unwrap_or_default(),
                ..seat(occupant)
            })
            .collect(),
        start_time: Some(timestamp(record.header.started_at)),
        moves: moves.collect(),
        ending: record.ending.map(|stored| ending(stored.content.ending)),
        seed: secret(header.seed.to_string()),
        verified: fault.is_none(),
        fault: fault.unwrap_or_default(),
        outdated,
        rated: header.rated,
    }
}

/// A position for a spectator.
pub fn frame(Frame { position, last }: Frame) -> api::GetFrameResponse {
    api::GetFrameResponse {
        position: position.position(),
        to_move: position.to_move().map(|seat| seat as u32),
        view_json: position.view_json(None),
        last_move: last.as_ref().map(last_move),
    }
}

/// A move with its event.
pub fn last_move(MadeMove { played, mover: by }: &MadeMove) -> api::LastMove {
    api::LastMove {
        seat: played.seat as u32,
        r#move: played.text.clone(),
        mover: mover(*by).into(),
        event_json: played.event_json.clone(),
    }
}

pub(crate) fn ending(ending: Ending) -> api::Ending {
    api::Ending {
        reason: end_reason(ending.reason).into(),
        scores: ending.scores,
        resigned_seats: ending.resigned.into_iter().map(|seat| seat as u32).collect(),
        timed_out_seats: ending.timed_out.into_iter().map(|seat| seat as u32).collect(),
        called_off: ending.called_off,
    }
}

/// Why a match ended.
pub fn end_reason(reason: EndReason) -> api::EndReason {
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

/// Who sat in a seat of a stored match.
pub fn seat(occupant: Occupant) -> api::MatchSeat {
    let occupant = match occupant {
        Occupant::Empty => None,
        Occupant::Person(id) => Some(api::match_seat::Occupant::PlayerId(id.to_string())),
        Occupant::Bot(spec) => Some(api::match_seat::Occupant::Bot(spec)),
    };
    api::MatchSeat { occupant, name: String::new() }
}
