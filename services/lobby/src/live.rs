//! Streams that send a whole state again whenever it has changed.

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryStreamExt, future};
use parlour_platform::Subscription;
use tokio::time::{Instant, sleep, sleep_until};
use tonic::Status;
use uuid::Uuid;

use crate::Lobby;
use crate::error::Result;
use crate::throttle::Throttle;

/// Changes that come faster than this share one read.
const READ_AT_MOST_EVERY: Duration = Duration::from_millis(100);

pub(crate) type Updates<T> = BoxStream<'static, std::result::Result<T, Status>>;

/// What a stream follows.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Places,
    OffersOf(Uuid),
}

impl Topic {
    fn name(self) -> String {
        match self {
            Self::Places => "lobby.places".to_owned(),
            Self::OffersOf(player) => format!("lobby.offers.{player}"),
        }
    }

    /// The bus may drop a notice, and carries none about blocks or names.
    fn read_at_least_every(self) -> Duration {
        Duration::from_secs(if matches!(self, Self::Places) { 3 } else { 15 })
    }
}

impl Lobby {
    pub(crate) async fn announce(&self, topic: Topic) {
        self.context.bus.publish(&topic.name(), "").await;
    }

    /// What `read` gives now, and whenever it gives something else.
    pub(crate) fn follow<T, F>(
        &self,
        topic: Topic,
        read: impl Fn(Self) -> F + Send + 'static,
    ) -> Updates<T>
    where
        T: Clone + PartialEq + Send + 'static,
        F: Future<Output = Result<T>> + Send + 'static,
    {
        let notices = self.context.bus.subscribe(&topic.name());
        let throttle = self.throttle.clone();
        let later = stream::unfold(notices, move |notices| {
            wait(notices, topic, throttle.clone()).map(|notices| Some(((), notices)))
        });
        let (lobby, mut sent) = (self.clone(), None);
        (stream::iter([()]).chain(later))
            .then(move |()| read(lobby.clone()))
            .try_filter(move |state| {
                future::ready(sent.replace(state.clone()).as_ref() != Some(state))
            })
            .map_err(Status::from)
            .boxed()
    }
}

async fn wait(mut notices: Subscription, topic: Topic, throttle: Arc<Throttle>) -> Subscription {
    sleep(READ_AT_MOST_EVERY).await;
    notices.until_stale(topic.read_at_least_every()).await;
    if let Topic::Places = topic {
        sleep_until(throttle.reserve(Instant::now())).await;
    }
    notices
}
