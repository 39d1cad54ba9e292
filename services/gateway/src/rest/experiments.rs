//! Creating an experiment, and reading its result.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection};
use axum::extract::{Path, State};
use axum::{Extension, Json};
use http::{HeaderMap, StatusCode};
use parlour_api::experiments::experiment_service_client::ExperimentServiceClient;
use parlour_api::experiments::{CreateExperimentRequest, Experiment, GetExperimentRequest, Spec};
use parlour_platform::Service;
use parlour_platform::status::{self, Details};
use serde::Deserialize;
use serde_json::json;
use tonic::{Code, Status};

use super::{Answer, ApiError, embedded_json, non_empty, text, with_token, word};
use crate::Gateway;
use crate::address::Address;
use crate::public_channel::PublicChannel;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExperimentRequest {
    game: String,
    kind: String,
    bots: Option<Vec<String>>,
    games: Option<u64>,
    seed: Option<Seed>,
    variant: Option<String>,
    base: Option<String>,
    players: Option<u32>,
    people: Option<bool>,
    training: Option<u64>,
    until_sure: Option<bool>,
    base_game: Option<String>,
    ranges: Option<Vec<String>>,
    aim: Option<String>,
    margin: Option<f64>,
    effort: Option<String>,
    version: Option<u32>,
    base_version: Option<u32>,
    name: Option<String>,
    request_id: Option<String>,
}

/// Results give seeds as text, since JavaScript's numbers can't hold them all.
#[derive(Deserialize)]
#[serde(untagged, expecting = "the seed must be a whole number from 0, or the text of one")]
enum Seed {
    Number(u64),
    Text(String),
}

impl ExperimentRequest {
    fn into_spec(self) -> Result<Spec, Status> {
        let seed = self.seed.map(|seed| match seed {
            Seed::Number(number) => Ok(number),
            Seed::Text(text) => text.trim().parse().map_err(|_| {
                status::bad_field("seed", "BAD_REQUEST", "the seed must be a whole number from 0")
            }),
        });
        Ok(Spec {
            game: self.game,
            kind: self.kind,
            bots: self.bots.unwrap_or_default(),
            games: self.games.unwrap_or_default(),
            seed: seed.transpose()?,
            variant: self.variant.unwrap_or_default(),
            base: self.base.unwrap_or_default(),
            players: self.players.unwrap_or_default(),
            people: self.people.unwrap_or_default(),
            training: self.training.unwrap_or_default(),
            until_sure: self.until_sure.unwrap_or_default(),
            base_game: self.base_game.unwrap_or_default(),
            ranges: self.ranges.unwrap_or_default(),
            aim: self.aim.unwrap_or_default(),
            margin: self.margin,
            effort: self.effort.unwrap_or_default(),
            version: self.version.unwrap_or_default(),
            base_version: self.base_version.unwrap_or_default(),
        })
    }
}

/// `POST /api/experiments`. It takes a token and no cookie, so no other site can call it for a visitor.
pub async fn create(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Answer {
    let mut asked: ExperimentRequest = serde_json::from_str(&text(&body?)?)
        .map_err(|error| ApiError::bad_request(StatusCode::BAD_REQUEST, error.to_string()))?;
    let request_id = asked.request_id.take().unwrap_or_default();
    let name = asked.name.take().unwrap_or_default();
    let spec = Some(asked.into_spec()?);
    let request = with_token(&headers, CreateExperimentRequest { spec, request_id, name });
    let created =
        client(&gateway, address).create_experiment(request).await.map_err(to_rest_status)?;
    describe(created.into_inner().experiment)
}

/// Here a full queue is 503, and the spec's fields are the body's own.
fn to_rest_status(refused: Status) -> Status {
    if let Some(full @ "QUEUE_FULL") = status::reason(&refused).as_deref() {
        let unavailable = status::refusal(Code::Unavailable, full, refused.message());
        return unavailable.retry_after(refused.retry_delay());
    }
    let violations = refused.violations();
    refused.in_field(violations.first().and_then(|violation| violation.field.strip_prefix("spec.")))
}

/// `GET /api/experiments/{id}`. A private one needs its owner's token.
pub async fn get(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    id: Result<Path<String>, PathRejection>,
) -> Answer {
    let Path(id) = id?;
    describe(
        client(&gateway, address)
            .get_experiment(with_token(&headers, GetExperimentRequest { id }))
            .await?
            .into_inner()
            .experiment,
    )
}

fn client(gateway: &Arc<Gateway>, address: Address) -> ExperimentServiceClient<PublicChannel> {
    ExperimentServiceClient::new(gateway.public_channel(address, Service::Experiments))
}

fn describe(experiment: Option<Experiment>) -> Answer {
    let experiment =
        experiment.ok_or_else(|| Status::internal("the service sent no experiment"))?;
    Ok(Json(json!({
        "id": experiment.id,
        "name": non_empty(&experiment.name),
        "status": word(experiment.status().as_str_name(), "EXPERIMENT_STATUS_"),
        "done": experiment.done,
        "total": experiment.total,
        "result": embedded_json(&experiment.result_json)?,
        "people": embedded_json(&experiment.people_json)?,
        "failure": non_empty(&experiment.failure),
    })))
}
