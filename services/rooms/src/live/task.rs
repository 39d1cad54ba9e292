//! A room's task from loading to letting go, whatever the game's code does in between.

use std::sync::Arc;
use std::time::Duration;

use parlour_platform::database::within;
use parlour_rooms_core::RoomRequest;
use parlour_table::AdminCommand;
use tokio::sync::mpsc;
use tonic::{Code, Status};
use uuid::Uuid;

use super::actor::Actor;
use super::panics::catch_game_panic;
use super::{Call, LeaseTerm, Registration, Shared, answer};
use crate::error::Error;

/// For loading or closing a room, which holds up its calls and the adoption of others.
const TIMEOUT: Duration = Duration::from_secs(15);

pub(super) async fn run(
    registration: Registration,
    term: Arc<LeaseTerm>,
    mut calls: mpsc::Receiver<Box<Call>>,
) {
    let (id, shared, _counted) = (registration.id, registration.shared.clone(), term.rooms.token());
    // Boxed, so that the task does not carry the space for loading or closing all its life.
    let mut ended = match Box::pin(catch_game_panic(id, load(&shared, term, id))).await {
        Ok(mut actor) => actor.serve(&mut calls).await,
        Err(error) => error,
    };
    if ended.ends_the_room() {
        tracing::warn!(room = %id, cause = %ended, "closing a room");
        ended = Box::pin(within(TIMEOUT, shared.store.discard(id))).await.err().unwrap_or(ended);
    }
    drop(registration);
    calls.close();
    let (beyond_repair, has_moved) = (ended.is_beyond_repair(), matches!(ended, Error::Moved));
    let status = Status::from(ended);
    if status.code() == Code::Unavailable && !has_moved {
        shared.note_unloaded();
    }
    while let Some(call) = calls.recv().await {
        match *call {
            // Such a room is kept, since the right program may come back, until the site wants it gone.
            Call::Handle(
                RoomRequest::Admin(AdminCommand::Close | AdminCommand::Erase(_)),
                ..,
                reply,
            ) if beyond_repair => answer(
                reply,
                Box::pin(within(TIMEOUT, shared.store.discard(id))).await.map(|()| None),
            ),
            call => call.refuse(status.clone()),
        }
    }
}

async fn load(shared: &Arc<Shared>, term: Arc<LeaseTerm>, id: Uuid) -> Result<Box<Actor>, Error> {
    if term.has_lapsed() || term.over.is_cancelled() {
        return Err(Error::Moved);
    }
    let loaded = within(TIMEOUT, shared.store.load(id, term.replica)).await?;
    Ok(Box::new(Actor::new(shared.clone(), term, loaded)?))
}
