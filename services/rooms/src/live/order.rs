//! What a room is asked to do, in a form that can travel to its owner.

use parlour_table::{Caller, Command, Decree};
use serde::{Deserialize, Serialize};

/// During an upgrade, replicas of two versions read each other's JSON of this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    /// Answered with the caller's view.
    Submit(Caller, Command),
    /// Answered with nothing, which saves building a view.
    Perform(Caller, Command),
    Decree(Decree),
    /// Answered with the caller's view, or a spectator's.
    Look(Option<Caller>),
}

impl Order {
    /// Whether it does no harm when it arrives twice. A move names the position that it answers.
    pub(crate) fn is_repeatable(&self) -> bool {
        matches!(self, Self::Look(_) | Self::Perform(_, Command::Move(_)))
    }
}

#[cfg(test)]
mod tests {
    use parlour_table::MoveRequest;
    use uuid::Uuid;

    use super::*;

    #[test]
    fn a_move_from_an_older_replica_is_still_understood() {
        let sent = r#"{"Perform": [
            {"player": "00000000-0000-0000-0000-000000000007", "ticket": null},
            {"Move": {"match_id": null, "position": 3, "text": "a1"}}]}"#;
        let caller = Caller { player: Uuid::from_u128(7), ticket: None };
        let request = MoveRequest { match_id: None, position: 3, text: "a1".into() };
        assert_eq!(
            serde_json::from_str::<Order>(sent).unwrap(),
            Order::Perform(caller, Command::Move(request))
        );
    }
}
