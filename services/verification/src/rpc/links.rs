//! `VerificationService`
//!
//! Using a link raises its account's stamp, so a second use fails even if it races the first.

use parlour_api::accounts::proof_internal_service_client::ProofInternalServiceClient;
use parlour_api::accounts::{ConfirmEmailRequest, ReplacePasswordRequest};
use parlour_api::verification::verification_service_server::VerificationService;
use parlour_api::verification::*;
use parlour_platform::{Channel, Service};
use tonic::{Request, Response};

use super::Reply;
use crate::Verification;
use crate::error::Error;
use crate::mail::Purpose;
use crate::store::links;

impl Verification {
    async fn read_link(&self, token: &str, purpose: Purpose) -> Result<(String, u32), Error> {
        let now = self.context.clock.now();
        let found = links::find(&self.database, token.trim(), purpose, now).await?;
        found.map(|(player, stamp)| (player.to_string(), stamp)).ok_or(Error::BadLink)
    }

    fn accounts(&self) -> ProofInternalServiceClient<Channel> {
        ProofInternalServiceClient::new(self.context.peers.internal(Service::Accounts))
    }
}

#[tonic::async_trait]
impl VerificationService for Verification {
    async fn verify_email(
        &self,
        request: Request<VerifyEmailRequest>,
    ) -> Reply<VerifyEmailResponse> {
        let (player_id, stamp) = self.read_link(&request.get_ref().token, Purpose::Verify).await?;
        self.accounts().confirm_email(ConfirmEmailRequest { player_id, stamp }).await?;
        Ok(Response::new(VerifyEmailResponse {}))
    }

    async fn reset_password(
        &self,
        request: Request<ResetPasswordRequest>,
    ) -> Reply<ResetPasswordResponse> {
        let ResetPasswordRequest { token, password } = request.into_inner();
        let (player_id, stamp) = self.read_link(&token, Purpose::Reset).await?;
        let request = ReplacePasswordRequest { player_id, stamp, password };
        self.accounts().replace_password(request).await?;
        Ok(Response::new(ResetPasswordResponse {}))
    }
}
