use parlour_api::rooms::game_service_server::GameService;
use parlour_api::rooms::{GetRulesRequest, GetRulesResponse, ListGamesRequest, ListGamesResponse};
use tonic::Request;

use super::{Answer, Rooms};
use crate::wire;

#[tonic::async_trait]
impl GameService for Rooms {
    async fn list_games(&self, _: Request<ListGamesRequest>) -> Answer<ListGamesResponse> {
        Ok(ListGamesResponse { games: self.catalog.games().map(wire::game).collect() }.into())
    }

    async fn get_rules(&self, request: Request<GetRulesRequest>) -> Answer<GetRulesResponse> {
        let GetRulesRequest { game, seats, variant } = request.into_inner();
        let rules = wire::rules(&self.catalog, &game, seats, &variant)?;
        let response = GetRulesResponse {
            game: rules.info().id.to_owned(),
            seats: rules.seats() as u32,
            variant: rules.variant().to_owned(),
            sheet_json: rules.rules_sheet_json(),
        };
        Ok(response.into())
    }
}
