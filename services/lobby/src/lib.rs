//! The lobby service: who is looking for a game, challenges and invitations.
//!
//! Places and challenges change in one transaction at a time, across all replicas, and no other
//! service is called inside it. What has to follow elsewhere, a room or a message in an inbox, is
//! read from the rows afterwards and retried until it is done.

mod challenges;
mod error;
mod invitations;
mod jobs;
mod live;
mod matchmaker;
mod outbox;
mod pace;
mod peers;
mod places;
mod rpc;
mod store;
mod throttle;
mod wire;

use std::sync::Arc;
use std::time::Duration;

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalServiceServer;
use parlour_api::lobby::lobby_admin_service_server::LobbyAdminServiceServer;
use parlour_api::lobby::lobby_internal_service_server::LobbyInternalServiceServer;
use parlour_api::lobby::lobby_service_server::LobbyServiceServer;
use parlour_platform::Routes;
use parlour_platform::{ConnectedPlayers, Context, Service, database};
use sqlx::PgPool;

use crate::jobs::Wakers;
use crate::throttle::Throttle;

/// The service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "lobby")]
pub struct Settings {
    /// How often the lobby looks after its places, challenges and invitations, from 10ms to 5s
    #[arg(long, env = "PARLOUR_LOBBY_TICK", value_name = "TIME")]
    #[arg(default_value = "1s", value_parser = jobs::parse_tick)]
    pub lobby_tick: Duration,
}

/// One replica of the service. Clones share everything.
#[derive(Clone)]
struct Lobby {
    context: Context,
    database: PgPool,
    connected: ConnectedPlayers,
    wakers: Wakers,
    throttle: Arc<Throttle>,
}

/// Starts the service on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    context: &Context,
    database: PgPool,
    settings: Settings,
) -> anyhow::Result<Routes> {
    database::check_schema(&database, Service::Lobby).await?;
    let lobby = Lobby {
        context: context.clone(),
        database,
        connected: ConnectedPlayers::default(),
        wakers: Wakers::default(),
        throttle: Arc::default(),
    };
    jobs::start(&lobby, settings.lobby_tick);

    Ok(Routes::new(LobbyServiceServer::new(lobby.clone()))
        .add_service(LobbyAdminServiceServer::new(lobby.clone()))
        .add_service(LobbyInternalServiceServer::new(lobby.clone()))
        .add_service(PlayerDataInternalServiceServer::new(lobby)))
}
