use parlour_api::rooms::game_service_server::GameService;
use parlour_api::rooms::{
    GetRulesRequest, GetRulesResponse, ListGamesRequest, ListGamesResponse, RehearseRequest,
    RehearseResponse,
};
use parlour_wire as wire;
use tonic::Request;

use super::{Answer, Rooms, compute};

#[tonic::async_trait]
impl GameService for Rooms {
    async fn list_games(&self, request: Request<ListGamesRequest>) -> Answer<ListGamesResponse> {
        Ok(wire::list_games(&self.catalog, request.into_inner())?.into())
    }

    async fn get_rules(&self, request: Request<GetRulesRequest>) -> Answer<GetRulesResponse> {
        Ok(wire::get_rules(&self.catalog, request.into_inner())?.into())
    }

    async fn rehearse(&self, request: Request<RehearseRequest>) -> Answer<RehearseResponse> {
        let (catalog, payer) = (self.catalog.clone(), self.payer_of(&request).await);
        let rehearse = move || wire::rehearse(&catalog, request.into_inner());
        Ok(payer.scope(compute(rehearse)).await?.into())
    }
}
