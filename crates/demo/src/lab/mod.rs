//! The calls of the experiments service, with one worker that takes the oldest experiment first.

mod experiment;
mod variants;

use std::cmp::Reverse;
use std::time::Duration;

use parlour_api::Refused;
use parlour_api::experiments::*;
use parlour_api::paging::Page;
use parlour_lab::Kind;
use parlour_wire::lab::{self, Games, LabLimits};
use uuid::Uuid;

use self::experiment::{Running, Stored};
use crate::call::{Call, Outcome, needs_a_server};
use crate::environment::Environment;
use crate::service::Service;
use crate::showcase::League;

/// Progress is stored and shown this often.
const REPORT_EVERY: Duration = Duration::from_millis(400);
const LIMITS: LabLimits = LabLimits::MEMBER;

#[derive(Default)]
pub(crate) struct Lab {
    running: Option<Running>,
    reported_at: Duration,
    /// Each with its call's id.
    watchers: Vec<(u32, Uuid)>,
}

impl Lab {
    pub(crate) fn start(env: &mut Environment, League { id, spec }: League) -> Self {
        if Stored::get(env, id).is_err()
            && let Ok(experiment) = parlour_lab::Experiment::new(&env.catalog, spec)
        {
            Stored::new(env, id, &experiment).save(env);
        }
        Self::default()
    }

    fn watch(
        &mut self,
        env: &mut Environment,
        call_id: u32,
        request: WatchExperimentRequest,
    ) -> Outcome {
        let stored = Stored::get(env, lab::id(&request.id)?)?;
        show(env, call_id, &stored);
        if stored.is_under_way() {
            self.watchers.push((call_id, stored.id));
        }
        Ok(None)
    }

    fn cancel_experiment(
        &mut self,
        env: &mut Environment,
        request: CancelExperimentRequest,
    ) -> Result<CancelExperimentResponse, Refused> {
        let mut stored = Stored::get(env, lab::id(&request.id)?)?;
        self.running.take_if(|running| running.stored.id == stored.id);
        stored.cancel();
        self.report(env, &stored);
        Ok(CancelExperimentResponse {})
    }

    fn delete_experiment(
        &mut self,
        env: &mut Environment,
        DeleteExperimentRequest { id }: DeleteExperimentRequest,
    ) -> Result<DeleteExperimentResponse, Refused> {
        if let Ok(stored) = Stored::get(env, lab::id(&id)?) {
            self.cancel_experiment(env, CancelExperimentRequest { id })?;
            stored.delete(env);
        }
        Ok(DeleteExperimentResponse {})
    }

    /// Nobody else can read anything here, so only the name matters.
    fn update_experiment(
        &mut self,
        env: &mut Environment,
        request: UpdateExperimentRequest,
    ) -> Result<UpdateExperimentResponse, Refused> {
        let mut stored = Stored::get(env, lab::id(&request.id)?)?;
        if let Some(name) = request.name {
            stored.name = lab::name(&name)?;
        }
        if let Some(running) = self.running.as_mut().filter(|it| it.stored.id == stored.id) {
            running.stored.name.clone_from(&stored.name);
        }
        self.report(env, &stored);
        Ok(UpdateExperimentResponse {})
    }

    fn report(&mut self, env: &mut Environment, stored: &Stored) {
        stored.save(env);
        for &(call_id, _) in self.watchers.iter().filter(|(_, id)| *id == stored.id) {
            show(env, call_id, stored);
        }
        self.watchers.retain(|(_, id)| *id != stored.id || stored.is_under_way());
        self.reported_at = env.now;
    }
}

