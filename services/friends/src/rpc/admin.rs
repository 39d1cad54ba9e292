use parlour_api::friends::friend_admin_service_server::FriendAdminService;
use parlour_api::friends::{CountBlocksRequest, CountBlocksResponse, PlayerBlocks};
use parlour_platform::figures::Period;
use tonic::Request;

use super::Answer;
use crate::Friends;
use crate::store::blocks;

const MAX_PLAYERS: usize = 1000;

#[tonic::async_trait]
impl FriendAdminService for Friends {
    async fn count_blocks(
        &self,
        request: Request<CountBlocksRequest>,
    ) -> Answer<CountBlocksResponse> {
        self.context.auth.admin(&request).await?;
        let period = Period::read(request.into_inner().period, &self.context.clock)?;
        let mut counts = blocks::count(&self.database, period, MAX_PLAYERS + 1).await?;
        let truncated = counts.len() > MAX_PLAYERS;
        counts.truncate(MAX_PLAYERS);

        let ids: Vec<_> = counts.iter().map(|count| count.0).collect();
        let mut found = self.context.players.find(ids).await?;
        let players = counts.into_iter().filter_map(|(id, made, received)| {
            let player = Some(found.remove(&id)?);
            Some(PlayerBlocks { player, made: made as u32, received: received as u32 })
        });
        Ok(CountBlocksResponse { players: players.collect(), truncated }.into())
    }
}
