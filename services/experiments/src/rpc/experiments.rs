use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use parlour_api::experiments::experiment_service_server::ExperimentService;
use parlour_api::experiments::*;
use parlour_platform::paging::Page;
use parlour_platform::{Caller, RequestId, Standing, client_address, secret};
use parlour_wire::lab;
use tonic::{Request, Status};
use uuid::Uuid;

use super::{Lab, Reply};
use crate::message::message;
use crate::store::{self, Filter, NewExperiment};
use crate::worker::NEW_EXPERIMENTS;

impl Lab {
    async fn read<T>(
        &self,
        request: &Request<T>,
        id: &str,
    ) -> Result<(Experiment, Option<Uuid>), Status> {
        let reader = self.context.auth.optional_caller(request).await?.map(|caller| caller.id);
        Ok((message(self.store.get(lab::id(id)?).await?, reader)?, reader))
    }
}

/// Refuses all but an experiment's owner and admins. To others a private one does not exist.
fn require_control(caller: &Caller, experiment: &store::Experiment) -> Result<(), Status> {
    if experiment.owner == caller.id || caller.standing == Standing::Admin {
        return Ok(());
    }
    Err(if experiment.is_private { lab::not_found() } else { lab::not_yours() }.into())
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
        let CreateExperimentRequest { spec, request_id, name } = request.into_inner();
        let RequestId(request_id) = RequestId::read(&request_id, secret::random_id)?;
        let (spec, name) = (spec.unwrap_or_default(), lab::name(&name)?);
        let with_people = spec.people;
        let allowed = self.allowance(caller.standing);
        let (games, studio) = self.games_of(&caller, &spec).await?;
        let checked = self.check_aside(caller.id, move |_| allowed.admit(&games, spec)).await?;

        let allowance = allowed.limits.queued;
        let experiment = NewExperiment {
            owner: caller.id,
            address,
            request_id,
            name,
            checked: &checked,
            studio,
            with_people,
            allowance,
        };
        let id = self.store.create(experiment).await?;
        self.context.bus.publish(NEW_EXPERIMENTS, "").await;
        let experiment = message(self.store.get(id).await?, Some(caller.id))?;
        Ok(CreateExperimentResponse { experiment: Some(experiment) }.into())
    }

    async fn fit_experiment(
        &self,
        request: Request<FitExperimentRequest>,
    ) -> Reply<FitExperimentResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let spec = request.into_inner().spec.unwrap_or_default();
        let allowed = self.allowance(caller.standing);
        let (games, _) = self.games_of(&caller, &spec).await?;
        let games = self.check_aside(caller.id, move |_| allowed.fit(&games, spec)).await?;
        Ok(FitExperimentResponse { games }.into())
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
        let (id, show) = (lab::id(&first.id)?, move |stored| message(stored, reader));
        let all = self.poller.follow(id, first, show, |it| lab::is_under_way(it.status()));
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
        require_control(&caller, &experiment)?;
        self.store.cancel(experiment.id).await?;
        Ok(CancelExperimentResponse {}.into())
    }

    async fn update_experiment(
        &self,
        request: Request<UpdateExperimentRequest>,
    ) -> Reply<UpdateExperimentResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let UpdateExperimentRequest { id, name, private } = request.into_inner();
        let id = lab::id(&id)?;
        if !message(self.store.get(id).await?, Some(caller.id))?.yours {
            return Err(lab::not_yours().into());
        }
        self.store.update(id, name.as_deref().map(lab::name).transpose()?, private).await?;
        Ok(UpdateExperimentResponse {}.into())
    }

    async fn delete_experiment(
        &self,
        request: Request<DeleteExperimentRequest>,
    ) -> Reply<DeleteExperimentResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let id = lab::id(&request.get_ref().id)?;
        if let Some(experiment) = self.store.get_all(&[id]).await?.first() {
            require_control(&caller, experiment)?;
            self.store.delete(id).await?;
        }
        Ok(DeleteExperimentResponse {}.into())
    }

    async fn list_my_experiments(
        &self,
        request: Request<ListMyExperimentsRequest>,
    ) -> Reply<ListMyExperimentsResponse> {
        let owner = self.context.auth.caller(&request).await?.id;
        let ListMyExperimentsRequest { page_size, page_token, game, version } =
            request.into_inner();
        let page = Page::read(page_size, &page_token)?;
        let filter = Filter { game: &game, version };
        let mut stored = self.store.owned_by(owner, filter, page.after, page.limit()).await?;
        let next_page_token = page.cut(&mut stored, |stored| (stored.created_at, stored.id));
        let experiments = stored.into_iter().map(|stored| message(stored, Some(owner)));
        let experiments = experiments.collect::<Result<_, _>>()?;
        Ok(ListMyExperimentsResponse { experiments, next_page_token }.into())
    }

    async fn get_limits(&self, request: Request<GetLimitsRequest>) -> Reply<GetLimitsResponse> {
        Ok(self.allowance(self.context.auth.caller(&request).await?.standing).limits.into())
    }
}
