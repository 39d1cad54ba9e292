use std::collections::BTreeMap;

use parlour_api::rooms::statistics_service_server::StatisticsService;
use parlour_api::rooms::{
    GameStatistics, GetLeaderboardRequest, GetLeaderboardResponse, GetStatisticsRequest,
    GetStatisticsResponse, ListPastMatchesRequest, ListPastMatchesResponse, Standing, Tally,
};
use parlour_platform::paging::Page;
use tonic::Request;

use super::{Answer, Rooms};
use crate::error::Error;
use crate::statistics::{Rating, Verdict};
use crate::wire;

#[tonic::async_trait]
impl StatisticsService for Rooms {
    async fn get_statistics(
        &self,
        request: Request<GetStatisticsRequest>,
    ) -> Answer<GetStatisticsResponse> {
        let player = self.auth.caller(&request).await?.id;
        let mut games = BTreeMap::new();
        let tallies = self.statistics.tallies(player).await.map_err(Error::from)?;
        for (game, against_people, verdict, count) in tallies {
            let record = games.entry(game.clone()).or_insert_with(|| empty_record(game));
            let side =
                if against_people { &mut record.against_people } else { &mut record.against_bots };
            let tally = side.get_or_insert_default();
            match verdict {
                Verdict::Win => tally.wins = count as u32,
                Verdict::Loss => tally.losses = count as u32,
                Verdict::Draw => tally.draws = count as u32,
                Verdict::Abandoned => tally.abandoned = count as u32,
                Verdict::Uncounted => {}
            }
        }
        for rating in self.statistics.ratings_of(player).await.map_err(Error::from)? {
            if let Some(record) = games.get_mut(&rating.game) {
                record.rating = Some(wire::rating(&rating));
            }
        }
        Ok(GetStatisticsResponse { games: games.into_values().collect() }.into())
    }

    async fn list_past_matches(
        &self,
        request: Request<ListPastMatchesRequest>,
    ) -> Answer<ListPastMatchesResponse> {
        let player = self.auth.caller(&request).await?.id;
        let ListPastMatchesRequest { game, page_size, page_token } = request.into_inner();
        let listing = (!game.is_empty()).then(|| self.catalog.game(&game)).transpose();
        let game = listing.map_err(Error::from)?.map(|listing| listing.info().id);
        let page = Page::read(page_size, &page_token)?;
        let found = self.statistics.past_matches(player, game, page.after, page.limit()).await;
        let mut found = found.map_err(Error::from)?;
        let next_page_token = page.cut(&mut found, |past| (past.ended_at, past.match_id));
        let matches = found.into_iter().map(wire::past_match).collect();
        Ok(ListPastMatchesResponse { matches, next_page_token }.into())
    }

    async fn get_leaderboard(
        &self,
        request: Request<GetLeaderboardRequest>,
    ) -> Answer<GetLeaderboardResponse> {
        let game = self.catalog.game(&request.get_ref().game).map_err(Error::from)?.info().id;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut leaders = self.statistics.leaders(game, page).await.map_err(Error::from)?;
        let next_page_token = page.cut(&mut leaders, Rating::place);
        let mut players =
            self.players.people(leaders.iter().map(|leader| leader.player_id)).await?;
        let standings = leaders.iter().filter_map(|leader| {
            let player = players.remove(&leader.player_id)?;
            Some(Standing {
                player_id: player.id,
                name: player.name,
                rating: Some(wire::rating(leader)),
            })
        });
        Ok(GetLeaderboardResponse { standings: standings.collect(), next_page_token }.into())
    }
}

fn empty_record(game: String) -> GameStatistics {
    let none = Some(Tally::default());
    GameStatistics { game, against_people: none, against_bots: none, rating: None }
}
