//! The experiments service: the lab's queue and its workers.

use parlour_platform::Context;
use sqlx::PgPool;
use tonic::service::Routes;

/// The service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "experiments")]
pub struct Settings {}

/// Starts the service on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    _context: &Context,
    _database: PgPool,
    _catalog: parlour_catalog::Catalog,
    _spare_cores: usize,
    _settings: Settings,
) -> anyhow::Result<Routes> {
    Ok(Routes::default())
}
