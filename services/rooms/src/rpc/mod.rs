//! The gRPC handlers, one module for each service of the contract.

mod accounts;
mod admin;
mod backend;
mod games;
mod internal;
mod match_internal;
mod matches;
mod owner;
mod player_data;
mod rooms;
mod runs;
mod statistics;
mod studio_games;

use parlour_api::Refused;
use parlour_api::rooms::RoomSummary;
use parlour_catalog::{Catalog, Listing};
use parlour_cpu::Payer;
use parlour_journal::Journal;
use parlour_platform::paging::Page;
use parlour_platform::{Authenticator, Caller, Channel, Clock, Players, Standing, client_address};
use parlour_table::{Player, PlayerId};
use parlour_wire as wire;

use crate::cluster::Router;
use crate::error::{Error, job_failed};
use crate::my_rooms::MyRooms;
use crate::open_rooms::OpenRooms;
use crate::runs::Runs;
use crate::statistics::Statistics;
use crate::store::{Selection, Store};
use crate::studio::{Copies, StudioAccess};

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
    pub(crate) my_rooms: MyRooms,
    pub(crate) statistics: Statistics,
    pub(crate) runs: Runs,
    pub(crate) studio: Channel,
    pub(crate) access: StudioAccess,
    pub(crate) copies: Copies,
    pub(crate) rooms_per_player: usize,
}

fn player(Caller { id, name, standing, is_bot, .. }: Caller) -> Player {
    Player { id, name, is_guest: standing == Standing::Guest, is_bot }
}

fn payer<T>(request: &tonic::Request<T>, player: Option<PlayerId>) -> Payer {
    Payer { address: client_address::of(request), player, ..Payer::default() }
}

/// Runs a game's code in the current payer's share of the cores.
async fn compute<T: Send + 'static>(
    job: impl FnOnce() -> Result<T, Refused> + Send + 'static,
) -> Result<T, tonic::Status> {
    Ok(parlour_cpu::run(job).await.map_err(job_failed)??)
}

/// Runs a job that is quick for a built-in game, but may take a script a second.
async fn compute_if_scripted<T: Send + 'static>(
    game: Option<&Listing>,
    job: impl FnOnce() -> Result<T, Refused> + Send + 'static,
) -> Result<T, tonic::Status> {
    if game.is_some_and(Listing::is_scripted) { compute(job).await } else { Ok(job()?) }
}

impl Rooms {
    /// Answers a call that needs a token. Its costly work comes out of that player's share.
    async fn for_player<T, R, F: Future<Output = Result<R, tonic::Status>>>(
        &self,
        request: tonic::Request<T>,
        answer: impl FnOnce(Player, T) -> F,
    ) -> Result<R, tonic::Status> {
        let player = player(self.auth.caller(&request).await?);
        payer(&request, Some(player.id)).scope(answer(player, request.into_inner())).await
    }

    /// Who makes a call that anyone may make, even with a token that is no longer good.
    async fn player_of<T>(&self, request: &tonic::Request<T>) -> Option<PlayerId> {
        self.auth.optional_caller(request).await.ok().flatten().map(|caller| caller.id)
    }

    /// The payer of such a call.
    async fn payer_of<T>(&self, request: &tonic::Request<T>) -> Payer {
        payer(request, self.player_of(request).await)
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
