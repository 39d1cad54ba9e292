//! The lobby service: who is looking for a game, challenges and invitations.

use parlour_platform::Context;
use sqlx::PgPool;
use tonic::service::Routes;

/// The service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "lobby")]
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
