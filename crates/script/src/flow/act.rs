//! One seat's move taking effect.

use parlour_engine::Seat;

use crate::{
    audience::Audience,
    design::{Action, Source},
    error::{Allowed, ScriptError},
    moves::{Chosen, Picks, token::Token},
    play::{Play, Reader, Target},
    shown::event::{Happening, Picked, Secret},
    state::Slot,
    value::{Argument, Id, Value},
    vm::Vm,
};

pub struct Act<'a, 'p> {
    pub vm: &'a mut Vm,
    pub play: &'a mut Play<'p>,
    pub seat: Seat,
    pub action: &'p Action,
    pub picks: &'a mut Picks,
    /// Where its phase is declared.
    pub line: u32,
}

impl Act<'_, '_> {
    /// In a simultaneous step, an earlier move `may_have_interfered` with its cards.
    #[inline]
    pub fn perform(&mut self, may_have_interfered: bool) -> Result<(), ScriptError> {
        let (seat, line) = (self.seat, self.line);
        if !self.take_hold_of_cards(may_have_interfered).map_err(|it| it.at(line))? {
            return self.play.note(|_| Happening::Missed { seat }).map_err(|it| it.at(line));
        }
        if self.play.keeps_log() || self.play.state.knowledge.is_some() {
            self.play.audience =
                self.picks.audience(self.play.design, self.play.state, seat, self.action);
            self.note_lack()?;
        }
        let acted = self.play.keeps_log().then(|| self.acted());
        self.play.note(|_| acted.expect("only a log asks for it")).map_err(|it| it.at(line))?;
        self.move_cards().map_err(|it| it.at(line))?;
        if let Some(run) = self.action.run {
            self.vm.run(run, self.play, &self.picks.arguments(seat, self.action))?;
        }
        self.play.audience = Audience::EVERYONE;
        Ok(())
    }

    /// Settles which card each pick gets, and says whether all of them get one.
    #[inline]
    fn take_hold_of_cards(&mut self, may_have_interfered: bool) -> Allowed<bool> {
        for nth in 0..self.picks.chosen.len() {
            let chosen = self.picks.chosen[nth];
            let Some(zone) = chosen.zone else { continue };
            let is_there = |card| {
                !may_have_interfered || self.play.state.cards(zone).iter().any(|it| it.card == card)
            };
            let card = match chosen.card.filter(|&card| is_there(card)) {
                Some(card) => Some(card),
                None => self.stand_in(chosen, zone)?,
            };
            let Some(card) = card else { return Ok(false) };
            (self.picks.chosen[nth].card, self.picks.values[nth]) = (Some(card), Value::Card(card));
        }
        Ok(true)
    }

    /// The card for a blind pick, or a copy of one that has gone.
    fn stand_in(&mut self, chosen: Chosen, id: Id) -> Allowed<Option<Id>> {
        let (design, zone) = (self.play.design, self.play.design.zone(id));
        if let Token::Zone(_) = chosen.token {
            let top = self.play.top_after_refill(id)?.map(|top| self.play.state.slots[top].card);
            return Ok(top.filter(|&card| !self.picks.has_card(card)));
        }
        let mut free =
            self.play.state.cards(id).iter().filter(|slot| !self.picks.has_card(slot.card));
        let is_seen = |slot: &Slot| slot.audience(zone).includes(Some(self.seat));
        Ok(match chosen.token {
            Token::Kind(kind) => {
                free.rfind(|it| is_seen(it) && design.kind_id(it.card) == kind).map(|it| it.card)
            }
            Token::Unseen => {
                let unseen: Vec<Id> =
                    free.filter(|it| !is_seen(it)).map(|slot| slot.card).collect();
                (!unseen.is_empty()).then(|| unseen[self.play.draw(unseen.len() as u32) as usize])
            }
            _ => None,
        })
    }

    #[inline]
    fn move_cards(&mut self) -> Allowed {
        for chosen in &self.picks.chosen {
            let (Some(card), step) = (chosen.card, &self.action.steps[usize::from(chosen.step)])
            else {
                continue;
            };
            if step.is_revealed {
                self.play.show(card, Audience::EVERYONE)?;
            }
            let Some(to) = &step.to else { continue };
            let zone = self.play.design.zones_at(to, self.seat).start;
            let target = Target { is_face_down: step.is_face_down, ..Target::top_of(zone) };
            match chosen.token {
                Token::Zone(_) | Token::Place(_) if self.play.audience.is_everyone() => {
                    self.play.move_card_at_known_place(card, target)?;
                }
                _ => self.play.move_card(card, target)?,
            }
        }
        Ok(())
    }

    /// A seat that openly plays a card which fails `if_able` has shown that it holds none that pass.
    fn note_lack(&mut self) -> Result<(), ScriptError> {
        let (design, seat) = (self.play.design, Argument::One(Value::seat(self.seat)));
        let (Some(step), Some(&Chosen { step: 0, zone: Some(hand), card: Some(card), .. })) =
            (self.action.steps.first(), self.picks.chosen.first())
        else {
            return Ok(());
        };
        let is_telling = self.play.audience.is_everyone()
            && self.play.state.knowledge.is_some()
            && design.zone(hand).is_hand;
        let Some(if_able) = step.if_able.filter(|_| is_telling && !step.is_top) else {
            return Ok(());
        };
        let reader = Reader::for_spectator(design, self.play.state);
        // A test that needs more than public facts and a card's columns fails here, and tells nothing.
        let mut passes = |test, kind| match self.vm.test(
            test,
            reader,
            &[seat, Argument::One(Value::Kind(kind))],
        ) {
            Err(error) if error.is_limit() => Err(error),
            result => Ok(result.ok()),
        };
        if passes(if_able, design.kind_id(card))? != Some(false) {
            return Ok(());
        }
        let mut lacked = Vec::new();
        for kind in 0..design.kinds.len() as Id {
            match (
                passes(if_able, kind)?,
                step.allow.map_or(Ok(Some(true)), |allow| passes(allow, kind))?,
            ) {
                (Some(true), Some(true)) => lacked.push(kind),
                (Some(_), Some(_)) => {}
                _ => return Ok(()),
            }
        }
        self.play
            .state
            .knowledge
            .iter_mut()
            .for_each(|known| known.note_lack(hand, lacked.clone()));
        Ok(())
    }

    fn acted(&self) -> Happening {
        let (design, state, seat) = (self.play.design, &*self.play.state, self.seat);
        let pick = |(chosen, &value): (&Chosen, &Value)| {
            let step = &self.action.steps[usize::from(chosen.step)];
            let picked = match (value, chosen.token, &step.source) {
                (_, Token::Index(seat), Source::Seat { .. }) => Picked::Seat(seat.into()),
                (Value::Card(card), ..) => Picked::Card(design.kind(card).id.clone()),
                (Value::Kind(_), ..) => Picked::Card(design.id_of(value)),
                (Value::Zone(_), ..) => Picked::Zone(design.id_of(value)),
                (Value::Cell(_), ..) => Picked::Cell(design.id_of(value)),
                _ => Picked::Choice(design.name_of(value)),
            };
            Secret::new(picked, chosen.audience(design, state, seat, step))
                .noticed_if(!(step.is_secret && step.many.is_some()))
        };
        let audience =
            if self.action.is_secret { Audience::only(seat) } else { Audience::EVERYONE };
        Happening::Acted {
            seat,
            action: Secret::new(self.action.id.clone(), audience),
            picks: self.picks.chosen.iter().zip(&self.picks.values).map(pick).collect(),
        }
    }
}
