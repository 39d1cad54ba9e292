use parlour_api::lobby::lobby_service_server::LobbyService;
use parlour_api::lobby::*;
use parlour_platform::players::{parse_id, parse_ids};
use parlour_platform::status::inside;
use tonic::Request;
use uuid::Uuid;

use super::Reply;
use crate::error::Error;
use crate::live::{Topic, Updates};
use crate::store::Answer;
use crate::store::challenges::State;
use crate::{Lobby, wire};

#[tonic::async_trait]
impl LobbyService for Lobby {
    async fn enter_lobby(&self, request: Request<EnterLobbyRequest>) -> Reply<EnterLobbyResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let EnterLobbyRequest { queue, quick_match } = request.into_inner();
        let queue = self
            .enter(me, queue.unwrap_or_default(), quick_match)
            .await
            .map_err(inside("queue"))?;
        Ok(EnterLobbyResponse { queue: Some(wire::queue(&queue)) }.into())
    }

    async fn leave_lobby(&self, request: Request<LeaveLobbyRequest>) -> Reply<LeaveLobbyResponse> {
        self.leave(self.context.auth.caller(&request).await?.id).await?;
        Ok(LeaveLobbyResponse {}.into())
    }

    async fn get_lobby(&self, request: Request<GetLobbyRequest>) -> Reply<GetLobbyResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        self.renew_place(me).await?;
        Ok(GetLobbyResponse { lobby: Some(self.clone().read_places(me).await?) }.into())
    }

    type WatchLobbyStream = Updates<WatchLobbyResponse>;

    async fn watch_lobby(
        &self,
        request: Request<WatchLobbyRequest>,
    ) -> Reply<Self::WatchLobbyStream> {
        Ok(self.watch_places(self.context.auth.caller(&request).await?.id).into())
    }

    async fn send_challenge(
        &self,
        request: Request<SendChallengeRequest>,
    ) -> Reply<SendChallengeResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let challenge = self.challenge(me, parse_ids(&request.get_ref().player_ids)?).await?;
        Ok(SendChallengeResponse { challenge: Some(self.show_challenge(me, challenge).await?) }
            .into())
    }

    async fn accept_challenge(
        &self,
        request: Request<AcceptChallengeRequest>,
    ) -> Reply<AcceptChallengeResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let id = offer_id(&request.get_ref().challenge_id, "challenge")?;
        let challenge = self.show_challenge(me, self.accept(me, id).await?).await?;
        Ok(AcceptChallengeResponse { challenge: Some(challenge) }.into())
    }

    async fn decline_challenge(
        &self,
        request: Request<DeclineChallengeRequest>,
    ) -> Reply<DeclineChallengeResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let id = offer_id(&request.get_ref().challenge_id, "challenge")?;
        let challenge =
            self.show_challenge(me, self.decline_or_cancel(me, id, State::Declined).await?).await?;
        Ok(DeclineChallengeResponse { challenge: Some(challenge) }.into())
    }

    async fn cancel_challenge(
        &self,
        request: Request<CancelChallengeRequest>,
    ) -> Reply<CancelChallengeResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let id = offer_id(&request.get_ref().challenge_id, "challenge")?;
        let challenge = self
            .show_challenge(me, self.decline_or_cancel(me, id, State::Cancelled).await?)
            .await?;
        Ok(CancelChallengeResponse { challenge: Some(challenge) }.into())
    }

    async fn send_invitation(
        &self,
        request: Request<SendInvitationRequest>,
    ) -> Reply<SendInvitationResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let SendInvitationRequest { room_id, player_id } = request.get_ref();
        let room = Uuid::try_parse(room_id).map_err(|_| Error::NotAtTable)?;
        let invitation = self.invite(me, room, parse_id(player_id)?).await?;
        Ok(SendInvitationResponse { invitation: Some(self.show_invitation(me, invitation).await?) }
            .into())
    }

    async fn accept_invitation(
        &self,
        request: Request<AcceptInvitationRequest>,
    ) -> Reply<AcceptInvitationResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let id = offer_id(&request.get_ref().invitation_id, "invitation")?;
        let invitation = self
            .show_invitation(me, self.answer_invitation(me, id, Answer::Accepted).await?)
            .await?;
        Ok(AcceptInvitationResponse { invitation: Some(invitation) }.into())
    }

    async fn decline_invitation(
        &self,
        request: Request<DeclineInvitationRequest>,
    ) -> Reply<DeclineInvitationResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let id = offer_id(&request.get_ref().invitation_id, "invitation")?;
        let invitation = self
            .show_invitation(me, self.answer_invitation(me, id, Answer::Declined).await?)
            .await?;
        Ok(DeclineInvitationResponse { invitation: Some(invitation) }.into())
    }

    async fn get_offers(&self, request: Request<GetOffersRequest>) -> Reply<GetOffersResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        self.renew_place(me).await?;
        Ok(GetOffersResponse { offers: Some(self.clone().show_offers(me).await?) }.into())
    }

    type WatchOffersStream = Updates<WatchOffersResponse>;

    async fn watch_offers(
        &self,
        request: Request<WatchOffersRequest>,
    ) -> Reply<Self::WatchOffersStream> {
        let me = self.context.auth.caller(&request).await?.id;
        Ok(self.follow(Topic::OffersOf(me), move |lobby| lobby.show_offers(me)).into())
    }
}

fn offer_id(text: &str, what: &'static str) -> Result<Uuid, Error> {
    Uuid::try_parse(text).map_err(|_| Error::NotFound(what))
}
