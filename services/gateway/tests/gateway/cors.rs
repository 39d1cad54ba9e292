//! Pages of other sites.

use http::Method;

use crate::services::MAKE_MOVE;
use crate::site::Site;
use crate::socket::Socket;

const FRIEND: &str = "https://friend.example";
const STRANGER: &str = "https://stranger.example";

async fn allows(request: reqwest::RequestBuilder, origin: &str) -> bool {
    let response = request.header("origin", origin).send().await.unwrap();
    assert!(!response.headers().contains_key("access-control-allow-credentials"));
    response.headers().get("access-control-allow-origin").is_some_and(|allowed| allowed == origin)
}

#[tokio::test]
async fn only_the_listed_origins_reach_the_api_and_none_the_cookie() {
    let listed = "--cors-origins=https://other.example, HTTPS://Friend.example/";
    for (flags, origin, is_allowed) in [
        (&[][..], FRIEND, false),
        (&[listed], FRIEND, true),
        (&[listed], STRANGER, false),
        (&["--cors-origins=*"], STRANGER, true),
    ] {
        let site = Site::start(flags).await;
        let preflight = |path| {
            site.request(Method::OPTIONS, path).header("access-control-request-method", "POST")
        };
        let grpc_web = site.request(Method::POST, MAKE_MOVE);
        let grpc_web = grpc_web.header("content-type", "application/grpc-web").body(vec![0; 5]);
        for request in [preflight(MAKE_MOVE), grpc_web, site.request(Method::GET, "/api/games")] {
            assert_eq!(allows(request, origin).await, is_allowed, "{origin} with {flags:?}");
        }
        assert_eq!(Socket::open_from(&site, Some(origin)).await.is_ok(), is_allowed);

        assert!(!allows(preflight("/api/session"), origin).await);
        let session = site.request(Method::POST, "/api/session").header("origin", origin);
        assert_eq!(session.json(&serde_json::json!({})).send().await.unwrap().status(), 403);
    }
}
