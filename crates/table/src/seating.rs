//! The rules for changing a room's record: who may sit, leave and start, and when.

use parlour_catalog::Rules;
use parlour_engine::Seat;
use parlour_journal::Occupant;
use uuid::Uuid;

use crate::room::Party;
use crate::{PartyId, Person, PlayerId, Refusal, Room, RoomCode, Run, Settings, Stage, TicketHash};

/// A seat can be open in this many tabs or devices; a further ticket retires the oldest.
const TICKETS_PER_PARTY: usize = 8;
const REMOVED_PLAYERS_KEPT: usize = 64;

/// The bot that fills empty seats and stands in for people.
pub(crate) fn default_bot(rules: &Rules) -> &'static str {
    if rules.listing().levels().is_some() { "medium" } else { "random" }
}

impl Room {
    /// The room of a run whose match, under the same id, is stored already.
    pub fn for_run(
        id: Uuid,
        code: RoomCode,
        rules: &Rules,
        run: Run,
        player: PlayerId,
        name: String,
    ) -> Result<Self, Refusal> {
        let party = PartyId(0);
        Ok(Self {
            stage: Stage::Playing,
            match_id: Some(id),
            seats: vec![newcomer(player, party, name)],
            parties: vec![Party { id: party, player, tickets: Vec::new() }],
            parties_admitted: 1,
            run: Some(run),
            ..Self::new(id, code, rules, Settings::default())?
        })
    }

    /// Seats a player in the first empty seat, under a new ticket.
    pub fn admit(
        &mut self,
        player: PlayerId,
        name: String,
        ticket: TicketHash,
    ) -> Result<PartyId, Refusal> {
        if self.removed.contains(&player) {
            return Err(Refusal::Removed);
        }
        self.require_waiting()?;
        let seat = self.first_empty_seat().ok_or(Refusal::RoomFull)?;
        let id = PartyId(self.parties_admitted);
        self.parties_admitted += 1;
        self.parties.push(Party { id, player, tickets: vec![ticket] });
        self.seats[seat] = newcomer(player, id, name);
        Ok(id)
    }

    /// Labels a player's seats as those of a bot's account.
    pub fn label_bot_account(&mut self, player: PlayerId) {
        self.people_mut()
            .filter(|person| person.player == player)
            .for_each(|p| p.bot_account = true);
    }

    pub(crate) fn add_ticket(&mut self, party: PartyId, ticket: TicketHash) {
        for party in self.parties.iter_mut().filter(|held| held.id == party) {
            if party.tickets.len() == TICKETS_PER_PARTY {
                party.tickets.remove(0);
            }
            party.tickets.push(ticket);
        }
    }

    pub(crate) fn take_seat(
        &mut self,
        player: PlayerId,
        party: PartyId,
        seat: Seat,
        name: String,
    ) -> Result<(), Refusal> {
        self.seat(seat)?;
        if self.party_at(seat) == Some(party) {
            return Ok(());
        }
        self.require_waiting()?;
        if self.seats[seat] != Occupant::Empty {
            return Err(Refusal::SeatTaken(seat));
        }
        self.seats[seat] = newcomer(player, party, name);
        if self.people().any(|(_, person)| person.player == player && person.bot_account) {
            self.label_bot_account(player);
        }
        Ok(())
    }

    pub(crate) fn add_bot(&mut self, seat: Seat, bot: String) -> Result<(), Refusal> {
        self.require_waiting()?;
        if self.seat(seat)?.person().is_some() {
            return Err(Refusal::SeatTaken(seat));
        }
        self.seats[seat] = Occupant::Bot(bot);
        Ok(())
    }

    pub(crate) fn fill_with_bots(&mut self, bot: &str) {
        for seat in self.seats.iter_mut().filter(|seat| **seat == Occupant::Empty) {
            *seat = Occupant::Bot(bot.to_owned());
        }
    }

    pub(crate) fn clear_seat(&mut self, host: PartyId, seat: Seat) -> Result<(), Refusal> {
        let person = self.seat(seat)?.person().cloned();
        if self.stage == Stage::Playing || (self.stage == Stage::Finished && person.is_none()) {
            return Err(Refusal::AlreadyStarted);
        }
        if self.seats_of(host).eq([seat]) {
            return Err(Refusal::HostsLastSeat(seat));
        }
        self.vacate(seat);
        if let Some(Person { player, party: Some(_), .. }) = person
            && !self.players().any(|seated| seated == player)
        {
            if self.removed.len() == REMOVED_PLAYERS_KEPT {
                self.removed.remove(0);
            }
            self.removed.push(player);
        }
        Ok(())
    }

