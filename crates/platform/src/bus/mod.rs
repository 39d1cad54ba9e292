//! Events between services and replicas. They are hints that something changed: the truth is in
//! Postgres, and a subscriber that may have missed one is told to read it again.

mod relay;
mod topics;

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use tokio::sync::broadcast;

pub use self::relay::BusError;
use self::relay::Relay;
use self::topics::Topics;

/// What a subscriber hears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A message, in the order in which its publisher sent it.
    Message(Bytes),
    /// Messages may have been lost, to a broken connection or a full queue: read the state again.
    Missed,
}

/// Publishes to topics and subscribes to them. Clones share their connection.
#[derive(Clone)]
pub struct Bus {
    topics: Arc<Topics>,
    relay: Option<Relay>,
}

impl Bus {
    /// A bus within this process.
    pub fn local() -> Self {
        Self { topics: Arc::default(), relay: None }
    }

    /// A bus among all processes that use this Redis. It must answer now; later, the bus
    /// reconnects by itself.
    pub async fn redis(url: &str) -> Result<Self, BusError> {
        let topics = Arc::default();
        let relay = Relay::start(url, Arc::clone(&topics)).await?;
        Ok(Self { topics, relay: Some(relay) })
    }

    /// Sends a message to the topic's subscribers, if it can. It waits for none of them, nor for
    /// Redis.
    pub async fn publish(&self, topic: &str, message: impl Into<Bytes>) {
        match &self.relay {
            Some(relay) => relay.send(topic, message.into()),
            None => self.topics.deliver(topic, message.into()),
        }
        // A publisher in a tight loop lets the queues empty.
        tokio::task::coop::consume_budget().await;
    }

    /// Hears whatever is published to the topic from now on.
    pub fn subscribe(&self, topic: &str) -> Subscription {
        Subscription { notices: self.topics.join(topic), _bus: self.clone() }
    }
}

/// One subscriber's place in a topic. Dropping it unsubscribes.
pub struct Subscription {
    notices: broadcast::Receiver<Notice>,
    /// Keeps the topic and the connection open.
    _bus: Bus,
}

impl Subscription {
    /// The next notice. Dropping this future loses none.
    pub async fn next(&mut self) -> Notice {
        self.notices.recv().await.unwrap_or(Notice::Missed)
    }

    /// Waits until it is time to read the state again: after a notice, or after `at_the_latest`,
    /// since the bus may drop one. That read answers every notice so far, so they are all taken.
    pub async fn until_stale(&mut self, at_the_latest: Duration) {
        let _ = tokio::time::timeout(at_the_latest, self.next()).await;
        while self.next().now_or_never().is_some() {}
    }
}
