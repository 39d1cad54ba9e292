//! Every service in one process, on a real Postgres, for tests.
#![allow(clippy::unwrap_used, reason = "a failure here is a test's failure")]

mod mail;
mod people;

use std::collections::HashMap;
use std::fmt::Debug;
use std::time::Duration;

use clap::Parser;
use parlour_catalog::Catalog;
use parlour_platform::database::Roles;
use parlour_platform::status::Details;
use parlour_platform::{Channel, Clock, Context, Service, Shutdown, database, status};
use parlour_site::{Settings, Site};
use parlour_testkit::Database;
use sqlx::{AssertSqlSafe, PgPool};
use tempfile::TempDir;
use time::OffsetDateTime;
use tonic::{Code, Status};

pub use crate::mail::Mail;
pub use crate::people::{PASSWORD, Person};

/// What the links in a test site's mail begin with.
pub const PUBLIC_URL: &str = "https://parlour.test";

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    settings: Settings,
}

/// A running site with an empty database of its own.
pub struct TestSite {
    site: Site,
    running: HashMap<Service, Shutdown>,
    mail_folder: TempDir,
    server: Database,
    /// For each service, the database as its own role, if it is to have one.
    pools: HashMap<Service, PgPool>,
}

impl TestSite {
    /// A site with the standard games, whose bots move at once.
    pub async fn start() -> Self {
        Self::start_with(parlour_catalog::standard(), &[]).await
    }

    /// A site with these games and command-line flags.
    pub async fn start_with(catalog: Catalog, flags: &[&str]) -> Self {
        Self::prepare(catalog, flags).await.start_services().await
    }

    /// The same, but each service has a database role of its own, as it does in a cluster.
    pub async fn start_with_roles(catalog: Catalog, flags: &[&str]) -> Self {
        let mut site = Self::prepare(catalog, flags).await;
        let roles = Roles::new(site.server.name(), |_| Some(PASSWORD.into())).unwrap();
        roles.set_up(site.database()).await.unwrap();
        for service in Service::behind_gateway() {
            let url = site.server.url_as(&roles.name(service));
            site.pools.insert(service, database::connect(&url, 10).await.unwrap());
        }
        site.start_services().await
    }

    /// A site on what the SQL of `dump` restores, migrated. Its clock stands at `now`.
    pub async fn start_from(dump: &str, now: OffsetDateTime) -> Self {
        let database = Database::start().await;
        // A pool of its own, since a dump changes its session's settings.
        let restorer = database.pool().await;
        sqlx::raw_sql(AssertSqlSafe(dump)).execute(&restorer).await.unwrap();
        restorer.close().await;
        let site = Self::prepare_on(database, parlour_catalog::standard(), &[]).await;
        site.clock().set(now);
        site.start_services().await
    }

    async fn prepare(catalog: Catalog, flags: &[&str]) -> Self {
        Self::prepare_on(Database::start().await, catalog, flags).await
    }

    async fn prepare_on(database: Database, catalog: Catalog, flags: &[&str]) -> Self {
        let flags = ["parlour", "--bot-pause=0s"].iter().chain(flags);
        let mut settings = Flags::parse_from(flags).settings;
        let mail_folder = TempDir::new().unwrap();
        settings.verification.mail_folder = mail_folder.path().into();
        settings.verification.public_url = PUBLIC_URL.into();
        let pool = database.pool().await;
        database::migrate(&pool).await.unwrap();
        let site = Site { context: Context::in_process(), database: pool, catalog, settings };
        Self { site, running: HashMap::new(), mail_folder, server: database, pools: HashMap::new() }
    }

    async fn start_services(mut self) -> Self {
        for service in Service::behind_gateway() {
            self.restart(service).await;
        }
        self
    }

    /// Stops a service, whose callers then get `UNAVAILABLE`.
    pub async fn stop(&mut self, service: Service) {
        self.site.context.peers.detach(service);
        if let Some(shutdown) = self.running.remove(&service) {
            assert!(shutdown.drain(Duration::from_secs(30)).await, "{service} did not stop");
        }
    }

    /// Starts a service afresh from its database, stopping it first if it runs.
    pub async fn restart(&mut self, service: Service) {
        self.stop(service).await;
        let shutdown = Shutdown::new();
        let routes = self.replica(service, &shutdown).await;
        self.site.context.peers.attach(service, routes);
        self.running.insert(service, shutdown);
    }

    /// Starts every service afresh with other games, as a new build of the program would.
    pub async fn restart_with(&mut self, catalog: Catalog) {
        self.site.catalog = catalog;
        for service in Service::behind_gateway() {
            self.restart(service).await;
        }
    }

    /// The settings with which services start from now on.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.site.settings
    }

    /// A further replica of a service. Its routes serve as a generated client's channel.
    pub async fn replica(&self, service: Service, shutdown: &Shutdown) -> parlour_platform::Routes {
        let context = Context { shutdown: shutdown.clone(), ..self.site.context.clone() };
        let database = self.pools.get(&service).unwrap_or(&self.site.database).clone();
        Site { context, database, ..self.site.clone() }.start_alone(service).await.unwrap()
    }

    /// A replica of rooms that takes a lease, and tells the others to reach it at `url`.
    pub async fn advertised_rooms(
        &self,
        url: &str,
        shutdown: &Shutdown,
    ) -> parlour_platform::Routes {
        let mut site = self.site.clone();
        site.context.shutdown = shutdown.clone();
        site.settings.rooms.advertise_url = Some(url.to_owned());
        site.start_alone(Service::Rooms).await.unwrap()
    }

    /// The way to a service's public calls.
    pub fn channel(&self, service: Service) -> Channel {
        self.site.context.peers.channel(service)
    }

    /// The way to a service's internal calls.
    pub fn internal(&self, service: Service) -> Channel {
        self.site.context.peers.internal(service)
    }

    /// What the services share, with which a test can start a gateway in front of them.
    pub fn context(&self) -> &Context {
        &self.site.context
    }

    /// The services' clock.
    pub fn clock(&self) -> &Clock {
        &self.site.context.clock
    }

    /// Where another process can reach the database.
    pub fn database_url(&self) -> &str {
        self.server.url()
    }

    /// The database, as its owner.
    pub fn database(&self) -> &PgPool {
        &self.site.database
    }

    /// Waits until a query is held up by a lock on one of this database's tables.
    pub async fn until_a_query_waits(&self) {
        let waiting = "select from pg_locks join pg_database on oid = database
                       where not granted and datname = current_database()";
        let look = async || sqlx::query(waiting).fetch_optional(self.database()).await.unwrap();
        eventually("a query waits for a lock", look).await;
    }
}

/// The services hold each other through their peers, and would keep their connections for good.
impl Drop for TestSite {
    fn drop(&mut self) {
        Service::behind_gateway().for_each(|service| self.site.context.peers.detach(service));
    }
}

/// The code and reason of a call that must have been refused.
#[track_caller]
pub fn refusal(result: Result<impl Debug, Status>) -> (Code, String) {
    let refused = result.unwrap_err();
    (refused.code(), status::reason(&refused).unwrap_or_default())
}

/// How long a call that must have been refused is told to wait.
#[track_caller]
pub fn retry_delay(result: Result<impl Debug, Status>) -> Duration {
    result.unwrap_err().retry_delay().expect("the refusal has no retry delay")
}

/// Asks `probe` again and again until it gives a value, and fails the test if it never does.
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    for _ in 0..1200 {
        if let Some(value) = probe().await {
            return value;
        }
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
    panic!("gave up waiting until {what}");
}
