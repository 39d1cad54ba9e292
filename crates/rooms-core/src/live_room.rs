//! A loaded room: it does the work that its table asks for, and shows each watcher every step.

use parlour_api::Refused;
use parlour_api::rooms as api;
use parlour_engine::Panic;
use parlour_table::{
    Accepted, BotJob, Caller, Clearance, Command, ComputedMove, Lineup, MoveJob, PositionId,
    Refusal, Table, Time, Viewer, Work, Write,
};
use parlour_wire::{self as wire, SharedView, refuse};
use prost::bytes::Bytes;
use time::OffsetDateTime;

use crate::RoomRequest;

/// The storage, the clock and the streams of one room.
pub trait Runtime {
    /// One open stream of views.
    type Watcher;

    /// The table's time.
    fn now(&self) -> Time;
    /// The time of day, in which long waits are counted.
    fn time_of_day(&self) -> OffsetDateTime;
    /// Whether this program may still act for the room.
    fn owns_room(&self) -> bool;
    /// Makes a write durable. It must be safe to repeat.
    async fn store(&mut self, write: Write) -> Result<(), StoreError>;
    /// Asks the site about the players of a coming match.
    async fn check(&mut self, lineup: Lineup) -> Clearance;
    /// Runs a bot's job without holding the room up. Its answer goes to [`LiveRoom::bot_answered`].
    fn start_bot(&mut self, job: BotJob);
    /// Runs a costly move where it holds up no other room. The answer is `None` if it is not legal.
    async fn compute(&mut self, job: MoveJob) -> Result<Option<ComputedMove>, Refused>;
    /// Sends a view, and says whether the watcher is still there.
    fn send(&mut self, watcher: &Self::Watcher, view: EncodedView) -> bool;
}

/// One message of a watcher's stream.
pub struct EncodedView {
    /// A `WatchRoomResponse`.
    pub response: Bytes,
    /// Whether the room has closed.
    pub is_last: bool,
}

/// Why a write is not known to be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// It may or may not be stored.
    Failed,
    /// Something else is stored in its place.
    Conflict,
    /// Another program has taken the room over.
    Fenced,
}

/// A table and its watchers. Call [`LiveRoom::work`] after anything else that takes `&mut self`,
/// and at the table's [`wake_at`](Table::wake_at).
pub struct LiveRoom<Watcher> {
    table: Table,
    watchers: Vec<(Viewer, Watcher)>,
    shown_version: u64,
    refused_write: Option<StoreError>,
}

impl<W> LiveRoom<W> {
    /// A room that nobody watches yet.
    pub fn new(table: Table) -> Self {
        Self { table, watchers: Vec::new(), shown_version: 0, refused_write: None }
    }

    /// Its table.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whether the stored room is no longer this one, which so must do and show nothing more.
    pub fn is_stale(&self, runtime: &impl Runtime) -> bool {
        self.refused_write.is_some() || !runtime.owns_room()
    }

    /// How it found out that it is stale, if that was by writing.
    pub fn refused_write(&self) -> Option<StoreError> {
        self.refused_write
    }

    /// Carries a request out. A change succeeds only once it is stored.
    pub async fn handle(
        &mut self,
        runtime: &mut impl Runtime<Watcher = W>,
        request: RoomRequest,
    ) -> Result<Option<api::Room>, Refused> {
        self.table.set_time_of_day(runtime.now(), runtime.time_of_day());
        let viewer = match request {
            RoomRequest::Submit(caller, command) => {
                self.submit(runtime, caller, command).await?.viewer
            }
            RoomRequest::Look(caller) => self.identify(caller, runtime.now())?,
            RoomRequest::Perform(caller, command) => {
                let position = self.submit(runtime, caller, command).await?.position;
                return Ok(position.map(|position| api::Room { position, ..Default::default() }));
            }
            RoomRequest::Admin(command) => {
                let awaits_write = self.table.administer(command, runtime.now()).map_err(refuse)?;
                return self.commit(runtime, awaits_write).await.map(|()| None);
            }
        };
        Ok(Some(wire::room(self.table.view(runtime.now()), self.table.own_view(viewer))))
    }

    /// Adds a watcher. That raises the version, so its first view comes before any further move.
    pub fn watch(&mut self, by: Option<Caller>, watcher: W, now: Time) -> Result<(), Refused> {
        let viewer = self.identify(by, now)?;
        self.table.connect(viewer, now).map_err(refuse)?;
        self.watchers.push((viewer, watcher));
        Ok(())
    }

