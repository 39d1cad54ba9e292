//! Loads the rooms that nobody runs, so that their bots and time limits go on with nobody asking.
//! A room that only [waits](crate::waiting) is left alone.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use parlour_platform::Context;
use parlour_rooms_core::RoomRequest;
use tonic::Code;
use uuid::Uuid;

use super::TOPIC;
use crate::live::LiveRooms;
use crate::store::Store;

/// The bus may drop a notice without a word.
const LOOK_AT_LEAST_EVERY: Duration = Duration::from_secs(1);
/// This leaves connections for people's calls.
const LOADED_AT_ONCE: usize = 4;

pub(super) async fn run(context: Context, store: Store, live: LiveRooms) {
    let mut notices = context.bus.subscribe(TOPIC);
    while !context.shutdown.is_leaving() {
        if let Err(error) = adopt(&store, &live).await {
            tracing::warn!(%error, "can't look for rooms that nobody runs");
        }
        notices.until_stale(LOOK_AT_LEAST_EVERY).await;
    }
}

async fn adopt(store: &Store, live: &LiveRooms) -> sqlx::Result<()> {
    let term = live.term();
    if term.has_lapsed() {
        return Ok(());
    }
    if live.take_unloaded() {
        load(live, store.owned_by(term.replica).await.inspect_err(|_| live.note_unloaded())?).await;
    }
    if term.replica.is_some() {
        load(live, store.unowned().await?).await;
    }
    Ok(())
}

async fn load(live: &LiveRooms, rooms: Vec<Uuid>) {
    let load_one = |id| async move {
        if !live.runs(id)
            && let Err(status) = live.send(id, RoomRequest::Look(None)).await
            // Another replica was quicker, or it will be tried again.
            && !matches!(status.code(), Code::Unavailable | Code::NotFound)
        {
            tracing::warn!(room = %id, cause = status.message(), "can't resume a room");
        }
    };
    stream::iter(rooms).for_each_concurrent(LOADED_AT_ONCE, load_one).await;
}
