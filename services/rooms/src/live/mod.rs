//! The rooms that this process runs, and the way into each one's task.

mod actor;
mod bots;
mod watchers;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::{StreamExt, stream};
use parlour_api::rooms::Room;
use parlour_platform::Shutdown;
use parlour_table::{Caller, Command, Decree, Timing};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};
use tonic::Status;
use uuid::Uuid;

use self::bots::BotPool;
pub(crate) use self::watchers::RoomStream;
use crate::error::Error;
use crate::open_rooms::OpenRooms;
use crate::store::Store;

/// Calls that may wait for one room. A further one is refused.
const QUEUE_LENGTH: usize = 256;
/// Rooms that are loaded at once after a start, leaving connections for people's calls.
const RESUMED_AT_ONCE: usize = 4;

type Reply<T> = oneshot::Sender<Result<T, Status>>;

/// Boxed in the queue, which reserves room for 32 of them at a time.
enum Call {
    /// Answered with the caller's view.
    Submit(Caller, Command, Reply<Room>),
    /// Answered with nothing, which saves building a view.
    Perform(Caller, Command, Reply<()>),
    Decree(Decree, Reply<()>),
    Look(Option<Caller>, Reply<Room>),
    Watch(Option<Caller>, Reply<RoomStream>),
}

#[derive(Clone)]
pub(crate) struct LiveRooms(Arc<Shared>);

struct Shared {
    queues: Mutex<HashMap<Uuid, mpsc::Sender<Box<Call>>>>,
    store: Store,
    open: OpenRooms,
    bots: BotPool,
    timing: Timing,
    shutdown: Shutdown,
}

impl LiveRooms {
    pub(crate) fn new(store: Store, open: OpenRooms, timing: Timing, shutdown: &Shutdown) -> Self {
        let (queues, bots, shutdown) = (Mutex::default(), BotPool::new(), shutdown.clone());
        Self(Arc::new(Shared { queues, store, open, bots, timing, shutdown }))
    }

    /// Loads rooms in the background, so that their bots and time limits run before anyone asks.
    pub(crate) fn resume(&self, ids: Vec<Uuid>) {
        let live = self.clone();
        let load_all = async move {
            let live = &live;
            let load = |id| async move {
                if let Err(status) = live.look(id, None).await {
                    tracing::warn!(room = %id, cause = status.message(), "can't resume a room");
                }
            };
            stream::iter(ids).for_each_concurrent(RESUMED_AT_ONCE, load).await;
        };
        self.0.shutdown.spawn(self.0.shutdown.token().run_until_cancelled_owned(load_all));
    }

    pub(crate) async fn submit(
        &self,
        id: Uuid,
        by: Caller,
        command: Command,
    ) -> Result<Room, Status> {
        self.call(id, |reply| Call::Submit(by, command, reply)).await
    }

    pub(crate) async fn perform(
        &self,
        id: Uuid,
        by: Caller,
        command: Command,
    ) -> Result<(), Status> {
        self.call(id, |reply| Call::Perform(by, command, reply)).await
    }

    pub(crate) async fn decree(&self, id: Uuid, decree: Decree) -> Result<(), Status> {
        self.call(id, |reply| Call::Decree(decree, reply)).await
    }

    pub(crate) async fn look(&self, id: Uuid, by: Option<Caller>) -> Result<Room, Status> {
        self.call(id, |reply| Call::Look(by, reply)).await
    }

    pub(crate) async fn watch(&self, id: Uuid, by: Option<Caller>) -> Result<RoomStream, Status> {
        self.call(id, |reply| Call::Watch(by, reply)).await
    }

    async fn call<T>(&self, id: Uuid, call: impl FnOnce(Reply<T>) -> Call) -> Result<T, Status> {
        let (reply, answer) = oneshot::channel();
        self.queue(id).try_send(Box::new(call(reply))).map_err(|error| match error {
            TrySendError::Full(_) => Error::Busy,
            TrySendError::Closed(_) => Error::Reloading,
        })?;
        answer.await.map_err(|_| Error::Reloading)?
    }

    fn queue(&self, id: Uuid) -> mpsc::Sender<Box<Call>> {
        let mut queues = self.0.queues();
        if let Some(queue) = queues.get(&id) {
            return queue.clone();
        }
        let (queue, calls) = mpsc::channel(QUEUE_LENGTH);
        queues.insert(id, queue.clone());
        drop(queues);
        self.0.shutdown.spawn(actor::run(Registration { id, shared: self.0.clone() }, calls));
        queue
    }
}

impl Shared {
    fn queues(&self) -> MutexGuard<'_, HashMap<Uuid, mpsc::Sender<Box<Call>>>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A room's place among the live ones. However its task ends, the next call loads it afresh.
struct Registration {
    id: Uuid,
    shared: Arc<Shared>,
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.shared.queues().remove(&self.id);
    }
}

impl Call {
    fn refuse(self, status: Status) {
        match self {
            Self::Submit(.., reply) | Self::Look(_, reply) => answer(reply, Err(status)),
            Self::Perform(.., reply) | Self::Decree(_, reply) => answer(reply, Err(status)),
            Self::Watch(_, reply) => answer(reply, Err(status)),
        }
    }
}

/// A caller that has gone away needs no answer.
fn answer<T>(reply: Reply<T>, result: Result<T, impl Into<Status>>) {
    let _ = reply.send(result.map_err(Into::into));
}
