//! The lobby's background jobs.

use std::sync::Arc;
use std::time::Duration;

use parlour_platform::{Schedule, outbox};
use tokio::sync::Notify;

use crate::Lobby;
use crate::error::Result;
use crate::store::records;

const SWEEP_EVERY: Duration = Duration::from_hours(1);

pub(crate) fn parse_tick(text: &str) -> std::result::Result<Duration, String> {
    let tick = humantime::parse_duration(text.trim()).map_err(|error| error.to_string())?;
    let allowed = Duration::from_millis(10)..=Duration::from_secs(5);
    if allowed.contains(&tick) { Ok(tick) } else { Err("it must be from 10ms to 5s".to_owned()) }
}

/// Each runs a job ahead of its time.
#[derive(Clone, Default)]
pub(crate) struct Wakers {
    pub(crate) matchmaker: Arc<Notify>,
    pub(crate) outbox: Arc<Notify>,
}

pub(crate) fn start(lobby: &Lobby, tick: Duration) {
    let shutdown = &lobby.context.shutdown;
    Schedule::every(tick, "renew places").spawn(shutdown, lobby.clone(), Lobby::renew_places);
    let matchmaker = Schedule::every(tick, "make matches").woken_by(&lobby.wakers.matchmaker);
    matchmaker.spawn(shutdown, lobby.clone(), Lobby::make_matches);
    let follower = Schedule::every(tick, "follow invitations");
    follower.spawn(shutdown, lobby.clone(), Lobby::follow_invitations);
    let delivery = Schedule::every(tick, "deliver an invitation").woken_by(&lobby.wakers.outbox);
    outbox::spawn(lobby.clone(), delivery, shutdown);
    Schedule::every(SWEEP_EVERY, "sweep the lobby's old rows").spawn(
        shutdown,
        lobby.clone(),
        sweep,
    );
    Schedule::every(SWEEP_EVERY, "close the lobby's days").spawn(
        shutdown,
        lobby.clone(),
        close_days,
    );
}

async fn sweep(lobby: Lobby) -> Result<()> {
    records::sweep(&lobby.database, lobby.context.clock.now()).await
}

async fn close_days(lobby: Lobby) -> Result<()> {
    records::close_days(&lobby.database, lobby.context.clock.now()).await
}
