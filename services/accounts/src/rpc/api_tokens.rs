//! `ApiTokenService` and `ApiTokenInternalService`

use parlour_api::accounts::api_token_internal_service_server::ApiTokenInternalService;
use parlour_api::accounts::api_token_service_server::ApiTokenService;
use parlour_api::accounts::*;
use parlour_platform::paging::Page;
use parlour_platform::status::from_database;
use parlour_platform::{RequestId, secret};
use tonic::{Request, Response};

use super::{Reply, wire};
use crate::store::api_tokens;
use crate::{Accounts, Error};

#[tonic::async_trait]
impl ApiTokenService for Accounts {
    async fn create_api_token(
        &self,
        request: Request<CreateApiTokenRequest>,
    ) -> Reply<CreateApiTokenResponse> {
        let caller = self.context.auth.member(&request).await?;
        let request = request.get_ref();
        let request_id = RequestId::read(&request.request_id, secret::random_id)?;
        let (token, secret) = self.add_api_token(&caller, request_id, request).await?;
        Ok(Response::new(CreateApiTokenResponse { token: Some(wire::api_token(token)), secret }))
    }

    async fn list_api_tokens(
        &self,
        request: Request<ListApiTokensRequest>,
    ) -> Reply<ListApiTokensResponse> {
        let caller = self.context.auth.member(&request).await?;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let found =
            api_tokens::of_player(&self.database, caller.id).await.map_err(from_database)?;
        let mut tokens = found.into_iter().map(wire::api_token).collect();
        let next_page_token = page.take(&mut tokens);
        Ok(Response::new(ListApiTokensResponse { tokens, next_page_token }))
    }

    async fn revoke_api_token(
        &self,
        request: Request<RevokeApiTokenRequest>,
    ) -> Reply<RevokeApiTokenResponse> {
        let caller = self.context.auth.member(&request).await?;
        let id = request.get_ref().id.trim().parse().map_err(|_| Error::BadApiTokenId)?;
        self.remove_api_token(&caller, id).await?;
        Ok(Response::new(RevokeApiTokenResponse {}))
    }
}

#[tonic::async_trait]
impl ApiTokenInternalService for Accounts {
    async fn exchange_api_token(
        &self,
        request: Request<ExchangeApiTokenRequest>,
    ) -> Reply<ExchangeApiTokenResponse> {
        let (access_token, reuse) = self.exchange(&request.get_ref().secret).await?;
        let reuse_seconds = reuse.as_secs() as u32;
        Ok(Response::new(ExchangeApiTokenResponse { access_token, reuse_seconds }))
    }
}
