//! Runs a private Postgres server from the programs that are installed.
//!
//! The server keeps its data in one folder, listens on no network and trusts whoever can open its
//! socket, which lies in a folder that only its own user can enter. However the last run ended, the
//! next [`Server::start`] recovers by itself.
//!
//! ```no_run
//! # async fn example() -> Result<(), parlour_postgres::Error> {
//! let server = parlour_postgres::Server::start("data/postgres".as_ref()).await?;
//! println!("{}", server.url());
//! server.stop().await
//! # }
//! ```

pub mod backup;
mod error;
mod folder;
mod initdb;
mod pid_file;
mod postmaster;
mod programs;
mod recovery;
mod run_as;
mod server;
mod socket;

pub use error::Error;
pub use server::Server;
