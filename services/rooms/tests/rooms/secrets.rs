//! Two matches that differ only in what a viewer may not see send that viewer the same bytes.

use clap::Parser;
use futures_util::future::join_all;
use parlour_api::rooms::{FindRoomRequest, Room};
use parlour_catalog::Catalog;
use parlour_engine::{Game, Information, Pcg32, Seat, Variant};
use parlour_platform::{Channel, Credential, Peers, Service};
use parlour_testsite::{Person, TestSite};
use serde_json::Value;
use tokio::net::TcpListener;

use crate::fixture::{Seated, next_where};
use crate::planted::{Planted, plant};

const SEATS: usize = 3;
const MOVES_COMPARED: usize = 6;
const PROBES: usize = 16;

#[tokio::test]
async fn schikane_keeps_its_secrets() {
    check::<parlour_schikane::Schikane>().await;
}

#[tokio::test]
async fn klejnoty_keeps_its_secrets() {
    check::<parlour_klejnoty::Klejnoty>().await;
}

#[tokio::test]
async fn mozaika_keeps_its_secrets() {
    check::<parlour_mozaika::Mozaika>().await;
}

async fn check<G: Game>() {
    let game = G::new(SEATS, &Variant::parse("", &G::variant_keys()).unwrap()).unwrap();
    let site = Gatewayed::start(Catalog::new().with::<Planted<G>>()).await;
    let (mut moves_compared, mut rivals_told_apart) = (0, 0);
    for (seed, opening) in [(1, 0), (2, 10), (3, 23), (4, 37)] {
        for viewer in [None, Some(0), Some(1)] {
            let twins = Twins::new(&game, seed, opening, viewer);
            let mut seen = Vec::new();
            for state in &twins.states {
                plant(&game, state);
                seen.push(site.observe(viewer, &twins).await);
            }
            assert_eq!(seen[0].viewer, seen[1].viewer, "seed {seed}, viewer {viewer:?}");
            moves_compared += twins.moves.len();
            rivals_told_apart += usize::from(seen[0].rival != seen[1].rival);
        }
    }
    assert!(moves_compared >= 12, "only {moves_compared} moves were compared");
    assert_eq!(rivals_told_apart > 0, G::INFO.information == Information::Private);
}

/// Two states that look alike to a viewer.
struct Twins<G: Game> {
    states: [G::State; 2],
    /// Moves that can be made in both, and turn up nothing that the viewer could tell them apart by.
    moves: Vec<(Seat, String)>,
    /// Moves that the viewer can't make, first those that a rival could in only one of the states.
    probes: Vec<String>,
}

impl<G: Game> Twins<G> {
    fn new(game: &G, seed: u64, opening: usize, viewer: Option<Seat>) -> Self {
        let (mut rng, mut state, mut earlier) = (Pcg32::seeded(seed), game.setup(seed), Vec::new());
        for _ in 0..opening {
            earlier.push(game.random_move(&state, &mut rng, &mut Vec::new()));
            game.apply(&mut state, earlier[earlier.len() - 1]);
        }
        let states = [game.determinize(&state, viewer, !seed).unwrap(), state];
        assert_ne!(states[0], states[1]);

        let legal = |state: &G::State| {
            let mut moves = Vec::new();
            game.legal_moves(state, &mut moves);
            moves
        };
        let legal_in = |choice| states.each_ref().map(|state| game.is_legal(state, choice));
        let mut probes: Vec<_> = states.iter().flat_map(legal).chain(earlier).collect();
        probes.retain(|&choice| game.to_move(&states[0]) != viewer || !legal_in(choice)[0]);
        probes.sort_by_key(|&choice| legal_in(choice)[0] == legal_in(choice)[1]);
        let probes = probes.iter().take(PROBES).map(|&choice| game.format_move(choice)).collect();

        let (mut now, mut moves) = (states.clone(), Vec::new());
        while moves.len() < MOVES_COMPARED {
            let mut choices = legal(&now[0]);
            rng.shuffle(&mut choices);
            let quiet =
                choices.into_iter().filter(|&m| game.is_legal(&now[1], m)).find_map(|choice| {
                    let mut next = now.clone();
                    next.iter_mut().for_each(|state| game.apply(state, choice));
                    let [a, b] = next
                        .each_ref()
                        .map(|s| serde_json::to_value(game.view(s, viewer)).unwrap());
                    (a == b && game.to_move(&next[0]).is_some()).then_some((choice, next))
                });
            let Some((choice, next)) = quiet else { break };
            moves.push((game.to_move(&now[0]).unwrap(), game.format_move(choice)));
            now = next;
        }
        Self { states, moves, probes }
    }
}

