//! A room's task from loading to letting go, whatever the game's code does in between.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use parlour_cpu::{Pool, cores};
use parlour_platform::database::within;
use parlour_rooms_core::RoomRequest;
use parlour_table::AdminCommand;
use tokio::sync::mpsc;
use tonic::{Code, Status};
use uuid::Uuid;

use super::actor::{Actor, Wait};
use super::panics::catch_game_panic;
use super::{Call, LeaseTerm, Registration, Shared, answer};
use crate::error::Error;
use crate::store::{Loaded, WriteError};

/// For loading or closing a room, which holds up its calls and the adoption of others.
const TIMEOUT: Duration = Duration::from_secs(15);

/// Where the tasks of script games' rooms are polled, since a script may take a second to set up,
/// move or show a position. They are apart from the bots' jobs, for which a room may wait.
static SCRIPTED_ROOMS: LazyLock<Pool> = LazyLock::new(|| Pool::new(cores()));

type Calls = mpsc::Receiver<Box<Call>>;

pub(super) async fn run(mut registration: Registration, term: Arc<LeaseTerm>, mut calls: Calls) {
    let (id, shared, _counted) = (registration.id, registration.shared.clone(), term.rooms.token());
    // Boxed, so that the task does not carry the space for loading or closing all its life.
    let mut ended = loop {
        let served;
        (served, calls) = match Box::pin(load(&shared, &term, id)).await {
            Ok(loaded) if is_scripted(&shared, &loaded) => {
                let serve = serve(shared.clone(), term.clone(), loaded, calls);
                Box::pin(SCRIPTED_ROOMS.drive(id, serve)).await
            }
            Ok(loaded) => serve(shared.clone(), term.clone(), loaded, calls).await,
            Err(error) => (Err(error), calls),
        };
        let wait = match served {
            Ok(wait) => wait,
            Err(error) => break error,
        };
        match Box::pin(shared.store.set_waiting(wait.fence, wait.until)).await {
            Ok(()) if registration.end_unless_called(&calls) => return,
            Ok(()) => {}
            Err(WriteError::Fenced) => break Error::Moved,
            // It may have been stored, which only loading the room again undoes.
            Err(error) => tracing::warn!(room = %id, %error, "can't let a room wait"),
        }
    };
    if ended.ends_the_room() {
        tracing::warn!(room = %id, cause = %ended, "closing a room");
        let discard = shared.store.discard(id, ended.reported());
        ended = Box::pin(within(TIMEOUT, discard)).await.err().unwrap_or(ended);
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
                Box::pin(within(TIMEOUT, shared.store.discard(id, None))).await.map(|()| None),
            ),
            call => call.refuse(status.clone()),
        }
    }
}

async fn load(shared: &Shared, term: &LeaseTerm, id: Uuid) -> Result<Box<Loaded>, Error> {
    if term.has_lapsed() || term.over.is_cancelled() {
        return Err(Error::Moved);
    }
    let load = within(TIMEOUT, shared.store.load(id, term.replica));
    catch_game_panic(id, load).await.map(Box::new)
}

fn is_scripted(shared: &Shared, loaded: &Loaded) -> bool {
    let stored = loaded.stored_match.as_ref().map(|it| it.frame.position.rules().listing());
    stored.or(loaded.studio_game.as_ref()).is_some_and(|game| game.is_scripted())
        || shared.catalog.game(&loaded.room.game).is_ok_and(|game| game.is_scripted())
}

/// Runs the room until it waits or ends here, and gives back the calls that remain.
async fn serve(
    shared: Arc<Shared>,
    term: Arc<LeaseTerm>,
    loaded: Box<Loaded>,
    mut calls: Calls,
) -> (Result<Wait, Error>, Calls) {
    let id = loaded.room.id;
    let start = async move { Actor::new(shared, term, *loaded).map(Box::new) };
    let ended = match catch_game_panic(id, start).await {
        Ok(mut actor) => actor.serve(&mut calls).await,
        Err(error) => Err(error),
    };
    (ended, calls)
}
