//! Brings together those who accept anyone, and sees every agreed challenge through to its room.

use std::collections::{HashMap, HashSet};

use futures_util::future::join_all;
use uuid::Uuid;

use crate::Lobby;
use crate::error::{Error, Result};
use crate::store::challenges::{self, Challenge, State};
use crate::store::places::{self, Place, Queue};

/// Opening a room is mostly waiting for commits, which rooms that open together share.
const SEATED_AT_ONCE: usize = 4;

/// For each player, those with whom they may have no contact.
type Blocks = HashMap<Uuid, HashSet<Uuid>>;

impl Lobby {
    pub(crate) async fn make_matches(self) -> Result<()> {
        let paired = self.pair_quick_players().await;
        let live = challenges::live(&self.database).await?;
        for some in live.chunks(SEATED_AT_ONCE) {
            let outcomes = join_all(some.iter().map(|challenge| self.advance(challenge))).await;
            outcomes.into_iter().collect::<Result<()>>()?;
        }
        paired
    }

    async fn advance(&self, challenge: &Challenge) -> Result<()> {
        if challenge.state.awaits_room() {
            self.seat(challenge).await
        } else {
            self.cancel_if_blocked(challenge).await
        }
    }

    async fn cancel_if_blocked(&self, challenge: &Challenge) -> Result<()> {
        if let Err(Error::Blocked) = self.refuse_if_any_blocked(&challenge.players).await {
            let mut lock = self.lock().await?;
            lock.end_challenge(challenge.id, State::Cancelled).await?;
            self.unlock(lock).await?;
        }
        Ok(())
    }

    async fn pair_quick_players(&self) -> Result<()> {
        let waiting = places::quick(&self.database).await?;
        let queues: Vec<&[Place]> = waiting.chunk_by(|a, b| a.queue == b.queue).collect();
        for places in queues {
            let queue = &places[0].queue;
            let mut players: Vec<Uuid> = places.iter().map(|place| place.player_id).collect();
            if players.len() < queue.seats as usize {
                continue;
            }
            let mut blocks = Blocks::new();
            for &player in &players {
                blocks.insert(player, self.context.players.blocked(player, players.clone()).await?);
            }
            while let Some(group) = first_group(&players, queue.seats as usize, &blocks) {
                players.retain(|player| !group.contains(player));
                self.propose_quick_match(queue, &group).await?;
            }
        }
        Ok(())
    }

    /// Another replica may have been quicker, or someone may have changed their mind.
    async fn propose_quick_match(&self, queue: &Queue, group: &[Uuid]) -> Result<()> {
        let mut lock = self.lock().await?;
        let mut places = lock.free_places(group).await?;
        places.retain(|place| place.quick && place.can_be_matched() && place.queue == *queue);
        if places.len() == group.len() {
            lock.propose(None, queue, &places).await?;
        }
        self.unlock(lock).await
    }
}

/// The first `seats` of `players` among whom there is no block, earlier players being preferred.
fn first_group(players: &[Uuid], seats: usize, blocks: &Blocks) -> Option<Vec<Uuid>> {
    if seats == 0 {
        return Some(Vec::new());
    }
    players.iter().enumerate().find_map(|(index, first)| {
        let welcome = |other: &Uuid| !blocks.get(first).is_some_and(|ids| ids.contains(other));
        let rest: Vec<Uuid> = players[index + 1..].iter().copied().filter(welcome).collect();
        Some([vec![*first], first_group(&rest, seats - 1, blocks)?].concat())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn group(players: u128, seats: usize, blocked: &[(u128, u128)]) -> Option<Vec<u128>> {
        let mut blocks = Blocks::new();
        for &(a, b) in blocked {
            blocks.entry(Uuid::from_u128(a)).or_default().insert(Uuid::from_u128(b));
        }
        let players: Vec<Uuid> = (0..players).map(Uuid::from_u128).collect();
        Some(first_group(&players, seats, &blocks)?.iter().map(Uuid::as_u128).collect())
    }

    #[test]
    fn the_longest_waits_come_first_and_blocks_are_worked_round() {
        assert_eq!(group(3, 2, &[]), Some(vec![0, 1]));
        assert_eq!(group(3, 2, &[(0, 1)]), Some(vec![0, 2]));
        assert_eq!(group(3, 2, &[(0, 1), (0, 2)]), Some(vec![1, 2]));
        assert_eq!(group(4, 3, &[(1, 2), (1, 3)]), Some(vec![0, 2, 3]));
        assert_eq!(group(3, 3, &[(1, 2)]), None);
    }
}
