//! What a game's runs compete in, and who leads.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use parlour_api::accounts::Player;
use parlour_api::rooms::get_contests_response::Daily;
use parlour_api::rooms::{
    self as api, GetContestsResponse, ListBestRunsRequest, ListBestRunsResponse,
};
use parlour_platform::paging::{Page, Rank};
use parlour_rooms_core::Day;
use parlour_table::{PlayerId, RunRefusal, ranked_rules};
use parlour_wire as wire;
use tonic::Status;

use super::Rooms;
use crate::error::Error;
use crate::runs::{BestRun, Contest};

impl Rooms {
    pub(super) async fn contests(
        &self,
        game: &str,
        player: Option<PlayerId>,
    ) -> Result<GetContestsResponse, Error> {
        let game = self.catalog.game(game).map_err(wire::unknown_game)?;
        let day = Day::of(self.clock.now());
        let attempt = match player {
            Some(player) => self.runs.attempt(player, game.info().id, day).await?,
            None => None,
        };
        let daily = game.daily().map(|daily| Daily {
            day: day.to_string(),
            variant: daily.variant.into(),
            end_time: Some(wire::timestamp(day.end())),
            own_run_id: attempt.map(|id| id.to_string()).unwrap_or_default(),
        });
        Ok(GetContestsResponse { ranked: wire::ranked(&game), daily })
    }

    pub(super) async fn best_runs(
        &self,
        request: &ListBestRunsRequest,
        player: Option<PlayerId>,
    ) -> Result<ListBestRunsResponse, Status> {
        let contest = self.contest(&request.game, &request.variant, &request.day)?;
        let sealed = contest.day.is_some_and(|day| day.is_sealed(self.clock.now()));
        let page = Page::<Rank>::read(request.page_size, &request.page_token)?;
        let lines = page.offset() + 1..=page.offset() + page.limit();
        let (mut best, people) = self.best_by_people(&contest, &lines, player).await?;
        let named = |run: &BestRun| {
            people.get(&run.player_id).map(|player| line(run, &player.name, sealed))
        };
        let own_run = best.iter().find(|run| Some(run.player_id) == player).and_then(named);
        best.retain(|run| lines.contains(&run.line));
        let next_page_token = page.cut_ranks(&mut best);
        let runs = best.iter().filter_map(named).collect();
        Ok(ListBestRunsResponse { runs, next_page_token, own_run })
    }

    /// An account may declare itself a bot after its wins, which then give up their places.
    async fn best_by_people(
        &self,
        contest: &Contest,
        lines: &RangeInclusive<i64>,
        player: Option<PlayerId>,
    ) -> Result<(Vec<BestRun>, HashMap<PlayerId, Player>), Status> {
        loop {
            let best = self.runs.best(contest, lines, player).await.map_err(Error::from)?;
            let players = self.players.find(best.iter().map(|run| run.player_id)).await?;
            let bots: Vec<_> =
                players.iter().filter(|(_, one)| one.bot).map(|(id, _)| *id).collect();
            if bots.is_empty() {
                return Ok((best, players));
            }
            self.runs.withdraw(&bots).await.map_err(Error::from)?;
        }
    }

    pub(in crate::rpc) fn contest(
        &self,
        game: &str,
        variant: &str,
        day: &str,
    ) -> Result<Contest, Status> {
        let listing = self.catalog.game(game).map_err(wire::unknown_game)?;
        let (game, name) = (listing.info().id, listing.info().name);
        if day.is_empty() {
            let rules = ranked_rules(&listing, variant).map_err(wire::refuse)?;
            return Ok(Contest { game, variant: Some(rules.variant().into()), day: None });
        }
        listing.daily().ok_or_else(|| wire::refuse(RunRefusal::NoDaily(name)))?;
        Ok(Contest { game, variant: None, day: Some(Day::parse(day)?) })
    }
}

fn line(run: &BestRun, name: &str, sealed: bool) -> api::BestRun {
    let difficulty = run.difficulty.unwrap_or(0).unsigned_abs();
    api::BestRun {
        place: run.place as u32,
        player_id: run.player_id.to_string(),
        name: name.to_owned(),
        match_id: if sealed { String::new() } else { run.id.to_string() },
        ..wire::timed_run(run.elapsed_ms.unsigned_abs(), difficulty, run.ended_at)
    }
}
