//! The JSON routes.

use http::Method;
use parlour_platform::{Service, grpc};
use serde_json::json;

use crate::services;
use crate::site::Site;

#[tokio::test]
async fn the_site_is_alive_at_once_and_ready_when_every_service_is() {
    let (site, _rooms) = Site::with_remote_rooms().await;
    assert_eq!(site.get("/health").await.0, 200);
    let (status, body) = site.get("/ready").await;
    assert_eq!((status, &body["error"]["message"]), (503, &json!("not serving: accounts")));

    site.context.peers.attach(Service::Accounts, grpc::stack(services::accounts(), &site.context));
    assert_eq!(site.get("/ready").await.0, 200);
}

#[tokio::test]
async fn games_come_with_their_keys_and_rules_with_their_sheet() {
    let site = Site::start(&[]).await;
    let game = &site.get("/api/games").await.1["games"][0];
    assert_eq!((&game["id"], &game["min_seats"]), (&json!("nim"), &json!(2)));
    assert_eq!(game["variant_keys"][0]["accepts"], json!({"kind": "integer", "min": 1, "max": 9}));

    let rules = json!({"game": "nim", "players": 3, "variant": "a=1;b=2", "sheet": {"heaps": 3}});
    assert_eq!(site.get("/api/games/nim/rules?variant=a=1;b%3D2&players=3").await, (200, rules));
    for query in ["", "?variant=&players="] {
        assert_eq!(site.get(&format!("/api/games/nim/rules{query}")).await.1["players"], 0);
    }
}

#[tokio::test]
async fn open_rooms_show_who_sits_where() {
    let room = json!({
        "id": "r", "code": "ABCD", "game": "nim", "variant": "", "status": "waiting",
        "seats": [{"player_id": "p", "name": "<Ola>", "guest": false, "host": true,
                   "bot_account": false},
                  {"bot": "hard"}, null],
        "move_seconds": 30, "bank_seconds": null, "increment_seconds": null, "move_days": null,
    });
    assert_eq!(
        Site::start(&[]).await.get("/api/rooms").await,
        (200, json!({"rooms": [room], "next_page_token": null}))
    );
}

#[tokio::test]
async fn a_match_has_its_seed_and_hashes_only_after_the_end() {
    let site = Site::start(&[]).await;
    let (seed, hash) = (Some("18446744073709551615"), Some("00000000000000ff"));
    for (id, status, seed, hash, reason) in [
        ("live", "running", None, None, None),
        ("won", "finished", seed, hash, Some("played_out")),
        ("left", "abandoned", seed, hash, Some("abandoned")),
    ] {
        let record = site.get(&format!("/api/matches/{id}")).await.1;
        assert_eq!((&record["status"], &record["verified"]), (&json!(status), &json!(true)));
        assert_eq!((record["seed"].as_str(), record["ending"]["reason"].as_str()), (seed, reason));
        let time = "1970-01-02T00:00:00Z";
        let first = json!({"seat": 0, "move": "a1", "mover": "stand_in", "time": time, "hash": hash, "hidden": seed.is_none(), "back_to": null, "taken_back": false});
        assert_eq!(record["moves"], json!([first]));
    }
}

#[tokio::test]
async fn a_frame_holds_its_view_and_event_as_json() {
    let site = Site::start(&[]).await;
    let frame = json!({
        "position": 2, "to_move": 0, "to_act": [0, 2], "roles": [], "teams": [], "view": {"heaps": [1, 2]},
        "last_move": {"seat": 1, "move": "a1", "hidden": true, "mover": "bot", "event": {"taken": 2}, "back_to": null},
    });
    assert_eq!(site.get("/api/matches/won/frames/2").await, (200, frame));
    assert!(site.get("/api/matches/won/frames/0").await.1["last_move"].is_null());
}

#[tokio::test]
async fn every_error_is_json_that_names_its_cause() {
    let site = Site::start(&["--call-timeout", "200ms"]).await;
    let bad = ("INVALID_ARGUMENT", "BAD_REQUEST");
    for (path, status, (code, reason), cause) in [
        ("/api/matches/other", 404, ("NOT_FOUND", "MATCH_NOT_FOUND"), "no such match"),
        ("/api/matches/slow", 504, ("DEADLINE_EXCEEDED", "TIMED_OUT"), "200ms"),
        ("/api/nothing/here", 404, ("NOT_FOUND", "UNKNOWN_ROUTE"), "/api/nothing/here"),
        ("/api/", 404, ("NOT_FOUND", "UNKNOWN_ROUTE"), "/api/"),
        ("/api/matches/won/frames/-1", 400, bad, "-1"),
        ("/api/matches/%ff", 400, bad, "UTF-8"),
        ("/api/games/nim/rules?players=two", 400, bad, "two"),
        ("/api/games/nim/rules?players=2&players=3", 400, bad, "players"),
        ("/api/session", 405, bad, "GET"),
        ("/ws", 400, bad, "upgrade"),
    ] {
        let (got, body) = site.get(path).await;
        let text = |field: &str| body["error"][field].as_str().unwrap();
        assert_eq!((got, text("code"), text("reason")), (status, code, reason), "{path}");
        assert!(text("message").contains(cause), "{body}");
    }
}

#[tokio::test]
async fn pages_and_json_carry_the_security_headers() {
    let site = Site::start(&[]).await;
    for path in ["/r/ABCD", "/missing.js", "/api/games"] {
        let response = site.request(Method::GET, path).send().await.unwrap();
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"), "{path}");
        assert_eq!(response.headers()["x-content-type-options"], "nosniff");
    }
}
