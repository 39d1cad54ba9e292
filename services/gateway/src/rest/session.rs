//! The browser's session. Its refresh token lives in a cookie that no script can read.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::{Extension, Json};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::{
    LoginRequest, LoginResponse, LogoutRequest, RefreshSessionRequest,
    RefreshSessionResponse as Session, Standing, StartGuestRequest, UseDeviceLinkRequest,
};
use parlour_platform::Service;
use parlour_platform::auth::Bearer;
use parlour_platform::status::reason;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tonic::{Code, Status};

use super::{ApiError, text, word};
use crate::public_channel::PublicChannel;
use crate::{Gateway, PublicUrl, origin};

const COOKIE: &str = "parlour_session";

/// The longest that browsers allow. Accounts decides when the token inside expires.
const COOKIE_LIFE: time::Duration = time::Duration::days(400);

type Answer = Result<(CookieJar, Json<Value>), ApiError>;

#[derive(Deserialize)]
pub struct OpenRequest {
    /// The name of a new guest. A session that is refreshed keeps its name.
    name: Option<String>,
}

#[derive(Deserialize)]
pub struct Credentials {
    login: String,
    password: String,
}

#[derive(Deserialize)]
pub struct DeviceLink {
    token: String,
}

#[derive(Deserialize)]
pub struct LogoutOptions {
    #[serde(default)]
    everywhere: bool,
}

/// `POST /api/session`
pub async fn open(Post(mut browser, request): Post<OpenRequest>) -> Answer {
    let session = match browser.refresh().await? {
        Some(session) => session,
        None => browser.start_guest(request.name.unwrap_or_default()).await?,
    };
    Ok(browser.respond(session))
}

/// `POST /api/session/login`
pub async fn login(
    Post(mut browser, Credentials { login, password }): Post<Credentials>,
) -> Answer {
    let new = browser.log_in(login, password).await?;
    browser.end_replaced_session().await;
    Ok(browser.respond(Session {
        access_token: new.access_token,
        player: new.player,
        refresh_token: new.refresh_token,
        expires_in_seconds: new.expires_in_seconds,
        standing: new.standing,
    }))
}

/// `POST /api/session/device`
pub async fn use_device_link(Post(mut browser, DeviceLink { token }): Post<DeviceLink>) -> Answer {
    let session = browser.use_device_link(token).await?;
    // If the link is the browser's own, its former session stays: this reply may be lost.
    let player_id = |session: &Session| session.player.as_ref().map(|player| player.id.clone());
    if let Ok(Some(former)) = browser.refresh().await
        && player_id(&former) != player_id(&session)
    {
        browser.end_replaced_session().await;
    }
    Ok(browser.respond(session))
}

/// `POST /api/session/logout`
pub async fn logout(Post(mut browser, options): Post<LogoutOptions>) -> Answer {
    browser.log_out(options.everywhere).await?;
    let cookie = browser.cookie(String::new());
    Ok((browser.cookies.remove(cookie), Json(json!({}))))
}

/// A JSON request from one of this site's own pages.
pub struct Post<T>(Browser, T);

impl<T: DeserializeOwned> FromRequest<Arc<Gateway>> for Post<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, gateway: &Arc<Gateway>) -> Result<Self, ApiError> {
        let (mut head, body) = request.into_parts();
        let public_url = gateway.settings.public_url.as_ref();
        origin::check(&head, public_url)?;
        let Extension(address) = Extension::from_request_parts(&mut head, &()).await?;
        let browser = Browser {
            cookies: CookieJar::from_headers(&head.headers),
            bearer: Bearer::in_headers(&head.headers).filter(|it| it.api_token().is_none()),
            is_https: public_url.is_some_and(PublicUrl::is_https),
            accounts: AccountServiceClient::new(gateway.public_channel(address, Service::Accounts)),
        };
        let bytes = Bytes::from_request(Request::from_parts(head.clone(), body), &()).await?;
        let request = Request::from_parts(head, text(&bytes)?.into_owned().into());
        // `Json` insists on its content type, which a form on another site can't send.
        let Json(body) = Json::from_request(request, &()).await?;
        Ok(Self(browser, body))
    }
}

