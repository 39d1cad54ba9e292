//! A stored experiment or review as the API shows it.

use parlour_api::experiments::{
    ExampleMatch, Experiment, ExperimentStatus, NextSteps, Review, Spec,
};
use parlour_api::{Code, Refused};
use parlour_wire::{lab, review, timestamp};
use uuid::Uuid;

use crate::status::Status;
use crate::store;

/// To anybody but its owner, a private experiment does not exist.
pub(crate) fn message(
    stored: store::Experiment,
    reader: Option<Uuid>,
) -> Result<Experiment, Refused> {
    let yours = reader == Some(stored.owner);
    if stored.is_private && !yours {
        return Err(lab::not_found());
    }
    let [version, base_version] = [stored.version, stored.base_version].map(i32::cast_unsigned);
    let mut spec = Spec { version, base_version, ..lab::spec(stored.spec.0, stored.with_people) };
    if base_version > 0 {
        spec.base_game.clear();
    }
    let steps = stored.next_steps.into_iter().flat_map(|steps| steps.0);
    Ok(Experiment {
        id: stored.id.to_string(),
        spec: Some(spec),
        status: status(stored.status).into(),
        done: stored.done.cast_unsigned(),
        total: stored.total.cast_unsigned(),
        result_json: stored.result.unwrap_or_default(),
        people_json: stored.people.unwrap_or_default(),
        failure: stored.failure.unwrap_or_default(),
        create_time: Some(timestamp(stored.created_at)),
        yours,
        name: stored.name,
        private: stored.is_private,
        game_title: stored.game_title,
        rules_version: stored.rules_version.cast_unsigned(),
        findings_json: stored.findings.unwrap_or_default(),
        next_steps: steps.map(|steps| next_steps(steps, version)).collect(),
    })
}

pub(crate) fn review_message(stored: store::StoredReview) -> Result<Review, Refused> {
    let whole = stored.result.as_deref().map(serde_json::from_str).transpose();
    let whole = whole.map_err(|cause| Refused::new(Code::DataLoss, "UNREADABLE_MATCH", cause))?;
    let message = Review {
        match_id: stored.match_id.to_string(),
        status: status(stored.status).into(),
        done: stored.done as u32,
        total: stored.total as u32,
        failure: stored.failure.unwrap_or_default(),
        ..Review::default()
    };
    Ok(review::with_result(message, whole.unwrap_or_default()))
}

fn status(status: Status) -> ExperimentStatus {
    match status {
        Status::Queued => ExperimentStatus::Queued,
        Status::Running => ExperimentStatus::Running,
        Status::Finished => ExperimentStatus::Finished,
        Status::Failed => ExperimentStatus::Failed,
        Status::Cancelled => ExperimentStatus::Cancelled,
    }
}

fn next_steps(steps: parlour_lab::NextSteps, version: u32) -> NextSteps {
    NextSteps {
        test: steps.test.map(|test| Spec { version, ..lab::spec(test, false) }),
        example: steps.example.map(|example| ExampleMatch {
            players: example.players as u32,
            seed: example.seed,
            moves: example.moves,
            position: example.position as u32,
        }),
    }
}
