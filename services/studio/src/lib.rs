//! The studio service: designers' games, their versions and playtest notes.
//!
//! A game has one draft, which changes a revision at a time, and versions, which never change.
//! `rooms` and `experiments` fetch a version and keep a copy, so nothing that has begun needs this
//! service again.

mod access;
mod drafts;
mod error;
mod files;
mod input;
mod limits;
mod loading;
mod metrics;
mod rpc;
mod store;
mod studio;
mod versioning;
mod workbench;

use std::sync::Arc;

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalServiceServer;
use parlour_api::studio::playtest_service_server::PlaytestServiceServer;
use parlour_api::studio::shared_game_service_server::SharedGameServiceServer;
use parlour_api::studio::studio_admin_service_server::StudioAdminServiceServer;
use parlour_api::studio::studio_internal_service_server::StudioInternalServiceServer;
use parlour_api::studio::studio_service_server::StudioServiceServer;
use parlour_api::studio::workbench_service_server::WorkbenchServiceServer;
use parlour_platform::Routes;
use parlour_platform::{Context, Service, database};
use sqlx::PgPool;

pub use crate::files::archive::pack_folder;
use crate::studio::Studio;

/// Starts the service on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(context: &Context, database: PgPool) -> anyhow::Result<Routes> {
    database::check_schema(&database, Service::Studio).await?;
    let studio = Arc::new(Studio::new(context, database));
    Ok(Routes::new(StudioServiceServer::from_arc(studio.clone()))
        .add_service(WorkbenchServiceServer::from_arc(studio.clone()))
        .add_service(SharedGameServiceServer::from_arc(studio.clone()))
        .add_service(PlaytestServiceServer::from_arc(studio.clone()))
        .add_service(StudioAdminServiceServer::from_arc(studio.clone()))
        .add_service(StudioInternalServiceServer::from_arc(studio.clone()))
        .add_service(PlayerDataInternalServiceServer::from_arc(studio)))
}
