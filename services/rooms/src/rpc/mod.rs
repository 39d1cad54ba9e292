//! The gRPC handlers, one module for each service of the contract.

mod admin;
mod games;
mod internal;
mod matches;
mod opening;
mod owner;
mod player_data;
mod rooms;
mod statistics;

use parlour_catalog::Catalog;
use parlour_journal::Journal;
use parlour_platform::{Authenticator, Clock, Players};

use crate::cluster::Router;
use crate::open_rooms::OpenRooms;
use crate::statistics::Statistics;
use crate::store::Store;

type Answer<T> = Result<tonic::Response<T>, tonic::Status>;

/// What every handler can reach.
pub(crate) struct Rooms {
    pub(crate) auth: Authenticator,
    pub(crate) players: Players,
    pub(crate) clock: Clock,
    pub(crate) catalog: Catalog,
    pub(crate) journal: Journal,
    pub(crate) store: Store,
    pub(crate) live: Router,
    pub(crate) open: OpenRooms,
    pub(crate) statistics: Statistics,
}
