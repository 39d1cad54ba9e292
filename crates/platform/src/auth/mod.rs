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

mod bearer;
mod keys;
mod revocations;
mod scopes;
mod token;

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use tokio::time::{sleep, timeout};
use tonic::{Code, Request, Response, Status};
use uuid::Uuid;

pub use self::bearer::{API_TOKEN_PREFIX, Bearer};
use self::keys::Keys;
pub use self::revocations::REVOCATION_MEMORY;
use self::revocations::{Revocations, Revoked};
pub use self::scopes::Scopes;
use self::token::Claims;
pub use self::token::{PublicKey, Signer};
use crate::{Channel, Peers, Service, secret, status};

const CACHED_TOKENS: usize = 50_000;
const FETCH_TIMEOUT: Duration = Duration::from_secs(3);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// The player behind a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    /// The player's id, which never changes.
    pub id: Uuid,
    /// The player's name when the token was made.
    pub name: String,
    /// The player's rights when the token was made.
    pub standing: Standing,
    /// The session that the token belongs to, or the API token that it stands for.
    pub session: Uuid,
    /// Rises whenever all of the player's earlier tokens are revoked.
    pub generation: u32,
    /// Whether the account has declared that a program plays for it.
    pub is_bot: bool,
    /// Whether they are a designer or an admin. [`Authenticator::is_designer`] says who may design.
    pub has_designer_role: bool,
    /// The scopes of the API token that the caller sent, if they sent one.
    pub scopes: Option<Scopes>,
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
    /// A caller with a guest's rights, and no session.
    pub fn guest(id: Uuid, name: String) -> Self {
        Self {
            id,
            name,
            standing: Standing::Guest,
            session: Uuid::nil(),
            generation: 0,
            is_bot: false,
            has_designer_role: false,
            scopes: None,
        }
    }

    /// Whether they may make games, given whether the site lets every member do so.
    pub fn may_design(&self, studio_open: bool) -> bool {
        self.has_designer_role || studio_open && self.standing >= Standing::Member
    }
}

/// Checks the `authorization: Bearer TOKEN` of calls. Clones share their caches.
#[derive(Clone)]
pub struct Authenticator {
    keys: Arc<Keys>,
    revocations: Arc<Revocations>,
    /// By the token's digest. Checking a signature costs as much as the rest of a move.
    verified: Arc<Cache<[u8; 32], Arc<Verified>>>,
}

struct Verified {
    claims: Claims,
    key: PublicKey,
}

impl Authenticator {
    /// Follows the keys and revocations of the accounts service, and keeps them while it is down.
    pub fn new(peers: &Peers) -> Self {
        Self::with(Vec::new(), Some(peers.internal(Service::Accounts)))
    }

    /// Trusts these keys and asks nobody for more.
    pub fn trusting(keys: impl IntoIterator<Item = PublicKey>) -> Self {
        Self::with(keys.into_iter().collect(), None)
    }

    fn with(keys: Vec<PublicKey>, accounts: Option<Channel>) -> Self {
        Self {
            keys: Arc::new(Keys::new(keys, accounts.clone())),
            revocations: Arc::new(Revocations::new(accounts)),
            verified: Arc::new(Cache::new(CACHED_TOKENS)),
        }
    }

    /// The caller. A missing, forged, expired or revoked token is `UNAUTHENTICATED` with the
    /// reason `BAD_TOKEN`; one whose key can't be fetched just now is `UNAVAILABLE`.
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

    /// The caller, who must be allowed to make games: `PERMISSION_DENIED` and `NOT_DESIGNER`.
    pub async fn designer<T>(&self, request: &Request<T>) -> Result<Caller, Status> {
        self.require_designer(self.caller(request).await?)
    }

    /// Refuses a caller as [`designer`](Self::designer) does.
    pub fn require_designer(&self, caller: Caller) -> Result<Caller, Status> {
        let message = "making games needs the designer's role, which an admin gives";
        (Some(caller).filter(|caller| self.is_designer(caller)))
            .ok_or_else(|| status::refusal(Code::PermissionDenied, "NOT_DESIGNER", message))
    }

    /// Whether a caller may make games, by their role or by the site's setting as it is now.
    pub fn is_designer(&self, caller: &Caller) -> bool {
        caller.may_design(self.revocations.is_studio_open())
    }

    /// The caller, or `None` if the request has no token. A bad token is still refused.
    pub async fn optional_caller<T>(&self, request: &Request<T>) -> Result<Option<Caller>, Status> {
        match Bearer::of(request) {
            Some(bearer) => self.check(&bearer).await.map(Some),
            None => Ok(None),
        }
    }