    /// Removes the watchers that have gone.
    pub fn unwatch(&mut self, has_gone: impl Fn(&W) -> bool, now: Time) {
        for (viewer, _) in self.watchers.extract_if(.., |(_, watcher)| has_gone(watcher)) {
            self.table.disconnect(viewer, now);
        }
    }

    /// Takes the result of a bot's job.
    pub fn bot_answered(&mut self, id: PositionId, choice: Result<ComputedMove, Panic>, now: Time) {
        self.table.bot_answered(id, choice, now);
    }

    /// Does all that is due, showing each step. Says whether anything was stored.
    pub async fn work(&mut self, runtime: &mut impl Runtime<Watcher = W>) -> bool {
        self.table.set_time_of_day(runtime.now(), runtime.time_of_day());
        let mut stored = false;
        while !self.is_stale(runtime) {
            self.show(runtime);
            match self.table.poll(runtime.now()) {
                Some(Work::Store(write)) => stored |= self.store(runtime, write).await,
                Some(Work::Check(lineup)) => {
                    let clearance = Box::pin(runtime.check(lineup)).await;
                    self.table.checked(clearance, runtime.now());
                }
                Some(Work::RunBot(job)) => runtime.start_bot(job),
                None if self.shown_version == self.table.version() => break,
                None => {}
            }
        }
        stored
    }

    async fn submit(
        &mut self,
        runtime: &mut impl Runtime<Watcher = W>,
        caller: Caller,
        command: Command,
    ) -> Result<Accepted, Refused> {
        // Boxed, so that the future of every other command does not carry the space for this.
        if let Some(job) = self.table.costly_move(caller, &command)
            && let Some(computed) = Box::pin(runtime.compute(job)).await?
        {
            self.table.move_computed(computed);
        }
        let (is_start, is_rematch) =
            (command == Command::Start, command == Command::RequestRematch);
        let accepted = self.table.submit(caller, command, runtime.now()).map_err(refuse)?;
        let committed = self.commit(runtime, accepted.awaits_write).await;
        match self.table.refused_start() {
            Some(refusal) if is_start || committed.is_err() => Err(refuse(refusal.clone())),
            Some(Refusal::Withdrawn) if is_rematch => Err(refuse(Refusal::Withdrawn)),
            _ => committed.map(|()| accepted),
        }
    }

    async fn commit(
        &mut self,
        runtime: &mut impl Runtime<Watcher = W>,
        awaits_write: bool,
    ) -> Result<(), Refused> {
        if awaits_write && !self.work(runtime).await {
            return Err(if self.is_stale(runtime) {
                wire::reloading()
            } else {
                refuse(Refusal::Paused)
            });
        }
        Ok(())
    }

    fn identify(&mut self, by: Option<Caller>, now: Time) -> Result<Viewer, Refused> {
        by.map_or(Ok(Viewer::Spectator), |by| self.table.identify(by, now).map_err(refuse))
    }

    async fn store(&mut self, runtime: &mut impl Runtime, write: Write) -> bool {
        let result = runtime.store(write).await;
        match result {
            Ok(()) => self.table.stored(runtime.now()),
            Err(StoreError::Failed) => self.table.store_failed(runtime.now()),
            Err(StoreError::Conflict) if self.table.store_conflicted() => {}
            Err(refusal) => self.refused_write = Some(refusal),
        }
        result.is_ok()
    }

    fn show(&mut self, runtime: &mut impl Runtime<Watcher = W>) {
        if self.shown_version == self.table.version() {
            return;
        }
        self.shown_version = self.table.version();
        if self.watchers.is_empty() {
            return;
        }
        let (now, is_last) = (runtime.now(), self.table.is_closed());
        let (mut shared, mut public) = (SharedView::new(self.table.view(now)), None);
        let gone = self.watchers.extract_if(.., |(viewer, watcher)| {
            let mut encode = || shared.response(self.table.own_view(*viewer));
            let response = match *viewer {
                Viewer::Spectator => public.get_or_insert_with(encode).clone(),
                Viewer::Party(_) => encode(),
            };
            !runtime.send(watcher, EncodedView { response, is_last })
        });
        for (viewer, _) in gone.collect::<Vec<_>>() {
            self.table.disconnect(viewer, now);
        }
    }
}
