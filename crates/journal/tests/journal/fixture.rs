//! A migrated database, and matches to store in it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parlour_catalog::{Catalog, Match, Played};
use parlour_engine::{Pcg32, Seat};
use parlour_journal::{
    AppendError, EndReason, Ending, Entry, Fence, Header, Journal, Mover, Occupant, Takeback,
};
use parlour_testkit::Database;
use sqlx::{AssertSqlSafe, PgPool};
use uuid::Uuid;

use crate::dice::Dice;

/// Above `i64::MAX`, to show that every bit survives.
pub const SEED: u64 = 0xfedc_ba98_7654_3210;

pub fn catalog() -> Catalog {
    parlour_catalog::standard().with::<Dice<1>>()
}

pub fn new_id() -> Uuid {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    Uuid::from_u64_pair(0, NEXT.fetch_add(1, Ordering::Relaxed))
}

pub struct Fixture {
    pub pool: PgPool,
    pub journal: Journal,
}

/// A match as its writer has it in memory.
#[derive(Clone)]
pub struct Room {
    pub id: Uuid,
    pub header: Header,
    pub fence: Fence,
    pub game: Match,
    /// Each move, and the position after it.
    pub history: Vec<(Played, Match)>,
    /// Every position, those after takebacks too.
    pub positions: Vec<Match>,
}

impl Fixture {
    pub async fn start() -> Self {
        Self::on(Database::start().await.pool().await).await
    }

    pub async fn on(pool: PgPool) -> Self {
        sqlx::migrate!("../../migrations/rooms").run(&pool).await.unwrap();
        Self { journal: Journal::new(pool.clone(), catalog()), pool }
    }

    pub async fn open(&self, game: &str, seats: usize, variant: &str) -> Room {
        let rules = catalog().game(game).unwrap().rules(seats, variant).unwrap();
        let mut occupants = vec![Occupant::Person(new_id())];
        occupants.resize(seats, Occupant::Bot("random".to_owned()));
        let header = Header::new(new_id(), &rules, SEED, occupants);
        self.journal.open(&mut self.pool.acquire().await.unwrap(), &header).await.unwrap();
        let fence = Fence::raise(&self.pool, new_id()).await.unwrap();
        let game = rules.start(SEED);
        let positions = vec![game.clone()];
        Room { id: header.id, header, fence, game, history: Vec::new(), positions }
    }

    /// A running match of dice for two, with so many moves stored.
    pub async fn dice(&self, moves: usize) -> Room {
        let mut room = self.open("dice", 2, "").await;
        let entries = (0..moves).flat_map(|_| room.play("roll")).collect();
        self.append(&room, entries).await.unwrap();
        room
    }

    /// A running match of Lawine, with so many random moves stored.
    pub async fn lawine(&self, moves: usize) -> Room {
        let mut room = self.open("lawine", 2, "size=8").await;
        let mut rng = Pcg32::seeded(1);
        let mut entries = Vec::new();
        for _ in 0..moves {
            let legal = room.game.legal_moves();
            let choice = rng.pick(&legal.iter().collect::<Vec<_>>());
            entries.extend(room.play(choice));
        }
        self.append(&room, entries).await.unwrap();
        room
    }

    pub async fn append(&self, room: &Room, entries: Vec<Entry>) -> Result<(), AppendError> {
        self.journal.append(room.fence, entries).await
    }

    pub async fn stored_moves(&self, room: &Room) -> Vec<String> {
        let record = self.journal.record(room.id).await.unwrap();
        record.standing_moves().iter().map(|stored| stored.text.clone()).collect()
    }

    pub async fn sql(&self, sql: impl Into<String>) -> sqlx::Result<()> {
        sqlx::raw_sql(AssertSqlSafe(sql.into())).execute(&self.pool).await.map(drop)
    }

    /// Runs `action` in PL/pgSQL as each later append commits.
    pub async fn on_commit(&self, action: &str) {
        let install = format!(
            "create function mischief() returns trigger language plpgsql
             as $$ begin {action}; return null; end $$;
             create constraint trigger mischief after insert on rooms.entries initially deferred
             for each row execute function mischief()"
        );
        self.sql(install).await.unwrap();
    }

    /// Makes each later commit pause until another session is waiting for it.
    pub async fn stall_commits(&self) {
        self.on_commit(
            "while not exists (select from pg_locks where not granted
                               and pg_backend_pid() = any (pg_blocking_pids(pid)))
             loop perform pg_sleep(0.01); end loop",
        )
        .await;
    }

    pub async fn until_a_commit_stalls(&self) {
        self.until_a_session_waits_for("Timeout").await;
    }

    /// Returns once a session is waiting for another's lock.
    pub async fn until_someone_waits(&self) {
        self.until_a_session_waits_for("Lock").await;
    }

    async fn until_a_session_waits_for(&self, kind: &str) {
        let find = "select from pg_stat_activity
                    where datname = current_database() and wait_event_type = $1";
        let poll = async {
            while sqlx::query(find).bind(kind).fetch_all(&self.pool).await.unwrap().is_empty() {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(30), poll).await.unwrap();
    }
}

impl Room {
    /// Makes a move, and returns its entry with the ending if the game is over.
    pub fn play(&mut self, text: &str) -> Vec<Entry> {
        let played = self.game.play(text).unwrap();
        let made = Entry::played(self.id, &self.game, &played, mover(self.game.position()));
        self.history.push((played, self.game.clone()));
        self.positions.push(self.game.clone());
        let ending =
            Ending::due(&self.game, Vec::new()).map(|it| Entry::ending(self.id, &self.game, it));
        [made].into_iter().chain(ending).collect()
    }

    pub fn take_back(&mut self, seat: Seat, to: u32) -> Entry {
        self.game.take_back(self.positions[to as usize].clone());
        self.positions.push(self.game.clone());
        Entry::takeback(self.id, &self.game, Takeback { seat, to })
    }

    pub fn ending(&self, reason: EndReason, resigned: &[usize]) -> Entry {
        let ending = match reason {
            EndReason::Abandoned => Ending::abandoned(resigned.to_vec()),
            _ => Ending::due(&self.game, resigned.to_vec()).unwrap(),
        };
        assert_eq!(ending.reason, reason);
        Entry::ending(self.id, &self.game, ending)
    }
}

/// Who makes the move with this number.
pub fn mover(number: u32) -> Mover {
    [Mover::StandIn, Mover::Player, Mover::Bot][number as usize % 3]
}
