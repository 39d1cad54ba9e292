//! The JSON routes: probes, the browser's session, and read-only views of the gRPC API.

mod error;
mod experiments;
mod games;
mod matches;
mod rooms;
mod session;
mod studio;
mod unsubscribe;

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Extension, Json, Router};
use futures_util::FutureExt;
use http::header::{CACHE_CONTROL, CONTENT_TYPE};
use http::{HeaderMap, HeaderValue, Method, StatusCode, Uri};
use parlour_api::uploads::TRANSFER_TIMEOUT;
use parlour_platform::auth::Bearer;
use parlour_platform::status::refusal;
use serde::Deserialize;
use serde_json::{Value, json};
use tonic::{Code, Status};

pub use self::error::ApiError;
pub use self::unsubscribe::unsubscribe;
use crate::address::Address;
use crate::rates::Activity;
use crate::{Gateway, limits, readiness, upstream};

/// Describes these routes. `tests/clients` holds it to them.
const OPENAPI: &str = include_str!("../../../../schemas/openapi.yaml");

/// A picture is named after its content.
const FOR_GOOD: &str = "max-age=31536000, immutable";

type Answer = Result<Json<Value>, ApiError>;

/// Answers the probes and everything under `/api`.
pub fn router(gateway: &Arc<Gateway>) -> Router<Arc<Gateway>> {
    let limited = |routes: Router<Arc<Gateway>>, timeout| {
        routes
            .method_not_allowed_fallback(wrong_method)
            .route_layer(from_fn_with_state(gateway.clone(), within_rate))
            .route_layer(from_fn_with_state(timeout, with_timeout_and_no_store))
    };
    let transfers = limited(studio::router(), TRANSFER_TIMEOUT);
    limited(calls(), gateway.settings.call_timeout).merge(transfers)
}

fn calls() -> Router<Arc<Gateway>> {
    Router::new()
        .route("/health", get(async || Json(json!({ "status": "alive" }))))
        .route("/ready", get(ready))
        .route("/api/openapi.yaml", get(async || ([(CONTENT_TYPE, "application/yaml")], OPENAPI)))
        .route("/api/session", post(session::open))
        .route("/api/session/login", post(session::login))
        .route("/api/session/device", post(session::use_device_link))
        .route("/api/session/logout", post(session::logout))
        .route("/api/games", get(games::list))
        .route("/api/games/{id}/rules", get(games::rules))
        .route("/api/games/{id}/versions/{version}/pictures/{name}", get(games::picture))
        .route("/api/rooms", get(rooms::list))
        .route("/api/matches/{id}", get(matches::get))
        .route("/api/matches/{id}/frames/{position}", get(matches::frame))
        .route("/api/experiments", post(experiments::create))
        .route("/api/experiments/{id}", get(experiments::get))
        .route("/api", any(unknown_route))
        .route("/api/", any(unknown_route))
        .route("/api/{*rest}", any(unknown_route))
        .route_layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
}

/// Whether a route reads or sets the session's cookie, and so is for this site's own pages only.
pub fn uses_cookie(uri: &Uri) -> bool {
    uri.path().starts_with("/api/session")
}

/// The page that a list's query asks for.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PageQuery {
    page_size: u32,
    page_token: String,
}

/// The probes are not counted, so that a busy address does not look like a dead gateway.
async fn within_rate(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    if request.uri().path().starts_with("/api") {
        gateway.rates.charge(Activity::Rest, address).await?;
    }
    Ok(next.run(request).await)
}

async fn with_timeout_and_no_store(
    State(timeout): State<Duration>,
    request: Request,
    next: Next,
) -> Response {
    let answer = upstream::within(timeout, next.run(request).map(Ok)).await;
    let mut response = answer.map_err(ApiError::from).into_response();
    response.headers_mut().entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn ready(State(gateway): State<Arc<Gateway>>) -> Answer {
    let missing = readiness::missing(&gateway).await;
    if !missing.is_empty() {
        let message = format!("not serving: {}", missing.join(", "));
        return Err(refusal(Code::Unavailable, "NOT_READY", message).into());
    }
    Ok(Json(json!({ "status": "ready" })))
}

async fn unknown_route(uri: Uri) -> ApiError {
    let message = format!("there is no route {:.200}", uri.path());
    refusal(Code::NotFound, "UNKNOWN_ROUTE", message).into()
}

async fn wrong_method(method: Method) -> ApiError {
    ApiError::bad_request(
        StatusCode::METHOD_NOT_ALLOWED,
        format!("this route does not take {method}"),
    )
}

/// A call with the token of the request that it is made for.
fn with_token<T>(headers: &HeaderMap, message: T) -> tonic::Request<T> {
    let mut request = tonic::Request::new(message);
    if let Some(bearer) = Bearer::in_headers(headers) {
        bearer.add_to(&mut request);
    }
    request
}

/// A request's body: UTF-8, or what a byte-order mark says.
fn text(body: &[u8]) -> Result<Cow<'_, str>, ApiError> {
    match encoding_rs::UTF_8.decode(body) {
        (text, _, false) => Ok(text),
        (_, encoding, true) => {
            let message = format!("the body is not valid {}", encoding.name());
            Err(ApiError::bad_request(StatusCode::BAD_REQUEST, message))
        }
    }
}

/// A game's own JSON, which gRPC carries as text.
fn embedded_json(text: &str) -> Result<Value, Status> {
    if text.is_empty() {
        return Ok(Value::Null);
    }
    serde_json::from_str(text)
        .map_err(|error| Status::internal(format!("a service sent malformed JSON: {error}")))
}

/// An enum's value as a word: `END_REASON_PLAYED_OUT` after `END_REASON_` is `played_out`.
fn word(name: &str, prefix: &str) -> String {
    name.trim_start_matches(prefix).to_ascii_lowercase()
}

/// Protobuf writes "none" as an empty string, and JSON as `null`.
fn non_empty(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}
