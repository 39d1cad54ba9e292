//! `WorkbenchService`: running a game's script for its designer, and saying what is wrong with it.

mod check;
mod diagnose;
mod problem;
mod sheet;
mod trial;
mod try_game;

use std::time::Duration;

use parlour_api::studio::workbench_service_server::WorkbenchService;
use parlour_api::studio::{
    CheckGameRequest, CheckGameResponse, DiagnoseRequest, DiagnoseResponse, Problem,
    TryGameRequest, TryGameResponse,
};
use parlour_script::Script;
use tokio::time::timeout;
use tonic::Request;

use crate::error::{Reply, Result};
use crate::loading::compute;
use crate::studio::{Designer, Studio};

/// The gateway waits 15 seconds for an answer unless it is told otherwise.
const TIME_LIMIT: Duration = Duration::from_secs(12);

#[tonic::async_trait]
impl WorkbenchService for Studio {
    async fn diagnose(&self, request: Request<DiagnoseRequest>) -> Reply<DiagnoseResponse> {
        let designer = self.designer(&request).await?;
        let DiagnoseRequest { game, version, seats } = request.into_inner();
        let job = move |script: &Script| diagnose::run(script, seats);
        let failed = |problem| DiagnoseResponse { problem: Some(problem), ..Default::default() };
        Ok(self.run_script(designer, &game, version, job).await?.unwrap_or_else(failed).into())
    }

    async fn check_game(&self, request: Request<CheckGameRequest>) -> Reply<CheckGameResponse> {
        let designer = self.designer(&request).await?;
        let CheckGameRequest { game, version, seed } = request.into_inner();
        let job = move |script: &Script| Ok(check::run(script, seed));
        let failed = |problem| CheckGameResponse { problem: Some(problem), ..Default::default() };
        Ok(self.run_script(designer, &game, version, job).await?.unwrap_or_else(failed).into())
    }

    async fn try_game(&self, request: Request<TryGameRequest>) -> Reply<TryGameResponse> {
        let designer = self.designer(&request).await?;
        let asked = request.into_inner();
        let (game, version) = (asked.game.clone(), asked.version);
        let job = move |script: &Script| try_game::run(script, &asked);
        let failed = |problem| TryGameResponse { problem: Some(problem), ..Default::default() };
        Ok(self.run_script(designer, &game, version, job).await?.unwrap_or_else(failed).into())
    }
}

impl Studio {
    /// Loads one of the designer's games, and runs a job on it in their share of the cores.
    async fn run_script<T: Send + 'static>(
        &self,
        designer: Designer,
        game: &str,
        version: u32,
        job: impl FnOnce(&Script) -> Result<T, Problem> + Send + 'static,
    ) -> Result<Result<T, Problem>> {
        let game = self.own_game(designer, game).await?;
        let script = match self.scripts.load(designer.payer, &game, version).await? {
            Ok(script) => script,
            Err(error) => return Ok(Err(problem::of_error(&error))),
        };
        let done = timeout(TIME_LIMIT, compute(designer.payer, move || job(&script))).await;
        done.unwrap_or_else(|_| {
            Ok(Err(problem::of_text(format!(
                "this was stopped after {TIME_LIMIT:?}: the game is very slow, or the site is busy"
            ))))
        })
    }
}
