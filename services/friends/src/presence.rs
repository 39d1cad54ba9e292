//! Keeping players online. Nobody signs off: a player whom no replica has vouched for lately is
//! offline, which covers a closed tab, a dead gateway and a dead replica alike.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use parlour_platform::Job;
use uuid::Uuid;

use crate::Friends;
use crate::store::{Result, blocks, presence, ties};

const FASTEST_BEAT: Duration = Duration::from_millis(10);
const SLOWEST_BEAT: Duration = Duration::from_secs(2);
/// The gateway takes up to 20 s to notice a silent connection. This and one beat keep the whole
/// under 30 s, and bridge the refresh of a page.
const GRACE: Duration = Duration::from_secs(6);

pub(crate) fn parse_heartbeat(text: &str) -> std::result::Result<Duration, &'static str> {
    (humantime::parse_duration(text.trim()).ok())
        .filter(|beat| (FASTEST_BEAT..=SLOWEST_BEAT).contains(beat))
        .ok_or("it must be a time from 10ms to 2s")
}

/// Keeps a player online until it is dropped. All of a player's tabs share one.
pub(crate) type Visit = Arc<()>;

/// The players whose streams this replica holds.
#[derive(Clone, Default)]
pub(crate) struct Visitors(Arc<Mutex<HashMap<Uuid, Visit>>>);

impl Visitors {
    fn admit(&self, player: Uuid) -> Visit {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(player).or_default().clone()
    }

    fn still_here(&self) -> Vec<Uuid> {
        let mut visits = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        visits.retain(|_, visit| Arc::strong_count(visit) > 1);
        visits.keys().copied().collect()
    }
}

impl Friends {
    /// Turns a player online at once.
    pub(crate) async fn arrive(&self, player: Uuid) -> Result<Visit> {
        let visit = self.visitors.admit(player);
        let now = self.context.clock.now();
        self.tell_friends_of(&presence::confirm(&self.database, &[player], now).await?).await?;
        Ok(visit)
    }

    pub(crate) fn start_heartbeat(&self, interval: Duration) {
        let job = Job::every(interval, "confirm who is online").delayed();
        job.spawn(&self.context.shutdown, self.clone(), Self::heartbeat);
    }

    /// Confirms before it expires, so that a stall costs this replica's own visitors nothing.
    async fn heartbeat(self) -> Result<()> {
        let now = self.context.clock.now();
        let back = presence::confirm(&self.database, &self.visitors.still_here(), now).await?;
        let gone = presence::expire(&self.database, now - GRACE).await?;
        self.tell_friends_of(&[back, gone].concat()).await?;
        blocks::sweep(&self.database, now).await
    }

    async fn tell_friends_of(&self, players: &[Uuid]) -> Result<()> {
        if !players.is_empty() {
            self.announce(ties::friends_of(&self.database, players).await?).await;
        }
        Ok(())
    }
}
