use std::collections::HashMap;

use parlour_api::rooms::statistics_service_server::StatisticsService;
use parlour_api::rooms::{self as api, *};
use parlour_engine::GameInfo;
use parlour_platform::paging::Page;
use parlour_wire as wire;
use tonic::Request;

use super::{Answer, Rooms};
use crate::error::Error;
use crate::statistics::{PastMatch, Rating, Standing};

#[tonic::async_trait]
impl StatisticsService for Rooms {
    async fn get_statistics(
        &self,
        request: Request<GetStatisticsRequest>,
    ) -> Answer<GetStatisticsResponse> {
        let player = self.auth.caller(&request).await?.id;
        let tallies = self.statistics.tallies(player).await.map_err(Error::from)?;
        let mut games = wire::game_records(tallies);
        for rating in self.statistics.ratings_of(player).await.map_err(Error::from)? {
            if let Some(record) = games.iter_mut().find(|record| record.game == rating.game) {
                record.rating = Some(rating_message(&rating));
            }
        }
        let ids = games.iter().map(|record| record.game.clone()).collect();
        let mut names = self.journal.game_names(ids).await.map_err(Error::from)?;
        for record in &mut games {
            record.game_name = names.remove(&record.game).unwrap_or_default();
        }
        Ok(GetStatisticsResponse { games }.into())
    }

    async fn list_past_matches(
        &self,
        request: Request<ListPastMatchesRequest>,
    ) -> Answer<ListPastMatchesResponse> {
        let player = self.auth.caller(&request).await?.id;
        let ListPastMatchesRequest { game, page_size, page_token } = request.into_inner();
        let game = if game.is_empty() { None } else { Some(self.id_of_any_game(&game).await?) };
        let page = Page::read(page_size, &page_token)?;
        let found =
            self.statistics.past_matches(player, game.as_deref(), page.after, page.limit()).await;
        let mut found = found.map_err(Error::from)?;
        let next_page_token = page.cut(&mut found, |past| (past.ended_at, past.match_id));
        let ids = found.iter().map(|past| past.game.clone()).collect();
        let names = self.journal.game_names(ids).await.map_err(Error::from)?;
        let matches = found.into_iter().map(|past| self.past_match(past, &names)).collect();
        Ok(ListPastMatchesResponse { matches, next_page_token }.into())
    }

    async fn get_leaderboard(
        &self,
        request: Request<GetLeaderboardRequest>,
    ) -> Answer<GetLeaderboardResponse> {
        let game = self.id_of_any_game(&request.get_ref().game).await?;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut lines = self.statistics.standings(&game, page).await.map_err(Error::from)?;
        let next_page_token = page.cut(&mut lines, |line| line.cursor);
        let mut players = self.players.people(lines.iter().map(|it| it.rating.player_id)).await?;
        let standings = lines.iter().filter_map(|Standing { rating, cursor }| {
            let player = players.remove(&rating.player_id)?;
            Some(api::Standing {
                player_id: player.id,
                name: player.name,
                rating: Some(rating_message(rating)),
                place: if rating.is_provisional() { 0 } else { cursor.place },
            })
        });
        Ok(GetLeaderboardResponse { standings: standings.collect(), next_page_token }.into())
    }
}

impl Rooms {
    /// The id of a game that is listed, or of a script game that once was.
    async fn id_of_any_game(&self, name: &str) -> Result<String, Error> {
        let id = GameInfo::id_of(name);
        if self.journal.game_names(vec![id.clone()]).await?.is_empty() {
            self.catalog.game(name)?;
        }
        Ok(id)
    }

    fn past_match(&self, past: PastMatch, names: &HashMap<String, String>) -> api::PastMatch {
        let version = past.rules_version.unsigned_abs();
        api::PastMatch {
            outdated: !past.has_files && self.catalog.is_outdated(&past.game, version),
            game_name: names.get(&past.game).cloned().unwrap_or_default(),
            match_id: past.match_id.to_string(),
            game: past.game,
            variant: past.variant,
            end_time: Some(wire::timestamp(past.ended_at)),
            verdict: wire::verdict(past.verdict).into(),
            reason: wire::end_reason(past.reason).into(),
            seats: past.seats.0.into_iter().map(wire::seat).collect(),
            rating_change: past.rating_change,
            called_off: past.called_off,
            from_position: past.from_position,
        }
    }
}

fn rating_message(rating: &Rating) -> api::Rating {
    api::Rating {
        rating: rating.rating,
        deviation: rating.deviation,
        matches: rating.matches.unsigned_abs(),
        provisional: rating.is_provisional(),
    }
}
