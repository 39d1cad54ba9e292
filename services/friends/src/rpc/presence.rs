use futures_util::{StreamExt, stream};
use parlour_api::friends::presence_service_server::PresenceService;
use parlour_api::friends::{
    ListOnlineRequest, ListOnlineResponse, StayOnlineRequest, StayOnlineResponse,
};
use parlour_platform::paging::Page;
use tonic::Request;

use super::{Reply, Updates};
use crate::Friends;
use crate::store::presence;

#[tonic::async_trait]
impl PresenceService for Friends {
    type StayOnlineStream = Updates<StayOnlineResponse>;

    async fn stay_online(
        &self,
        request: Request<StayOnlineRequest>,
    ) -> Reply<Self::StayOnlineStream> {
        let me = self.context.auth.caller(&request).await?;
        let guard = self.arrive(me.id).await?;
        let until_dropped = stream::once(async move {
            let _guard = guard;
            std::future::pending().await
        });
        Ok(stream::iter([Ok(StayOnlineResponse {})]).chain(until_dropped).boxed().into())
    }

    async fn list_online(&self, request: Request<ListOnlineRequest>) -> Reply<ListOnlineResponse> {
        let me = self.context.auth.caller(&request).await?;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut ids = presence::visible_to(&self.database, me.id, page).await?;
        let next_page_token = page.cut_ranks(&mut ids);
        let mut found = self.context.players.find(ids.clone()).await?;
        let players = ids.iter().filter_map(|id| found.remove(id)).collect();
        Ok(ListOnlineResponse { players, next_page_token }.into())
    }
}
