//! Who is calling. The accounts service signs tokens, and every service checks them itself.
//!
//! ```
//! use std::time::Duration;
//! use parlour_platform::auth::{Authenticator, Caller, Signer};
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//!
//! let signer = Signer::generate();
//! let ada = Caller::guest(parlour_platform::secret::random_id(), "Ada".into());
//! let token = signer.sign(&ada, Duration::from_secs(60));
//!
//! let mut request = tonic::Request::new(());
//! request.metadata_mut().insert("authorization", format!("Bearer {token}").parse()?);
//! assert_eq!(Authenticator::trusting([signer.public_key()]).caller(&request).await?, ada);
//! # Ok(()) }
//! ```

mod keys;
mod token;

use std::sync::Arc;

use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use tonic::{Code, Request, Status};
use uuid::Uuid;

use self::keys::Keys;
use self::token::Claims;
pub use self::token::{PublicKey, Signer};
use crate::{Peers, Service, secret, status};

const CACHED_TOKENS: usize = 50_000;
const MAX_TOKEN_BYTES: usize = 2048;

/// The player behind a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    /// The player's id, which never changes.
    pub id: Uuid,
    /// The player's name when the token was made.
    pub name: String,
    /// The player's rights when the token was made.
    pub standing: Standing,
}

/// What a player may do. Each standing includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// A guest, or an account whose address is not verified yet.
    Guest,
    /// A verified account.
    Member,
    /// A verified account that runs the site.
    Admin,
}

impl Caller {
    /// A caller with a guest's rights.
    pub fn guest(id: Uuid, name: String) -> Self {
        Self { id, name, standing: Standing::Guest }
    }
}

/// Checks the `authorization: Bearer TOKEN` of calls. Clones share their caches.
#[derive(Clone)]
pub struct Authenticator {
    keys: Arc<Keys>,
    /// By the token's digest. Checking a signature costs as much as the rest of a move.
    verified: Arc<Cache<[u8; 32], Arc<Verified>>>,
}

struct Verified {
    claims: Claims,
    key: PublicKey,
}

impl Authenticator {
    /// Trusts the keys that the accounts service lists, and keeps them while it is down.
    pub fn new(peers: &Peers) -> Self {
        Self::with_keys(Keys::new(Vec::new(), Some(peers.internal(Service::Accounts))))
    }

    /// Trusts these keys and asks nobody for more.
    pub fn trusting(keys: impl IntoIterator<Item = PublicKey>) -> Self {
        Self::with_keys(Keys::new(keys.into_iter().collect(), None))
    }

    fn with_keys(keys: Keys) -> Self {
        Self { keys: Arc::new(keys), verified: Arc::new(Cache::new(CACHED_TOKENS)) }
    }

    /// The caller. A missing, forged or expired token is `UNAUTHENTICATED` with the reason
    /// `BAD_TOKEN`; one whose key can't be fetched just now is `UNAVAILABLE`.
    pub async fn caller<T>(&self, request: &Request<T>) -> Result<Caller, Status> {
        let caller = self.optional_caller(request).await?;
        caller.ok_or_else(|| bad_token("this call needs `authorization: Bearer TOKEN`"))
    }

    /// The caller, who must have a verified account: `PERMISSION_DENIED` and `ACCOUNT_NEEDED`.
    pub async fn member<T>(&self, request: &Request<T>) -> Result<Caller, Status> {
        let caller = Some(self.caller(request).await?).filter(|c| c.standing >= Standing::Member);
        let message = "this needs an account with a verified email address";
        caller.ok_or_else(|| status::refusal(Code::PermissionDenied, "ACCOUNT_NEEDED", message))
    }

    /// The caller, who must be an admin: `PERMISSION_DENIED` and `NOT_ADMIN`.
    pub async fn admin<T>(&self, request: &Request<T>) -> Result<Caller, Status> {
        let caller = Some(self.caller(request).await?).filter(|c| c.standing == Standing::Admin);
        caller.ok_or_else(|| {
            status::refusal(Code::PermissionDenied, "NOT_ADMIN", "this is for admins")
        })
    }

    /// The caller, or `None` if the request has no token. A bad token is still refused.
    pub async fn optional_caller<T>(&self, request: &Request<T>) -> Result<Option<Caller>, Status> {
        let Some(header) = request.metadata().get("authorization") else { return Ok(None) };
        let token = (header.to_str().ok().and_then(bearer_token))
            .ok_or_else(|| bad_token("the authorization must have the form `Bearer TOKEN`"))?;
        let verified = self.verify(token).await?;
        if verified.claims.have_expired() {
            return Err(bad_token("the token has expired"));
        }
        Ok(Some(verified.claims.caller()))
    }

    async fn verify(&self, token: &str) -> Result<Arc<Verified>, Status> {
        let digest = secret::digest(token);
        if let Some(cached) = self.verified.get(&digest)
            && self.keys.trusts(&cached.key)
        {
            return Ok(cached);
        }
        let not_ours = || bad_token("the token was not made by this server");
        let key_id = token::key_id(token).ok_or_else(not_ours)?;
        let key = self.keys.find(&key_id).await?.ok_or_else(not_ours)?;
        let verified = Arc::new(Verified { claims: key.verify(token).ok_or_else(not_ours)?, key });
        self.verified.insert(digest, Arc::clone(&verified));
        Ok(verified)
    }
}

fn bearer_token(header: &str) -> Option<&str> {
    let (scheme, token) = header.split_once(' ')?;
    (scheme.eq_ignore_ascii_case("bearer") && token.len() <= MAX_TOKEN_BYTES).then(|| token.trim())
}

/// The refusal of any token that is no good.
pub fn bad_token(message: &str) -> Status {
    status::refusal(Code::Unauthenticated, "BAD_TOKEN", message)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn a_signature_is_checked_once() {
        let signer = Signer::generate();
        let auth = Authenticator::trusting([signer.public_key()]);
        let token = signer.sign(&Caller::guest(Uuid::nil(), "Ada".into()), Duration::MAX);
        let first = auth.verify(&token).await.unwrap();
        assert!(Arc::ptr_eq(&first, &auth.clone().verify(&token).await.unwrap()));
    }
}
