use parlour_api::common::player_data_internal_service_server::PlayerDataInternalService;
use parlour_api::common::{
    ErasePlayerRequest, ErasePlayerResponse, ExportPlayerRequest, ExportPlayerResponse,
    MergeGuestRequest, MergeGuestResponse,
};
use parlour_platform::Merge;
use parlour_platform::players::parse_id;
use tonic::Request;

use crate::error::Reply;
use crate::store::players;
use crate::studio::Studio;

#[tonic::async_trait]
impl PlayerDataInternalService for Studio {
    async fn export_player(
        &self,
        request: Request<ExportPlayerRequest>,
    ) -> Reply<ExportPlayerResponse> {
        let json = players::export(&self.database, parse_id(&request.get_ref().player_id)?).await?;
        Ok(ExportPlayerResponse { json }.into())
    }

    async fn merge_guest(&self, request: Request<MergeGuestRequest>) -> Reply<MergeGuestResponse> {
        players::merge(&self.database, Merge::read(request.get_ref())?).await?;
        Ok(MergeGuestResponse {}.into())
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Reply<ErasePlayerResponse> {
        players::erase(&self.database, parse_id(&request.get_ref().player_id)?).await?;
        Ok(ErasePlayerResponse {}.into())
    }
}