struct Browser {
    cookies: CookieJar,
    /// Its access token, if it sent one.
    bearer: Option<Bearer>,
    is_https: bool,
    accounts: AccountServiceClient<PublicChannel>,
}

impl Browser {
    fn refresh_token(&self) -> Option<String> {
        self.cookies.get(COOKIE).map(|cookie| cookie.value().to_owned()).filter(|it| !it.is_empty())
    }

    /// `None` only when there is no session to lose: a new guest's cookie replaces the old for good.
    async fn refresh(&mut self) -> Result<Option<Session>, Status> {
        let Some(refresh_token) = self.refresh_token() else { return Ok(None) };
        match self.accounts.refresh_session(RefreshSessionRequest { refresh_token }).await {
            Ok(session) => Ok(Some(session.into_inner())),
            Err(status) if is_dead(&status) => Ok(None),
            Err(status) => Err(status),
        }
    }

    async fn start_guest(&mut self, name: String) -> Result<Session, Status> {
        let guest = self.accounts.start_guest(StartGuestRequest { name }).await?.into_inner();
        Ok(Session {
            access_token: guest.access_token,
            player: guest.player,
            refresh_token: guest.refresh_token,
            expires_in_seconds: guest.expires_in_seconds,
            standing: Standing::Guest.into(),
        })
    }

    /// Passes on both of the browser's tokens, since either may show which guest is logging in.
    async fn log_in(&mut self, login: String, password: String) -> Result<LoginResponse, Status> {
        let guest_refresh_token = self.refresh_token().unwrap_or_default();
        let mut request =
            tonic::Request::new(LoginRequest { login, password, guest_refresh_token });
        if let Some(bearer) = &self.bearer {
            bearer.add_to(&mut request);
        }
        Ok(self.accounts.login(request).await?.into_inner())
    }

    async fn use_device_link(&mut self, token: String) -> Result<Session, Status> {
        let guest_refresh_token = self.refresh_token().unwrap_or_default();
        let request = UseDeviceLinkRequest { token, guest_refresh_token };
        let guest = self.accounts.use_device_link(request).await?.into_inner();
        Ok(Session {
            access_token: guest.access_token,
            player: guest.player,
            refresh_token: guest.refresh_token,
            expires_in_seconds: guest.expires_in_seconds,
            standing: Standing::Guest.into(),
        })
    }

    /// The cookie is about to be overwritten. If this fails, its session expires by itself.
    async fn end_replaced_session(&mut self) {
        if let Err(status) = self.log_out(false).await {
            tracing::debug!(cause = status.message(), "a replaced session was not ended");
        }
    }

    async fn log_out(&mut self, everywhere: bool) -> Result<(), Status> {
        let refresh_token = self.refresh_token().unwrap_or_default();
        if refresh_token.is_empty() && !everywhere {
            return Ok(());
        }
        self.accounts.logout(LogoutRequest { everywhere, refresh_token }).await.map(drop)
    }

    /// Puts the refresh token in the cookie, and the rest in the body.
    fn respond(self, session: Session) -> (CookieJar, Json<Value>) {
        let player = session.player.clone().unwrap_or_default();
        let body = json!({
            "access_token": session.access_token,
            "expires_in_seconds": session.expires_in_seconds,
            "player": { "id": player.id, "name": player.name, "registered": player.registered },
            "standing": word(session.standing().as_str_name(), "STANDING_"),
        });
        let cookie = self.cookie(session.refresh_token);
        (self.cookies.add(cookie), Json(body))
    }

    fn cookie(&self, refresh_token: String) -> Cookie<'static> {
        Cookie::build((COOKIE, refresh_token))
            .path("/api/session")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_https)
            .max_age(COOKIE_LIFE)
            .build()
    }
}

/// A session that is only kept out for now, as when guests are off, has another reason.
fn is_dead(status: &Status) -> bool {
    status.code() == Code::Unauthenticated && reason(status).is_some_and(|it| it == "BAD_TOKEN")
}
