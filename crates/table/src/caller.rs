//! Who asks something of a room.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::PlayerId;

/// The hash of a seat ticket. A room never holds the ticket itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TicketHash([u8; 32]);

impl TicketHash {
    /// Hashes a ticket.
    pub fn of(ticket: &str) -> Self {
        Self(Sha256::digest(ticket).into())
    }
}

/// Who gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caller {
    /// The player, whose identity the table's driver has checked.
    pub player: PlayerId,
    /// The ticket that came with the command. The host's own commands need none.
    pub ticket: Option<TicketHash>,
}
/// What a table knows of a player's account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Their id.
    pub id: PlayerId,
    /// Their name.
    pub name: String,
    /// Whether they have no verified account.
    pub is_guest: bool,
    /// Whether they have declared that a program plays for the account.
    pub is_bot: bool,
}

/// Names one browser's or program's hold on one or more seats. It is never used twice in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyId(pub(crate) u32);
