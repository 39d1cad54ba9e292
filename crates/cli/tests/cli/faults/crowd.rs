//! The tables, and what is asked of them all.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use parlour_api::accounts::RefreshSessionRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{CreateRoomRequest, GetMatchRequest, JoinRoomRequest, Room, RoomSettings};
use parlour_engine::Pcg32;
use parlour_testsite::{Person, eventually};
use sqlx::PgConnection;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use tonic::transport::{Channel, Endpoint};

use super::cluster::url_of;
use super::history::History;
use super::player::{Call, Player};
use crate::running::{guest, http};

const TABLES: usize = 200;
const GUESTS: usize = 10;
const GAMES: [(&str, &str); 2] = [("connectfour", ""), ("lawine", "size=4")];
/// A stand-in moves after a minute, or 10 s after a player has dropped.
const SETTINGS: RoomSettings = RoomSettings {
    public: false,
    move_seconds: 60,
    drop_seconds: 10,
    auto_start: true,
    bank_seconds: 0,
    increment_seconds: 0,
    move_days: 0,
};
/// Far longer than anything takes: it turns a hang into a failure.
const TIMEOUT: Duration = Duration::from_mins(3);
const AT_ONCE: usize = 8;

pub struct Crowd {
    gateway: SocketAddr,
    guests: Vec<(Person, watch::Sender<String>)>,
    tables: Vec<Arc<Mutex<History>>>,
    players: JoinSet<()>,
    calls: watch::Sender<Call>,
}

impl Crowd {
    pub async fn seat(gateways: &[SocketAddr], seed: u64) -> Self {
        let ready = format!("{}/ready", url_of(gateways[0]));
        let is_ready = async || http().get(&ready).send().await.ok()?.error_for_status().ok();
        eventually("the gateway is ready", is_ready).await;
        let mut crowd = Self {
            gateway: gateways[0],
            guests: Vec::new(),
            tables: Vec::new(),
            players: JoinSet::new(),
            calls: watch::Sender::default(),
        };
        let channel = crowd.channel();
        for _ in 0..GUESTS {
            let guest = guest(channel.clone()).await;
            crowd.guests.push((guest.clone(), watch::Sender::new(guest.token)));
        }
        let opening = (0..TABLES).map(|table| crowd.open_table(channel.clone(), table, seed));
        let tables: Vec<_> = stream::iter(opening).buffered(AT_ONCE).collect().await;
        for players in tables {
            crowd.tables.push(players[0].history.clone());
            for player in players {
                crowd.players.spawn(player.play(gateways.to_vec()));
            }
        }
        crowd
    }

    async fn open_table(&self, channel: Channel, table: usize, seed: u64) -> [Player; 2] {
        let guests = [0, 1].map(|index| &self.guests[(table + index) % GUESTS]);
        let mut rooms = RoomServiceClient::new(channel);
        let (game, variant) = GAMES[table % GAMES.len()];
        let (game, variant, settings) = (game.into(), variant.into(), Some(SETTINGS));
        let create = CreateRoomRequest { game, variant, settings, ..Default::default() };
        let created = rooms.create_room(guests[0].0.asks(create)).await.unwrap().into_inner();
        let Room { id, code, .. } = created.room.unwrap();
        let join = guests[1].0.asks(JoinRoomRequest { code, ..Default::default() });
        let tickets = [created.ticket, rooms.join_room(join).await.unwrap().into_inner().ticket];
        let history = Arc::<Mutex<History>>::default();
        [0, 1].map(|index| Player {
            index,
            is_eager: table.is_multiple_of(5),
            token: guests[index].1.subscribe(),
            room_id: id.clone(),
            ticket: tickets[index].clone(),
            history: history.clone(),
            calls: self.calls.subscribe(),
            dice: Pcg32::new(seed, (2 * table + index + 1) as u64),
            view: Room::default(),
        })
    }

    /// Makes every fifth table move now.
    pub fn stir(&self) {
        self.begin_round(true);
    }

    fn begin_round(&self, only_eager: bool) {
        self.calls.send_modify(|call| *call = Call { round: call.round + 1, only_eager, ..*call });
    }

    /// Waits until every table has made a move from now on, and shown it to both players.
    pub async fn play_round(&mut self) {
        self.begin_round(false);
        let round = self.calls.borrow().round;
        self.until("every table has moved", |crowd| {
            crowd.tables.iter().all(|table| table.lock().unwrap().round_played() >= round)
        })
        .await;
    }

    /// A long run outlasts an access token.
    pub async fn refresh_tokens(&mut self) {
        let mut accounts = AccountServiceClient::new(self.channel());
        for (guest, token) in &mut self.guests {
            let request = RefreshSessionRequest { refresh_token: guest.refresh_token.clone() };
            let session = accounts.refresh_session(request).await.unwrap().into_inner();
            guest.refresh_token = session.refresh_token;
            token.send_replace(session.access_token);
        }
    }

    pub async fn finish_every_match(&mut self) {
        self.calls.send_modify(|call| call.last_orders = true);
        self.until("every match has ended", |crowd| crowd.players.is_empty()).await;
    }

    /// Holds what the players remember against what is stored. Gives the matches and their moves.
    pub async fn audit(self, database: &mut PgConnection) -> (usize, usize) {
        let client = &MatchServiceClient::new(self.channel());
        let tables = self.tables.iter().map(|table| std::mem::take(&mut *table.lock().unwrap()));
        let remembered: Vec<_> = tables.flat_map(|table| table.matches).collect();
        let checks = remembered.iter().map(|(id, recollection)| async move {
            let stored = client.clone().get_match(GetMatchRequest { match_id: id.clone() }).await;
            let stored = stored.unwrap().into_inner().r#match.unwrap();
            recollection.assert_stored_as(&stored);
            stored.moves.len()
        });
        let moves: Vec<usize> = stream::iter(checks).buffered(AT_ONCE).collect().await;

        let shown: BTreeSet<String> = remembered.into_iter().map(|(id, _)| id).collect();
        let mut ids = async |query: &'static str| -> Vec<String> {
            sqlx::query_scalar(query).fetch_all(&mut *database).await.unwrap()
        };
        let opened = ids("select id::text from rooms.matches order by id").await;
        assert!(opened.iter().eq(&shown), "the journal holds other matches than were shown");
        let ended = "select match_id::text from rooms.entries where reason is not null
                     order by entries.match_id";
        assert!(ids(ended).await == opened, "not every match has ended exactly once");
        let counted = "select match_id::text from rooms.summaries order by summaries.match_id";
        let all_counted = async || (ids(counted).await == opened).then_some(());
        eventually("every match is counted once", all_counted).await;
        (shown.len(), moves.iter().sum())
    }

    /// A player's failure is the test's.
    async fn until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !is_so(self) {
            assert!(Instant::now() < deadline, "gave up waiting until {what}");
            sleep(Duration::from_millis(10)).await;
            while let Some(ended) = self.players.try_join_next() {
                ended.unwrap();
            }
        }
    }

    fn channel(&self) -> Channel {
        Endpoint::new(url_of(self.gateway)).unwrap().connect_lazy()
    }
}
