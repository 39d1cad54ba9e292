//! Ordering an experiment, and reading its result.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use http::header::AUTHORIZATION;
use http::{HeaderMap, StatusCode};
use parlour_api::experiments::experiment_service_client::ExperimentServiceClient;
use parlour_api::experiments::{CreateExperimentRequest, Experiment, GetExperimentRequest, Spec};
use parlour_platform::{Channel, Service, status};
use serde::Deserialize;
use serde_json::json;
use tonic::{Code, Request, Status};

use super::{Answer, ApiError, embedded_json, non_empty, word};
use crate::Gateway;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    game: String,
    kind: String,
    bots: Vec<String>,
    games: u64,
    seed: Option<Seed>,
    variant: Option<String>,
    base: Option<String>,
    players: Option<u32>,
    people: Option<bool>,
}

/// Results give seeds as text, since JavaScript's numbers can't hold them all.
#[derive(Deserialize)]
#[serde(untagged, expecting = "the seed must be a whole number from 0, or the text of one")]
enum Seed {
    Number(u64),
    Text(String),
}

impl Order {
    fn into_spec(self) -> Result<Spec, String> {
        let seed = self.seed.map(|seed| match seed {
            Seed::Number(number) => Ok(number),
            Seed::Text(text) => {
                text.trim().parse().map_err(|_| "the seed must be a whole number from 0")
            }
        });
        Ok(Spec {
            game: self.game,
            kind: self.kind,
            bots: self.bots,
            games: self.games,
            seed: seed.transpose()?,
            variant: self.variant.unwrap_or_default(),
            base: self.base.unwrap_or_default(),
            players: self.players.unwrap_or_default(),
            people: self.people.unwrap_or_default(),
        })
    }
}

/// `POST /api/experiments`. It takes a token and no cookie, so no other site can call it for a visitor.
pub async fn create(
    State(gateway): State<Arc<Gateway>>,
    headers: HeaderMap,
    body: Bytes,
) -> Answer {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body);
    let order = serde_json::from_slice(body).map_err(|error| error.to_string());
    let spec = order.and_then(Order::into_spec);
    let spec = spec.map_err(|cause| ApiError::bad_request(StatusCode::BAD_REQUEST, cause))?;
    let mut request =
        Request::new(CreateExperimentRequest { spec: Some(spec), request_id: String::new() });
    if let Some(token) =
        headers.get(AUTHORIZATION).and_then(|token| token.as_bytes().try_into().ok())
    {
        request.metadata_mut().insert("authorization", token);
    }
    let created =
        client(&gateway).create_experiment(request).await.map_err(
            |refused| match status::reason(&refused).as_deref() {
                Some(full @ "QUEUE_FULL") => {
                    status::refusal(Code::Unavailable, full, refused.message())
                }
                _ => refused,
            },
        )?;
    describe(created.into_inner().experiment)
}

/// `GET /api/experiments/{id}`
pub async fn get(
    State(gateway): State<Arc<Gateway>>,
    id: Result<Path<String>, PathRejection>,
) -> Answer {
    let Path(id) = id?;
    describe(
        client(&gateway).get_experiment(GetExperimentRequest { id }).await?.into_inner().experiment,
    )
}

fn client(gateway: &Gateway) -> ExperimentServiceClient<Channel> {
    ExperimentServiceClient::new(gateway.context.peers.channel(Service::Experiments))
}

fn describe(experiment: Option<Experiment>) -> Answer {
    let experiment =
        experiment.ok_or_else(|| Status::internal("the service sent no experiment"))?;
    Ok(Json(json!({
        "id": experiment.id,
        "status": word(experiment.status().as_str_name(), "EXPERIMENT_STATUS_"),
        "done": experiment.done,
        "total": experiment.total,
        "result": embedded_json(&experiment.result_json)?,
        "people": embedded_json(&experiment.people_json)?,
        "failure": non_empty(&experiment.failure),
    })))
}
