//! The rules for changing a room's record: whose a seat is, and what it is called.

use parlour_engine::Seat;
use parlour_journal::Occupant;
use parlour_names::{look_alike, with_numbers};

use crate::{Player, PlayerId, Room};

impl Room {
    /// Brings a player's seats up to date with their account.
    pub(crate) fn update_player(&mut self, player: &Player, rename: bool) {
        for person in self.people_mut().filter(|person| person.player == player.id) {
            (person.guest, person.bot_account) = (player.is_guest, player.is_bot);
        }
        let own =
            self.people().filter(|(_, it)| rename && it.player == player.id && !it.extra_seat);
        for seat in own.map(|(seat, _)| seat).collect::<Vec<_>>() {
            self.name_seat(seat, &player.name);
        }
    }

    pub(crate) fn merge(&mut self, guest: PlayerId, account: PlayerId) {
        let replace =
            |player: &mut PlayerId| *player = if *player == guest { account } else { *player };
        self.people_mut().for_each(|person| replace(&mut person.player));
        self.parties.iter_mut().for_each(|party| replace(&mut party.player));
        self.removed.iter_mut().for_each(replace);
    }

    /// Names a seat, with a number if it could be taken for another at the table.
    pub(crate) fn name_seat(&mut self, seat: Seat, wanted: &str) {
        let is_free = |name: &String| {
            self.people().all(|(other, person)| other == seat || !look_alike(&person.name, name))
        };
        let name = with_numbers(wanted).find(is_free);
        if let (Occupant::Person(person), Some(name)) = (&mut self.seats[seat], name) {
            person.name = name;
        }
    }
}
