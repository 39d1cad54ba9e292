//! What a room is asked to do, in a form that can travel to its owner.

use parlour_table::{AdminCommand, Caller, Command, PlayerId};
use serde::{Deserialize, Serialize};

/// A request to one [`LiveRoom`](crate::LiveRoom).
///
/// During a rolling upgrade, replicas of two releases read each other's JSON of this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomRequest {
    /// Answered with the caller's view.
    Submit(Caller, Command),
    /// Answered with no view, which saves building one. After a move, the room has only `position`.
    Perform(Caller, Command),
    /// Answered with nothing.
    #[serde(rename = "Decree")]
    Admin(AdminCommand),
    /// Answered with the caller's view, or a spectator's.
    Look(Option<Caller>),
}

impl RoomRequest {
    /// The player who asks for a change.
    pub fn author(&self) -> Option<PlayerId> {
        match self {
            Self::Submit(caller, _) | Self::Perform(caller, _) => Some(caller.player),
            Self::Admin(_) | Self::Look(_) => None,
        }
    }

    /// Whether it asks for a match to begin.
    pub fn asks_for_a_match(&self) -> bool {
        matches!(self, Self::Submit(_, Command::Start | Command::RequestRematch))
    }

    /// Whether it does no harm when it arrives twice. A move names the position that it answers.
    pub fn is_repeatable(&self) -> bool {
        matches!(self, Self::Look(_) | Self::Perform(_, Command::Move(_)))
    }
}
