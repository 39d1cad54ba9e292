//! What every service needs: settings, database, bus, auth, telemetry and shutdown.
//!
//! A service is a function from a [`Context`] to its gRPC routes. It can't tell whether its peers
//! share its process or run elsewhere.
//!
//! ```
//! use parlour_platform::{Context, Service, grpc};
//! # #[tokio::main] async fn main() {
//! # let routes = parlour_platform::Routes::default();
//!
//! let context = Context::in_process();
//! context.peers.attach(Service::Rooms, grpc::stack(routes, &context));
//! let channel = context.peers.channel(Service::Rooms); // what a generated client takes
//! # }
//! ```

pub mod auth;
pub mod bus;
mod channel;
pub mod client_address;
mod clock;
mod connected;
mod context;
mod contracts;
mod credential;
pub mod database;
pub mod figures;
pub mod grpc;
mod keep_alive;
mod merge;
pub mod outbox;
mod peers;
pub mod players;
mod remote;
mod schedule;
pub mod secret;
mod service;
mod settings;
mod shutdown;
pub mod status;
pub mod telemetry;
pub mod text;

pub use auth::{Authenticator, Caller, Standing};
pub use bus::{Bus, Notice, Subscription};
pub use channel::Channel;
pub use clock::Clock;
pub use connected::{ConnectedPlayers, ConnectionGuard};
pub use context::Context;
pub use credential::Credential;
pub use database::DatabaseSettings;
pub use merge::Merge;
pub use parlour_api::RequestId;
pub use parlour_api::rpc::Routes;
pub use parlour_api::{names, paging};
pub use parlour_concurrency::{Batcher, Batches, Link};
pub use peers::Peers;
pub use players::Players;
pub use schedule::Schedule;
pub use secret::Secret;
pub use service::Service;
pub use settings::{Faults, PeerSettings, parse_origin};
pub use shutdown::Shutdown;
