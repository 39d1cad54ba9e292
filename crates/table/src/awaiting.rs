//! Whose move or answer a room's record waits for.

use parlour_engine::Seats;

use crate::takeback::Outcome;
use crate::{PartyId, Person, PlayerId, Refusal, Room, Stage, UnixTime, WaitingTurn};

impl Room {
    /// The turns that the match waits for, each with its person.
    pub fn turns(&self) -> impl Iterator<Item = (&Person, &WaitingTurn)> {
        let turns = self.waiting.turns.iter().filter(|_| self.stage == Stage::Playing);
        turns
            .filter_map(|turn| Some((self.seats[turn.seat].person()?, turn)))
            .filter(|(person, _)| !person.resigned)
    }

    /// The answers to a takeback that the match waits for, from people who have no turn besides.
    pub fn answers(&self) -> impl Iterator<Item = (&Person, &WaitingTurn)> {
        let awaited = self.yet_to_agree();
        (self.waiting.answers.iter())
            .filter(move |answer| awaited.contains(answer.seat))
            .filter_map(|answer| Some((self.seats[answer.seat].person()?, answer)))
            .filter(|(person, _)| self.turns().all(|(mover, _)| mover.player != person.player))
    }

    /// Whether the match waits for a player's move, or for their answer to a takeback.
    pub fn awaits(&self, player: PlayerId) -> bool {
        self.turns().any(|(person, _)| person.player == player) || self.awaits_answer(player)
    }

    /// When a room that is not loaded has to be loaded again.
    pub fn due_at(&self) -> Option<UnixTime> {
        let expiry = self.takebacks.open.as_ref().map(|open| open.expires_at);
        let deadline = self.turns().filter_map(|(_, turn)| turn.deadline).min();
        deadline.or(self.waiting.closes_at).into_iter().chain(expiry).min()
    }

    /// Whether a request for a takeback waits for a player's answer.
    pub fn awaits_answer(&self, player: PlayerId) -> bool {
        let awaited = self.yet_to_agree();
        self.people().any(|(seat, person)| person.player == player && awaited.contains(seat))
    }

    /// The seats of the people who still play, and have neither made the request nor agreed to it.
    pub(crate) fn yet_to_agree(&self) -> Seats {
        let Some(open) = self.takebacks.open.as_ref().filter(|_| self.stage == Stage::Playing)
        else {
            return Seats::NONE;
        };
        let is_awaited = |party| party != open.party && !open.agreed.contains(&party);
        let awaited =
            self.people().filter(|(_, it)| !it.resigned && it.party.is_some_and(is_awaited));
        awaited.map(|(seat, _)| seat).collect()
    }

    /// Whoever has agreed may still decline, while others have yet to answer.
    pub(crate) fn answer_takeback(&mut self, party: PartyId, accept: bool) -> Result<(), Refusal> {
        if !self.contenders().any(|contender| contender == party) {
            return Err(Refusal::Resigned);
        }
        let open = self.takebacks.open.as_mut().ok_or(Refusal::TakebackNotOpen)?;
        if open.party == party {
            return Err(Refusal::OwnTakeback);
        }
        if !accept {
            self.takebacks.close(Outcome::Declined);
        } else if !open.agreed.contains(&party) {
            open.agreed.push(party);
        }
        Ok(())
    }
}
