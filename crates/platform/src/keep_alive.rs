//! Both ends of a connection ping, so that a frozen or vanished peer is noticed.

use std::time::Duration;

pub(crate) const PING_INTERVAL: Duration = Duration::from_secs(3);
pub(crate) const PING_TIMEOUT: Duration = Duration::from_secs(4);
