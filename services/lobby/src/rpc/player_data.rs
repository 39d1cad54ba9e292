use parlour_api::common::player_data_internal_service_server::PlayerDataInternalService;
use parlour_api::common::{
    ErasePlayerRequest, ErasePlayerResponse, ExportPlayerRequest, ExportPlayerResponse,
    MergeGuestRequest, MergeGuestResponse,
};
use parlour_platform::Merge;
use parlour_platform::players::parse_id;
use tonic::Request;

use super::Reply;
use crate::Lobby;
use crate::live::Topic;
use crate::store::records;

#[tonic::async_trait]
impl PlayerDataInternalService for Lobby {
    async fn export_player(
        &self,
        request: Request<ExportPlayerRequest>,
    ) -> Reply<ExportPlayerResponse> {
        let player = parse_id(&request.get_ref().player_id)?;
        Ok(ExportPlayerResponse { json: records::export(&self.database, player).await? }.into())
    }

    async fn merge_guest(&self, request: Request<MergeGuestRequest>) -> Reply<MergeGuestResponse> {
        let merge = Merge::read(request.get_ref())?;
        let mut lock = self.lock().await?;
        lock.merge(merge).await?;
        self.unlock(lock).await?;
        self.announce(Topic::OffersOf(merge.account)).await;
        Ok(MergeGuestResponse {}.into())
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Reply<ErasePlayerResponse> {
        let player = parse_id(&request.get_ref().player_id)?;
        let mut lock = self.lock().await?;
        let concerned = lock.erase(player).await?;
        self.unlock(lock).await?;
        for other in concerned {
            self.announce(Topic::OffersOf(other)).await;
        }
        Ok(ErasePlayerResponse {}.into())
    }
}