impl Service for Lab {
    fn call(&mut self, env: &mut Environment, call: Call<'_>) -> Outcome {
        match call.method {
            "ExperimentService/CreateExperiment" => call.answer(|request| create(env, request)),
            "ExperimentService/WatchExperiment" => self.watch(env, call.id, call.request()?),
            "ExperimentService/CancelExperiment" => {
                call.answer(|request| self.cancel_experiment(env, request))
            }
            "ExperimentService/UpdateExperiment" => {
                call.answer(|request| self.update_experiment(env, request))
            }
            "ExperimentService/DeleteExperiment" => {
                call.answer(|request| self.delete_experiment(env, request))
            }
            "ExperimentService/FitExperiment" => call.answer(|request| fit(env, request)),
            "ExperimentService/ExportExperiment" => call.answer(|request| export(env, &request)),
            "ExperimentService/ListMyExperiments" => call.answer(|request| list(env, request)),
            "ExperimentService/GetLimits" => call.answer(|()| Ok(LIMITS.limits)),
            "VariantService/SaveVariant" => call.answer(|request| variants::save(env, request)),
            "VariantService/ListVariants" => call.answer(|request| variants::list(env, request)),
            "VariantService/DeleteVariant" => call.answer(|request| variants::delete(env, request)),
            _ => call.unknown(),
        }
    }

    fn cancel(&mut self, _: &mut Environment, call_id: u32) {
        self.watchers.retain(|(id, _)| *id != call_id);
    }

    fn advance(&mut self, env: &mut Environment) -> Option<Duration> {
        let oldest = || Stored::under_way(env).min_by_key(|stored| stored.ordered_ms);
        let mut running = self.running.take().or_else(|| Some(Running::new(env, oldest()?)))?;
        running.step();
        let goes_on = running.stored.is_under_way();
        if !goes_on || env.now >= self.reported_at + REPORT_EVERY {
            self.report(env, &running.stored);
        }
        self.running = goes_on.then_some(running);
        Some(env.now)
    }
}

fn export(
    env: &Environment,
    request: &ExportExperimentRequest,
) -> Result<ExportExperimentResponse, Refused> {
    let stored = Stored::get(env, lab::id(&request.id)?)?;
    // No experiment here has a report on people.
    lab::export(if request.people { "" } else { stored.report() }, &request.table)
}

fn fit(env: &Environment, request: FitExperimentRequest) -> Result<FitExperimentResponse, Refused> {
    let spec = request.spec.unwrap_or_default();
    Ok(FitExperimentResponse { games: LIMITS.fit(&Games::listed(&env.catalog, &spec)?, spec)? })
}

fn create(
    env: &mut Environment,
    request: CreateExperimentRequest,
) -> Result<CreateExperimentResponse, Refused> {
    let spec = request.spec.unwrap_or_default();
    if spec.people {
        return Err(needs_a_server("a report on people's matches"));
    }
    if spec.kind.parse() == Ok(Kind::Audit) {
        return Err(needs_a_server("an audit"));
    }
    let (games, name) = (Games::listed(&env.catalog, &spec)?, lab::name(&request.name)?);
    let (experiment, most) = (LIMITS.admit(&games, spec)?, LIMITS.limits.queued);
    if Stored::under_way(env).count() >= most as usize {
        return Err(lab::own_queue_full(most));
    }
    let id = env.random.id();
    let mut stored = Stored::new(env, id, &experiment);
    stored.name = name;
    stored.save(env);
    Ok(CreateExperimentResponse { experiment: Some(stored.message()) })
}

fn list(
    env: &Environment,
    request: ListMyExperimentsRequest,
) -> Result<ListMyExperimentsResponse, Refused> {
    let mut all = Stored::all(env);
    all.retain(|stored| request.game.is_empty() || stored.game() == request.game);
    all.sort_by_key(|stored| Reverse(stored.ordered_ms));
    let next_page_token = Page::read(request.page_size, &request.page_token)?.take(&mut all);
    let without_result = |one: &Stored| Experiment { result_json: String::new(), ..one.message() };
    Ok(ListMyExperimentsResponse {
        experiments: all.iter().map(without_result).collect(),
        next_page_token,
    })
}

fn show(env: &mut Environment, call_id: u32, stored: &Stored) {
    let response = WatchExperimentResponse { experiment: Some(stored.message()) };
    env.frames.stream(call_id, &response, !stored.is_under_way());
}
