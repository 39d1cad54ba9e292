//! Logging a browser in and out, with the real services.

use http::Method;
use parlour_api::accounts::account_admin_service_client::AccountAdminServiceClient;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::{
    CreateDeviceLinkRequest, GetMeRequest, Registration, RenameRequest, UpdateSiteRequest,
};
use parlour_api::gateway::client_frame::Kind;
use parlour_platform::Service;
use parlour_testsite::{PASSWORD, TestSite};
use serde_json::{Value, json};
use tonic::Code;

use crate::session::send;
use crate::site::Site;
use crate::socket::{Socket, start};

const GET_ME: &str = "/parlour.accounts.v1.AccountService/GetMe";
const RENAME: &str = "/parlour.accounts.v1.AccountService/Rename";

struct Browser<'a> {
    site: &'a Site,
    cookie: String,
}

impl<'a> Browser<'a> {
    fn new(site: &'a Site) -> Self {
        Self { site, cookie: String::new() }
    }

    async fn post(&mut self, route: &str, body: Value) -> (u16, Value) {
        let request = self.site.request(Method::POST, &format!("/api/session{route}"));
        let (status, cookie, body) = send(request.header("cookie", &self.cookie).json(&body)).await;
        if let Some(cookie) = cookie {
            self.cookie = cookie.split(';').next().unwrap().into();
        }
        (status, body)
    }

    async fn log_in(&mut self, password: &str) -> (u16, Value) {
        self.post("/login", json!({"login": "Ada", "password": password})).await
    }

    async fn session(&mut self) -> Value {
        self.post("", json!({})).await.1
    }
}

async fn authorized(site: &Site, session: &Value) -> Socket {
    let mut socket = Socket::open(site).await;
    socket.send(0, Kind::Authorize(session["access_token"].as_str().unwrap().into())).await;
    socket
}

#[tokio::test]
async fn a_guest_logs_in_stays_in_and_logs_out() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let ada = services.member("Ada").await;
    let mut browser = Browser::new(&site);
    let guest = browser.session().await;

    let (status, refused) = browser.log_in("not the password").await;
    assert_eq!((status, &refused["error"]["reason"]), (401, &json!("WRONG_LOGIN")));
    assert_eq!(browser.session().await["player"], guest["player"]);

    let (status, member) = browser.log_in(PASSWORD).await;
    assert_eq!((status, &member["standing"]), (200, &json!("member")));
    assert!(!member.to_string().contains(browser.cookie.split_once('=').unwrap().1));
    assert_eq!(browser.session().await["player"]["id"], ada.id.to_string());

    let mut copy = Browser { site: &site, cookie: browser.cookie.clone() };
    for _ in 0..2 {
        assert_eq!(browser.post("/logout", json!({})).await.0, 200);
        assert_eq!(browser.cookie, "parlour_session=");
    }
    assert_eq!(copy.session().await["standing"], "guest");
    assert_eq!(browser.post("/logout", json!({"everywhere": true})).await.0, 401);
}

#[tokio::test]
async fn a_guests_link_takes_over_a_members_browser_once_and_ends_its_session() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let (gus, _ada) = tokio::join!(services.guest("Gus"), services.member("Ada"));
    let mut accounts = AccountServiceClient::new(services.channel(Service::Accounts));
    let link = accounts.create_device_link(gus.asks(CreateDeviceLinkRequest {})).await.unwrap();
    let link = json!({"token": link.into_inner().token});
    let mut browser = Browser::new(&site);
    browser.log_in(PASSWORD).await;
    let mut copy = Browser { site: &site, cookie: browser.cookie.clone() };

    let (status, refused) = browser.post("/device", json!({"token": "wrong"})).await;
    assert_eq!((status, &refused["error"]["reason"]), (400, &json!("BAD_LINK")));
    assert_eq!(browser.session().await["standing"], "member");

    assert_eq!(browser.post("/device", link.clone()).await.0, 200);
    assert_eq!(browser.session().await["player"]["id"], gus.id.to_string());
    assert_eq!(copy.session().await["standing"], "guest");
    assert_eq!(copy.post("/device", link).await.0, 400);
}

