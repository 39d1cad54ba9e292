//! The catalog of games, a variant's rules sheet, and the pictures that it names.

use std::sync::Arc;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use http::header::{CACHE_CONTROL, CONTENT_TYPE};
use parlour_api::rooms::game_service_client::GameServiceClient;
use parlour_api::rooms::variant_key::Kind;
use parlour_api::rooms::{
    Game, GetPictureRequest, GetRulesRequest, ListGamesRequest, RefusedFolder, VariantKey,
};
use parlour_platform::Service;
use parlour_platform::status::{bad_field, renaming};
use serde::Deserialize;
use serde_json::{Value, json};
use tonic::Status;

use super::{Answer, ApiError, FOR_GOOD, PageQuery, embedded_json, non_empty};
use crate::address::Address;
use crate::{Gateway, limits};

/// `GET /api/games?page_size=&page_token=`
pub(super) async fn list(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    query: Result<Query<PageQuery>, QueryRejection>,
) -> Answer {
    let Query(PageQuery { page_size, page_token }) = query?;
    let mut client = GameServiceClient::new(gateway.public_channel(address, Service::Rooms));
    let page = client.list_games(ListGamesRequest { page_size, page_token }).await?.into_inner();
    let refused = |it: &RefusedFolder| json!({ "name": it.name, "load_error": it.load_error });
    Ok(Json(json!({
        "games": page.games.iter().map(game).collect::<Value>(),
        "refused_folders": page.refused_folders.iter().map(refused).collect::<Value>(),
        "next_page_token": non_empty(&page.next_page_token),
    })))
}

/// An empty parameter is the same as none, as a form sends it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RulesQuery {
    variant: String,
    players: String,
    version: String,
}

/// `GET /api/games/{id}/rules?variant=&players=&version=`
pub(super) async fn rules(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    id: Result<Path<String>, PathRejection>,
    query: Result<Query<RulesQuery>, QueryRejection>,
) -> Answer {
    let (Path(game), Query(RulesQuery { variant, players, version })) = (id?, query?);
    let (seats, rules_version) = (number("players", &players)?, number("version", &version)?);
    let mut client = GameServiceClient::new(gateway.public_channel(address, Service::Rooms));
    let rules = client.get_rules(GetRulesRequest { game, seats, variant, rules_version }).await;
    let rules = rules.map_err(renaming("seats", "players"))?.into_inner();
    Ok(Json(json!({
        "game": rules.game,
        "players": rules.seats,
        "variant": rules.variant,
        "sheet": embedded_json(&rules.sheet_json)?,
    })))
}

/// `GET /api/games/{id}/versions/{version}/pictures/{name}`
pub(super) async fn picture(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    path: Result<Path<(String, u32, String)>, PathRejection>,
) -> Result<Response, ApiError> {
    let Path((game, rules_version, name)) = path?;
    let client = GameServiceClient::new(gateway.public_channel(address, Service::Rooms));
    // The largest picture alone fills a message of the usual size.
    let mut client = client.max_decoding_message_size(2 * limits::RESPONSE_BYTES);
    let picture = client.get_picture(GetPictureRequest { game, rules_version, name }).await?;
    let picture = picture.into_inner();
    let headers =
        [(CONTENT_TYPE, picture.content_type), (CACHE_CONTROL, format!("public, {FOR_GOOD}"))];
    Ok((headers, picture.content).into_response())
}

/// A query's number, or 0 for none.
fn number(field: &str, text: &str) -> Result<u32, Status> {
    match text.trim() {
        "" => Ok(0),
        number => number.parse().map_err(|_| {
            let message = format!("{field} must be a whole number, not \"{number:.40}\"");
            bad_field(field, "BAD_REQUEST", message)
        }),
    }
}

fn game(game: &Game) -> Value {
    json!({
        "id": game.id,
        "name": game.name,
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "has_secrets": game.has_secrets,
        "rules_version": game.rules_version,
        "move_limit": game.move_limit,
        "variant_keys": game.variant_keys.iter().map(variant_key).collect::<Value>(),
        "levels": game.levels,
        "bots": game.bots,
        "profiles": game.profiles,
        "scripted": game.scripted,
        "load_error": non_empty(&game.load_error),
    })
}

fn variant_key(key: &VariantKey) -> Value {
    let accepts = key.kind.as_ref().map(|kind| match kind {
        Kind::Integer(range) => json!({ "kind": "integer", "min": range.min, "max": range.max }),
        Kind::Choice(choice) => json!({ "kind": "choice", "options": choice.options }),
        Kind::List(list) => json!({ "kind": "list", "longest": list.longest, "max": list.max }),
        Kind::Counts(each) => json!({ "kind": "counts", "letters": each.letters, "max": each.max }),
        Kind::Number(range) => {
            json!({ "kind": "number", "min": range.min, "max": range.max, "whole": range.whole })
        }
        Kind::Text(_) => json!({ "kind": "text" }),
    });
    let VariantKey { name, help, defaults, members, .. } = key;
    let mut key = json!({ "name": name, "help": help, "defaults": defaults, "accepts": accepts });
    if !members.is_empty() {
        key["members"] = json!(members);
    }
    key
}
