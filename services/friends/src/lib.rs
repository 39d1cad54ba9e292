//! The friends service: friendships, blocks and presence.
//!
//! All of it lies in Postgres. A replica knows only whose streams it holds, and confirms those
//! players with every heartbeat.

mod block_checks;
mod blocked_names;
mod changes;
mod error;
mod lists;
mod presence;
mod rpc;
mod store;

use std::time::Duration;

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalServiceServer;
use parlour_api::friends::friend_admin_service_server::FriendAdminServiceServer;
use parlour_api::friends::friend_internal_service_server::FriendInternalServiceServer;
use parlour_api::friends::friend_service_server::FriendServiceServer;
use parlour_api::friends::presence_service_server::PresenceServiceServer;
use parlour_platform::Routes;
use parlour_platform::{ConnectedPlayers, Context, Service, database};
use sqlx::PgPool;

use crate::block_checks::BlockChecks;

/// The service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "friends")]
pub struct Settings {
    /// How often the friends service confirms who is online, from 10ms to 2s
    #[arg(long, env = "PARLOUR_PRESENCE_HEARTBEAT", value_name = "TIME")]
    #[arg(default_value = "2s", value_parser = presence::parse_heartbeat)]
    pub presence_heartbeat: Duration,
}

/// One replica of the service. Clones share everything.
#[derive(Clone)]
struct Friends {
    context: Context,
    database: PgPool,
    connected: ConnectedPlayers,
    block_checks: BlockChecks,
}

/// Starts the service on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    context: &Context,
    database: PgPool,
    settings: Settings,
) -> anyhow::Result<Routes> {
    database::check_schema(&database, Service::Friends).await?;
    let (connected, block_checks) =
        (ConnectedPlayers::default(), BlockChecks::start(database.clone()));
    let friends = Friends { context: context.clone(), database, connected, block_checks };
    friends.start_heartbeat(settings.presence_heartbeat);
    blocked_names::start(&friends);
    changes::start(&friends);

    Ok(Routes::new(FriendServiceServer::new(friends.clone()))
        .add_service(PresenceServiceServer::new(friends.clone()))
        .add_service(FriendAdminServiceServer::new(friends.clone()))
        .add_service(FriendInternalServiceServer::new(friends.clone()))
        .add_service(PlayerDataInternalServiceServer::new(friends)))
}
