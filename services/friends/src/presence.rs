//! Keeping players online. Nobody signs off: a player whom no replica has confirmed lately is
//! offline, which covers a closed tab, a dead gateway and a dead replica alike.

use std::time::Duration;

use parlour_platform::{ConnectionGuard, Schedule};
use uuid::Uuid;

use crate::Friends;
use crate::store::{Result, blocks, presence, relations};

const MIN_HEARTBEAT: Duration = Duration::from_millis(10);
const MAX_HEARTBEAT: Duration = Duration::from_secs(2);
/// The gateway takes up to 20 s to notice a silent connection. This and one heartbeat keep the whole
/// under 30 s, and bridge the refresh of a page.
const GRACE: Duration = Duration::from_secs(6);

pub(crate) fn parse_heartbeat(text: &str) -> std::result::Result<Duration, &'static str> {
    (humantime::parse_duration(text.trim()).ok())
        .filter(|beat| (MIN_HEARTBEAT..=MAX_HEARTBEAT).contains(beat))
        .ok_or("it must be a time from 10ms to 2s")
}

impl Friends {
    /// Turns a player online at once, and for as long as the guard is kept.
    pub(crate) async fn arrive(&self, player: Uuid) -> Result<ConnectionGuard> {
        let guard = self.connected.connect(player);
        let now = self.context.clock.now();
        self.tell_friends_of(&presence::confirm(&self.database, &[player], now).await?).await?;
        Ok(guard)
    }

    pub(crate) fn start_heartbeat(&self, interval: Duration) {
        let schedule = Schedule::every(interval, "confirm who is online").delayed();
        schedule.spawn(&self.context.shutdown, self.clone(), Self::heartbeat);
    }

    /// Confirms before it expires, so that a stall costs this replica's own players nothing.
    async fn heartbeat(self) -> Result<()> {
        let now = self.context.clock.now();
        let (here, _) = self.connected.poll();
        let back = presence::confirm(&self.database, &here, now).await?;
        let gone = presence::expire(&self.database, now - GRACE).await?;
        self.tell_friends_of(&[back, gone].concat()).await?;
        blocks::sweep(&self.database, now).await
    }

    async fn tell_friends_of(&self, players: &[Uuid]) -> Result<()> {
        if !players.is_empty() {
            self.announce(relations::friends_of(&self.database, players).await?).await;
        }
        Ok(())
    }
}
