use parlour_api::lobby::lobby_admin_service_server::LobbyAdminService;
use parlour_api::lobby::{
    CountIgnoresRequest, CountIgnoresResponse, GetWaitingTimesRequest, GetWaitingTimesResponse,
    Ignores, PlayerIgnores,
};
use parlour_platform::figures::Period;
use tonic::Request;

use super::Reply;
use crate::Lobby;
use crate::store::records::{self, Tally};

const MAX_PLAYERS: usize = 1000;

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
        let period = Period::read(request.into_inner().period, &self.context.clock)?;
        let rows = records::ignores(&self.database, period, MAX_PLAYERS + 1).await?;
        let names = self.names(rows.iter().map(|row| row.0).collect()).await?;
        let players = rows.iter().take(MAX_PLAYERS).map(|&(id, made, received)| PlayerIgnores {
            player: names.player(id),
            made: Some(ignores(made)),
            received: Some(ignores(received)),
        });
        let truncated = rows.len() > MAX_PLAYERS;
        Ok(CountIgnoresResponse { players: players.collect(), truncated }.into())
    }
}

fn ignores(tally: Tally) -> Ignores {
    let [invitations_declined, invitations_unanswered, challenges_declined, challenges_unanswered] =
        tally.map(|count| count as u32);
    Ignores {
        invitations_declined,
        invitations_unanswered,
        challenges_declined,
        challenges_unanswered,
    }
}
