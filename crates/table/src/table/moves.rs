//! Moves, by people and by bots.

use parlour_catalog::{BotSpec, MoveError};
use parlour_engine::{Panic, Seat, Seats, derive_seed};
use parlour_journal::{MadeMove, Mover, Occupant};

use super::Table;
use crate::change::Change;
use crate::current_match::{CurrentMatch, RememberedMove};
use crate::seating::default_bot;
use crate::{
    BotJob, Caller, Command, ComputedMove, MoveJob, MoveRequest, PartyId, PositionId, Refusal, Time,
};

impl Table {
    /// Takes the result of a [`BotJob`]. A failure abandons the match. Either is dropped if the seat
    /// has moved or its person has come back meanwhile.
    pub fn bot_answered(&mut self, id: PositionId, choice: Result<ComputedMove, Panic>, now: Time) {
        if self.position_id(id.seat) != Some(id) {
            return;
        }
        self.turns[id.seat].thinking = false;
        if self.pending.is_some() || self.bot_due(id.seat).is_none_or(|due| due > now) {
            return;
        }
        let mover = match self.room.seats[id.seat] {
            Occupant::Bot(_) => Mover::Bot,
            _ => Mover::StandIn,
        };
        match choice {
            Ok(computed) => {
                let text = computed.text.clone();
                self.move_computed(computed);
                match self.make(id.seat, &text, mover, now) {
                    Ok(change) => self.stage(change),
                    Err(Refusal::GameFailed(_)) => {}
                    Err(_) => self.stage_abandonment(),
                }
            }
            Err(failure) => self.stage_failure(failure.reported()),
        }
    }

    /// The move in `command`, if it may be costly: a game for one may make its puzzle in any move.
    ///
    /// A driver whose thread has other work runs this elsewhere and calls [`Table::move_computed`], and then
    /// submits the command as usual.
    pub fn costly_move(&self, caller: Caller, command: &Command) -> Option<MoveJob> {
        let Command::Move(request) = command else { return None };
        let current = self.running().filter(|_| self.rules.seats() == 1)?;
        let is_due = request.position == current.position.position()
            && self.authorize(caller, command).is_ok()
            && self.check_opening(request).is_ok();
        self.move_job(0, &request.text).filter(|_| is_due)
    }

    /// Takes the result of a [`MoveJob`], which spares the table working that move out again.
    pub fn move_computed(&mut self, computed: ComputedMove) {
        self.computed = Some(Box::new(computed));
    }

    /// The position that a person's move leads to, and its change unless the request repeats a move
    /// that went through.
    pub(super) fn move_by(
        &mut self,
        party: PartyId,
        request: &MoveRequest,
        now: Time,
    ) -> Result<(u32, Option<Change>), Refusal> {
        let current = self.current.as_ref().ok_or(Refusal::NotPlaying)?;
        if request.match_id.is_some_and(|id| id != current.deal.match_id) {
            return Err(Refusal::OtherMatch);
        }
        let own = self.seats_meant(party, request)?;
        let mut own_moves = (current.moves_since(request.position))
            .filter(|(_, earlier)| own.contains(earlier.seat));
        let own_move = own_moves.next();
        drop(own_moves);
        if let Some((led_to, _)) = own_move.filter(|&it| is_repeat(current, it, request)) {
            return Ok((led_to, None));
        }
        let first = self.to_act().first().ok_or(Refusal::NotPlaying)?;
        let has_resigned = |seat| self.room.resigned_seats().contains(&seat);
        let acting = own.filter(|seat| self.to_act().contains(seat));
        let seat = acting.into_iter().min_by_key(|&seat| has_resigned(seat));
        let latest = current.position.position();
        let offered_at = seat.and_then(|seat| current.position.offered_at(seat)).unwrap_or(latest);
        if own_move.is_some()
            || current.has_takeback_since(request.position)
            || !(offered_at..=latest).contains(&request.position)
        {
            return Err(Refusal::StalePosition { answered: request.position, current: latest });
        }
        self.check_opening(request)?;
        match seat {
            None => Err(Refusal::NotYourTurn(first)),
            Some(seat) if has_resigned(seat) => Err(Refusal::Resigned),
            Some(seat) => {
                Ok((latest + 1, Some(self.make(seat, &request.text, Mover::Player, now)?)))
            }
        }
    }

