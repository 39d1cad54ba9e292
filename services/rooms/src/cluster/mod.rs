//! Several replicas: each room has one owner, and any replica passes calls on to it.
//!
//! Leases only decide who *should* run a room. What keeps a match whole when two believe that they
//! do is the room's [fence](parlour_journal::Fence).

mod adoption;
mod lease;
mod others;
mod replica;
mod router;

use std::sync::Arc;

use parlour_catalog::Catalog;
use parlour_platform::Context;
use tokio::sync::watch;

use self::lease::Lease;
use self::others::OtherReplicas;
pub(crate) use self::router::Router;
use crate::Settings;
use crate::lineups::Lineups;
use crate::live::{LeaseTerm, LiveRooms};
use crate::open_rooms::OpenRooms;
use crate::store::Store;

/// Says that a lease has ended, so that its rooms need an owner.
const TOPIC: &str = "rooms.replicas";

/// Joins the other replicas, or with no URL to give them runs alone, and starts loading the rooms
/// that nobody runs.
pub(crate) async fn join(
    context: &Context,
    store: &Store,
    open: &OpenRooms,
    catalog: &Catalog,
    lineups: Lineups,
    settings: &Settings,
) -> sqlx::Result<Router> {
    let shutdown = &context.shutdown;
    let (terms, others) = match &settings.advertise_url {
        None => (watch::channel(Arc::new(LeaseTerm::endless(shutdown))).1, None),
        Some(url) => {
            let terms = Lease::new(context, store, url.clone()).start().await?;
            let others = Arc::new(OtherReplicas::new(context, store.clone()));
            shutdown.spawn_until_stopped(others.clone().keep_track());
            (terms, Some(others))
        }
    };
    let live = LiveRooms::new(
        store.clone(),
        open.clone(),
        catalog.clone(),
        lineups,
        settings,
        terms,
        context,
    );
    shutdown.spawn_until_stopped(adoption::run(context.clone(), store.clone(), live.clone()));
    Ok(Router { live, others, stopping: shutdown.token() })
}