    /// Whose access token this is, if it is good.
    pub async fn check(&self, bearer: &Bearer) -> Result<Caller, Status> {
        let verified = self.verify(bearer).await?;
        if verified.claims.have_expired() {
            return Err(bad_token("the token has expired"));
        }
        let caller = verified.claims.caller();
        match self.revocations.verdict(&caller) {
            Some(revoked) => Err(refuse(&caller, revoked)),
            None => Ok(caller),
        }
    }

    /// Reads the latest revocations now, rather than at the next poll.
    pub async fn catch_up(&self) -> Result<(), Status> {
        self.revocations.catch_up().await
    }

    /// Waits until the holder of a token logs out or is put out, which may be long after it has
    /// expired. It waits for ever if that happened before the call, or the token is not ours.
    pub async fn ended(&self, bearer: &Bearer) -> Status {
        let caller = self.holder(bearer).await;
        if self.revocations.verdict(&caller) == Some(Revoked::Ended) {
            return pending().await;
        }
        refuse(&caller, self.revocations.until(&caller, Revoked::Ended).await)
    }

    /// Waits until a token is revoked, for whatever cause.
    pub(crate) async fn revoked(&self, bearer: &Bearer) -> Status {
        let caller = self.holder(bearer).await;
        refuse(&caller, self.revocations.until(&caller, Revoked::Outdated).await)
    }

    /// Whose token it is, expired or not. For one that is not ours, it waits for ever.
    async fn holder(&self, bearer: &Bearer) -> Caller {
        loop {
            match self.verify(bearer).await {
                Ok(verified) => return verified.claims.caller(),
                Err(status) if status.code() == Code::Unavailable => {
                    Box::pin(sleep(RETRY_INTERVAL)).await;
                }
                Err(_) => pending().await,
            }
        }
    }

    async fn verify(&self, bearer: &Bearer) -> Result<Arc<Verified>, Status> {
        if let Some(known) = bearer.verified().get().filter(|it| self.keys.trusts(&it.key)) {
            return Ok(known.clone());
        }
        let token = (bearer.token())
            .ok_or_else(|| bad_token("the authorization must have the form `Bearer TOKEN`"))?;
        // Boxed, so that a call or an open stream does not keep room for fetching keys.
        let verified = Box::pin(self.verify_token(token)).await?;
        bearer.verified().get_or_init(|| verified.clone());
        Ok(verified)
    }

    async fn verify_token(&self, token: &str) -> Result<Arc<Verified>, Status> {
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
        self.revocations.follow().await?;
        self.verified.insert(digest, Arc::clone(&verified));
        Ok(verified)
    }
}

/// The refusal of any token that is no good.
pub fn bad_token(message: &str) -> Status {
    status::refusal(Code::Unauthenticated, "BAD_TOKEN", message)
}

fn refuse(caller: &Caller, revoked: Revoked) -> Status {
    match (revoked, caller.scopes) {
        (Revoked::Outdated, None) => bad_token("the token is out of date; refresh the session"),
        (Revoked::Ended, None) => bad_token("the token's session has ended"),
        // The API token is still good, and the gateway will exchange it afresh.
        (Revoked::Outdated, Some(_)) => status::refusal(
            Code::Unavailable,
            "ACCOUNT_CHANGED",
            "the account has changed; try again",
        ),
        (Revoked::Ended, Some(_)) => bad_token("the API token has been revoked"),
    }
}

/// Not `UNAUTHENTICATED`: the token may be good, and its holder should keep it.
fn unavailable() -> Status {
    let message = "the token can't be checked until the accounts service answers; try again";
    status::refusal(Code::Unavailable, "SERVICE_UNAVAILABLE", message)
}

async fn ask_accounts<T>(
    call: impl Future<Output = Result<Response<T>, Status>>,
) -> Result<T, Status> {
    let late = |_| Status::deadline_exceeded("the accounts service did not answer");
    timeout(FETCH_TIMEOUT, call).await.map_err(late)?.map(Response::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_signature_is_checked_once() {
        let signer = Signer::generate();
        let auth = Authenticator::trusting([signer.public_key()]);
        let token = signer.sign(&Caller::guest(Uuid::nil(), "Ada".into()), Duration::MAX);
        let first = auth.verify_token(&token).await.unwrap();
        assert!(Arc::ptr_eq(&first, &auth.clone().verify_token(&token).await.unwrap()));
    }
}
