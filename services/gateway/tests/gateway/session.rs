//! The browser's session and its cookie.

use http::Method;
use reqwest::RequestBuilder;
use serde_json::{Value, json};

use crate::site::Site;

fn post(site: &Site) -> RequestBuilder {
    site.request(Method::POST, "/api/session")
}

fn returning(site: &Site, token: &str) -> RequestBuilder {
    post(site).header("cookie", format!("other=1; parlour_session={token}")).json(&json!({}))
}

/// The status, the cookie that was set, and the body.
pub async fn send(request: RequestBuilder) -> (u16, Option<String>, Value) {
    let response = request.send().await.unwrap();
    assert_eq!(response.headers()["cache-control"], "no-store");
    let cookie = response.headers().get("set-cookie").map(|it| it.to_str().unwrap().to_owned());
    (response.status().as_u16(), cookie, response.json().await.unwrap())
}

#[tokio::test]
async fn a_newcomer_becomes_a_guest_whose_refresh_token_is_only_in_the_cookie() {
    let site = Site::start(&[]).await;
    let request = post(&site).header("origin", site.url("")).json(&json!({"name": "Ola"}));
    let cookie =
        "parlour_session=first; HttpOnly; SameSite=Lax; Path=/api/session; Max-Age=34560000";
    let body = json!({
        "access_token": "first-access",
        "expires_in_seconds": 900,
        "player": {"id": "id-Ola", "name": "Ola", "registered": false},
        "standing": "guest",
    });
    assert_eq!(send(request).await, (200, Some(cookie.into()), body));
}

#[tokio::test]
async fn a_good_cookie_is_refreshed_and_a_dead_one_replaced() {
    let site = Site::start(&["--public-url", "https://play.example.org"]).await;
    for (old, new) in [("first", "second"), ("expired", "first"), ("", "first")] {
        let (_, cookie, body) = send(returning(&site, old)).await;
        let cookie = cookie.unwrap();
        assert!(cookie.starts_with(&format!("parlour_session={new};")), "{cookie}");
        assert!(cookie.contains("; Secure"), "{cookie}");
        assert_eq!(body["access_token"], format!("{new}-access"));
    }
}

#[tokio::test]
async fn an_outage_does_not_cost_the_session() {
    let failing = Site::start(&[]).await;
    let (absent, _rooms) = Site::with_remote_rooms().await;
    for request in [returning(&failing, "outage"), returning(&absent, "first")] {
        let (status, cookie, _) = send(request).await;
        assert_eq!((status, cookie), (503, None));
    }
}

#[tokio::test]
async fn foreign_and_malformed_requests_get_no_session() {
    let site = Site::start(&[]).await;
    for (request, expected) in [
        (post(&site).header("origin", "https://example.org").json(&json!({})), 403),
        (post(&site).header("content-type", "text/plain").body("{}"), 415),
        (post(&site).header("content-type", "application/json").body("{"), 400),
        (post(&site).json(&json!({"name": 7})), 400),
        (post(&site).json(&json!({"name": "a".repeat(65_536)})), 413),
    ] {
        let (status, cookie, body) = send(request).await;
        assert_eq!((status, cookie), (expected, None), "{body}");
    }
}
