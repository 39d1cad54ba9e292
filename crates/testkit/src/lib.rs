//! Real Postgres, Redis and Mailpit servers for tests.
//!
//! They run from the installed programs and listen on Unix sockets, or for SMTP on loopback. They
//! and their files go away when the test process ends, however it ends. Every function here panics
//! when it fails, so a missing program fails the test with what to install.
//!
//! ```no_run
//! # async fn example() {
//! let database = parlour_testkit::Database::start().await;
//! let pool = database.pool().await;
//! # }
//! ```

mod database;
mod mailpit;
mod redis;
mod scratch;

pub use database::Database;
pub use mailpit::Mailpit;
pub use redis::Redis;
