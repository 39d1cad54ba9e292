//! Who may have a bot's advice.

use parlour_engine::Seat;
use parlour_journal::Occupant;

use super::Table;
use crate::{PartyId, Person};

impl Table {
    /// Whether a party may have a hint for `seat`: it plays a casual match against bots alone.
    /// Hints leave no trace, so they must stay out of matches that count as people's own play.
    pub(super) fn may_hint(&self, party: PartyId, seat: Seat) -> bool {
        let is_bots = |seat: &Occupant<Person>| seat.person().is_none_or(|it| it.resigned);
        self.awaits_person(seat)
            && self.room.contenders().all(|contender| contender == party)
            && self.room.seats.iter().any(is_bots)
            && self.is_casual()
            && self.rules.listing().levels().is_some()
    }
}
