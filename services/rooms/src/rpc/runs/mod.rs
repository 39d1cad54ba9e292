mod contests;

use parlour_api::rooms::run_service_server::RunService;
use parlour_api::rooms::*;
use parlour_platform::secret;
use parlour_rooms_core::runs;
use parlour_wire::{self as wire, run_id};
use tonic::Request;

use super::{Answer, Rooms, player};

#[tonic::async_trait]
impl RunService for Rooms {
    async fn start_run(&self, request: Request<StartRunRequest>) -> Answer<StartRunResponse> {
        let kind = wire::run_kind(request.get_ref().kind)?;
        let caller = if kind.allows_help() {
            self.auth.caller(&request).await?
        } else {
            self.auth.member(&request).await?
        };
        Ok(runs::start(self, player(caller), request.into_inner()).await?.into())
    }

    async fn make_run_moves(
        &self,
        request: Request<MakeRunMovesRequest>,
    ) -> Answer<MakeRunMovesResponse> {
        let player = self.auth.caller(&request).await?.id;
        Ok(runs::make_moves(self, player, request.into_inner()).await?.into())
    }

    async fn resign_run(&self, request: Request<ResignRunRequest>) -> Answer<ResignRunResponse> {
        let player = self.auth.caller(&request).await?.id;
        Ok(runs::resign(self, player, request.into_inner()).await?.into())
    }

    async fn get_run(&self, request: Request<GetRunRequest>) -> Answer<GetRunResponse> {
        let player = self.auth.caller(&request).await?.id;
        let run = runs::view(self, run_id(&request.get_ref().run_id)?, player).await?;
        Ok(GetRunResponse { run: Some(run.message()) }.into())
    }

    async fn query_run(&self, request: Request<QueryRunRequest>) -> Answer<QueryRunResponse> {
        let player = self.auth.caller(&request).await?.id;
        let QueryRunRequest { run_id: id, query } = request.into_inner();
        let run = runs::view(self, run_id(&id)?, player).await?;
        Ok(self.queries.run(move || run.query(&query)).await??.into())
    }

    async fn get_contests(
        &self,
        request: Request<GetContestsRequest>,
    ) -> Answer<GetContestsResponse> {
        let player = self.auth.optional_caller(&request).await?.map(|caller| caller.id);
        Ok(self.contests(&request.get_ref().game, player).await?.into())
    }

    async fn list_best_runs(
        &self,
        request: Request<ListBestRunsRequest>,
    ) -> Answer<ListBestRunsResponse> {
        let player = self.auth.optional_caller(&request).await?.map(|caller| caller.id);
        Ok(self.best_runs(request.get_ref(), player).await?.into())
    }

    async fn run_tool(&self, request: Request<RunToolRequest>) -> Answer<RunToolResponse> {
        self.auth.caller(&request).await?;
        let (catalog, request) = (self.catalog.clone(), request.into_inner());
        let run = move || wire::run_tool(&catalog, request, secret::random_u64());
        let report = self.tools.run(run).await?.inspect_err(|refused| {
            if refused.reason == wire::game_failed().reason {
                tracing::error!(%refused, "a game's tool failed");
            }
        });
        Ok(report?.into())
    }
}
