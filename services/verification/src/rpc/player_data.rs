//! `PlayerDataInternalService`

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalService;
use parlour_api::common::*;
use parlour_platform::Merge;
use parlour_platform::players::parse_id;
use parlour_platform::status::from_database;
use tonic::{Request, Response, Status};

use super::Reply;
use crate::transport::Transport;
use crate::{Verification, store};

#[tonic::async_trait]
impl PlayerDataInternalService for Verification {
    async fn export_player(
        &self,
        request: Request<ExportPlayerRequest>,
    ) -> Reply<ExportPlayerResponse> {
        let json = store::export(&self.database, parse_id(&request.get_ref().player_id)?).await;
        Ok(Response::new(ExportPlayerResponse { json: json.map_err(from_database)? }))
    }

    async fn merge_guest(&self, request: Request<MergeGuestRequest>) -> Reply<MergeGuestResponse> {
        store::merge(&self.database, Merge::read(request.get_ref())?)
            .await
            .map_err(from_database)?;
        Ok(MergeGuestResponse {}.into())
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Reply<ErasePlayerResponse> {
        let player = parse_id(&request.get_ref().player_id)?;
        store::erase(&self.database, player).await.map_err(from_database)?;
        if let Transport::Folder(folder) = &self.transport {
            let failed = |error| Status::internal(format!("can't delete a mail file: {error}"));
            folder.erase(player).await.map_err(failed)?;
        }
        Ok(Response::new(ErasePlayerResponse {}))
    }
}