    fn seats_meant(&self, party: PartyId, request: &MoveRequest) -> Result<Seats, Refusal> {
        let held: Seats = self.room.seats_of(party).collect();
        match request.seat {
            None => Ok(held),
            Some(seat) if held.contains(seat) => Ok(Seats::only(seat)),
            Some(seat) => self.room.seat(seat).and(Err(Refusal::NotYourSeat(seat))),
        }
    }

    /// The change for a move at the latest position. If the game fails, the match ends instead.
    fn make(&mut self, seat: Seat, text: &str, mover: Mover, now: Time) -> Result<Change, Refusal> {
        let job = self.move_job(seat, text).ok_or(Refusal::NotPlaying)?;
        // In a simultaneous step, another seat may have moved while this was worked out.
        let computed = self.computed.take().filter(|it| {
            (it.id, &*it.text, it.after.position()) == (job.id, text, job.position.position() + 1)
        });
        match computed.map_or_else(|| job.make(), |computed| Ok(*computed)) {
            Ok(ComputedMove { id, after, played, .. }) => {
                let pace = self.room.settings.pace;
                Ok(Change::Move {
                    match_id: id.match_id,
                    made: MadeMove { played, mover },
                    bank: self.bank_left(seat, now).map(|left| pace.bank_after_move(left)),
                    ending: self.ending_due(&after),
                    after,
                })
            }
            Err(MoveError::Failed(_)) if self.pending.is_some() => Err(Refusal::Paused),
            Err(MoveError::Failed(message)) => {
                self.stage_failure(Some(message.clone()));
                Err(Refusal::GameFailed(message))
            }
            Err(error) => Err(Refusal::IllegalMove(error.to_string())),
        }
    }

    fn move_job(&self, seat: Seat, text: &str) -> Option<MoveJob> {
        let position = self.running()?.position.clone();
        Some(MoveJob { id: self.position_id(seat)?, position, text: text.to_owned() })
    }

    pub(super) fn live_bot(&self, spec: &str) -> Result<BotSpec, Refusal> {
        let bot = self.rules.bot(spec).map_err(|error| Refusal::BadBot(error.to_string()))?;
        if !bot.within_live_budget() {
            return Err(Refusal::BadBot(format!(
                "{bot} would think too long for a live table; give it a smaller budget, or choose expert"
            )));
        }
        Ok(bot)
    }

    /// The decision of a seat's bot or stand-in.
    pub(super) fn bot_job(&self, seat: Seat) -> Option<BotJob> {
        let CurrentMatch { deal, position, .. } = self.running()?;
        let spec = match &self.room.seats[seat] {
            Occupant::Bot(spec) => spec,
            _ => default_bot(position.rules()),
        };
        Some(BotJob {
            id: self.position_id(seat)?,
            position: position.clone(),
            bot: position.rules().bot(spec).ok()?,
            seed: derive_seed(deal.seed, position.position().into()),
        })
    }

    fn position_id(&self, seat: Seat) -> Option<PositionId> {
        let CurrentMatch { deal, position, .. } = self.running()?;
        Some(PositionId { match_id: deal.match_id, seat, position: position.offered_at(seat)? })
    }
}

/// Whether `request` asks again for its seat's first move since the position that it answers.
fn is_repeat(
    current: &CurrentMatch,
    (led_to, earlier): (u32, &RememberedMove),
    request: &MoveRequest,
) -> bool {
    let canonical = || current.position.rules().canonical_move(&request.text);
    earlier.mover == Mover::Player
        && (earlier.may_be_simultaneous || led_to - 1 == request.position)
        && canonical().is_ok_and(|text| text == earlier.text)
}
