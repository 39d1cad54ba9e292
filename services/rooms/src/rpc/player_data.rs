use parlour_api::common::player_data_internal_service_server::PlayerDataInternalService;
use parlour_api::common::{
    ErasePlayerRequest, ErasePlayerResponse, ExportPlayerRequest, ExportPlayerResponse,
    MergeGuestRequest, MergeGuestResponse,
};
use parlour_platform::Merge;
use parlour_platform::players::parse_id;
use serde_json::{Value, json};
use time::format_description::well_known::Rfc3339;
use tonic::Request;
use uuid::Uuid;

use super::{Answer, Rooms};
use crate::error::Error;

/// Keeps an export within the contract's size.
const EXPORTED_MATCHES: i64 = 100_000;
/// So does this. Older matches go without their variants, which their replays have.
const EXPORTED_VARIANT_BYTES: usize = 1 << 20;

#[tonic::async_trait]
impl PlayerDataInternalService for Rooms {
    async fn export_player(
        &self,
        request: Request<ExportPlayerRequest>,
    ) -> Answer<ExportPlayerResponse> {
        let export = self.export(parse_id(&request.get_ref().player_id)?).await;
        Ok(ExportPlayerResponse { json: export.map_err(Error::from)?.to_string() }.into())
    }

    async fn merge_guest(&self, request: Request<MergeGuestRequest>) -> Answer<MergeGuestResponse> {
        let Merge { guest, account } = Merge::read(request.get_ref())?;
        self.merge(guest, account).await?;
        Ok(MergeGuestResponse {}.into())
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Answer<ErasePlayerResponse> {
        self.erase(parse_id(&request.get_ref().player_id)?).await?;
        Ok(ErasePlayerResponse {}.into())
    }
}

impl Rooms {
    async fn export(&self, player: Uuid) -> sqlx::Result<Value> {
        let rooms = self.store.naming(player).await?.into_iter().map(|room| {
            let people = room.seats.iter().filter_map(|seat| seat.person());
            let names: Vec<_> = people.filter(|p| p.player == player).map(|p| &p.name).collect();
            json!({"code": room.code, "game": room.game, "your_names": names})
        });
        let past = self.statistics.past_matches(player, None, None, EXPORTED_MATCHES).await?;
        let mut variant_bytes = 0;
        let matches = past.into_iter().map(|past| {
            variant_bytes += past.variant.len();
            json!({
                "replay": format!("/matches/{}", past.match_id),
                "ended_at": past.ended_at.format(&Rfc3339).ok(),
                "game": past.game,
                "variant": (variant_bytes <= EXPORTED_VARIANT_BYTES).then_some(past.variant),
                "verdict": past.verdict,
                "rating_change": past.rating_change,
            })
        });
        Ok(json!({
            "rooms": rooms.collect::<Vec<_>>(),
            "matches": matches.collect::<Vec<_>>(),
            "names_at_shared_screens": self.store.seat_names_of(player).await?,
            "runs": self.runs.export(player).await?,
            "ratings": self.statistics.ratings_of(player).await?,
        }))
    }
}
