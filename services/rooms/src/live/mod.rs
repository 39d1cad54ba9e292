//! The rooms that this process runs, and the way into each one's task.

mod actor;
pub(crate) mod jobs;
mod panics;
mod runtime;
mod streams;
mod task;
mod telemetry;
mod term;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use parlour_api::rooms::Room;
use parlour_catalog::Catalog;
use parlour_cpu::Payer;
use parlour_platform::telemetry::Span;
use parlour_platform::{Bus, Clock, Context, Shutdown};
use parlour_rooms_core::RoomRequest;
use parlour_table::{Caller, Command, PlayerId, Policy};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot, watch};
use tonic::Status;
use uuid::Uuid;

pub(crate) use self::streams::RoomStream;
pub(crate) use self::term::LeaseTerm;
use crate::error::Error;
use crate::lineups::Lineups;
use crate::open_rooms::OpenRooms;
use crate::quota::JournalQuota;
use crate::settings::Settings;
use crate::store::Store;

/// Calls that may wait for one room. A further one is refused.
const QUEUE_LENGTH: usize = 256;

type Reply<T> = oneshot::Sender<Result<T, Status>>;

/// Boxed in the queue, which reserves room for 32 of them at a time.
enum Call {
    /// The span is the caller's, in whose trace the request is carried out.
    Handle(RoomRequest, Span, Payer, Reply<Option<Room>>),
    Watch(Option<Caller>, Reply<RoomStream>),
}

#[derive(Clone)]
pub(crate) struct LiveRooms(Arc<Shared>);

struct Shared {
    queues: Mutex<HashMap<Uuid, mpsc::Sender<Box<Call>>>>,
    store: Store,
    open: OpenRooms,
    catalog: Catalog,
    lineups: Lineups,
    quota: JournalQuota,
    bus: Bus,
    clock: Clock,
    policy: Policy,
    terms: watch::Receiver<Arc<LeaseTerm>>,
    /// Some room may be this process's without running: at the start, or after a failed load.
    has_unloaded: AtomicBool,
    shutdown: Shutdown,
}

impl LiveRooms {
    pub(crate) fn new(
        store: Store,
        open: OpenRooms,
        catalog: Catalog,
        lineups: Lineups,
        settings: &Settings,
        terms: watch::Receiver<Arc<LeaseTerm>>,
        context: &Context,
    ) -> Self {
        let shared = Arc::new(Shared {
            queues: Mutex::default(),
            store,
            open,
            catalog,
            lineups,
            quota: JournalQuota::new(settings.journal_quota),
            bus: context.bus.clone(),
            clock: context.clock.clone(),
            policy: settings.policy(),
            terms,
            has_unloaded: AtomicBool::new(true),
            shutdown: context.shutdown.clone(),
        });
        telemetry::measure(&shared);
        Self(shared)
    }

    pub(crate) fn term(&self) -> Arc<LeaseTerm> {
        self.0.terms.borrow().clone()
    }

    pub(crate) fn quota(&self) -> &JournalQuota {
        &self.0.quota
    }

    pub(crate) fn count(&self) -> usize {
        self.0.queues().len()
    }

    /// Whether the room has a task here, which may still be loading it.
    pub(crate) fn runs(&self, id: Uuid) -> bool {
        self.0.queues().contains_key(&id)
    }

    /// Whether some of this process's rooms may not be running. The caller is to load them.
    pub(crate) fn take_unloaded(&self) -> bool {
        self.0.has_unloaded.swap(false, Ordering::Relaxed)
    }

    pub(crate) fn note_unloaded(&self) {
        self.0.note_unloaded();
    }

    /// Loads the room if need be, which fails with [`Error::Moved`] if another replica owns it.
    pub(crate) async fn send(
        &self,
        id: Uuid,
        request: RoomRequest,
    ) -> Result<Option<Room>, Status> {
        let move_began =
            matches!(request, RoomRequest::Perform(_, Command::Move(_))).then(Instant::now);
        let payer = Payer { player: request.author(), ..Payer::current() };
        let call = |reply| Call::Handle(request, Span::current(), payer, reply);
        let answer = self.call(id, call).await?;
        if let Some(began) = move_began {
            telemetry::MOVES.record(began);
        }
        Ok(answer)
    }

    pub(crate) async fn watch(&self, id: Uuid, by: Option<Caller>) -> Result<RoomStream, Status> {
        self.call(id, |reply| Call::Watch(by, reply)).await
    }

    async fn call<T>(&self, id: Uuid, call: impl FnOnce(Reply<T>) -> Call) -> Result<T, Status> {
        let (reply, answer) = oneshot::channel();
        self.queue(id).try_send(Box::new(call(reply))).map_err(|error| match error {
            TrySendError::Full(_) => Error::Busy,
            TrySendError::Closed(_) => Error::Moved,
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
        let registration = Registration { id, shared: self.0.clone(), has_ended: false };
        self.0.shutdown.spawn(task::run(registration, self.term(), calls));
        queue
    }
}

impl Shared {
    fn note_unloaded(&self) {
        self.has_unloaded.store(true, Ordering::Relaxed);
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<Uuid, mpsc::Sender<Box<Call>>>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A room's place among the live ones. However its task ends, the next call loads it afresh.
struct Registration {
    id: Uuid,
    shared: Arc<Shared>,
    has_ended: bool,
}

impl Registration {
    /// Gives the place up, unless a call is in the queue or on its way there. Callers get the queue
    /// under the same lock, so a later one starts a new task and none is refused.
    fn end_unless_called(&mut self, calls: &mpsc::Receiver<Box<Call>>) -> bool {
        let mut queues = self.shared.queues();
        if calls.sender_strong_count() == 1 && calls.is_empty() {
            queues.remove(&self.id);
            self.has_ended = true;
        }
        self.has_ended
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        if !self.has_ended {
            self.shared.queues().remove(&self.id);
        }
    }
}

impl Call {
    fn refuse(self, status: Status) {
        match self {
            Self::Handle(.., reply) => answer(reply, Err(status)),
            Self::Watch(_, reply) => answer(reply, Err(status)),
        }
    }
}

/// Where the bus says that one of a player's rooms has a new record.
pub(crate) fn topic_of_player(player: PlayerId) -> String {
    format!("rooms.player.{player}")
}

/// A caller that has gone away needs no answer.
fn answer<T>(reply: Reply<T>, result: Result<T, impl Into<Status>>) {
    let _ = reply.send(result.map_err(Into::into));
}
