//! The friends service: friendships, blocks and presence.

use parlour_platform::Context;
use sqlx::PgPool;
use tonic::service::Routes;

/// The service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "friends")]
pub struct Settings {}

/// Starts the service on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    _context: &Context,
    _database: PgPool,
    _settings: Settings,
) -> anyhow::Result<Routes> {
    Ok(Routes::default())
}
