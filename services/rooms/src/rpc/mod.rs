//! The gRPC handlers, one module for each service of the contract.

mod accounts;
mod admin;
mod backend;
mod games;
mod internal;
mod matches;
mod owner;
mod player_data;
mod rooms;
mod runs;
mod statistics;

use parlour_api::rooms::RoomSummary;
use parlour_catalog::Catalog;
use parlour_journal::Journal;
use parlour_platform::paging::Page;
use parlour_platform::{Authenticator, Caller, Clock, Players, Standing};
use parlour_table::Player;
use parlour_wire as wire;

use crate::cluster::Router;
use crate::error::Error;
use crate::open_rooms::OpenRooms;
use crate::pool::Pool;
use crate::runs::Runs;
use crate::statistics::Statistics;
use crate::store::{Selection, Store};

type Answer<T> = Result<tonic::Response<T>, tonic::Status>;

/// What every handler can reach.
pub(crate) struct Rooms {
    pub(crate) auth: Authenticator,
    pub(crate) players: Players,
    pub(crate) clock: Clock,
    pub(crate) catalog: Catalog,
    pub(crate) journal: Journal,
    pub(crate) store: Store,
    pub(crate) router: Router,
    pub(crate) open: OpenRooms,
    pub(crate) statistics: Statistics,
    pub(crate) runs: Runs,
    /// For queries and rehearsals, each of which keeps to its game's budget.
    pub(crate) queries: Pool,
    /// A tool takes about a second, so tools get one thread between them.
    pub(crate) tools: Pool,
    pub(crate) rooms_per_player: usize,
}

fn player(Caller { id, name, standing, is_bot, .. }: Caller) -> Player {
    Player { id, name, is_guest: standing == Standing::Guest, is_bot }
}

impl Rooms {
    async fn player<T>(&self, request: &tonic::Request<T>) -> Result<Player, tonic::Status> {
        self.auth.caller(request).await.map(player)
    }

    /// The page of rooms that a request asks for, and the next page's token.
    async fn summaries(
        &self,
        selection: Selection,
        page_size: u32,
        page_token: &str,
    ) -> Result<(Vec<RoomSummary>, String), tonic::Status> {
        let page = Page::read(page_size, page_token)?;
        let (rooms, token) = self.store.page(selection, page).await.map_err(Error::from)?;
        Ok((rooms.iter().map(wire::summary).collect(), token))
    }
}
