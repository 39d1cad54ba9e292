use parlour_api::friends::friend_admin_service_server::FriendAdminService;
use parlour_api::friends::{CountBlocksRequest, CountBlocksResponse, PlayerBlocks};
use parlour_platform::figures::Period;
use parlour_platform::paging::Page;
use tonic::Request;

use super::Reply;
use crate::Friends;
use crate::store::blocks;

#[tonic::async_trait]
impl FriendAdminService for Friends {
    async fn count_blocks(
        &self,
        request: Request<CountBlocksRequest>,
    ) -> Reply<CountBlocksResponse> {
        self.context.auth.admin(&request).await?;
        let CountBlocksRequest { period, page_size, page_token } = request.into_inner();
        let period = Period::read(period, &self.context.clock)?;
        let page = Page::read(page_size, &page_token)?;
        let mut counts = blocks::count(&self.database, period, page).await?;
        let next_page_token = page.cut_ranks(&mut counts);

        let ids: Vec<_> = counts.iter().map(|count| count.0).collect();
        let mut found = self.context.players.find(ids).await?;
        let players = counts.into_iter().filter_map(|(id, made, received)| {
            let player = Some(found.remove(&id)?);
            Some(PlayerBlocks { player, made: made as u32, received: received as u32 })
        });
        Ok(CountBlocksResponse { players: players.collect(), next_page_token }.into())
    }
}
