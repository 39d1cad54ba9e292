//! The rooms service: live tables and the match archive.
//!
//! Each open room is one task around a [`parlour_table::Table`]. All that a room is lies in its row
//! and in the journal, so a process may die at any moment and the next one carries on.

mod error;
mod live;
mod open_rooms;
mod rpc;
mod settings;
mod store;
mod wire;

use parlour_api::rooms::game_service_server::GameServiceServer;
use parlour_api::rooms::match_service_server::MatchServiceServer;
use parlour_api::rooms::room_service_server::RoomServiceServer;
use parlour_catalog::Catalog;
use parlour_journal::Journal;
use parlour_platform::{Context, Service, database};
use sqlx::PgPool;
use tonic::service::Routes;

use crate::live::LiveRooms;
use crate::open_rooms::OpenRooms;
pub use crate::settings::Settings;
use crate::store::Store;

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
    let store = Store::new(database, journal.clone(), catalog.clone());
    let open = OpenRooms::start(context, store.clone()).await?;
    let live = LiveRooms::new(store.clone(), open.clone(), settings.timing(), &context.shutdown);
    live.resume(store.room_ids().await?);

    let auth = context.auth.clone();
    let rooms = rpc::Rooms { auth, catalog: catalog.clone(), store, live, open };
    Ok(Routes::new(RoomServiceServer::new(rooms))
        .add_service(MatchServiceServer::new(rpc::Matches { journal }))
        .add_service(GameServiceServer::new(rpc::Games { catalog })))
}
