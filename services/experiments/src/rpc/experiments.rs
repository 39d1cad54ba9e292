use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use parlour_api::experiments::experiment_service_server::ExperimentService;
use parlour_api::experiments::*;
use parlour_platform::paging::Page;
use parlour_platform::{RequestId, Standing, client_address, secret};
use parlour_wire::lab;
use parlour_wire::timestamp;
use tonic::{Request, Status};
use uuid::Uuid;

use super::{Lab, Reply};
use crate::poller::Poller;
use crate::status;
use crate::store::{self, NewExperiment};
use crate::worker::NEW_EXPERIMENTS;

impl Lab {
    async fn read<T>(
        &self,
        request: &Request<T>,
        id: &str,
    ) -> Result<(Experiment, Option<Uuid>), Status> {
        let reader = self.context.auth.optional_caller(request).await?.map(|caller| caller.id);
        Ok((message(self.store.get(lab::id(id)?).await?, reader), reader))
    }
}

#[tonic::async_trait]
impl ExperimentService for Lab {
    type WatchExperimentStream = BoxStream<'static, Result<WatchExperimentResponse, Status>>;

    async fn create_experiment(
        &self,
        request: Request<CreateExperimentRequest>,
    ) -> Reply<CreateExperimentResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let address = client_address::of(&request);
        let CreateExperimentRequest { spec, request_id } = request.into_inner();
        let RequestId(request_id) = RequestId::read(&request_id, secret::random_id)?;
        let spec = spec.unwrap_or_default();
        let with_people = spec.people;
        let allowed = self.allowance(caller.standing);
        let checked =
            self.check_aside(caller.id, move |catalog| allowed.admit(catalog, spec)).await?;

        let allowance = allowed.limits.queued;
        let experiment = NewExperiment {
            owner: caller.id,
            address,
            request_id,
            checked: &checked,
            with_people,
            allowance,
        };
        let id = self.store.create(experiment).await?;
        self.context.bus.publish(NEW_EXPERIMENTS, "").await;
        let experiment = message(self.store.get(id).await?, Some(caller.id));
        Ok(CreateExperimentResponse { experiment: Some(experiment) }.into())
    }

    async fn get_experiment(
        &self,
        request: Request<GetExperimentRequest>,
    ) -> Reply<GetExperimentResponse> {
        let (experiment, _) = self.read(&request, &request.get_ref().id).await?;
        Ok(GetExperimentResponse { experiment: Some(experiment) }.into())
    }

    async fn watch_experiment(
        &self,
        request: Request<WatchExperimentRequest>,
    ) -> Reply<Self::WatchExperimentStream> {
        let (first, reader) = self.read(&request, &request.get_ref().id).await?;
        let later = stream::try_unfold(
            (self.poller.clone(), first.clone()),
            move |(poller, last)| async move {
                let next = next_change(&poller, &last, reader).await?;
                Ok(next.map(|next| (next.clone(), (poller, next))))
            },
        );
        let all = stream::iter([Ok(first)]).chain(later);
        Ok(all
            .map_ok(|experiment| WatchExperimentResponse { experiment: Some(experiment) })
            .boxed()
            .into())
    }

    async fn export_experiment(
        &self,
        request: Request<ExportExperimentRequest>,
    ) -> Reply<ExportExperimentResponse> {
        let (experiment, _) = self.read(&request, &request.get_ref().id).await?;
        let ExportExperimentRequest { table, people, .. } = request.into_inner();
        let report = if people { experiment.people_json } else { experiment.result_json };
        let export = parlour_cpu::run(move || lab::export(&report, &table)).await;
        Ok(export.map_err(|_| parlour_wire::busy())??.into())
    }

    async fn cancel_experiment(
        &self,
        request: Request<CancelExperimentRequest>,
    ) -> Reply<CancelExperimentResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let experiment = self.store.get(lab::id(&request.get_ref().id)?).await?;
        if experiment.owner != caller.id && caller.standing != Standing::Admin {
            return Err(lab::not_yours().into());
        }
        self.store.cancel(experiment.id).await?;
        Ok(CancelExperimentResponse {}.into())
    }

    async fn list_my_experiments(
        &self,
        request: Request<ListMyExperimentsRequest>,
    ) -> Reply<ListMyExperimentsResponse> {
        let owner = self.context.auth.caller(&request).await?.id;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut stored = self.store.owned_by(owner, page.after, page.limit()).await?;
        let next_page_token = page.cut(&mut stored, |stored| (stored.created_at, stored.id));
        let experiments = stored.into_iter().map(|stored| message(stored, Some(owner))).collect();
        Ok(ListMyExperimentsResponse { experiments, next_page_token }.into())
    }

    async fn get_limits(&self, request: Request<GetLimitsRequest>) -> Reply<GetLimitsResponse> {
        Ok(self.allowance(self.context.auth.caller(&request).await?.standing).limits.into())
    }
}

/// The experiment once it differs from `last`, or `None` if `last` was its end.
async fn next_change(
    poller: &Poller,
    last: &Experiment,
    reader: Option<Uuid>,
) -> Result<Option<Experiment>, Status> {
    while matches!(last.status(), ExperimentStatus::Queued | ExperimentStatus::Running) {
        let now = message(poller.poll(lab::id(&last.id)?).await?, reader);
        if now != *last {
            return Ok(Some(now));
        }
    }
    Ok(None)
}

fn message(stored: store::Experiment, reader: Option<Uuid>) -> Experiment {
    let status = match stored.status {
        status::Status::Queued => ExperimentStatus::Queued,
        status::Status::Running => ExperimentStatus::Running,
        status::Status::Finished => ExperimentStatus::Finished,
        status::Status::Failed => ExperimentStatus::Failed,
        status::Status::Cancelled => ExperimentStatus::Cancelled,
    };
    Experiment {
        id: stored.id.to_string(),
        spec: Some(lab::spec(stored.spec.0, stored.with_people)),
        status: status.into(),
        done: stored.done.cast_unsigned(),
        total: stored.total.cast_unsigned(),
        result_json: stored.result.unwrap_or_default(),
        people_json: stored.people.unwrap_or_default(),
        failure: stored.failure.unwrap_or_default(),
        create_time: Some(timestamp(stored.created_at)),
        yours: reader == Some(stored.owner),
    }
}
