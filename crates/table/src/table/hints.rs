//! Who may have a bot's advice.

use parlour_engine::Seat;
use parlour_journal::Occupant;

use super::Table;
use crate::{PartyId, Person};

impl Table {
    /// Whether a party may have a hint for `seat`: no other person plays in its casual match.
    pub(super) fn may_hint(&self, party: PartyId, seat: Seat) -> bool {
        let seats = &self.room.seats;
        let is_bots = |seat: &Occupant<Person>| seat.person().is_none_or(|it| it.resigned);
        self.awaits_person(seat)
            && self.room.contenders().all(|contender| contender == party)
            && (seats.len() == 1 || seats.iter().any(is_bots))
            && self.is_casual()
            && self.rules.listing().levels().is_some()
    }
}
