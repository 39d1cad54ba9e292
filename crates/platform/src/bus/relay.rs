//! Carries a process's messages to Redis, and everyone's back.
//!
//! A process hears every topic through one pattern, so subscribing needs no round trip. A process
//! that may have lost messages, in either direction, says so to all on the [`LOSS`] channel.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use bytes::Bytes;
use futures_util::StreamExt;
use redis::aio::{MultiplexedConnection, PubSub};
use redis::{AsyncConnectionConfig, Client, Msg, RedisError, RedisResult};
use tokio::sync::mpsc;

use super::topics::Topics;

const EVERYTHING: &str = "parlour:*";
const TOPIC_PREFIX: &str = "parlour:topic:";
const LOSS: &str = "parlour:loss";

/// Messages wait here while Redis is slow or away. Beyond it they are dropped, as a loss.
const QUEUE_LENGTH: usize = 1024;
const TIMEOUT: Duration = Duration::from_secs(3);
const HEARTBEAT: Duration = Duration::from_secs(5);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(1);

/// Why a bus could not start. It never holds the URL's password.
#[derive(Debug, thiserror::Error)]
pub enum BusError {
    /// The URL is malformed.
    #[error("the Redis URL must have the form redis://[:PASSWORD@]HOST[:PORT]")]
    BadUrl,
    /// Redis did not answer, or refused us.
    #[error("can't connect to Redis at {address}: {cause}")]
    Connect {
        /// The host and port, or the socket.
        address: String,
        /// What went wrong.
        cause: RedisError,
    },
}

type Outgoing = (String, Bytes);

/// The handle of the task that talks to Redis. The task ends with the last clone.
#[derive(Clone)]
pub(super) struct Relay {
    queue: mpsc::Sender<Outgoing>,
    lost: Arc<AtomicBool>,
}

impl Relay {
    pub(super) async fn start(url: &str, topics: Arc<Topics>) -> Result<Self, BusError> {
        let client = Client::open(url.trim()).map_err(|_| BusError::BadUrl)?;
        let link = Link::open(&client).await.map_err(|cause| BusError::Connect {
            address: client.get_connection_info().addr().to_string(),
            cause,
        })?;
        let (sender, queue) = mpsc::channel(QUEUE_LENGTH);
        let lost = Arc::default();
        tokio::spawn(Task { client, topics, queue, lost: Arc::clone(&lost) }.run(link));
        Ok(Self { queue: sender, lost })
    }

    pub(super) fn send(&self, topic: &str, message: Bytes) {
        if self.queue.try_send((format!("{TOPIC_PREFIX}{topic}"), message)).is_err() {
            self.lost.store(true, Ordering::Relaxed);
        }
    }
}

/// A subscribed connection can't publish, so there are two, which are replaced together.
struct Link {
    listener: PubSub,
    publisher: MultiplexedConnection,
}

impl Link {
    async fn open(client: &Client) -> RedisResult<Self> {
        in_time(async {
            let config = AsyncConnectionConfig::new().set_response_timeout(Some(TIMEOUT));
            let publisher = client.get_multiplexed_async_connection_with_config(&config).await?;
            let mut listener = client.get_async_pubsub().await?;
            listener.psubscribe(EVERYTHING).await?;
            Ok(Self { listener, publisher })
        })
        .await
    }
}

struct Task {
    client: Client,
    topics: Arc<Topics>,
    queue: mpsc::Receiver<Outgoing>,
    lost: Arc<AtomicBool>,
}

impl Task {
    async fn run(mut self, mut link: Link) {
        while let Err(error) = self.carry(link).await {
            tracing::warn!(%error, "lost the connection to Redis");
            self.lost.store(true, Ordering::Relaxed);
            let Some(next) = self.reconnect().await else { return };
            tracing::info!("connected to Redis again");
            link = next;
        }
    }

    /// Carries messages until the link breaks or the bus is dropped.
    async fn carry(&mut self, Link { listener, mut publisher }: Link) -> RedisResult<()> {
        let (mut commands, mut incoming) = listener.split();
        let mut heartbeat = tokio::time::interval(HEARTBEAT);
        let mut batch = Vec::new();
        loop {
            if self.lost.swap(false, Ordering::Relaxed) {
                publish(&mut publisher, [(LOSS.to_owned(), Bytes::new())]).await?;
            }
            tokio::select! {
                message = incoming.next() => {
                    self.receive(&message.ok_or(io::Error::from(io::ErrorKind::ConnectionReset))?);
                }
                count = self.queue.recv_many(&mut batch, QUEUE_LENGTH) => match count {
                    0 => return Ok(()),
                    _ => publish(&mut publisher, batch.drain(..)).await?,
                },
                _ = heartbeat.tick() => {
                    in_time(commands.ping::<()>()).await?;
                    redis::cmd("PING").exec_async(&mut publisher).await?;
                }
            }
        }
    }

    fn receive(&self, message: &Msg) {
        match message.get_channel_name().strip_prefix(TOPIC_PREFIX) {
            Some(topic) => self.topics.deliver(topic, message.get_payload_bytes().to_vec().into()),
            None if message.get_channel_name() == LOSS => self.topics.report_loss(),
            None => {}
        }
    }

    /// Tries until Redis answers or the bus is dropped.
    async fn reconnect(&self) -> Option<Link> {
        let delays = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(50))
            .with_max_delay(MAX_RETRY_DELAY)
            .with_jitter()
            .without_max_times();
        for delay in delays.build().take_while(|_| !self.queue.is_closed()) {
            tokio::time::sleep(delay).await;
            if let Ok(link) = Link::open(&self.client).await {
                return Some(link);
            }
        }
        None
    }
}

async fn publish(
    connection: &mut MultiplexedConnection,
    messages: impl IntoIterator<Item = Outgoing>,
) -> RedisResult<()> {
    let mut pipeline = redis::pipe();
    for (channel, message) in messages {
        pipeline.publish(channel, &message[..]).ignore();
    }
    pipeline.exec_async(connection).await
}

async fn in_time<T>(work: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    tokio::time::timeout(TIMEOUT, work).await.map_err(io::Error::from)?
}
