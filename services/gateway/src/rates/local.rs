//! This gateway's own token buckets.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use quick_cache::unsync::Cache;

use super::{Activity, Bucket};
use crate::address::Address;

/// Beyond this, the least active are forgotten.
const MAX_BUCKETS: usize = 100_000;

/// When each bucket will be full again.
type RefillTimes = Cache<(Activity, Address), Instant>;

pub struct LocalLimiter(Mutex<RefillTimes>);

impl LocalLimiter {
    pub fn new() -> Self {
        Self(Mutex::new(Cache::new(MAX_BUCKETS)))
    }

    /// Counts a call, or says how long until one more is allowed.
    pub fn charge(&self, bucket: Bucket, now: Instant) -> Result<(), Duration> {
        let mut refill_times = self.lock();
        let full_at =
            refill_times.get(&(bucket.activity, bucket.address)).map_or(now, |&at| at.max(now))
                + bucket.allowance.cost();
        let excess = (full_at - now).saturating_sub(bucket.allowance.capacity());
        if !excess.is_zero() {
            return Err(excess);
        }
        refill_times.insert((bucket.activity, bucket.address), full_at);
        Ok(())
    }

    pub fn refund(&self, bucket: Bucket) {
        if let Some(mut full_at) = self.lock().get_mut(&(bucket.activity, bucket.address)) {
            *full_at = full_at.checked_sub(bucket.allowance.cost()).unwrap_or(*full_at);
        }
    }

    fn lock(&self) -> MutexGuard<'_, RefillTimes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;
    use crate::rates::Rate;

    fn bucket(host: u32) -> Bucket {
        let Ok(Rate(Some(allowance))) = "3/1m".parse() else { panic!() };
        Bucket { activity: Activity::Guest, address: IpAddr::V4(host.into()).into(), allowance }
    }

    #[test]
    fn an_allowance_comes_back_evenly_and_never_piles_up() {
        let (local, start) = (LocalLimiter::new(), Instant::now());
        let charge = |seconds| local.charge(bucket(1), start + Duration::from_secs(seconds));
        let wait = |seconds| Err(Duration::from_secs(seconds));
        assert_eq!([0, 0, 0, 0].map(charge), [Ok(()), Ok(()), Ok(()), wait(20)]);
        assert_eq!([15, 20, 20].map(charge), [wait(5), Ok(()), wait(20)]);
        assert_eq!([900, 900, 900, 900].map(charge), [Ok(()), Ok(()), Ok(()), wait(20)]);
    }

    #[test]
    fn a_flood_of_addresses_is_bounded_and_does_not_refill_an_active_ones_bucket() {
        let (local, now) = (LocalLimiter::new(), Instant::now());
        while local.charge(bucket(0), now).is_ok() {}
        for host in 1..=2 * MAX_BUCKETS as u32 {
            local.charge(bucket(host), now).unwrap();
            assert!(host % 1000 > 0 || local.charge(bucket(0), now).is_err());
        }
        assert!(local.lock().len() <= MAX_BUCKETS);
    }
}
