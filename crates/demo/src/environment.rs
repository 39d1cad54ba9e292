//! What stands in for a server's database, clock, randomness and sockets.

use std::collections::BTreeMap;
use std::time::Duration;

use parlour_catalog::Catalog;
use parlour_engine::derive_seed;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::call::Frames;
use crate::rows::Rows;

pub(crate) struct Environment {
    pub(crate) catalog: Catalog,
    pub(crate) rows: Rows,
    pub(crate) now: Duration,
    pub(crate) random: Random,
    pub(crate) frames: Frames,
}

impl Environment {
    pub(crate) fn new(rows: BTreeMap<String, String>, entropy: u64, now: Duration) -> Self {
        Self {
            catalog: parlour_catalog::standard(),
            rows: Rows::new(rows),
            now,
            random: Random { key: entropy, drawn: 0 },
            frames: Frames::default(),
        }
    }

    /// A device's clock may be put back, but a table's time never is.
    pub(crate) fn set_time(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    pub(crate) fn now_ms(&self) -> u64 {
        self.now.as_millis() as u64
    }
}

pub(crate) fn datetime(milliseconds: u64) -> OffsetDateTime {
    OffsetDateTime::UNIX_EPOCH + Duration::from_millis(milliseconds)
}

pub(crate) struct Random {
    key: u64,
    drawn: u64,
}

impl Random {
    pub(crate) fn number(&mut self) -> u64 {
        self.drawn += 1;
        derive_seed(self.key, self.drawn)
    }

    pub(crate) fn id(&mut self) -> Uuid {
        let bits = Uuid::from_u64_pair(self.number(), self.number());
        uuid::Builder::from_random_bytes(bits.into_bytes()).into_uuid()
    }

    /// Another source, whose draws tell nothing about this one's.
    pub(crate) fn split(&mut self) -> Self {
        Self { key: self.number(), drawn: 0 }
    }
}
