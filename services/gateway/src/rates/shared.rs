//! The token buckets that all gateways share, in Redis and by its clock.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlour_platform::Secret;
use parlour_platform::bus::BusError;
use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, RedisError};

use super::Bucket;

const CHARGE: &str = include_str!("charge.lua");

/// The longest that a call waits for Redis to answer, or to take a connection.
const REDIS_TIMEOUT: Duration = Duration::from_millis(500);
/// How long a Redis that has failed is left alone.
const PAUSE: Duration = Duration::from_secs(2);

pub struct SharedLimiter {
    client: Client,
    link: Mutex<Link>,
}

enum Link {
    Up(MultiplexedConnection),
    Down { until: Instant },
}

impl SharedLimiter {
    /// Only a malformed URL fails. A Redis that is away is tried again later.
    pub async fn open(url: &Secret) -> Result<Self, BusError> {
        let client = Client::open(url.expose().trim()).map_err(|_| BusError::BadUrl)?;
        let shared = Self { client, link: Mutex::new(Link::Down { until: Instant::now() }) };
        if let Err(error) = shared.connect().await {
            warn_of_loss(&error);
        }
        Ok(shared)
    }

    /// Counts a call, or says how long until one more is allowed. Without Redis, it allows it.
    pub async fn charge(&self, bucket: Bucket) -> Result<(), Duration> {
        match self.add(bucket, micros(bucket.allowance.cost())).await {
            None | Some(0) => Ok(()),
            Some(excess) => Err(Duration::from_micros(excess)),
        }
    }

    pub async fn refund(&self, bucket: Bucket) {
        self.add(bucket, -micros(bucket.allowance.cost())).await;
    }

    async fn add(&self, bucket: Bucket, cost: i64) -> Option<u64> {
        let mut connection = self.connection().await?;
        let key = format!("parlour:rate:{}:{}", bucket.activity.name(), bucket.address);
        let mut script = redis::cmd("EVAL");
        script.arg(CHARGE).arg(1).arg(key).arg(cost).arg(micros(bucket.allowance.capacity()));
        script.query_async(&mut connection).await.inspect_err(|error| self.lose(error)).ok()
    }

    /// After each pause one caller tries to connect, and the others don't wait for it.
    async fn connection(&self) -> Option<MultiplexedConnection> {
        match &mut *self.link() {
            Link::Up(connection) => return Some(connection.clone()),
            Link::Down { until } if Instant::now() < *until => return None,
            Link::Down { until } => *until = Instant::now() + PAUSE,
        }
        let connection = self.connect().await.ok()?;
        tracing::info!("rates are shared through Redis again");
        Some(connection)
    }

    async fn connect(&self) -> Result<MultiplexedConnection, RedisError> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(REDIS_TIMEOUT))
            .set_response_timeout(Some(REDIS_TIMEOUT));
        let connection = self.client.get_multiplexed_async_connection_with_config(&config).await?;
        *self.link() = Link::Up(connection.clone());
        Ok(connection)
    }

    fn lose(&self, error: &RedisError) {
        let down = Link::Down { until: Instant::now() + PAUSE };
        if let Link::Up(_) = std::mem::replace(&mut *self.link(), down) {
            warn_of_loss(error);
        }
    }

    fn link(&self) -> MutexGuard<'_, Link> {
        self.link.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn warn_of_loss(error: &RedisError) {
    tracing::warn!(%error, "until Redis answers, this gateway counts rates by itself");
}

fn micros(duration: Duration) -> i64 {
    duration.as_micros().try_into().unwrap_or(i64::MAX)
}
