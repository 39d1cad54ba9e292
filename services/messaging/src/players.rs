//! Checks the other player that a request names.

use parlour_api::accounts::Player;
use uuid::Uuid;

use crate::Messaging;
use crate::error::{Error, Result};

impl Messaging {
    /// The player that `caller` writes to or about.
    pub(crate) async fn other_player(&self, caller: Uuid, other: Uuid) -> Result<Player> {
        if caller == other {
            return Err(Error::Yourself);
        }
        self.context.players.find([other]).await?.remove(&other).ok_or(Error::PlayerNotFound)
    }
}
