//! The studio's files over HTTP, with the real services.

use http::Method;
use parlour_api::common::Scope;
use parlour_api::studio::CreateGameRequest;
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_testsite::{Person, TestSite};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::site::Site;

struct Studio {
    services: TestSite,
    site: Site,
    ada: Person,
    /// The path of her game's routes.
    game: String,
}

impl Studio {
    async fn start() -> Self {
        let services = TestSite::start().await;
        let (site, ada) = (Site::in_front_of(&services).await, services.designer("Ada").await);
        let mut client = StudioServiceClient::new(site.channel().await);
        let made = client.create_game(ada.asks(CreateGameRequest::default())).await.unwrap();
        let game = format!("/api/studio/games/{}", made.into_inner().game.unwrap().id);
        Self { services, site, ada, game }
    }

    async fn get(&self, route: &str) -> reqwest::Response {
        let request = self.site.request(Method::GET, &format!("{}{route}", self.game));
        request.bearer_auth(&self.ada.token).send().await.unwrap()
    }

    async fn put(&self, who: &Person, route: &str, body: impl Into<reqwest::Body>) -> (u16, Value) {
        let request = self.site.request(Method::PUT, &format!("{}{route}", self.game));
        let response = request.bearer_auth(&who.token).body(body).send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap())
    }

    /// The status that answers an archive of this size before any of it is sent.
    async fn announce(&self, who: &Person, bytes: usize) -> String {
        let mut socket = TcpStream::connect(self.site.address).await.unwrap();
        let head = format!(
            "PUT {}/archive?revision=1 HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {}\r\n\
             content-length: {bytes}\r\nexpect: 100-continue\r\n\r\n",
            self.game, who.token
        );
        socket.write_all(head.as_bytes()).await.unwrap();
        let mut line = [0; 12];
        socket.read_exact(&mut line).await.unwrap();
        String::from_utf8_lossy(&line[9..]).into_owned()
    }
}

#[tokio::test]
async fn a_file_larger_than_a_call_goes_up_and_comes_down_as_no_page() {
    let studio = Studio::start().await;
    let sheet = format!("name,text\n{}", format!("A,<b>{}</b>\n", "x".repeat(500)).repeat(1000));
    let saved =
        studio.put(&studio.ada, "/files/sets/%C5%BBaba.csv?revision=1", sheet.clone()).await;
    assert_eq!(saved, (200, json!({"revision": 2, "path": "sets/Żaba.csv"})));
    let file = studio.get("/files/sets/%C5%BBaba.csv").await;
    assert_eq!(file.headers()["content-type"], "application/octet-stream");
    assert_eq!(file.headers()["cache-control"], "no-store");
    assert_eq!(file.text().await.unwrap(), sheet);

    let (status, stale) = studio.put(&studio.ada, "/files/rules.md?revision=1", "Old").await;
    assert_eq!((status, &stale["error"]["reason"]), (409, &json!("STALE_REVISION")));
}

#[tokio::test]
async fn an_upload_that_will_be_refused_is_refused_before_it_is_sent() {
    let studio = Studio::start().await;
    let member = studio.services.member("Bob").await;
    assert_eq!(studio.announce(&studio.ada, 96 << 20).await, "100");
    assert_eq!(studio.announce(&studio.ada, (96 << 20) + 1).await, "413");
    assert_eq!(studio.announce(&member, 1 << 20).await, "403");
    assert_eq!(studio.announce(&member, 1 << 30).await, "403");
}

#[tokio::test]
async fn an_api_token_needs_the_studios_scope() {
    let studio = Studio::start().await;
    for (scope, expected) in [(Scope::Lab, 403), (Scope::Studio, 200)] {
        let program = studio.services.program(&studio.ada, &[scope]).await;
        assert_eq!(studio.put(&program, "/files/rules.md?revision=1", "New").await.0, expected);
    }
}

#[tokio::test]
async fn each_download_gives_its_memory_back() {
    let studio = Studio::start().await;
    for _ in 0..4 {
        let archive = studio.get("/archive?version=1").await;
        assert_eq!(
            archive.headers()["content-disposition"],
            "attachment; filename=\"potluck-1.zip\""
        );
        assert!(archive.bytes().await.unwrap().starts_with(b"PK"));
        assert_eq!(studio.get("/archive?version=2").await.status(), 404);
    }
}
