//! The way to a room, wherever it runs.

use std::sync::Arc;
use std::time::Duration;

use futures_util::TryFutureExt;
use futures_util::future::Either;
use parlour_api::rooms::Room;
use parlour_platform::status;
use parlour_rooms_core::RoomRequest;
use parlour_table::{AdminCommand, Caller};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tonic::{Code, Status};
use uuid::Uuid;

use super::others::OtherReplicas;
use super::replica::{Relayed, Replica};
use crate::error::{Error, MOVED, RELOADING};
use crate::live::{LiveRooms, RoomStream};

/// How long a call waits for its room to get a new owner. It is well over a lease.
const OWNER_TIMEOUT: Duration = Duration::from_secs(8);
const FIRST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// One watcher's views, from a room here or from its owner.
pub(crate) type Views = Either<RoomStream, Relayed>;

#[derive(Clone)]
pub(crate) struct Router {
    pub(super) live: LiveRooms,
    /// `None` in a process that runs alone.
    pub(super) others: Option<Arc<OtherReplicas>>,
    pub(super) stopping: CancellationToken,
}

impl Router {
    /// This process's own rooms, for a call that must not be passed on again.
    pub(crate) fn here(&self) -> &LiveRooms {
        &self.live
    }

    pub(crate) async fn administer(&self, id: Uuid, command: AdminCommand) -> Result<(), Status> {
        self.send(id, RoomRequest::Admin(command)).await.map(drop)
    }

    pub(crate) async fn watch(&self, id: Uuid, by: Option<Caller>) -> Result<Views, Status> {
        let here = || self.live.watch(id, by).map_ok(Either::Left);
        let there =
            |owner: Arc<Replica>| async move { owner.watch(id, by).await.map(Either::Right) };
        self.route(id, true, here, there).await
    }

    pub(crate) async fn send(
        &self,
        id: Uuid,
        request: RoomRequest,
    ) -> Result<Option<Room>, Status> {
        if self.others.is_none() {
            return self.live.send(id, request).await;
        }
        let request = &request;
        let here = || self.live.send(id, request.clone());
        let there = |owner: Arc<Replica>| async move { owner.send(id, request).await };
        self.route(id, request.is_repeatable(), here, there).await
    }

    async fn route<T, Here, There>(
        &self,
        id: Uuid,
        repeatable: bool,
        here: impl Fn() -> Here,
        there: impl Fn(Arc<Replica>) -> There,
    ) -> Result<T, Status>
    where
        Here: Future<Output = Result<T, Status>>,
        There: Future<Output = Result<T, Status>>,
    {
        let Some(others) = &self.others else { return here().await };
        if self.live.runs(id) {
            match here().await {
                Err(refusal) if may_try_again(&refusal, repeatable) => {}
                answer => return answer,
            }
        }
        // Boxed, so that a call to a room here does not carry the space for all this.
        Box::pin(async {
            let (deadline, mut pause) = (Instant::now() + OWNER_TIMEOUT, FIRST_PAUSE);
            while Instant::now() < deadline && !self.stopping.is_cancelled() {
                let owner = others.owner_of(id, self.live.term().replica).await?;
                let answer = match owner.clone() {
                    Some(owner) => Either::Right(there(owner)),
                    None => Either::Left(here()),
                };
                match answer.await {
                    Err(refusal) if may_try_again(&refusal, repeatable) => {}
                    answer => return answer,
                }
                others.forget_owner_of(id);
                match owner {
                    Some(owner) => timeout(pause, owner.gone()).await.unwrap_or_default(),
                    None => sleep(pause).await,
                }
                pause = LONGEST_PAUSE.min(pause * 2);
            }
            Err(Error::Reloading.into())
        })
        .await
    }
}

/// Whether the call missed the room's owner, and either did nothing or may be done twice.
fn may_try_again(refusal: &Status, repeatable: bool) -> bool {
    refusal.code() == Code::Unavailable
        && match status::reason(refusal).as_deref() {
            Some(MOVED) => true,
            Some(RELOADING | "SERVICE_UNAVAILABLE" | "STOPPING") => repeatable,
            _ => false,
        }
}
