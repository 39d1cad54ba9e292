//! Exchanges API tokens for access tokens, which are all that the services know.

use std::time::Duration;

use parlour_api::accounts::ExchangeApiTokenRequest;
use parlour_api::accounts::api_token_internal_service_client::ApiTokenInternalServiceClient;
use parlour_platform::auth::Bearer;
use parlour_platform::{Service, secret};
use quick_cache::sync::Cache;
use time::OffsetDateTime;
use tonic::Status;

use crate::Gateway;
use crate::slots::{Slot, SlotKind};

const CACHED_TOKENS: usize = 10_000;

/// By the API token's digest: its access token, and when to stop using that.
pub struct TokenCache(Cache<[u8; 32], (Bearer, OffsetDateTime)>);

impl Default for TokenCache {
    fn default() -> Self {
        Self(Cache::new(CACHED_TOKENS))
    }
}

impl Gateway {
    /// Waits until a token of either kind is revoked. For one that is no good, it waits for ever.
    pub(crate) async fn ended(&self, bearer: Bearer) -> Status {
        // Boxed, so that a socket does not keep room for an exchange.
        match Box::pin(self.access_token(bearer)).await {
            Ok(access_token) => self.context.auth.ended(&access_token).await,
            Err(_) => std::future::pending().await,
        }
    }

    /// Counts a socket against the holder of a token of either kind. One that is no good counts
    /// against nobody, and its calls are refused by the services.
    pub(crate) async fn account_slot(&self, bearer: Bearer) -> Result<Option<Slot>, Status> {
        let Ok(access_token) = self.access_token(bearer).await else { return Ok(None) };
        let holder = self.context.auth.check(&access_token).await.ok();
        holder.map(|holder| self.slots.take(SlotKind::AccountSocket(holder.id))).transpose()
    }

    /// The access token that a token of either kind stands for.
    pub(crate) async fn access_token(&self, bearer: Bearer) -> Result<Bearer, Status> {
        let Some(api_token) = bearer.api_token() else { return Ok(bearer) };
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
        let access_token = Bearer::new(&answer.access_token)
            .ok_or_else(|| Status::internal("the accounts service sent a malformed token"))?;
        let until = now + Duration::from_secs(answer.reuse_seconds.into());
        self.token_cache.0.insert(digest, (access_token.clone(), until));
        Ok(access_token)
    }
}
