use parlour_api::rooms::run_service_server::RunService;
use parlour_api::rooms::*;
use parlour_engine::{Invalid, ToolError};
use parlour_platform::{secret, status};
use parlour_table::Command;
use tonic::Request;

use super::running::run_id;
use super::{Answer, Rooms};
use crate::error::Error;
use crate::runs::RunError;
use crate::wire;

/// As many as a table remembers, so that it knows each repeat.
const MOST_MOVES: usize = 32;

#[tonic::async_trait]
impl RunService for Rooms {
    async fn start_run(&self, request: Request<StartRunRequest>) -> Answer<StartRunResponse> {
        let kind = wire::run_kind_from(request.get_ref().kind)?;
        let player = if kind.allows_help() {
            self.auth.caller(&request).await?
        } else {
            self.auth.member(&request).await?
        };
        if player.is_bot && !kind.allows_help() {
            return Err(RunError::PeopleOnly.into());
        }
        let id = self.open_run(&player, kind, request.get_ref()).await?;
        Ok(StartRunResponse { run: Some(wire::run(self.read_run(id, player.id).await?)) }.into())
    }

    async fn make_run_moves(
        &self,
        request: Request<MakeRunMovesRequest>,
    ) -> Answer<MakeRunMovesResponse> {
        let player = self.auth.caller(&request).await?.id;
        let MakeRunMovesRequest { run_id: id, position, moves } = request.into_inner();
        let id = run_id(&id)?;
        if !(1..=MOST_MOVES).contains(&moves.len()) {
            let cause = format!("a call takes 1 to {MOST_MOVES} moves, not {}", moves.len());
            return Err(RunError::BadField { field: "moves", cause }.into());
        }
        let room = self.move_in_run(id, player, position, moves).await;
        if let Some(room) = room.map_err(status::renaming("move", "moves"))? {
            let Room { position, view_json, .. } = room;
            return Ok(MakeRunMovesResponse { position, view_json, ended_run: None }.into());
        }
        let run = self.read_ended_run(id, player).await?;
        let (position, view_json) = (run.position, run.view_json.clone());
        Ok(MakeRunMovesResponse { position, view_json, ended_run: Some(run) }.into())
    }

    async fn resign_run(&self, request: Request<ResignRunRequest>) -> Answer<ResignRunResponse> {
        let player = self.auth.caller(&request).await?.id;
        let id = run_id(&request.get_ref().run_id)?;
        self.command_run(id, player, Command::Resign(None)).await?;
        Ok(ResignRunResponse { run: Some(self.read_ended_run(id, player).await?) }.into())
    }

    async fn get_run(&self, request: Request<GetRunRequest>) -> Answer<GetRunResponse> {
        let player = self.auth.caller(&request).await?.id;
        let run = self.read_run(run_id(&request.get_ref().run_id)?, player).await?;
        Ok(GetRunResponse { run: Some(wire::run(run)) }.into())
    }

    async fn query_run(&self, request: Request<QueryRunRequest>) -> Answer<QueryRunResponse> {
        let player = self.auth.caller(&request).await?.id;
        let QueryRunRequest { run_id: id, query } = request.into_inner();
        let run = self.read_run(run_id(&id)?, player).await?;
        if !run.stored.kind().allows_help() && run.latest.ending.is_none() {
            return Err(RunError::NoHelp.into());
        }
        let position = run.latest.frame.position.position();
        let answer = self.runs.queries.run(move || run.shown.query(Some(0), &query)).await;
        let unknown = |Invalid(cause)| RunError::BadField { field: "query", cause };
        let answer_json = answer.map_err(RunError::from)?.map_err(unknown)?;
        Ok(QueryRunResponse { position, answer_json }.into())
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
        let RunToolRequest { game, tool, seed } = request.into_inner();
        let game = self.catalog.game(&game).map_err(Error::from)?.clone();
        let seed = wire::seed_from(&seed)?.unwrap_or_else(secret::random_u64);
        match self.runs.tools.run(move || game.press(&tool, seed)).await.map_err(RunError::from)? {
            Ok(report_json) => Ok(RunToolResponse { report_json }.into()),
            Err(ToolError::Usage(cause)) => Err(RunError::BadField { field: "tool", cause }.into()),
            Err(ToolError::Failed(cause)) => Err(RunError::ToolFailed(cause).into()),
        }
    }
}
