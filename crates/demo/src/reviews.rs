//! The calls of `ReviewService`. They go to the tables' worker, which has the matches.

use std::collections::VecDeque;
use std::time::Duration;

use parlour_api::experiments::{self as api, *};
use parlour_api::{Code, Refused};
use parlour_lab::review::Reviewer;
use parlour_wire::{self as wire, lab, refuse, review};
use uuid::Uuid;

use crate::call::{Call, Outcome};
use crate::environment::Environment;
use crate::service::Service;
use crate::tables::{Tables, record};

/// The tables wait for each position, and a browser is slower than a server.
const EFFORT: f64 = 0.5;

/// The tables, and the reviews of their matches. Only a finished review is stored.
pub(crate) struct TablesWithReviews {
    tables: Tables,
    queue: VecDeque<Job>,
    /// Each with its call's id.
    watchers: Vec<(u32, Uuid)>,
}

struct Job {
    match_id: Uuid,
    total: u32,
    reviewer: Reviewer,
}

impl Job {
    fn message(&self, status: ExperimentStatus) -> api::Review {
        let done = self.reviewer.review().chances.len() as u32;
        api::Review { done, total: self.total, ..message(self.match_id, status) }
    }
}

impl TablesWithReviews {
    pub(crate) fn new(tables: Tables) -> Self {
        Self { tables, queue: VecDeque::new(), watchers: Vec::new() }
    }

    fn find(&self, env: &Environment, id: Uuid) -> Result<Option<api::Review>, Refused> {
        if let Some(job) = self.queue.iter().find(|job| job.match_id == id) {
            return Ok(Some(job.message(ExperimentStatus::Running)));
        }
        Ok(env.rows.get(&key(id))?.map(|whole| finished(id, whole)))
    }

    fn get(&self, env: &Environment, id: &str) -> Result<api::Review, Refused> {
        self.find(env, wire::match_id(id)?)?.ok_or_else(review::not_found)
    }

    fn start(&mut self, env: &Environment, id: &str) -> Result<api::Review, Refused> {
        let match_id = wire::match_id(id)?;
        if self.find(env, match_id)?.is_none() {
            let record = record(env, match_id)?;
            let line = review::line(&record, &env.catalog)?;
            let (rules, total) =
                (record.header.rules(&env.catalog).map_err(refuse)?, line.positions());
            let unreadable = |cause| Refused::new(Code::DataLoss, "UNREADABLE_MATCH", cause);
            let reviewer = Reviewer::new(&rules, line, None, EFFORT).map_err(unreadable)?;
            self.queue.push_back(Job { match_id, total, reviewer });
        }
        self.get(env, id)
    }

    fn watch(&mut self, env: &mut Environment, call_id: u32, id: &str) -> Outcome {
        let now = self.get(env, id)?;
        if lab::is_under_way(now.status()) {
            self.watchers.push((call_id, wire::match_id(id)?));
        }
        show(env, call_id, now);
        Ok(None)
    }

    /// Adds one position to the oldest review.
    fn step(&mut self, env: &mut Environment) {
        let Some(job) = self.queue.front_mut() else { return };
        let id = job.match_id;
        let now = match job.reviewer.step() {
            Err(cause) => {
                api::Review { failure: cause.to_string(), ..job.message(ExperimentStatus::Failed) }
            }
            Ok(()) if job.reviewer.is_done() => {
                env.rows.put(key(id), job.reviewer.review());
                finished(id, job.reviewer.review().clone())
            }
            Ok(()) => job.message(ExperimentStatus::Running),
        };
        for &(call_id, _) in self.watchers.iter().filter(|(_, watched)| *watched == id) {
            show(env, call_id, now.clone());
        }
        if !lab::is_under_way(now.status()) {
            self.queue.pop_front();
            self.watchers.retain(|(_, watched)| *watched != id);
        }
    }
}

impl Service for TablesWithReviews {
    fn call(&mut self, env: &mut Environment, call: Call<'_>) -> Outcome {
        match call.method {
            "ReviewService/StartReview" => call.answer(|it: StartReviewRequest| {
                Ok(StartReviewResponse { review: Some(self.start(env, &it.match_id)?) })
            }),
            "ReviewService/GetReview" => call.answer(|it: GetReviewRequest| {
                Ok(GetReviewResponse { review: Some(self.get(env, &it.match_id)?) })
            }),
            "ReviewService/WatchReview" => {
                self.watch(env, call.id, &call.request::<WatchReviewRequest>()?.match_id)
            }
            _ => self.tables.call(env, call),
        }
    }

    fn cancel(&mut self, env: &mut Environment, call_id: u32) {
        self.watchers.retain(|(id, _)| *id != call_id);
        self.tables.cancel(env, call_id);
    }

    fn advance(&mut self, env: &mut Environment) -> Option<Duration> {
        let next = self.tables.advance(env);
        if next.is_none_or(|next| next > env.now) {
            self.step(env);
        }
        if self.queue.is_empty() { next } else { Some(env.now) }
    }
}

fn message(match_id: Uuid, status: ExperimentStatus) -> api::Review {
    api::Review { match_id: match_id.to_string(), status: status.into(), ..api::Review::default() }
}

fn finished(match_id: Uuid, whole: parlour_lab::review::Review) -> api::Review {
    let total = whole.chances.len() as u32;
    let status =
        api::Review { done: total, total, ..message(match_id, ExperimentStatus::Finished) };
    review::with_result(status, whole)
}

fn show(env: &mut Environment, call_id: u32, now: api::Review) {
    let is_last = !lab::is_under_way(now.status());
    env.frames.stream(call_id, &WatchReviewResponse { review: Some(now) }, is_last);
}

fn key(match_id: Uuid) -> String {
    format!("review/{match_id}")
}
