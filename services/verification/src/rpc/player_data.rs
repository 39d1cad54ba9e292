//! `PlayerDataInternalService`

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalService;
use parlour_api::common::*;
use parlour_platform::players::parse_id;
use parlour_platform::status::from_database;
use tonic::{Request, Response};

use super::Reply;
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

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Reply<ErasePlayerResponse> {
        let erased = store::erase(&self.database, parse_id(&request.get_ref().player_id)?).await;
        erased.map(|()| Response::new(ErasePlayerResponse {})).map_err(from_database)
    }
}
