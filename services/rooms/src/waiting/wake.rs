//! Loads a waiting room when something is due in it.
//!
//! The table itself then acts on its deadline, under the room's fence. So it does no harm if a room
//! is woken twice, too early, or by two replicas.

use std::time::Duration;

use parlour_platform::outbox::{self, Failure, Outbox};
use parlour_platform::{Clock, Context, Schedule};
use parlour_rooms_core::RoomRequest;
use tonic::Code;
use uuid::Uuid;

use crate::Settings;
use crate::cluster::Router;
use crate::store::Store;

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// This leaves connections for people's calls.
const WOKEN_AT_ONCE: i64 = 4;

pub(super) fn start(context: &Context, store: &Store, router: &Router, settings: &Settings) {
    let Context { clock, shutdown, .. } = context;
    let due = DueRooms { clock: clock.clone(), store: store.clone(), router: router.clone() };
    outbox::spawn(due, Schedule::every(POLL_INTERVAL, "wake a waiting room"), shutdown);

    if let Some(wait) = settings.abandon_after {
        let (store, now) = (store.clone(), clock.now());
        shutdown.spawn_until_stopped(async move {
            if let Err(error) = store.wake_unclocked_due_after(now + wait, now).await {
                tracing::warn!(%error, "can't apply --abandon-after to the rooms that wait");
            }
        });
    }
}

struct DueRooms {
    clock: Clock,
    store: Store,
    router: Router,
}

impl Outbox for DueRooms {
    type Item = Uuid;

    fn id(room: &Uuid) -> Uuid {
        *room
    }

    async fn claim(&self) -> sqlx::Result<Vec<Uuid>> {
        self.store.claim_due_rooms(self.clock.now(), WOKEN_AT_ONCE).await
    }

    async fn deliver(&self, room: &Uuid) -> Result<(), Failure> {
        match self.router.send(*room, RoomRequest::Look(None)).await {
            // Not found: what was due was its closing.
            Err(status) if status.code() != Code::NotFound => {
                Err(Failure { cause: status.message().to_owned(), is_final: false })
            }
            _ => Ok(()),
        }
    }

    /// Loading the room has ended its wait.
    async fn finish(&self, _: &Uuid) -> sqlx::Result<()> {
        Ok(())
    }
}