#[tokio::test]
async fn a_guest_who_uses_their_own_link_is_not_lost_with_the_reply() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let mut browser = Browser::new(&site);
    let guest = browser.session().await;
    let mut request = tonic::Request::new(CreateDeviceLinkRequest {});
    let bearer = format!("Bearer {}", guest["access_token"].as_str().unwrap());
    request.metadata_mut().insert("authorization", bearer.parse().unwrap());
    let mut accounts = AccountServiceClient::new(services.channel(Service::Accounts));
    let token = accounts.create_device_link(request).await.unwrap().into_inner().token;

    let mut unanswered = Browser { site: &site, cookie: browser.cookie.clone() };
    assert_eq!(browser.post("/device", json!({"token": token})).await.0, 200);
    assert_eq!(unanswered.session().await["player"]["id"], guest["player"]["id"]);
}

#[tokio::test]
async fn the_cookie_or_the_token_shows_which_guest_is_logging_in() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    services.member("Ada").await;
    let mut browser = Browser::new(&site);
    let in_browser = browser.session().await["player"]["id"].as_str().unwrap().parse().unwrap();
    assert_eq!(browser.log_in(PASSWORD).await.0, 200);

    let guest = services.guest("Gus").await;
    let request = site.request(Method::POST, "/api/session/login").bearer_auth(guest.token);
    assert_eq!(send(request.json(&json!({"login": "Ada", "password": PASSWORD}))).await.0, 200);

    assert!(services.context().players.find([in_browser, guest.id]).await.unwrap().is_empty());
}

#[tokio::test]
async fn logging_out_everywhere_closes_sockets_but_a_new_name_does_not() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    services.member("Ada").await;
    let (mut phone, mut laptop) = (Browser::new(&site), Browser::new(&site));
    laptop.log_in(PASSWORD).await;
    let session = phone.log_in(PASSWORD).await.1;
    let mut socket = authorized(&site, &session).await;

    socket.send(1, start(RENAME, RenameRequest { name: "Ada L".into() })).await;
    assert_eq!(socket.end().await.0, Code::Ok);
    socket.assert_quiet().await;

    laptop.post("/logout", json!({"everywhere": true})).await;
    assert_eq!(socket.close_frame().await.0, 4401);

    // A client that comes back with the dead token must get to hear why.
    let mut socket = authorized(&site, &session).await;
    socket.send(1, start(GET_ME, GetMeRequest {})).await;
    assert_eq!(socket.end().await, (Code::Unauthenticated, "BAD_TOKEN".into()));
    socket.assert_quiet().await;
}

#[tokio::test]
async fn with_guests_off_nobody_gets_a_session_and_a_guest_keeps_the_cookie() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let admin = services.admin("Ada").await;
    let allow_guests = async |guests_allowed| {
        let registration = Registration::Open.into();
        let site =
            parlour_api::accounts::Site { registration, guests_allowed, ..Default::default() };
        let mut client = AccountAdminServiceClient::new(services.channel(Service::Accounts));
        client.update_site(admin.asks(UpdateSiteRequest { site: Some(site) })).await.unwrap();
    };
    let mut regular = Browser::new(&site);
    let guest = regular.session().await;

    allow_guests(false).await;
    for browser in [&mut regular, &mut Browser::new(&site)] {
        let (status, body) = browser.post("", json!({})).await;
        assert_eq!((status, &body["error"]["reason"]), (401, &json!("GUESTS_OFF")));
    }
    allow_guests(true).await;
    assert_eq!(regular.session().await["player"], guest["player"]);
}

#[tokio::test]
async fn another_site_can_log_nobody_in_or_out() {
    let site = Site::start(&[]).await;
    for route in ["/api/session/login", "/api/session/logout"] {
        let request = site.request(Method::POST, route).header("origin", "https://example.org");
        let (status, cookie, _) = send(request.json(&json!({"login": "", "password": ""}))).await;
        assert_eq!((status, cookie), (403, None));
    }
}
