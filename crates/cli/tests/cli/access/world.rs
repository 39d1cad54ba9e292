//! A site behind a gateway, on which one player owns one of everything.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicU32, Ordering};

use clap::Parser;
use parlour_platform::{Channel, Credential, Peers, Service};
use parlour_testsite::{Person, TestSite};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::caller::call;

pub struct World {
    pub site: TestSite,
    pub address: SocketAddr,
    pub gateway: Channel,
    pub owner: Person,
    /// What the table's `$words` stand for.
    owned: Vec<(&'static str, Value)>,
    names_made: AtomicU32,
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    gateway: parlour_gateway::Settings,
}

impl World {
    pub async fn start() -> Self {
        let site =
            TestSite::start_with_roles(parlour_catalog::standard(), &["--lab-threads=0"]).await;
        // Nothing that the owner has may expire while the table is worked through.
        site.clock().set(site.clock().now());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let url = format!("http://{address}").parse().unwrap();
        let (context, settings) = (site.context().clone(), Flags::parse_from(["parlour"]).gateway);
        tokio::spawn(async move { parlour_gateway::serve(&context, listener, settings).await });
        let gateway = Peers::remote([(Service::Gateway, url)], Credential::random())
            .channel(Service::Gateway);
        let owner = site.designer("Owner").await;
        let owned = furnish(&site, &gateway, &owner).await;
        Self { site, address, gateway, owner, owned, names_made: AtomicU32::new(0) }
    }

    /// A guest, a member and an admin who have nothing to do with the owner.
    pub async fn strangers(&self) -> [Person; 3] {
        [
            self.site.guest("Guest").await,
            self.member().await,
            self.site.admin(&self.fresh_name()).await,
        ]
    }

    pub async fn member(&self) -> Person {
        self.site.member(&self.fresh_name()).await
    }

    pub fn fill_in(&self, request: &str, other: &Person) -> String {
        let request =
            request.replace("$other", &other.id.to_string()).replace("$fresh", &self.fresh_name());
        self.owned
            .iter()
            .fold(request, |request, (word, id)| request.replace(word, id.as_str().unwrap()))
    }

    fn fresh_name(&self) -> String {
        format!("player{}", self.names_made.fetch_add(1, Ordering::Relaxed))
    }
}

async fn furnish(site: &TestSite, gateway: &Channel, owner: &Person) -> Vec<(&'static str, Value)> {
    let partner = site.member("Partner").await;
    let ask = async |person, method, request: Value| {
        call(gateway, method, Some(person), &request.to_string()).await.expect(method)
    };
    let (owner_id, partner_id) = (json!(owner.id), json!(partner.id));
    ask(owner, "FriendService/RequestFriend", json!({"player_id": partner_id})).await;
    ask(&partner, "FriendService/AcceptFriend", json!({"player_id": owner_id})).await;

    let created = ask(owner, "RoomService/CreateRoom", json!({"game": "lawine"})).await;
    let room = &created["room"]["id"];
    let invited = ask(
        owner,
        "LobbyService/SendInvitation",
        json!({"room_id": room, "player_id": partner_id}),
    )
    .await;
    let started = ask(owner, "RoomService/StartMatch", json!({"room_id": room})).await;

    for person in [owner, &partner] {
        ask(person, "LobbyService/EnterLobby", json!({"queue": {"game": "lawine"}})).await;
    }
    let challenged =
        ask(owner, "LobbyService/SendChallenge", json!({"player_ids": [partner_id]})).await;
    let spec =
        json!({"game": "lawine", "kind": "league", "bots": ["random", "greedy"], "games": 2});
    let ordered = ask(owner, "ExperimentService/CreateExperiment", json!({"spec": spec})).await;
    let run = ask(owner, "RunService/StartRun", json!({"game": "mines", "opening": "f0,0"})).await;
    let game = ask(owner, "StudioService/CreateGame", json!({})).await["game"]["id"].clone();
    let listed = json!({"game": game, "visibility": "VISIBILITY_LISTED"});
    ask(owner, "StudioService/UpdateGame", listed).await;
    vec![
        ("$game", game),
        ("$run", run["run"]["id"].clone()),
        ("$owner", owner_id),
        ("$room", room.clone()),
        ("$code", created["room"]["code"].clone()),
        ("$ticket", created["ticket"].clone()),
        ("$match", started["room"]["matchId"].clone()),
        ("$invitation", invited["invitation"]["id"].clone()),
        ("$challenge", challenged["challenge"]["id"].clone()),
        ("$experiment", ordered["experiment"]["id"].clone()),
    ]
}
