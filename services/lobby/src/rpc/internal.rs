use parlour_api::lobby::lobby_internal_service_server::LobbyInternalService;
use parlour_api::lobby::{EndPlaceRequest, EndPlaceResponse};
use parlour_platform::players::parse_id;
use tonic::Request;

use super::Reply;
use crate::Lobby;

#[tonic::async_trait]
impl LobbyInternalService for Lobby {
    async fn end_place(&self, request: Request<EndPlaceRequest>) -> Reply<EndPlaceResponse> {
        self.leave(parse_id(&request.get_ref().player_id)?).await?;
        Ok(EndPlaceResponse {}.into())
    }
}
