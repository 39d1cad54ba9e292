//! Reading experiments for their watchers, who share each query however many they are.

use std::time::Duration;

use parlour_platform::Batcher;
use parlour_platform::database::with_timeout;
use parlour_wire::lab;
use tonic::Status;
use uuid::Uuid;

use crate::store::{Experiment, Store};

const WATCH_INTERVAL: Duration = Duration::from_millis(400);
const QUERY_SPACING: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(crate) struct Poller(Batcher<Uuid, Result<Experiment, Status>>);

impl Poller {
    pub(crate) fn new(store: Store) -> Self {
        Self(Batcher::spawn(QUERY_SPACING, move |ids| read(store.clone(), ids)))
    }

    /// The experiment as it is a moment from now.
    pub(crate) async fn poll(&self, id: Uuid) -> Result<Experiment, Status> {
        tokio::time::sleep(WATCH_INTERVAL).await;
        self.0.submit(id).await.unwrap_or_else(|| Err(Status::unavailable("the lab is stopping")))
    }
}

async fn read(store: Store, ids: Vec<Uuid>) -> Vec<Result<Experiment, Status>> {
    let found = with_timeout(store.get_all(&ids)).await.map_err(Status::from);
    let pick = |id: &Uuid| {
        let one = found.as_ref().map_err(Status::clone)?.iter().find(|one| one.id == *id);
        Ok(one.ok_or_else(lab::not_found)?.clone())
    };
    ids.iter().map(pick).collect()
}
