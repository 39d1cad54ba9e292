mod contests;

use parlour_api::rooms::run_service_server::RunService;
use parlour_api::rooms::*;
use parlour_platform::secret;
use parlour_rooms_core::runs;
use parlour_table::Player;
use parlour_wire::{self as wire, run_id};
use tonic::Request;

use super::{Answer, Rooms, compute, payer, player};

#[tonic::async_trait]
impl RunService for Rooms {
    async fn start_run(&self, request: Request<StartRunRequest>) -> Answer<StartRunResponse> {
        let kind = wire::run_kind(request.get_ref().kind)?;
        let caller = if kind.allows_help() {
            self.auth.caller(&request).await?
        } else {
            self.auth.member(&request).await?
        };
        let payer = payer(&request, Some(caller.id));
        Ok(payer.scope(runs::start(self, player(caller), request.into_inner())).await?.into())
    }

    async fn make_run_moves(
        &self,
        request: Request<MakeRunMovesRequest>,
    ) -> Answer<MakeRunMovesResponse> {
        let make = |player: Player, asked| runs::make_moves(self, player.id, asked);
        Ok(self.for_player(request, make).await?.into())
    }

    async fn resign_run(&self, request: Request<ResignRunRequest>) -> Answer<ResignRunResponse> {
        let resign = |player: Player, asked| runs::resign(self, player.id, asked);
        Ok(self.for_player(request, resign).await?.into())
    }

    async fn get_run(&self, request: Request<GetRunRequest>) -> Answer<GetRunResponse> {
        let view = |player: Player, asked: GetRunRequest| async move {
            runs::view(self, run_id(&asked.run_id)?, player.id).await
        };
        Ok(GetRunResponse { run: Some(self.for_player(request, view).await?.message()) }.into())
    }

    async fn query_run(&self, request: Request<QueryRunRequest>) -> Answer<QueryRunResponse> {
        let query = |player: Player, asked: QueryRunRequest| async move {
            let run = runs::view(self, run_id(&asked.run_id)?, player.id).await?;
            compute(move || run.query(&asked.query)).await
        };
        Ok(self.for_player(request, query).await?.into())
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
        let catalog = self.catalog.clone();
        let run = move |asked| {
            wire::run_tool(&catalog, asked, secret::random_u64()).inspect_err(|refused| {
                if refused.reason == wire::game_failed(None).reason {
                    tracing::error!(%refused, "a game's tool failed");
                }
            })
        };
        Ok(self.for_player(request, |_, asked| compute(move || run(asked))).await?.into())
    }
}
