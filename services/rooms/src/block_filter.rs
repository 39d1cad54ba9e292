//! Keeping the tables of players with whom there is a block out of one viewer's list.

use std::collections::HashMap;
use std::time::Duration;

use parlour_api::rooms::RoomSummary;
use parlour_platform::Players;
use parlour_table::PlayerId;
use tokio::time::Instant;
use tonic::Status;

/// A busy list changes several times a second, which would be a call to friends for each viewer.
const ANSWERS_HOLD_FOR: Duration = Duration::from_secs(10);

pub(crate) struct BlockFilter {
    players: Players,
    viewer: Option<PlayerId>,
    is_blocked: HashMap<PlayerId, bool>,
    cleared_at: Instant,
}

impl BlockFilter {
    pub(crate) fn new(players: Players, viewer: Option<PlayerId>) -> Self {
        Self { players, viewer, is_blocked: HashMap::new(), cleared_at: Instant::now() }
    }

    pub(crate) async fn apply(
        &mut self,
        mut rooms: Vec<RoomSummary>,
    ) -> Result<Vec<RoomSummary>, Status> {
        let Some(viewer) = self.viewer else { return Ok(rooms) };
        if self.cleared_at.elapsed() > ANSWERS_HOLD_FOR {
            (self.is_blocked, self.cleared_at) = (HashMap::new(), Instant::now());
        }
        let unknown: Vec<_> =
            rooms.iter().flat_map(seated).filter(|it| !self.is_blocked.contains_key(it)).collect();
        let blocked = self.players.blocked(viewer, unknown.clone()).await?;
        self.is_blocked.extend(unknown.into_iter().map(|it| (it, blocked.contains(&it))));
        rooms.retain(|room| seated(room).all(|player| !self.is_blocked[&player]));
        Ok(rooms)
    }
}

fn seated(room: &RoomSummary) -> impl Iterator<Item = PlayerId> {
    room.seats.iter().filter_map(|seat| seat.player_id.parse().ok())
}
