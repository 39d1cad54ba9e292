//! Streams that read Postgres again whenever the bus says that something may have changed.

use std::time::Duration;

use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use parlour_platform::{Bus, Subscription};
use tonic::Status;
use uuid::Uuid;

use crate::error::Result;

/// The bus may drop a notice without a word, and a new block sends none.
const READ_AT_LEAST_EVERY: Duration = Duration::from_secs(10);

pub(crate) type Updates<T> = BoxStream<'static, Result<T, Status>>;

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// A player's mailbox.
    Inbox(Uuid),
    /// A room's chat.
    Chat(Uuid),
}

impl Topic {
    /// Tells the watchers on every replica to read again.
    pub(crate) async fn announce(self, bus: &Bus) {
        bus.publish(&self.name(), "").await;
    }

    fn name(self) -> String {
        match self {
            Self::Inbox(player) => format!("messaging.inbox.{player}"),
            Self::Chat(room) => format!("messaging.chat.{room}"),
        }
    }
}

/// One stream's place in what it watches.
pub(crate) trait Watcher: Send + 'static {
    type Update: Send;

    /// What the caller has not been told yet, which at first is always something.
    fn read(&mut self) -> impl Future<Output = Result<Option<Self::Update>>> + Send;
}

/// A stream is read only as fast as its caller takes it, so a slow one queues nothing.
pub(crate) fn watch<W: Watcher>(bus: &Bus, topic: Topic, watcher: W) -> Updates<W::Update> {
    let notices = bus.subscribe(&topic.name());
    stream::try_unfold((watcher, notices), |(mut watcher, mut notices)| async {
        let update = next_update(&mut watcher, &mut notices).await;
        update.map(|update| Some((update, (watcher, notices))))
    })
    .map_err(Status::from)
    .boxed()
}

async fn next_update<W: Watcher>(watcher: &mut W, notices: &mut Subscription) -> Result<W::Update> {
    loop {
        if let Some(update) = watcher.read().await? {
            return Ok(update);
        }
        notices.until_stale(READ_AT_LEAST_EVERY).await;
    }
}
