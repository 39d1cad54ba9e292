//! Field violations and retry delays, in the forms of the bridge and of REST.

use std::time::Duration;

use http::Method;
use parlour_api::accounts::LoginRequest;
use parlour_api::rooms::GetRulesRequest;
use parlour_testsite::TestSite;
use serde_json::{Value, json};

use crate::site::Site;
use crate::socket::{Socket, start};

#[tokio::test]
async fn a_refusal_names_its_field_or_its_delay_in_every_protocol() {
    let services = TestSite::start().await;
    services.clock().advance(Duration::ZERO);
    let site = Site::in_front_of(&services).await;
    let mut socket = Socket::open(&site).await;

    let rules = GetRulesRequest { game: "lawine".into(), seats: 9, ..Default::default() };
    socket.send(1, start("/parlour.rooms.v1.GameService/GetRules", rules)).await;
    let end = socket.frame().await.end.unwrap();
    assert_eq!((&*end.field_violations[0].field, end.retry_after_ms), ("seats", None));
    let (status, body) = site.get("/api/games/lawine/rules?players=9").await;
    let violations = json!([{"field": "players", "description": end.message}]);
    assert_eq!((status, &body["error"]["field_violations"]), (400, &violations));

    for _ in 0..5 {
        services.log_in("Ada", "wrong").await.unwrap_err();
    }
    let login =
        LoginRequest { login: "Ada".into(), password: "wrong".into(), ..Default::default() };
    socket.send(2, start("/parlour.accounts.v1.AccountService/Login", login)).await;
    assert_eq!(socket.frame().await.end.unwrap().retry_after_ms, Some(1000));
    let login = json!({"login": "Ada", "password": "wrong"});
    let answer =
        site.request(Method::POST, "/api/session/login").json(&login).send().await.unwrap();
    assert_eq!(
        (answer.status().as_u16(), answer.headers()["retry-after"].as_bytes()),
        (429, &b"1"[..])
    );
    assert_eq!(answer.json::<Value>().await.unwrap()["error"]["retry_after_ms"], 1000);
}

#[tokio::test]
async fn a_rest_list_comes_in_pages() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let all = site.get("/api/games").await.1;
    assert_eq!(all["next_page_token"], Value::Null);
    let first = site.get("/api/games?page_size=2").await.1;
    let token = first["next_page_token"].as_str().unwrap();
    let second = site.get(&format!("/api/games?page_size=1&page_token={token}")).await.1;
    assert_eq!(second["games"], json!([all["games"][2]]));
    assert_eq!(site.get("/api/rooms?page_token=x").await.1["error"]["reason"], "BAD_PAGE_TOKEN");
}