struct Seen {
    viewer: Vec<String>,
    /// What each seat sees, to show that the matches do differ.
    rival: Vec<String>,
}

struct Gatewayed {
    site: TestSite,
    url: String,
    channel: Channel,
    people: [Person; SEATS],
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    gateway: parlour_gateway::Settings,
}

impl Gatewayed {
    async fn start(catalog: Catalog) -> Self {
        let site = TestSite::start_with(catalog, &[]).await;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (context, settings) = (site.context().clone(), Flags::parse_from(["parlour"]).gateway);
        tokio::spawn(async move { parlour_gateway::serve(&context, listener, settings).await });
        let peers = Peers::remote([(Service::Gateway, url.parse().unwrap())], Credential::random());
        let people = [site.guest("Ann").await, site.guest("Ben").await, site.guest("Cat").await];
        Self { site, url, channel: peers.channel(Service::Gateway), people }
    }

    /// All that the gateway sends `viewer` in a new match.
    async fn observe<G: Game>(&self, viewer: Option<Seat>, twins: &Twins<G>) -> Seen {
        let seats = Seated::playing(&self.site, G::INFO.id, self.people.each_ref()).await;
        let seats = seats.map(|seated| seated.through(self.channel.clone()));
        let watcher = viewer.map_or(seats[0].as_spectator(), |seat| seats[seat].clone());
        let rival = join_all(seats.iter().map(async |seat| seat.look().await.view_json)).await;
        let mut sent = Vec::new();

        let found =
            watcher.client.clone().find_room(FindRoomRequest { code: watcher.code.clone() }).await;
        sent.push(anonymous(found.unwrap().into_inner().room.unwrap()));
        if viewer.is_some() {
            sent.push(anonymous(watcher.rejoin().await));
        }
        let mut views = watcher.watch().await;
        sent.push(anonymous(next_where(&mut views, |_| true).await));
        for text in &twins.probes {
            let refusal = watcher.answer(0, text).await.unwrap_err();
            sent.push(format!("{} {} {:?}", refusal.code(), refusal.message(), refusal.details()));
        }
        for (position, (seat, text)) in (0..).zip(&twins.moves) {
            seats[*seat].answer(position, text).await.unwrap();
            sent.push(anonymous(next_where(&mut views, |room| room.position > position).await));
        }
        let reconnected = next_where(&mut watcher.watch().await, |_| true).await;
        let archive = format!("{}/api/matches/{}", self.url, reconnected.match_id);
        sent.push(anonymous(reconnected));

        for frame in 0..=twins.moves.len() + 1 {
            sent.push(get(&format!("{archive}/frames/{frame}")).await);
        }
        let mut stored: Value = serde_json::from_str(&get(&archive).await).unwrap();
        assert_eq!(stored["verified"], true);
        forget_id_and_times(&mut stored);
        sent.push(stored.to_string());
        Seen { viewer: sent, rival }
    }
}

async fn get(url: &str) -> String {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client.get(url).send().await.unwrap().text().await.unwrap()
}

/// Every field but the three random names, which no two rooms share.
fn anonymous(room: Room) -> String {
    let (id, code, match_id) = Default::default();
    format!("{:?}", Room { id, code, match_id, ..room })
}

fn forget_id_and_times(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| name != "id" && !name.ends_with("time"));
            fields.values_mut().for_each(forget_id_and_times);
        }
        Value::Array(items) => items.iter_mut().for_each(forget_id_and_times),
        _ => {}
    }
}
