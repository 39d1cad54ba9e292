use parlour_api::experiments::variant_service_server::VariantService;
use parlour_api::experiments::{
    DeleteVariantRequest, DeleteVariantResponse, ListVariantsRequest, ListVariantsResponse,
    SaveVariantRequest, SaveVariantResponse,
};
use parlour_platform::paging::Page;
use parlour_platform::status::inside;
use parlour_wire::lab::{canonical, to_delete};
use tonic::Request;

use super::{Lab, Reply};

#[tonic::async_trait]
impl VariantService for Lab {
    async fn save_variant(
        &self,
        request: Request<SaveVariantRequest>,
    ) -> Reply<SaveVariantResponse> {
        let owner = self.context.auth.caller(&request).await?.id;
        let asked = request.into_inner().variant.unwrap_or_default();
        let game = asked.game.clone();
        let saved = self.check(owner, &game, |catalog| canonical(catalog, asked)).await;
        let saved = saved.map_err(inside("variant"))?;
        self.store.save_variant(owner, &saved).await?;
        Ok(SaveVariantResponse { variant: Some(saved) }.into())
    }

    async fn list_variants(
        &self,
        request: Request<ListVariantsRequest>,
    ) -> Reply<ListVariantsResponse> {
        let owner = self.context.auth.caller(&request).await?.id;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut variants = self.store.variants(owner).await?;
        let next_page_token = page.take(&mut variants);
        Ok(ListVariantsResponse { variants, next_page_token }.into())
    }

    async fn delete_variant(
        &self,
        request: Request<DeleteVariantRequest>,
    ) -> Reply<DeleteVariantResponse> {
        let owner = self.context.auth.caller(&request).await?.id;
        self.store.delete_variant(owner, &to_delete(&self.catalog, request.into_inner())?).await?;
        Ok(DeleteVariantResponse {}.into())
    }
}
