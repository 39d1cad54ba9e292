//! Matches from the journal, and their positions.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::{Extension, Json};
use parlour_api::rooms::match_seat::Occupant;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::{
    EndReason, Ending, GetFrameRequest, GetMatchRequest, LastMove, MatchMove, MatchOrigin,
    MatchSeat,
};
use parlour_platform::Service;
use serde_json::{Value, json};
use tonic::Status;

use super::{Answer, embedded_json, non_empty, word};
use crate::Gateway;
use crate::address::Address;

/// `GET /api/matches/{id}`
pub(super) async fn get(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    id: Result<Path<String>, PathRejection>,
) -> Answer {
    let Path(match_id) = id?;
    let mut client = MatchServiceClient::new(gateway.public_channel(address, Service::Rooms));
    let record = client.get_match(GetMatchRequest { match_id }).await?.into_inner().r#match;
    let record = record.ok_or_else(|| Status::internal("the service sent no match"))?;
    let status = match record.ending.as_ref().map(Ending::reason) {
        None => "running",
        Some(EndReason::Abandoned) => "abandoned",
        Some(_) => "finished",
    };
    Ok(Json(json!({
        "id": record.id,
        "status": status,
        "game": record.game,
        "game_name": non_empty(&record.game_name),
        "scripted": record.scripted,
        "rules_version": record.rules_version,
        "variant": record.variant,
        "seats": record.seats.iter().map(seat).collect::<Value>(),
        "start_time": record.start_time.map(|time| time.to_string()),
        "origin": record.origin.as_ref().map(origin),
        "moves": record.moves.iter().map(stored_move).collect::<Value>(),
        "ending": record.ending.as_ref().map(ending),
        "seed": non_empty(&record.seed),
        "verified": record.verified,
        "outdated": record.outdated,
        "fault": non_empty(&record.fault),
    })))
}

/// `GET /api/matches/{id}/frames/{position}`
pub(super) async fn frame(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    path: Result<Path<(String, u32)>, PathRejection>,
) -> Answer {
    let Path((match_id, position)) = path?;
    let mut client = MatchServiceClient::new(gateway.public_channel(address, Service::Rooms));
    let request = GetFrameRequest { match_id, position, seat: None };
    let frame = client.get_frame(request).await?.into_inner();
    Ok(Json(json!({
        "position": frame.position,
        "to_move": frame.to_move,
        "to_act": frame.to_act,
        "roles": frame.roles,
        "teams": frame.teams,
        "view": embedded_json(&frame.view_json)?,
        "last_move": frame.last_move.as_ref().map(last_move).transpose()?,
    })))
}

fn seat(seat: &MatchSeat) -> Value {
    match &seat.occupant {
        Some(Occupant::PlayerId(id)) => json!({ "player_id": id }),
        Some(Occupant::Bot(bot)) => json!({ "bot": bot }),
        None => Value::Null,
    }
}

fn origin(origin: &MatchOrigin) -> Value {
    json!({ "match_id": origin.match_id, "position": origin.position })
}

fn stored_move(stored: &MatchMove) -> Value {
    json!({
        "seat": stored.seat,
        "move": stored.r#move,
        "hidden": stored.hidden,
        "mover": word(stored.mover().as_str_name(), "MOVER_"),
        "time": stored.time.map(|time| time.to_string()),
        "hash": non_empty(&stored.hash),
        "back_to": stored.back_to,
        "taken_back": stored.taken_back,
    })
}

fn last_move(last: &LastMove) -> Result<Value, Status> {
    Ok(json!({
        "seat": last.seat,
        "move": last.r#move,
        "hidden": last.hidden,
        "mover": word(last.mover().as_str_name(), "MOVER_"),
        "event": embedded_json(&last.event_json)?,
        "back_to": last.back_to,
    }))
}

fn ending(ending: &Ending) -> Value {
    json!({
        "reason": word(ending.reason().as_str_name(), "END_REASON_"),
        "scores": ending.scores,
        "places": ending.places,
        "teams": ending.teams,
        "failure": non_empty(&ending.failure),
        "resigned_seats": ending.resigned_seats,
    })
}
