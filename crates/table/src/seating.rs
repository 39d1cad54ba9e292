//! The rules for changing a room's record: who may sit and leave, and when.

use parlour_catalog::Rules;
use parlour_engine::Seat;
use parlour_journal::Occupant;
use uuid::Uuid;

use crate::room::Party;
use crate::{
    PartyId, Person, Player, PlayerId, Refusal, Room, RoomCode, Run, Settings, Stage, TicketHash,
};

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
        player: &Player,
    ) -> Result<Self, Refusal> {
        let party = PartyId(0);
        Ok(Self {
            stage: Stage::Playing,
            match_id: Some(id),
            seats: vec![Occupant::Person(newcomer(player, party))],
            parties: vec![new_party(party, player.id, Vec::new())],
            parties_admitted: 1,
            run: Some(run),
            ..Self::new(id, code, rules, Settings::default())?
        })
    }

    /// Seats a player in the first empty seat, under a new ticket.
    pub fn admit(&mut self, player: &Player, ticket: TicketHash) -> Result<PartyId, Refusal> {
        if self.removed.contains(&player.id) {
            return Err(Refusal::Removed);
        }
        self.require_waiting()?;
        let seat = self.first_empty_seat().ok_or(Refusal::RoomFull)?;
        let id = PartyId(self.parties_admitted);
        self.parties_admitted += 1;
        self.parties.push(new_party(id, player.id, vec![ticket]));
        self.seats[seat] = Occupant::Person(newcomer(player, id));
        self.name_seat(seat, &player.name);
        Ok(id)
    }

    /// Seats the host of an empty room.
    pub fn admit_host(
        &mut self,
        host: &Player,
        ticket: TicketHash,
        seat: Seat,
    ) -> Result<(), Refusal> {
        self.seat(seat)?;
        self.admit(host, ticket)?;
        self.seats.swap(0, seat);
        Ok(())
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
        party: PartyId,
        seat: Seat,
        name: &str,
    ) -> Result<(), Refusal> {
        self.seat(seat)?;
        if self.party_at(seat) == Some(party) {
            return Ok(());
        }
        self.require_waiting()?;
        if self.seats[seat] != Occupant::Empty {
            return Err(Refusal::SeatTaken(seat));
        }
        let first =
            self.people().find(|(_, it)| it.party == Some(party)).ok_or(Refusal::BadTicket)?.1;
        self.seats[seat] = Occupant::Person(Person { extra_seat: true, ..first.clone() });
        self.name_seat(seat, name);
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
        let is_present =
            self.party_at(seat).and_then(|it| self.party(it)).is_some_and(|it| !it.away);
        self.vacate(seat);
        // Whoever only lost their seat by being away may come back.
        if let Some(Person { player, .. }) = person.filter(|_| is_present)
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
        self.rotate(seat);
        Ok(())
    }

    /// Turns the table. Whoever has chosen a role takes it along.
    pub(crate) fn rotate(&mut self, first: Seat) {
        self.seats.rotate_left(first);
        if !self.roles.is_empty() {
            self.roles.rotate_left(first);
        }
    }

    pub(crate) fn choose_role(
        &mut self,
        rules: &Rules,
        party: PartyId,
        seat: Seat,
        role: String,
    ) -> Result<(), Refusal> {
        if self.seat(seat)?.person().is_some() {
            self.own_person(party, seat)?;
        } else if self.host() != Some(party) {
            return Err(Refusal::NotHost);
        }
        if self.stage == Stage::Playing {
            return Err(Refusal::AlreadyStarted);
        }
        if self.origin.is_some() {
            return Err(Refusal::BadRole(
                "the roles are those of the match that is played on".into(),
            ));
        }
        if rules.roles().are_secret {
            return Err(Refusal::BadRole("this game's roles are secret, and always dealt".into()));
        }
        self.roles.resize(self.seats.len(), String::new());
        self.roles[seat] = role;
        let cast = rules.with_roles(&self.roles);
        self.roles = cast.map_err(|error| Refusal::BadRole(error.to_string()))?.chosen_roles();
        Ok(())
    }

    /// Makes a seat lose a rated match.
    pub(crate) fn time_out(&mut self, seat: Seat) {
        if let Occupant::Person(person) = &mut self.seats[seat] {
            (person.resigned, person.timed_out) = (true, true);
        }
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

    pub(crate) fn close_if_done(&mut self) {
        let closes = self.closing || self.parties.is_empty() || self.run.is_some();
        if closes && self.stage != Stage::Playing {
            self.stage = Stage::Closed;
        }
    }

    /// Once a match has begun the name stays at the seat, so that the result can be read.
    fn vacate(&mut self, seat: Seat) {
        self.roles.get_mut(seat).into_iter().for_each(String::clear);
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

    pub(crate) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().filter_map(|seat| match seat {
            Occupant::Person(person) => Some(person),
            _ => None,
        })
    }

    fn require_waiting(&self) -> Result<(), Refusal> {
        if self.stage == Stage::Waiting { Ok(()) } else { Err(Refusal::AlreadyStarted) }
    }
}

fn new_party(id: PartyId, player: PlayerId, tickets: Vec<TicketHash>) -> Party {
    Party { id, player, tickets, away: false, missed_result: false, agreed_pace: None }
}

fn newcomer(player: &Player, party: PartyId) -> Person {
    Person {
        player: player.id,
        name: player.name.clone(),
        party: Some(party),
        resigned: false,
        wants_rematch: false,
        bot_account: player.is_bot,
        guest: player.is_guest,
        extra_seat: false,
        timed_out: false,
    }
}
