//! Moves, by people and by bots.

use parlour_catalog::{BotSpec, Match};
use parlour_engine::derive_seed;
use parlour_journal::{MadeMove, Mover, Occupant};
use uuid::Uuid;

use super::Table;
use crate::change::Change;
use crate::current_match::CurrentMatch;
use crate::seating::default_bot;
use crate::{
    BotJob, Caller, Command, ComputedMove, MoveJob, MoveRequest, PartyId, PositionId, Refusal, Time,
};

impl Table {
    /// Takes the result of a [`BotJob`]: a move, or `None` if the bot failed, which abandons the
    /// match. It is dropped if the position has moved on or the person has come back meanwhile.
    pub fn bot_answered(&mut self, id: PositionId, choice: Option<ComputedMove>, now: Time) {
        if self.running().map(position_id) != Some(id) {
            return;
        }
        self.turn.thinking = false;
        if self.pending.is_some() || self.bot_due().is_none_or(|due| due > now) {
            return;
        }
        let mover = match self.to_move().map(|seat| &self.room.seats[seat]) {
            Some(Occupant::Bot(_)) => Mover::Bot,
            _ => Mover::StandIn,
        };
        match choice {
            Some(ComputedMove { after, played, .. }) => {
                self.stage(self.move_change(id.match_id, after, MadeMove { played, mover }));
            }
            None => self.stage_abandonment(),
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
        is_due.then(|| MoveJob {
            id: position_id(current),
            position: current.position.clone(),
            text: request.text.clone(),
        })
    }

    /// Takes the result of a [`MoveJob`], which spares the table working that move out again.
    pub fn move_computed(&mut self, computed: ComputedMove) {
        self.turn.computed = Some(Box::new(computed));
    }

    /// The change for a person's move, or none if the request repeats a move that went through.
    pub(super) fn move_by(
        &self,
        party: PartyId,
        request: &MoveRequest,
    ) -> Result<Option<Change>, Refusal> {
        let current = self.current.as_ref().ok_or(Refusal::NotPlaying)?;
        if request.match_id.is_some_and(|id| id != current.deal.match_id) {
            return Err(Refusal::OtherMatch);
        }
        if self.is_repeat(current, party, request) {
            return Ok(None);
        }
        let seat = self.to_move().ok_or(Refusal::NotPlaying)?;
        let current = current.position.position();
        if request.position != current {
            return Err(Refusal::StalePosition { answered: request.position, current });
        }
        self.check_opening(request)?;
        match self.room.seats[seat].person().filter(|person| person.party == Some(party)) {
            None => Err(Refusal::NotYourTurn(seat)),
            Some(person) if person.resigned => Err(Refusal::Resigned),
            Some(_) => self.make(&request.text).map(Some),
        }
    }

    fn is_repeat(&self, current: &CurrentMatch, party: PartyId, request: &MoveRequest) -> bool {
        current.answer_to(request.position).is_some_and(|earlier| {
            let canonical = current.position.rules().canonical_move(&request.text);
            earlier.mover == Mover::Player
                && self.room.party_at(earlier.seat) == Some(party)
                && canonical.is_ok_and(|text| text == earlier.text)
        })
    }

    fn make(&self, text: &str) -> Result<Change, Refusal> {
        let current = self.running().ok_or(Refusal::NotPlaying)?;
        let (after, played) = match self.turn.computed.as_deref() {
            Some(computed) if computed.id == position_id(current) && computed.text == text => {
                (computed.after.clone(), computed.played.clone())
            }
            _ => {
                let mut after = current.position.clone();
                let played = after.play(text);
                (after, played.map_err(|error| Refusal::IllegalMove(error.to_string()))?)
            }
        };
        Ok(self.move_change(
            current.deal.match_id,
            after,
            MadeMove { played, mover: Mover::Player },
        ))
    }

    fn move_change(&self, match_id: Uuid, after: Match, made: MadeMove) -> Change {
        let ending = self.ending_due(&after);
        Change::Move { match_id, after, made, ending }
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

    /// The decision of the bot or stand-in for the seat to move.
    pub(super) fn bot_job(&self) -> Option<BotJob> {
        let current = self.running()?;
        let spec = match &self.room.seats[self.to_move()?] {
            Occupant::Bot(spec) => spec,
            _ => default_bot(&self.rules),
        };
        let id = position_id(current);
        Some(BotJob {
            id,
            position: current.position.clone(),
            bot: current.position.rules().bot(spec).ok()?,
            seed: derive_seed(current.deal.seed, id.position.into()),
        })
    }
}

fn position_id(current: &CurrentMatch) -> PositionId {
    PositionId { match_id: current.deal.match_id, position: current.position.position() }
}
