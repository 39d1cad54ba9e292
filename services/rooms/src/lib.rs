//! The rooms service: live tables, the match archive, statistics and ratings.
//!
//! Each open room is one task around a [`parlour_table::Table`]. All that a room is lies in its row
//! and in the journal, so a process may die at any moment and another carries on, and a room that
//! only waits needs no task.

mod block_filter;
mod cluster;
mod error;
mod lineups;
mod live;
mod my_rooms;
mod open_rooms;
mod quota;
mod rpc;
mod runs;
mod settings;
mod statistics;
mod store;
mod studio;
mod transaction;
mod waiting;

use std::sync::Arc;

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalServiceServer;
use parlour_api::rooms::game_service_server::GameServiceServer;
use parlour_api::rooms::match_internal_service_server::MatchInternalServiceServer;
use parlour_api::rooms::match_service_server::MatchServiceServer;
use parlour_api::rooms::room_admin_service_server::RoomAdminServiceServer;
use parlour_api::rooms::room_internal_service_server::RoomInternalServiceServer;
use parlour_api::rooms::room_owner_internal_service_server::RoomOwnerInternalServiceServer;
use parlour_api::rooms::room_service_server::RoomServiceServer;
use parlour_api::rooms::run_service_server::RunServiceServer;
use parlour_api::rooms::statistics_service_server::StatisticsServiceServer;
use parlour_catalog::Catalog;
use parlour_journal::Journal;
use parlour_platform::Routes;
use parlour_platform::telemetry::metrics::database_gauge;
use parlour_platform::{Context, Service, database};
use parlour_studio_client::Studio;
use sqlx::PgPool;

use crate::lineups::Lineups;
use crate::my_rooms::MyRooms;
use crate::open_rooms::OpenRooms;
use crate::runs::Runs;
pub use crate::settings::Settings;
use crate::statistics::Statistics;
use crate::store::Store;
use crate::studio::{Copies, StudioAccess, unlisting};

/// Starts the service on a migrated database, and resumes the rooms that are stored there. Its
/// routes still need [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    context: &Context,
    database: PgPool,
    catalog: Catalog,
    settings: Settings,
) -> anyhow::Result<Routes> {
    database::check_schema(&database, Service::Rooms).await?;
    let journal = Journal::new(database.clone(), catalog.clone());
    let statistics = Statistics::start(context, database.clone(), journal.clone());
    let runs = Runs::new(database.clone(), journal.clone());
    let studio = Studio::new(context, catalog.clone());
    let access = StudioAccess::new(database.clone(), studio.clone());
    let copies = Copies::new(studio.clone(), journal.clone(), access.clone());
    let lineups = Lineups::new(context, database.clone(), access.clone());
    let (name, description) = ("parlour.rooms.waiting", "Rooms that wait without running");
    database_gauge(name, description, store::COUNT_WAITING, database.clone(), &context.shutdown);
    let store = Store::new(database, journal.clone(), statistics.clone(), context.clock.clone());
    let open = OpenRooms::start(context, store.clone()).await?;
    let router = cluster::join(context, &store, &open, &catalog, lineups, &settings).await?;
    access.keep_fresh(&context.shutdown);
    unlisting::spawn(&context.shutdown, store.clone(), studio, router.clone());
    waiting::start(context, &store, &router, &catalog, &settings);
    let my_rooms = MyRooms::new(context, store.clone(), router.clone());

    let Context { auth, players, clock, .. } = context.clone();
    let rooms_per_player = settings.rooms_per_player.into();
    let rooms = rpc::Rooms {
        auth,
        players,
        clock,
        catalog,
        journal,
        store,
        router,
        open,
        my_rooms,
        statistics,
        runs,
        studio: context.peers.channel(Service::Studio),
        access,
        copies,
        rooms_per_player,
    };
    let rooms = Arc::new(rooms);
    Ok(Routes::new(RoomServiceServer::from_arc(rooms.clone()))
        .add_service(MatchServiceServer::from_arc(rooms.clone()))
        .add_service(RunServiceServer::from_arc(rooms.clone()))
        .add_service(GameServiceServer::from_arc(rooms.clone()))
        .add_service(StatisticsServiceServer::from_arc(rooms.clone()))
        .add_service(RoomAdminServiceServer::from_arc(rooms.clone()))
        .add_service(MatchInternalServiceServer::from_arc(rooms.clone()))
        .add_service(RoomInternalServiceServer::from_arc(rooms.clone()))
        .add_service(RoomOwnerInternalServiceServer::from_arc(rooms.clone()))
        .add_service(PlayerDataInternalServiceServer::from_arc(rooms)))
}
