//! Reading experiments and reviews for their watchers, who share each query however many they are.

use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use parlour_api::Refused;
use parlour_platform::Batcher;
use parlour_platform::database::with_timeout;
use parlour_wire::{lab, review};
use tonic::Status;
use uuid::Uuid;

use crate::error::Error;
use crate::store::{Experiment, Store, StoredReview};

const WATCH_INTERVAL: Duration = Duration::from_millis(400);
const QUERY_SPACING: Duration = Duration::from_millis(50);

/// A row that can be watched.
pub(crate) trait Watched: Clone + Send + Sync + 'static {
    fn read(store: &Store, ids: &[Uuid]) -> impl Future<Output = Result<Vec<Self>, Error>> + Send;
    fn id(&self) -> Uuid;
    fn not_found() -> Refused;
}

impl Watched for Experiment {
    async fn read(store: &Store, ids: &[Uuid]) -> Result<Vec<Self>, Error> {
        store.get_all(ids).await
    }

    fn id(&self) -> Uuid {
        self.id
    }

    fn not_found() -> Refused {
        lab::not_found()
    }
}

impl Watched for StoredReview {
    async fn read(store: &Store, ids: &[Uuid]) -> Result<Vec<Self>, Error> {
        store.reviews(ids).await
    }

    fn id(&self) -> Uuid {
        self.match_id
    }

    fn not_found() -> Refused {
        review::not_found()
    }
}

#[derive(Clone)]
pub(crate) struct Poller<Row: Watched>(Batcher<Uuid, Result<Row, Status>>);

impl<Row: Watched> Poller<Row> {
    pub(crate) fn new(store: Store) -> Self {
        Self(Batcher::spawn(QUERY_SPACING, move |ids| read(store.clone(), ids)))
    }

    /// `first`, and then the row's message each time that it changes, for as long as it is under way.
    pub(crate) fn follow<Message, Show>(
        &self,
        id: Uuid,
        first: Message,
        show: Show,
        is_under_way: fn(&Message) -> bool,
    ) -> impl Stream<Item = Result<Message, Status>> + use<Row, Message, Show>
    where
        Message: Clone + PartialEq,
        Show: Fn(Row) -> Result<Message, Refused> + Copy,
    {
        let next_change = move |(poller, last): (Self, Message)| async move {
            while is_under_way(&last) {
                let now = show(poller.poll(id).await?)?;
                if now != last {
                    return Ok(Some((now.clone(), (poller, now))));
                }
            }
            Ok(None)
        };
        let later = stream::try_unfold((self.clone(), first.clone()), next_change);
        stream::iter([Ok(first)]).chain(later)
    }

    /// The row as it is a moment from now.
    async fn poll(&self, id: Uuid) -> Result<Row, Status> {
        tokio::time::sleep(WATCH_INTERVAL).await;
        self.0.submit(id).await.unwrap_or_else(|| Err(Status::unavailable("the lab is stopping")))
    }
}

async fn read<Row: Watched>(store: Store, ids: Vec<Uuid>) -> Vec<Result<Row, Status>> {
    let found = with_timeout(Row::read(&store, &ids)).await.map_err(Status::from);
    let pick = |id: &Uuid| {
        let one = found.as_ref().map_err(Status::clone)?.iter().find(|one| one.id() == *id);
        Ok(one.ok_or_else(Row::not_found)?.clone())
    };
    ids.iter().map(pick).collect()
}
