use parlour_api::lobby::lobby_admin_service_server::LobbyAdminService;
use parlour_api::lobby::{
    CountIgnoresRequest, CountIgnoresResponse, GetWaitingTimesRequest, GetWaitingTimesResponse,
    Ignores, PlayerIgnores,
};
use parlour_platform::figures::Period;
use parlour_platform::paging::Page;
use tonic::Request;

use super::Reply;
use crate::Lobby;
use crate::store::records::{self, IgnoreCounts};

#[tonic::async_trait]
impl LobbyAdminService for Lobby {
    async fn get_waiting_times(
        &self,
        request: Request<GetWaitingTimesRequest>,
    ) -> Reply<GetWaitingTimesResponse> {
        self.context.auth.admin(&request).await?;
        let period = Period::read(request.into_inner().period, &self.context.clock)?;
        let [matched, gave_up] = records::waits(&self.database, period).await?.map(Some);
        Ok(GetWaitingTimesResponse { matched, gave_up }.into())
    }

    async fn count_ignores(
        &self,
        request: Request<CountIgnoresRequest>,
    ) -> Reply<CountIgnoresResponse> {
        self.context.auth.admin(&request).await?;
        let CountIgnoresRequest { period, page_size, page_token } = request.into_inner();
        let period = Period::read(period, &self.context.clock)?;
        let page = Page::read(page_size, &page_token)?;
        let mut rows = records::ignores(&self.database, period, page).await?;
        let next_page_token = page.cut_ranks(&mut rows);
        let names = self.context.players.names(rows.iter().map(|row| row.0).collect()).await?;
        let players = rows.iter().map(|&(id, made, received)| PlayerIgnores {
            player: Some(names.player(id)),
            made: Some(ignores(made)),
            received: Some(ignores(received)),
        });
        Ok(CountIgnoresResponse { players: players.collect(), next_page_token }.into())
    }
}

fn ignores(tally: IgnoreCounts) -> Ignores {
    let [invitations_declined, invitations_unanswered, challenges_declined, challenges_unanswered] =
        tally.map(|count| count as u32);
    Ignores {
        invitations_declined,
        invitations_unanswered,
        challenges_declined,
        challenges_unanswered,
    }
}
