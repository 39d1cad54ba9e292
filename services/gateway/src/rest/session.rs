//! The browser's session. Its refresh token lives in a cookie that no script can read.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use http::request::Parts;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::{
    RefreshSessionRequest, RefreshSessionResponse as Session, StartGuestRequest,
};
use parlour_platform::{Channel, Service};
use serde::Deserialize;
use serde_json::{Value, json};
use tonic::{Code, Status};

use super::ApiError;
use crate::{Gateway, PublicUrl, origin};

const COOKIE: &str = "parlour_session";

/// The longest that browsers allow. Accounts decides when the token inside expires.
const COOKIE_LIFE: time::Duration = time::Duration::days(400);

type Accounts = AccountServiceClient<Channel>;

#[derive(Deserialize)]
pub struct Wish {
    /// The name of a new guest. A session that is refreshed keeps its name.
    name: Option<String>,
}

/// `POST /api/session`
pub async fn open(
    State(gateway): State<Arc<Gateway>>,
    request: Parts,
    cookies: CookieJar,
    wish: Result<Json<Wish>, JsonRejection>,
) -> Result<(CookieJar, Json<Value>), ApiError> {
    let public_url = gateway.settings.public_url.as_ref();
    origin::check(&request, public_url)?;
    // `Json` insists on its content type, which a form on another site can't send.
    let Json(Wish { name }) = wish?;

    let mut accounts = Accounts::new(gateway.context.peers.channel(Service::Accounts));
    let session = match refresh(&mut accounts, &cookies).await? {
        Some(session) => session,
        None => start_guest(&mut accounts, name.unwrap_or_default()).await?,
    };

    let cookie = Cookie::build((COOKIE, session.refresh_token))
        .path("/api/session")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(public_url.is_some_and(PublicUrl::is_https))
        .max_age(COOKIE_LIFE);
    let body = json!({
        "access_token": session.access_token,
        "expires_in_seconds": session.expires_in_seconds,
        "player": session.player.map(|player| json!({ "id": player.id, "name": player.name })),
    });
    Ok((cookies.add(cookie), Json(body)))
}

/// `None` only when there is no session to lose: a new guest's cookie replaces the old for good.
async fn refresh(accounts: &mut Accounts, cookies: &CookieJar) -> Result<Option<Session>, Status> {
    let Some(cookie) = cookies.get(COOKIE) else { return Ok(None) };
    let request = RefreshSessionRequest { refresh_token: cookie.value().to_owned() };
    match accounts.refresh_session(request).await {
        Ok(session) => Ok(Some(session.into_inner())),
        Err(status) if matches!(status.code(), Code::Unauthenticated | Code::InvalidArgument) => {
            Ok(None)
        }
        Err(status) => Err(status),
    }
}

async fn start_guest(accounts: &mut Accounts, name: String) -> Result<Session, Status> {
    let guest = accounts.start_guest(StartGuestRequest { name }).await?.into_inner();
    Ok(Session {
        access_token: guest.access_token,
        player: guest.player,
        refresh_token: guest.refresh_token,
        expires_in_seconds: guest.expires_in_seconds,
        standing: parlour_api::accounts::Standing::Guest.into(),
    })
}
