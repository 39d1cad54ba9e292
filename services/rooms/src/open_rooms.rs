//! The live list of open rooms. One task reads it for all of a process's watchers.

use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use parlour_api::rooms::RoomSummary;
use parlour_platform::{Bus, Context, Subscription, database};
use parlour_wire as wire;
use tokio::sync::watch;
use tokio::time::sleep;
use tokio_stream::wrappers::WatchStream;
use tonic::Status;

use crate::block_filter::BlockFilter;
use crate::error::Error;
use crate::store::Store;

const TOPIC: &str = "rooms.open";
/// The bus may drop a notice without a word.
const READ_AT_LEAST_EVERY: Duration = Duration::from_secs(15);
/// Changes that come faster than this share one read.
const READ_AT_MOST_EVERY: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct OpenRooms {
    bus: Bus,
    list: watch::Receiver<Vec<RoomSummary>>,
}

impl OpenRooms {
    pub(crate) async fn start(context: &Context, store: Store) -> sqlx::Result<Self> {
        let changes = context.bus.subscribe(TOPIC);
        let (sender, list) = watch::channel(read(&store).await?);
        let follower = follow(store, changes, sender);
        context.shutdown.spawn_until_stopped(follower);
        Ok(Self { bus: context.bus.clone(), list })
    }

    /// Tells every process that the list may have changed.
    pub(crate) async fn announce_change(&self) {
        self.bus.publish(TOPIC, "").await;
    }

    /// The list now and after each change, until the process stops.
    pub(crate) fn watch(
        &self,
        filter: BlockFilter,
    ) -> impl Stream<Item = Result<Vec<RoomSummary>, Status>> + use<> {
        let stopped = stream::once(async { Err(Error::Reloading.into()) });
        let lists = WatchStream::new(self.list.clone());
        let filtered = stream::unfold((lists, filter), |(mut lists, mut filter)| async {
            let rooms = filter.apply(lists.next().await?).await;
            Some((rooms, (lists, filter)))
        });
        filtered.chain(stopped)
    }
}

async fn read(store: &Store) -> sqlx::Result<Vec<RoomSummary>> {
    Ok(store.listed().await?.iter().map(wire::summary).collect())
}

async fn follow(store: Store, mut changes: Subscription, list: watch::Sender<Vec<RoomSummary>>) {
    loop {
        changes.until_stale(READ_AT_LEAST_EVERY).await;
        match database::with_timeout(read(&store)).await {
            Ok(rooms) if rooms != *list.borrow() => drop(list.send_replace(rooms)),
            Ok(_) => {}
            Err(error) => tracing::warn!(%error, "can't read the open rooms"),
        }
        sleep(READ_AT_MOST_EVERY).await;
    }
}
