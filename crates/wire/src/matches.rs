//! Matches as the journal holds them.

use std::collections::BTreeMap;

use parlour_api::{Refused, rooms as api};
use parlour_catalog::{Listing, Sight, Told};
use parlour_engine::Seat;
use parlour_journal::{
    EndReason, Ending, Error, Frame, MadeAction, MadeMove, Mover, Occupant, Record, Takeback,
    Verification,
};
use parlour_table::Refusal;

use crate::{refuse, timestamp};

/// A match for anyone to read. Its seed, hashes, chance and private moves are secret while it runs.
pub fn stored_match(
    record: Record,
    game: Option<&Listing>,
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
    let actions = record.actions.iter().zip(record.taken_back());
    let moves = actions.map(|(stored, taken_back)| api::MatchMove {
        seat: stored.seat() as u32,
        mover: mover(stored.mover()).into(),
        time: Some(timestamp(stored.at)),
        hash: secret(format!("{:016x}", stored.hash())),
        hidden: !ended && stored.as_move().is_some_and(|made| made.public_form.is_some()),
        r#move: stored.shown_text(ended).to_owned(),
        back_to: stored.back_to(),
        taken_back,
        chance: stored.as_move().filter(|_| ended).and_then(|made| made.chance.clone()),
    });
    let moves = moves.collect();
    let header = record.header.header;
    api::Match {
        id: header.id.to_string(),
        game: header.game,
        game_name: game.map(|game| game.info().name.to_owned()).unwrap_or_default(),
        scripted: game.is_some_and(Listing::is_scripted),
        rules_version: header.rules_version,
        variant: header.variant,
        seats: (header.seats.into_iter().enumerate())
            .map(|(index, occupant)| api::MatchSeat {
                name: seat_names.remove(&index).unwrap_or_default(),
                ..seat(occupant)
            })
            .collect(),
        start_time: Some(timestamp(record.header.started_at)),
        moves,
        ending: record.ending.map(|stored| ending(stored.content.ending)),
        seed: secret(header.seed.to_string()),
        verified: fault.is_none(),
        fault: fault.unwrap_or_default(),
        outdated,
        rated: header.rated,
        studio_version: 0,
        origin: header.origin.map(|origin| api::MatchOrigin {
            match_id: origin.match_id.to_string(),
            position: origin.position,
            moves: origin.moves,
            snapshot_json: secret(origin.snapshot),
        }),
        chosen_roles: header.roles,
    }
}

/// A position for a spectator or, in a match that has ended, for any seat.
pub fn frame(
    Frame { position, last }: Frame,
    seat: Option<u32>,
    has_ended: bool,
) -> Result<api::GetFrameResponse, Refused> {
    let (seat, seats) = (seat.map(|seat| seat as usize), position.rules().seats());
    match seat {
        Some(seat) if seat >= seats => return Err(refuse(Refusal::NoSuchSeat { seat, seats })),
        Some(_) if !has_ended => return Err(refuse(Refusal::NotFinished)),
        _ => {}
    }
    let sight = Sight::new(None, has_ended);
    Ok(api::GetFrameResponse {
        position: position.position(),
        to_move: position.to_move().map(|seat| seat as u32),
        to_act: seat_numbers(position.to_act()),
        view_json: position.view_json(seat),
        last_move: last.map(|made| last_action(&made, sight)),
        roles: sight.roles(&position),
        teams: sight.teams(&position),
    })
}

/// As much as somebody may know of what led to a position. A takeback takes a move's place, so that
/// a client that knows of none still gets one for each position.
pub fn last_action(made: &MadeAction, sight: Sight) -> api::LastMove {
    match *made {
        MadeAction::Move(ref made) => last_move(made, sight),
        MadeAction::Takeback(Takeback { seat, to }) => api::LastMove {
            seat: seat as u32,
            r#move: Takeback::TEXT.to_owned(),
            mover: api::Mover::Player.into(),
            event_json: "null".to_owned(),
            hidden: false,
            back_to: Some(to),
        },
    }
}

/// As much of a move and its event as somebody may know.
pub fn last_move(MadeMove { played, mover: by }: &MadeMove, sight: Sight) -> api::LastMove {
    let Told { text, is_hidden, event_json } = sight.of_move(played);
    api::LastMove {
        seat: played.seat as u32,
        r#move: text.to_owned(),
        mover: mover(*by).into(),
        event_json: event_json.to_owned(),
        hidden: is_hidden,
        back_to: None,
    }
}

/// How a match ended.
pub fn ending(ending: Ending) -> api::Ending {
    api::Ending {
        reason: end_reason(ending.reason).into(),
        places: ending.places(),
        scores: ending.scores,
        resigned_seats: seat_numbers(ending.resigned),
        timed_out_seats: seat_numbers(ending.timed_out),
        called_off: ending.called_off,
        teams: ending.teams,
        failure: ending.failure.unwrap_or_default(),
    }
}

/// Seats as messages carry them.
pub fn seat_numbers(seats: impl IntoIterator<Item = Seat>) -> Vec<u32> {
    seats.into_iter().map(|seat| seat as u32).collect()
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
