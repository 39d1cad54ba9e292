//! What other services ask of accounts.

use parlour_api::accounts::account_internal_service_server::AccountInternalService;
use parlour_api::accounts::contact_internal_service_server::ContactInternalService;
use parlour_api::accounts::name_internal_service_server::NameInternalService;
use parlour_api::accounts::proof_internal_service_server::ProofInternalService;
use parlour_api::accounts::*;
use parlour_platform::players::parse_id;
use parlour_platform::status::from_database;
use tonic::{Request, Response};

use super::Reply;
use crate::store::{players, revocations};
use crate::{Accounts, Error, keyring, naming};

#[tonic::async_trait]
impl AccountInternalService for Accounts {
    async fn list_signing_keys(
        &self,
        _: Request<ListSigningKeysRequest>,
    ) -> Reply<ListSigningKeysResponse> {
        let keys = keyring::trusted(&self.database, &self.signer).await.map_err(from_database)?;
        let keys =
            keys.into_iter().map(|key| SigningKey { id: key.id, public_key: key.bytes.into() });
        Ok(Response::new(ListSigningKeysResponse { keys: keys.collect() }))
    }

    async fn list_revocations(
        &self,
        request: Request<ListRevocationsRequest>,
    ) -> Reply<ListRevocationsResponse> {
        let page = revocations::list(&self.database, request.get_ref().after).await;
        page.map(Response::new).map_err(from_database)
    }
}

#[tonic::async_trait]
impl ContactInternalService for Accounts {
    async fn get_contact(&self, request: Request<GetContactRequest>) -> Reply<GetContactResponse> {
        let id = parse_id(&request.get_ref().player_id)?;
        let player = players::get(&self.database, id).await.map_err(from_database)?;
        let contact = player
            .and_then(|it| Some(GetContactResponse { email: it.email?, language: it.language }));
        Ok(Response::new(contact.ok_or(Error::PlayerNotFound)?))
    }
}

#[tonic::async_trait]
impl NameInternalService for Accounts {
    async fn find_free_name(
        &self,
        request: Request<FindFreeNameRequest>,
    ) -> Reply<FindFreeNameResponse> {
        let FindFreeNameRequest { player_id, name } = request.get_ref();
        let mut connection = self.database.acquire().await.map_err(from_database)?;
        let name =
            naming::free_name(&mut connection, parse_id(player_id)?, name, self.now()).await?;
        Ok(Response::new(FindFreeNameResponse { name }))
    }
}

#[tonic::async_trait]
impl ProofInternalService for Accounts {
    async fn confirm_email(
        &self,
        request: Request<ConfirmEmailRequest>,
    ) -> Reply<ConfirmEmailResponse> {
        let ConfirmEmailRequest { player_id, stamp } = request.get_ref();
        self.use_verify_link(parse_id(player_id)?, *stamp).await?;
        Ok(Response::new(ConfirmEmailResponse {}))
    }

    async fn replace_password(
        &self,
        request: Request<ReplacePasswordRequest>,
    ) -> Reply<ReplacePasswordResponse> {
        let ReplacePasswordRequest { player_id, stamp, password } = request.get_ref();
        self.use_reset_link(parse_id(player_id)?, *stamp, password).await?;
        Ok(Response::new(ReplacePasswordResponse {}))
    }
}
