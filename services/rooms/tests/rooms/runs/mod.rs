//! Runs, played as Mines.

mod casual;
mod daily;
mod ranked;

use parlour_api::rooms::run_service_client::RunServiceClient;
use parlour_api::rooms::*;
use parlour_catalog::Match;
use parlour_platform::{Channel, Service};
use parlour_testsite::{Person, TestSite};
use serde_json::Value;
use tonic::Status;

const GAME: &str = "mines";

fn runs(site: &TestSite) -> RunServiceClient<Channel> {
    RunServiceClient::new(site.channel(Service::Rooms))
}

fn order(kind: RunKind, variant: &str) -> StartRunRequest {
    let opening = if kind == RunKind::Daily { "" } else { "o4,4" };
    let (game, variant, opening) = (GAME.into(), variant.into(), opening.into());
    StartRunRequest { game, variant, kind: kind.into(), opening, ..Default::default() }
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

async fn best(site: &TestSite, request: ListBestRunsRequest) -> ListBestRunsResponse {
    let request = ListBestRunsRequest { game: GAME.into(), ..request };
    runs(site).list_best_runs(request).await.unwrap().into_inner()
}

fn names(list: &ListBestRunsResponse) -> Vec<(u32, &str)> {
    list.runs.iter().map(|run| (run.place, run.name.as_str())).collect()
}

/// A player with a run, as it was after its opening.
struct Runner<'a> {
    site: &'a TestSite,
    person: &'a Person,
    run: Run,
}

impl<'a> Runner<'a> {
    async fn start(
        site: &'a TestSite,
        person: &'a Person,
        request: StartRunRequest,
    ) -> Result<Self, Status> {
        let run = runs(site).start_run(person.asks(request)).await?.into_inner().run.unwrap();
        Ok(Self { site, person, run })
    }

    async fn send(&self, position: u32, moves: &[&str]) -> Result<MakeRunMovesResponse, Status> {
        let moves = moves.iter().map(|&text| text.to_owned()).collect();
        let request = MakeRunMovesRequest { run_id: self.run.id.clone(), position, moves };
        Ok(runs(self.site).make_run_moves(self.person.asks(request)).await?.into_inner())
    }

    async fn read(&self) -> Run {
        let request = self.person.asks(GetRunRequest { run_id: self.run.id.clone() });
        runs(self.site).get_run(request).await.unwrap().into_inner().run.unwrap()
    }

    async fn ask(&self, query: &str) -> Result<Value, Status> {
        let request = QueryRunRequest { run_id: self.run.id.clone(), query: query.into() };
        let answer = runs(self.site).query_run(self.person.asks(request)).await?;
        Ok(json(&answer.into_inner().answer_json))
    }

    /// Only a test can do this: it reads the seed from the database.
    async fn seed(&self) -> u64 {
        let select = sqlx::query_scalar("select seed from rooms.matches where id = $1::uuid");
        i64::cast_unsigned(select.bind(&self.run.id).fetch_one(self.site.database()).await.unwrap())
    }

    /// The match after its opening, secrets and all.
    async fn peek(&self) -> Match {
        let rules = parlour_catalog::standard().game(GAME).unwrap().rules(1, &self.run.variant);
        let mut game = rules.unwrap().start(self.seed().await);
        game.play(&self.run.last_move).unwrap();
        game
    }

    async fn win(&self) -> Run {
        let (mut game, mut ended) = (self.peek().await, None);
        while game.outcome().is_none() {
            let cell = &json(&game.query(None, "hint").unwrap())["hint"]["cell"];
            let text = format!("o{},{}", cell[0], cell[1]);
            ended = self.send(game.position(), &[&text]).await.unwrap().ended_run;
            game.play(&text).unwrap();
        }
        ended.or(self.run.ending.is_some().then(|| self.run.clone())).unwrap()
    }

    async fn lose(&self) -> Run {
        let game = self.peek().await;
        let is_fatal = |text: &String| {
            let mut after = game.clone();
            after.play(text).unwrap();
            after.outcome().is_some_and(|outcome| outcome.scores(1) == [0.0])
        };
        let fatal = game.legal_moves().into_iter().find(is_fatal).unwrap();
        self.send(1, &[&fatal, "f0,0"]).await.unwrap().ended_run.unwrap()
    }
}
