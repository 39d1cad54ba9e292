//! One experiment, from its order to its report.

use std::error::Error;

use parlour_api::Refused;
use parlour_api::experiments::{Experiment, ExperimentStatus};
use parlour_lab::{self as checked, Next, Spec, SpecError, StageTally};
use parlour_wire::{lab, timestamp};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::environment::{Environment, datetime};

const EXPERIMENTS: &str = "experiment/";

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    pub(super) id: Uuid,
    pub(super) ordered_ms: u64,
    #[serde(default)]
    pub(super) name: String,
    spec: Spec,
    rules_version: u32,
    done: u64,
    total: u64,
    #[serde(rename = "stage")]
    status: Status,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    UnderWay(Tallies),
    Finished(String),
    Failed(String),
    Cancelled,
}

/// What Parlour 0.1.0 stored here lacks the items' values. It reads as no work, and so starts again.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Tallies {
    stages: Vec<StageTally>,
    current: StageTally,
}

impl Stored {
    pub(super) fn new(env: &Environment, id: Uuid, experiment: &checked::Experiment) -> Self {
        Self {
            id,
            ordered_ms: env.now_ms(),
            name: String::new(),
            spec: experiment.spec().clone(),
            rules_version: experiment.rules().info().rules_version,
            done: 0,
            total: experiment.total(),
            status: Status::UnderWay(Tallies::default()),
        }
    }

    pub(super) fn get(env: &Environment, id: Uuid) -> Result<Self, Refused> {
        env.rows.get(&format!("{EXPERIMENTS}{id}"))?.ok_or_else(lab::not_found)
    }

    pub(super) fn all(env: &Environment) -> Vec<Self> {
        env.rows.list(EXPERIMENTS)
    }

    pub(super) fn under_way(env: &Environment) -> impl Iterator<Item = Self> + use<> {
        Self::all(env).into_iter().filter(Self::is_under_way)
    }

    pub(super) fn save(&self, env: &mut Environment) {
        env.rows.put(format!("{EXPERIMENTS}{}", self.id), self);
    }

    pub(super) fn delete(&self, env: &mut Environment) {
        env.rows.delete(format!("{EXPERIMENTS}{}", self.id));
    }

    pub(super) fn game(&self) -> &str {
        &self.spec.game
    }

    pub(super) fn is_under_way(&self) -> bool {
        matches!(self.status, Status::UnderWay(_))
    }

    pub(super) fn cancel(&mut self) {
        if self.is_under_way() {
            self.status = Status::Cancelled;
        }
    }

    pub(super) fn report(&self) -> &str {
        if let Status::Finished(report) = &self.status { report } else { "" }
    }

    pub(super) fn message(&self) -> Experiment {
        let (status, result, failure) = match &self.status {
            Status::UnderWay(_) if self.done == 0 => (ExperimentStatus::Queued, "", ""),
            Status::UnderWay(_) => (ExperimentStatus::Running, "", ""),
            Status::Finished(result) => (ExperimentStatus::Finished, result.as_str(), ""),
            Status::Failed(cause) => (ExperimentStatus::Failed, "", cause.as_str()),
            Status::Cancelled => (ExperimentStatus::Cancelled, "", ""),
        };
        Experiment {
            id: self.id.to_string(),
            spec: Some(lab::spec(self.spec.clone(), false)),
            status: status.into(),
            done: self.done,
            total: self.total,
            result_json: result.into(),
            failure: failure.into(),
            create_time: Some(timestamp(datetime(self.ordered_ms))),
            yours: true,
            name: self.name.clone(),
            rules_version: self.rules_version,
            ..Experiment::default()
        }
    }
}

/// The experiment whose turn it is.
pub(super) struct Running {
    pub(super) stored: Stored,
    experiment: Result<checked::Experiment, SpecError>,
    /// The stage that is under way, once it is known.
    stage: Option<checked::Stage>,
}

impl Running {
    pub(super) fn new(env: &Environment, stored: Stored) -> Self {
        Self {
            experiment: checked::Experiment::new(&env.catalog, stored.spec.clone()),
            stored,
            stage: None,
        }
    }

    /// Does one unit of the work, or after the last writes the report.
    pub(super) fn step(&mut self) {
        if let Err(cause) = self.try_step() {
            self.stored.status = Status::Failed(cause.to_string());
        }
    }

    fn try_step(&mut self) -> Result<(), Box<dyn Error>> {
        let experiment = self.experiment.as_ref().map_err(ToString::to_string)?;
        let Stored { rules_version, done, total, status, .. } = &mut self.stored;
        let Status::UnderWay(Tallies { stages, current }) = status else { return Ok(()) };
        experiment.require_rules_version(*rules_version)?;
        let stage = match self
            .stage
            .take()
            .map_or_else(|| experiment.next(stages), |it| Ok(Next::Stage(it)))?
        {
            Next::Stage(stage) => stage,
            Next::Report(report) => {
                (*done, *status) = (*total, Status::Finished(report.to_json()));
                return Ok(());
            }
        };
        current.merge(&stage.run(current.units()..current.units() + 1)?);
        *done = stage.progress(current.units());
        if current.units() < stage.total() {
            self.stage = Some(stage);
        } else {
            stages.push(std::mem::take(current));
        }
        Ok(())
    }
}
