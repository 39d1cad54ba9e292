//! Turning a command into the change that carries it out.

use parlour_engine::Seat;

use super::Table;
use crate::change::Change;
use crate::seating::default_bot;
use crate::{
    Accepted, AdminCommand, Caller, Command, JoinRequest, PartyId, Player, PlayerId, Refusal, Room,
    Stage, Time, Viewer,
};

impl Table {
    /// Takes a command. What it changes shows only once the next [`crate::Work::Store`] is stored.
    pub fn submit(
        &mut self,
        caller: Caller,
        command: Command,
        now: Time,
    ) -> Result<Accepted, Refusal> {
        if self.is_closed() {
            return Err(Refusal::Closed);
        }
        let (party, change, position) = if let Command::Join(request) = command {
            let (party, change) = self.join(caller.player, request, now)?;
            (party, change, None)
        } else {
            let party = self.authorize(caller, &command)?;
            self.note_call(party, now);
            if let Command::Move(request) = &command {
                let (position, change) = self.move_by(party, request, now)?;
                (party, change, Some(position))
            } else {
                (party, self.carry_out(caller.player, party, command, now)?, None)
            }
        };
        Ok(Accepted { viewer: Viewer::Party(party), awaits_write: self.offer(change)?, position })
    }

    /// Takes a command from the site, and says whether it awaits a write as a command may.
    pub fn administer(&mut self, command: AdminCommand, now: Time) -> Result<bool, Refusal> {
        let mut room = self.room.clone();
        match command {
            AdminCommand::Close => room.closing = true,
            AdminCommand::Erase(player) => room.erase(player),
            AdminCommand::Update { player, rename } => room.update_player(&player, rename),
            AdminCommand::Merge { guest, account } => room.merge(guest, account),
            AdminCommand::Unlist => room.studio.iter_mut().for_each(|it| it.is_listed = false),
        }
        let change = self.record(room, now);
        self.offer(change)
    }

    /// A run's player needs no ticket, and can only move or resign.
    pub(super) fn authorize(&self, caller: Caller, command: &Command) -> Result<PartyId, Refusal> {
        match (&self.room.run, command) {
            (Some(_), Command::Move(_) | Command::Resign(_)) => {
                self.room.authorize_host(caller).map_err(|_| Refusal::BadTicket)
            }
            (Some(_), _) => self.room.authorize_host(caller).and(Err(Refusal::AlreadyStarted)),
            (None, command) if command.is_for_the_host() => self.room.authorize_host(caller),
            (None, _) => self.room.authorize_ticket(caller),
        }
    }

    fn offer(&mut self, change: Option<Change>) -> Result<bool, Refusal> {
        let Some(change) = change else { return Ok(false) };
        if self.pending.is_some() {
            return Err(Refusal::Paused);
        }
        self.stage(change);
        Ok(true)
    }

    fn join(
        &mut self,
        player: PlayerId,
        request: JoinRequest,
        now: Time,
    ) -> Result<(PartyId, Option<Change>), Refusal> {
        let JoinRequest { name, ticket, new_seat, bot_account, guest, pace } = request;
        let account = Player { id: player, name, is_guest: guest, is_bot: bot_account };
        if let Ok(party) = self.room.authorize_ticket(Caller { player, ticket: Some(ticket) }) {
            return Ok((party, None));
        }
        if self.room.run.is_some() {
            return Err(Refusal::AlreadyStarted);
        }
        let mut room = self.room.clone();
        // A player with seats in two tabs gets back the one whose tab was closed.
        let own = (room.parties.iter())
            .filter(|party| party.player == player && !new_seat)
            .map(|party| party.id)
            .min_by_key(|&party| self.presence.is_connected(party));
        let party = match own {
            Some(party) => {
                room.add_ticket(party, ticket);
                self.note_call(party, now);
                if bot_account {
                    room.update_player(&account, false);
                }
                party
            }
            None if self.presence.is_overrun(self.policy.spectators) => {
                return Err(Refusal::TooMany("spectators"));
            }
            None => {
                let party = room.admit(&account, ticket)?;
                pace.into_iter().for_each(|seen| room.accept_clock(party, seen));
                party
            }
        };
        Ok((party, self.record(room, now)))
    }

