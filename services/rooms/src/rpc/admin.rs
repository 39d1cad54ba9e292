use parlour_api::rooms::room_admin_service_server::RoomAdminService;
use parlour_api::rooms::{
    CloseRoomRequest, CloseRoomResponse, GetPlayFiguresRequest, GetPlayFiguresResponse,
    ListRoomsRequest, ListRoomsResponse, RebuildStatisticsRequest, RebuildStatisticsResponse,
    RemoveBestRunRequest, RemoveBestRunResponse,
};
use parlour_platform::figures::Period;
use parlour_platform::players::parse_id;
use parlour_table::AdminCommand;
use parlour_wire as wire;
use tonic::Request;

use super::{Answer, Rooms};
use crate::error::Error;
use crate::store::Selection;

#[tonic::async_trait]
impl RoomAdminService for Rooms {
    async fn get_play_figures(
        &self,
        request: Request<GetPlayFiguresRequest>,
    ) -> Answer<GetPlayFiguresResponse> {
        self.auth.admin(&request).await?;
        let period = Period::read(request.get_ref().period, &self.clock)?;
        Ok(self.statistics.figures(period).await.map_err(Error::from)?.into())
    }

    async fn list_rooms(&self, request: Request<ListRoomsRequest>) -> Answer<ListRoomsResponse> {
        self.auth.admin(&request).await?;
        let ListRoomsRequest { page_size, page_token } = request.into_inner();
        let (rooms, next_page_token) =
            self.summaries(Selection::All, page_size, &page_token).await?;
        Ok(ListRoomsResponse { rooms, next_page_token }.into())
    }

    async fn close_room(&self, request: Request<CloseRoomRequest>) -> Answer<CloseRoomResponse> {
        self.auth.admin(&request).await?;
        self.router
            .administer(wire::room_id(&request.get_ref().room_id)?, AdminCommand::Close)
            .await?;
        Ok(CloseRoomResponse {}.into())
    }

    async fn remove_best_run(
        &self,
        request: Request<RemoveBestRunRequest>,
    ) -> Answer<RemoveBestRunResponse> {
        self.auth.admin(&request).await?;
        let RemoveBestRunRequest { game, variant, day, player_id, elapsed_ms } = request.get_ref();
        let (contest, player) = (self.contest(game, variant, day)?, parse_id(player_id)?);
        self.runs.remove(&contest, player, elapsed_ms.cast_signed()).await.map_err(Error::from)?;
        Ok(RemoveBestRunResponse {}.into())
    }

    async fn rebuild_statistics(
        &self,
        request: Request<RebuildStatisticsRequest>,
    ) -> Answer<RebuildStatisticsResponse> {
        self.auth.admin(&request).await?;
        let matches = self.statistics.rebuild().await.map_err(Error::from)?;
        Ok(RebuildStatisticsResponse { matches }.into())
    }
}
