use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use parlour_postgres::{Error, Server};
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool};

use crate::scratch::Scratch;

/// One server for all the tests of a process, because making a server takes far longer than
/// making a database.
static SERVER: LazyLock<Result<(Server, Scratch), Error>> = LazyLock::new(|| {
    let scratch = Scratch::new("data/postmaster.pid");
    Ok((Server::start_for_tests(scratch.path())?, scratch))
});

static DATABASES: AtomicU32 = AtomicU32::new(0);

/// An empty database of one test's own. It lasts until the test process ends.
#[derive(Debug)]
pub struct Database {
    name: String,
    url: String,
}

impl Database {
    /// Creates the database, after starting this process's server if it is the first.
    pub async fn start() -> Self {
        let started = tokio::task::spawn_blocking(|| SERVER.as_ref()).await;
        let (server, _) = started
            .expect("starting Postgres panicked")
            .unwrap_or_else(|error| panic!("this test needs Postgres: {error}"));

        let name = format!("test_{}", DATABASES.fetch_add(1, Ordering::Relaxed));
        let mut admin = PgConnection::connect(server.url()).await.expect("cannot reach Postgres");
        let create = sqlx::raw_sql(AssertSqlSafe(format!("create database {name}")));
        create.execute(&mut admin).await.expect("cannot create a database");
        admin.close().await.expect("cannot close a connection");
        Self { url: server.url_of(&name), name }
    }

    /// Where to connect, as a superuser. Child processes can use it too.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Its name. Roles belong to the whole server, so a test's own should begin with it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where to connect as another role. The server asks for no password.
    pub fn url_as(&self, role: &str) -> String {
        format!("{}&user={role}", self.url)
    }

    /// A new pool of up to ten connections.
    pub async fn pool(&self) -> PgPool {
        PgPool::connect(&self.url).await.expect("cannot reach the test's database")
    }
}