    pub(crate) fn choose_starter(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.require_waiting()?;
        self.seat(seat)?;
        self.seats.rotate_left(seat);
        Ok(())
    }

    pub(crate) fn update_settings(&mut self, settings: Settings) -> Result<(), Refusal> {
        if self.stage == Stage::Playing && settings.move_seconds != self.settings.move_seconds {
            return Err(Refusal::ClockIsFixed);
        }
        self.settings = settings.checked()?;
        Ok(())
    }

    pub(crate) fn own_person(
        &mut self,
        party: PartyId,
        seat: Seat,
    ) -> Result<&mut Person, Refusal> {
        self.seat(seat)?;
        match &mut self.seats[seat] {
            Occupant::Person(person) if person.party == Some(party) => Ok(person),
            _ => Err(Refusal::NotYourSeat(seat)),
        }
    }

    pub(crate) fn request_rematch(&mut self, party: PartyId) -> Result<(), Refusal> {
        if self.stage != Stage::Finished {
            return Err(Refusal::NotFinished);
        }
        for person in self.people_mut().filter(|person| person.party == Some(party)) {
            person.wants_rematch = true;
        }
        Ok(())
    }

    pub(crate) fn leave(&mut self, party: PartyId) {
        for seat in self.seats_of(party).collect::<Vec<_>>() {
            self.vacate(seat);
        }
    }

    pub(crate) fn erase(&mut self, player: PlayerId) {
        let seats = self.people().filter(|(_, person)| person.player == player);
        for seat in seats.map(|(seat, _)| seat).collect::<Vec<_>>() {
            self.vacate(seat);
        }
        self.people_mut().filter(|person| person.player == player).for_each(|p| p.name.clear());
        self.removed.retain(|&removed| removed != player);
    }

    /// Makes the changes that follow by themselves, and says whether a match is now to start.
    pub(crate) fn settle(&mut self) -> bool {
        let closes = self.closing || self.parties.is_empty() || self.run.is_some();
        if closes && self.stage != Stage::Playing {
            self.stage = Stage::Closed;
        }
        let rematch = self.stage == Stage::Finished
            && self.people().all(|(_, person)| person.wants_rematch || person.party.is_none());
        if rematch {
            self.reseat_for_rematch();
        }
        self.stage == Stage::Waiting
            && self.first_empty_seat().is_none()
            && (rematch || self.settings.auto_start)
    }

    fn reseat_for_rematch(&mut self) {
        for seat in &mut self.seats {
            match seat {
                Occupant::Person(Person { party: None, .. }) => *seat = Occupant::Empty,
                Occupant::Person(person) => {
                    (person.resigned, person.wants_rematch) = (false, false)
                }
                _ => {}
            }
        }
        self.seats.rotate_left(1);
        self.stage = Stage::Waiting;
        self.match_id = None;
    }

    /// Once a match has begun the name stays at the seat, so that the result can be read.
    fn vacate(&mut self, seat: Seat) {
        match &mut self.seats[seat] {
            Occupant::Person(person) if self.stage != Stage::Waiting => {
                person.party = None;
                person.resigned |= self.stage == Stage::Playing;
            }
            occupant => *occupant = Occupant::Empty,
        }
        let seats = &self.seats;
        self.parties.retain(|party| {
            seats.iter().filter_map(Occupant::person).any(|person| person.party == Some(party.id))
        });
    }

    fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().filter_map(|seat| match seat {
            Occupant::Person(person) => Some(person),
            _ => None,
        })
    }

    fn require_waiting(&self) -> Result<(), Refusal> {
        if self.stage == Stage::Waiting { Ok(()) } else { Err(Refusal::AlreadyStarted) }
    }
}

fn newcomer(player: PlayerId, party: PartyId, name: String) -> Occupant<Person> {
    Occupant::Person(Person {
        player,
        name,
        party: Some(party),
        resigned: false,
        wants_rematch: false,
        bot_account: false,
    })
}
