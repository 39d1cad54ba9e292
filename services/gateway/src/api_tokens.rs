//! Exchanges API tokens for access tokens, which are all that the services know.

use std::sync::Arc;
use std::time::Duration;

use http::header::AUTHORIZATION;
use http::{HeaderValue, Request};
use parlour_api::accounts::ExchangeApiTokenRequest;
use parlour_api::accounts::api_token_internal_service_client::ApiTokenInternalServiceClient;
use parlour_platform::auth::{API_TOKEN_PREFIX, api_token};
use parlour_platform::{Caller, Service, secret};
use quick_cache::sync::Cache;
use time::OffsetDateTime;
use tonic::Status;
use tonic::body::Body;

use crate::Gateway;
use crate::slots::{Slot, SlotKind};

const CACHED_TOKENS: usize = 10_000;

/// By the API token's digest: its access token, and when to stop using that.
pub struct TokenCache(Cache<[u8; 32], (Arc<str>, OffsetDateTime)>);

impl Default for TokenCache {
    fn default() -> Self {
        Self(Cache::new(CACHED_TOKENS))
    }
}

impl Gateway {
    /// Waits until a token of either kind is revoked. For one that is no good, it waits for ever.
    pub(crate) async fn ended(&self, token: &str) -> Status {
        if !token.starts_with(API_TOKEN_PREFIX) {
            return self.context.auth.ended(token).await;
        }
        // Boxed, so that a socket does not keep room for an exchange.
        match Box::pin(self.exchange(token)).await {
            Ok(access_token) => self.context.auth.ended(&access_token).await,
            Err(_) => std::future::pending().await,
        }
    }

    /// Counts a socket against the holder of a token of either kind. One that is no good counts
    /// against nobody, and its calls are refused by the services.
    pub(crate) async fn account_slot(&self, token: &str) -> Result<Option<Slot>, Status> {
        let holder = self.holder(token).await.ok();
        holder.map(|holder| self.slots.take(SlotKind::AccountSocket(holder.id))).transpose()
    }

    async fn holder(&self, token: &str) -> Result<Caller, Status> {
        if token.starts_with(API_TOKEN_PREFIX) {
            return self.context.auth.check(&self.exchange(token).await?).await;
        }
        self.context.auth.check(token).await
    }

    async fn exchange(&self, api_token: &str) -> Result<Arc<str>, Status> {
        let (digest, now) = (secret::digest(api_token), self.context.clock.now());
        if let Some((access_token, until)) = self.token_cache.0.get(&digest)
            && now < until
            && self.context.auth.check(&access_token).await.is_ok()
        {
            return Ok(access_token);
        }
        let accounts = self.context.peers.internal(Service::Accounts);
        let request = ExchangeApiTokenRequest { secret: api_token.to_owned() };
        let answer = ApiTokenInternalServiceClient::new(accounts).exchange_api_token(request).await;
        let answer = answer?.into_inner();
        let access_token = Arc::<str>::from(answer.access_token);
        let until = now + Duration::from_secs(answer.reuse_seconds.into());
        self.token_cache.0.insert(digest, (Arc::clone(&access_token), until));
        Ok(access_token)
    }

    pub(crate) async fn swap_token(&self, request: &mut Request<Body>) -> Result<(), Status> {
        let Some(header) = request.headers_mut().get_mut(AUTHORIZATION) else { return Ok(()) };
        let Some(secret) = api_token(header) else { return Ok(()) };
        let bearer = format!("Bearer {}", self.exchange(secret).await?);
        *header = HeaderValue::try_from(bearer)
            .map_err(|_| Status::internal("the accounts service sent a malformed token"))?;
        Ok(())
    }
}
