//! How a run's table differs from others, and working a lone player's moves out elsewhere.

use super::Table;
use super::moves::thought_id;
use crate::{Caller, Command, MoveRequest, PartyId, Refusal, RunKind, Trial, Tried};

impl Table {
    /// The move in `command`, if it may be costly: a game for one may make its puzzle in any move.
    ///
    /// A host whose thread has other work runs this elsewhere and calls [`Table::tried`], and then
    /// submits the command as usual.
    pub fn trial(&self, caller: Caller, command: &Command) -> Option<Trial> {
        let Command::Move(request) = command else { return None };
        let play = self.running().filter(|_| self.rules.seats() == 1)?;
        let is_due = request.position == play.position.position()
            && self.authorize(caller, command).is_ok()
            && self.check_opening(request).is_ok();
        is_due.then(|| Trial {
            id: thought_id(play),
            position: play.position.clone(),
            text: request.text.clone(),
        })
    }

    /// Takes the result of a [`Trial`], which spares the table working that move out again.
    pub fn tried(&mut self, tried: Tried) {
        self.turn.tried = Some(Box::new(tried));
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

    pub(super) fn check_opening(&self, request: &MoveRequest) -> Result<(), Refusal> {
        match self.room.run.as_ref().filter(|_| request.position == 0) {
            Some(run) if self.rules.canonical_move(&request.text).as_ref() != Ok(&run.opening) => {
                Err(Refusal::IllegalMove(format!("this run opens with {}", run.opening)))
            }
            _ => Ok(()),
        }
    }

    /// Others have yet to play the same daily run, so only its player sees it, and only until it ends.
    pub(super) fn conceals_match_from(&self, party: Option<PartyId>) -> bool {
        let is_daily = self.room.run.as_ref().is_some_and(|run| run.kind == RunKind::Daily);
        is_daily && (party.is_none() || self.running().is_none())
    }
}
