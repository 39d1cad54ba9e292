//! Gives a guest's place and offers to the account that they have logged in to.

use parlour_platform::Merge;
use uuid::Uuid;

use super::lock::LobbyLock;
use crate::error::Result;

/// An offer between the two, or one that both have, stays with the guest.
const MOVES: [&str; 4] = [
    "update lobby.stays set player_id = $2 where player_id = $1",
    "with moved as (
         update lobby.parties set player_id = $2 where player_id = $1
         and challenge_id not in (select challenge_id from lobby.parties where player_id = $2)
         returning challenge_id)
     update lobby.challenges set challenger_id = $2
     where challenger_id = $1 and id in (select challenge_id from moved)",
    "update lobby.invitations i set sender_id = $2
     where sender_id = $1 and recipient_id <> $2 and not exists (
         select from lobby.invitations
         where (room_id, sender_id, recipient_id) = (i.room_id, $2, i.recipient_id)
           and answer in ('pending', 'declined'))",
    "update lobby.invitations i set recipient_id = $2
     where recipient_id = $1 and sender_id <> $2 and not exists (
         select from lobby.invitations
         where (room_id, sender_id, recipient_id) = (i.room_id, i.sender_id, $2)
           and answer in ('pending', 'declined'))",
];

impl LobbyLock {
    /// A player has one place. If both have one, the one where they were seen later is kept, and
    /// of equals the guest's.
    pub(crate) async fn merge(&mut self, merge: Merge) -> Result<()> {
        let holders = sqlx::query_scalar(
            "select player_id from lobby.stays where player_id in ($1, $2) and ended_at is null
             order by seen_at, player_id = $1",
        );
        let holders = holders.bind(merge.guest).bind(merge.account);
        let holders: Vec<Uuid> = holders.fetch_all(self.connection()).await?;
        if let [earlier, _] = holders[..] {
            self.leave(earlier).await?;
        }
        self.places_changed |= holders.contains(&merge.guest);
        Ok(merge.run(self.connection(), &MOVES).await?)
    }
}
