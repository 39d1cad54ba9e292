//! One experiment, from its order to its report.

use std::error::Error;

use parlour_api::Refused;
use parlour_api::experiments::{Experiment, ExperimentStatus};
use parlour_lab::{Plan, Spec, SpecError, Tally};
use parlour_wire::{lab, timestamp};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::environment::{Environment, datetime};

const EXPERIMENTS: &str = "experiment/";

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    pub(super) id: Uuid,
    pub(super) ordered_ms: u64,
    spec: Spec,
    rules_version: u32,
    done: u64,
    total: u64,
    stage: Stage,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    UnderWay(Box<Tally>),
    Finished(String),
    Failed(String),
    Cancelled,
}

impl Stored {
    pub(super) fn new(env: &Environment, id: Uuid, plan: &Plan) -> Self {
        Self {
            id,
            ordered_ms: env.now_ms(),
            spec: plan.spec().clone(),
            rules_version: plan.rules().info().rules_version,
            done: 0,
            total: plan.total(),
            stage: Stage::UnderWay(Box::default()),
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

    pub(super) fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::UnderWay(_))
    }

    pub(super) fn cancel(&mut self) {
        if self.is_under_way() {
            self.stage = Stage::Cancelled;
        }
    }

    pub(super) fn message(&self) -> Experiment {
        let (status, result, failure) = match &self.stage {
            Stage::UnderWay(_) if self.done == 0 => (ExperimentStatus::Queued, "", ""),
            Stage::UnderWay(_) => (ExperimentStatus::Running, "", ""),
            Stage::Finished(result) => (ExperimentStatus::Finished, result.as_str(), ""),
            Stage::Failed(cause) => (ExperimentStatus::Failed, "", cause.as_str()),
            Stage::Cancelled => (ExperimentStatus::Cancelled, "", ""),
        };
        Experiment {
            id: self.id.to_string(),
            spec: Some(lab::spec(self.spec.clone(), false)),
            status: status.into(),
            done: self.done,
            total: self.total,
            result_json: result.into(),
            people_json: String::new(),
            failure: failure.into(),
            create_time: Some(timestamp(datetime(self.ordered_ms))),
            yours: true,
        }
    }
}

/// The experiment whose turn it is.
pub(super) struct Running {
    pub(super) stored: Stored,
    plan: Result<Plan, SpecError>,
}

impl Running {
    pub(super) fn new(env: &Environment, stored: Stored) -> Self {
        Self { plan: Plan::new(&env.catalog, stored.spec.clone()), stored }
    }

    /// Does one unit of the work, and after the last writes the report.
    pub(super) fn step(&mut self) {
        if let Err(cause) = self.try_step() {
            self.stored.stage = Stage::Failed(cause.to_string());
        }
    }

    fn try_step(&mut self) -> Result<(), Box<dyn Error>> {
        let plan = self.plan.as_ref().map_err(ToString::to_string)?;
        let Stored { rules_version, done, total, stage, .. } = &mut self.stored;
        let Stage::UnderWay(tally) = stage else { return Ok(()) };
        plan.require_rules_version(*rules_version)?;
        tally.merge(&plan.run(*done..*done + 1)?);
        *done += 1;
        if done >= total {
            *stage = Stage::Finished(plan.finish(std::mem::take(tally))?.to_json());
        }
        Ok(())
    }
}