    fn carry_out(
        &mut self,
        player: PlayerId,
        party: PartyId,
        command: Command,
        now: Time,
    ) -> Result<Option<Change>, Refusal> {
        let mut room = self.room.clone();
        match command {
            Command::TakeSeat { seat, name } => room.take_seat(party, seat, &name)?,
            Command::AddBot { seat, bot } => {
                room.add_bot(seat, self.live_bot(&bot)?.to_string())?
            }
            Command::ClearSeat(seat) => room.clear_seat(party, seat)?,
            Command::ChooseStarter(seat) => room.choose_starter(seat)?,
            Command::ChooseRole { seat, role } => {
                room.choose_role(&self.rules, party, seat, role)?
            }
            Command::UpdateSettings(settings) => room.update_settings(player, settings)?,
            Command::AcceptClock(pace) => room.accept_clock(party, pace),
            Command::RenameSeat { seat, name } => {
                room.own_person(party, seat)?;
                room.name_seat(seat, &name);
            }
            Command::Start => return self.start(room, party, now),
            Command::Resign(seat) => self.resign(&mut room, party, seat)?,
            Command::RequestStandIn(seat) => self.request_stand_in(&mut room, seat, now)?,
            Command::RequestTakeback(request) => {
                return self.request_takeback(party, *request, now);
            }
            Command::AnswerTakeback { id, accept } => {
                return self.answer_takeback(party, id, accept);
            }
            Command::WithdrawTakeback => return Ok(self.withdraw_takeback(party)),
            // The match is shown as over before its room's record is stored as finished.
            Command::RequestRematch if self.running().is_none() && self.pending.is_some() => {
                return Err(Refusal::Paused);
            }
            Command::RequestRematch => room.request_rematch(party)?,
            Command::Leave => room.leave(party),
            Command::Join(_) | Command::Move(_) => unreachable!("handled before"),
        }
        Ok(self.record(room, now))
    }

    fn start(
        &mut self,
        mut room: Room,
        host: PartyId,
        now: Time,
    ) -> Result<Option<Change>, Refusal> {
        match room.stage {
            Stage::Waiting => {
                room.accept_clock(host, room.settings.pace);
                if let Some(seat) = room.seat_without_consent() {
                    return Err(Refusal::ClockNotAccepted(seat));
                }
                room.fill_with_bots(default_bot(&self.rules));
                Ok(self.opening(room, self.room.clone(), now))
            }
            Stage::Playing => Ok(None),
            Stage::Finished | Stage::Closed => Err(Refusal::AlreadyStarted),
        }
    }

    fn resign(&self, room: &mut Room, party: PartyId, seat: Option<Seat>) -> Result<(), Refusal> {
        let seat = seat
            .or_else(|| room.seats_of(party).min_by_key(|&seat| !self.to_act().contains(seat)))
            .ok_or(Refusal::BadTicket)?;
        let person = room.own_person(party, seat)?;
        if !person.resigned && self.running().is_none() {
            return Err(Refusal::NotPlaying);
        }
        person.resigned = true;
        Ok(())
    }

    fn request_stand_in(&mut self, room: &mut Room, seat: Seat, now: Time) -> Result<(), Refusal> {
        self.running().ok_or(Refusal::NotPlaying)?;
        let party = self.room.seat(seat)?.person().and_then(|person| person.party);
        if room.settings.pace.has_days() {
            return Err(Refusal::DeadlineDecides);
        }
        if room.rated && !room.settings.pace.is_slow() {
            return Err(Refusal::ClockDecides);
        }
        if self.claim_due(seat).is_some_and(|due| due <= now) {
            room.time_out(seat);
        } else if !party.is_some_and(|party| self.presence.request_stand_in(party)) {
            return Err(Refusal::NotAbsent(seat));
        }
        self.changed(now);
        Ok(())
    }
}
