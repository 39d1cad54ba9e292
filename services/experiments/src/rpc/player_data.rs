use parlour_api::common::player_data_internal_service_server::PlayerDataInternalService;
use parlour_api::common::{
    ErasePlayerRequest, ErasePlayerResponse, ExportPlayerRequest, ExportPlayerResponse,
    MergeGuestRequest, MergeGuestResponse,
};
use parlour_platform::Merge;
use parlour_platform::players::parse_id;
use serde_json::{Value, json};
use tonic::Request;

use super::{Lab, Reply};
use crate::store::Filter;

/// Keeps an export within the contract's size. Each result is at its experiment's page.
const EXPORTED_EXPERIMENTS: i64 = 2000;

#[tonic::async_trait]
impl PlayerDataInternalService for Lab {
    async fn export_player(
        &self,
        request: Request<ExportPlayerRequest>,
    ) -> Reply<ExportPlayerResponse> {
        let owner = parse_id(&request.get_ref().player_id)?;
        let experiments = self.store.owned_by(owner, Filter::default(), None, EXPORTED_EXPERIMENTS);
        let experiments = experiments.await?.into_iter().map(|one| {
            let page = format!("/lab/{}", one.id);
            json!({"page": page, "name": one.name, "spec": one.spec, "status": one.status})
        });
        let variants = self.store.variants(owner).await?.into_iter();
        let variants =
            variants.map(|one| json!({"game": one.game, "name": one.name, "variant": one.variant}));
        let reviews = self.store.reviewed_for(owner, EXPORTED_EXPERIMENTS).await?.into_iter();
        let reviews = reviews.map(|id| json!({"page": format!("/matches/{id}")}));
        let export = json!({
            "experiments": experiments.collect::<Value>(),
            "reviews": reviews.collect::<Value>(),
            "variants": variants.collect::<Value>(),
        });
        Ok(ExportPlayerResponse { json: export.to_string() }.into())
    }

    async fn merge_guest(&self, request: Request<MergeGuestRequest>) -> Reply<MergeGuestResponse> {
        self.store.merge(Merge::read(request.get_ref())?).await?;
        Ok(MergeGuestResponse {}.into())
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Reply<ErasePlayerResponse> {
        self.store.erase(parse_id(&request.get_ref().player_id)?).await?;
        Ok(ErasePlayerResponse {}.into())
    }
}
