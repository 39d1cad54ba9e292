//! Making, revoking and exchanging API tokens.

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_api::accounts::CreateApiTokenRequest;
use parlour_api::common::Scope;
use parlour_platform::auth::API_TOKEN_PREFIX;
use parlour_platform::{Caller, RequestId, Standing, names, secret};
use uuid::Uuid;

use crate::sessions::ACCESS_TOKEN_LIFETIME;
use crate::store::api_tokens::{self, ApiToken};
use crate::store::{players, revocations};
use crate::{Accounts, Error, Result};

const MAX_TOKENS: usize = 50;
const DEFAULT_DAYS: u32 = 30;
const MAX_DAYS: u32 = 365;

/// Leaves the last call that begins with an access token time to arrive.
const REUSE: Duration = ACCESS_TOKEN_LIFETIME.saturating_sub(Duration::from_mins(1));

impl Accounts {
    /// The new token and its secret.
    pub async fn add_api_token(
        &self,
        caller: &Caller,
        RequestId(request_id): RequestId,
        request: &CreateApiTokenRequest,
    ) -> Result<(ApiToken, String)> {
        let secret = format!("{API_TOKEN_PREFIX}{}", secret::random_token());
        let token = ApiToken {
            id: secret::random_id(),
            player_id: caller.id,
            request_id,
            digest: secret::digest(&secret),
            name: names::clean(&request.name)?,
            scopes: scope_names(&request.scopes)?,
            created_at: self.now(),
            expires_at: self.now() + lifetime(request.days)?,
            used_at: None,
        };
        let (mut tx, _) = self.lock_caller(caller).await?;
        let held = api_tokens::of_player(&mut *tx, caller.id).await?;
        match held.iter().find(|held| held.request_id == request_id) {
            // Its secret went with the lost reply, and can't be given again.
            Some(lost) => revocations::end_api_token(&mut tx, caller.id, lost.id).await?,
            None if held.len() >= MAX_TOKENS => return Err(Error::TooManyApiTokens(MAX_TOKENS)),
            None => {}
        }
        api_tokens::add(&mut tx, &token).await?;
        self.commit(tx).await.map(|()| (token, secret))
    }

    pub async fn remove_api_token(&self, caller: &Caller, id: Uuid) -> Result<()> {
        let (mut tx, _) = self.lock_caller(caller).await?;
        revocations::end_api_token(&mut tx, caller.id, id).await?;
        self.commit(tx).await
    }

    /// An access token for an API token's secret, and how long calls may begin with it.
    pub async fn exchange(&self, secret: &str) -> Result<(String, Duration)> {
        let now = self.now();
        let token = api_tokens::mark_used(&self.database, secret::digest(secret), now).await?;
        let token = token.ok_or(Error::NoApiToken)?;
        let player = players::get(&self.database, token.player_id).await?;
        let player = player.ok_or(Error::NoApiToken)?;
        if player.suspended_at.is_some() {
            return Err(Error::Suspended);
        }
        let caller = Caller {
            standing: player.standing().min(Standing::Member),
            scopes: Some(token.known_scopes().collect()),
            ..player.caller(token.id)
        };
        let reuse = REUSE.min((token.expires_at - now).unsigned_abs());
        Ok((self.signer.sign(&caller, ACCESS_TOKEN_LIFETIME), reuse))
    }
}

fn scope_names(asked: &[i32]) -> Result<Vec<String>> {
    let mut scopes = BTreeSet::from([Scope::Read]);
    for &number in asked {
        let scope = Scope::try_from(number).ok().filter(|&scope| scope != Scope::Unspecified);
        scopes.insert(scope.ok_or(Error::UnknownScope(number))?);
    }
    Ok(scopes.iter().map(|scope| scope.as_str_name().to_owned()).collect())
}

fn lifetime(days: u32) -> Result<time::Duration> {
    match days {
        0 => Ok(time::Duration::days(DEFAULT_DAYS.into())),
        1..=MAX_DAYS => Ok(time::Duration::days(days.into())),
        _ => Err(Error::TooManyDays(MAX_DAYS)),
    }
}
