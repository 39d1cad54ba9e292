//! The legal moves of a seat, found by putting the kit's offers to the script's tests.

use std::borrow::Cow;

use parlour_engine::Seat;

use super::{
    offers::{Offer, Offering},
    picks::Picks,
    token::{MOST_TOKENS, Move, NUMBER_BOUND, Token},
};
use crate::{
    design::{Action, Design, Given, Phase, Place, Source, Step},
    error::{Allowed, ScriptError, mistake, require},
    limits,
    play::Reader,
    state::State,
    value::{Argument, Func, Id, Value},
    vm::{Values, Vm},
};

pub type Listed<T = ()> = Result<T, ScriptError>;

pub struct Lister<'a> {
    pub(super) vm: &'a mut Vm,
    pub(super) reader: Reader<'a>,
    pub(super) seat: Seat,
    pub(super) phase: &'a Phase,
    pub(super) picks: Picks,
    /// It stops once the list is this long.
    wanted: usize,
}

impl<'a> Lister<'a> {
    #[inline]
    pub fn new(vm: &'a mut Vm, design: &'a Design, state: &'a State, seat: Seat) -> Self {
        let (reader, phase) =
            (Reader::for_seat(design, state, seat), design.phase(state.frame().phase));
        Self { vm, reader, seat, phase, picks: Picks::default(), wanted: limits::LEGAL_MOVES + 1 }
    }

    /// Appends the moves, in an order that depends only on what the seat sees.
    pub fn list(&mut self, moves: &mut Vec<Move>) -> Listed {
        let before = moves.len();
        self.wanted += before;
        self.list_actions(false, moves)?;
        if moves.len() == before {
            self.list_actions(true, moves)?;
        }
        if moves.len() - before > limits::LEGAL_MOVES {
            return Err(self.too_many());
        }
        Ok(())
    }

    #[inline]
    pub fn has_move(&mut self) -> Listed<bool> {
        let design = self.reader.design;
        let is_certain = |action: &Action| match &action.steps[..] {
            _ if action.when.is_some() || action.check.is_some() => false,
            [] => true,
            [step @ Step { allow: None, many: None, .. }] => design
                .only_zone(step, self.seat)
                .is_some_and(|zone| !self.reader.state.range(zone).is_empty()),
            _ => false,
        };
        if self.phase.actions.clone().map(|id| design.action(id)).any(is_certain) {
            return Ok(true);
        }
        let mut first = Vec::new();
        self.wanted = 1;
        self.list(&mut first)?;
        Ok(!first.is_empty())
    }

    pub(super) fn list_actions(&mut self, fallbacks: bool, moves: &mut Vec<Move>) -> Listed {
        for id in self.phase.actions.clone() {
            let action = self.reader.design.action(id);
            if moves.len() < self.wanted
                && action.is_fallback == fallbacks
                && self.is_open(action)?
            {
                self.visit(action, Move::of(id), moves)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn is_open(&mut self, action: &Action) -> Listed<bool> {
        let seat = [Argument::One(Value::seat(self.seat))];
        action.when.map_or(Ok(true), |when| self.vm.test(when, self.reader, &seat))
    }

    #[inline]
    pub(super) fn passes_check(&mut self, action: &Action) -> Listed<bool> {
        let Some(check) = action.check else { return Ok(true) };
        self.vm.test(check, self.reader, &self.picks.arguments(self.seat, action))
    }

    /// Adds each way to finish `choice`, whose picks so far are `self.picks`.
    pub(super) fn visit(
        &mut self,
        action: &'a Action,
        choice: Move,
        moves: &mut Vec<Move>,
    ) -> Listed {
        let Some(step) = action.steps.get(self.picks.steps_done()) else {
            if self.passes_check(action)? {
                moves.push(choice);
            }
            return Ok(());
        };
        let offers = self.offers(action, step)?;
        if let Some(many) = &step.many {
            let (least, most) = self.bounds(action, many)?;
            let most = most.min(if step.may_repeat { i32::MAX } else { offers.len() as i32 });
            return self.combine(action, choice, &offers, (least, most), moves);
        }
        let is_last = self.picks.steps_done() + 1 == action.steps.len();
        let needs_picks = !is_last || action.check.is_some();
        for copies in offers.chunk_by(|one, other| one.pick == other.pick) {
            if moves.len() >= self.wanted {
                break;
            }
            let longer = self.extend(action, choice, &copies[0])?;
            if !needs_picks {
                moves.push(longer);
            } else if self.add_pick(step, &copies[0]) {
                self.finish_step(action, longer, moves)?;
                self.picks.remove_last();
            }
        }
        Ok(())
    }

    /// Adds each way to take from `least` to `most` more of the `offers`.
    fn combine(
        &mut self,
        action: &'a Action,
        choice: Move,
        offers: &[Offer],
        (least, most): (i32, i32),
        moves: &mut Vec<Move>,
    ) -> Listed {
        let step = &action.steps[self.picks.steps_done()];
        if least <= 0 && most >= 0 {
            let closed = self.extend(action, choice, &Offer::of(Token::End, Value::Nil))?;
            self.finish_step(action, closed, moves)?;
        }
        for (nth, offer) in offers.iter().enumerate() {
            let rest = &offers[nth + usize::from(!step.may_repeat)..];
            let can_reach_least = step.may_repeat || rest.len() as i32 >= least.saturating_sub(1);
            if most < least.max(1) || !can_reach_least || moves.len() >= self.wanted {
                break;
            }
            if nth == 0 || offers[nth - 1].pick != offer.pick {
                let longer = self.extend(action, choice, offer)?;
                if self.add_pick(step, offer) {
                    self.combine(action, longer, rest, (least.saturating_sub(1), most - 1), moves)?;
                    self.picks.remove_last();
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn add_pick(&mut self, step: &Step, offer: &Offer) -> bool {
        self.picks.add(self.reader.design, self.reader.state, self.seat, step, offer.pick).is_some()
    }

    fn finish_step(&mut self, action: &'a Action, choice: Move, moves: &mut Vec<Move>) -> Listed {
        self.picks.end_step();
        self.visit(action, choice, moves)?;
        self.picks.reopen_step();
        Ok(())
    }

    #[inline]
    fn extend(&mut self, action: &Action, choice: Move, offer: &Offer) -> Listed<Move> {
        self.spend(1)?;
        choice.with(offer.pick).ok_or_else(|| {
            let (name, most) = (&action.name, MOST_TOKENS - 1);
            ScriptError::at(self.phase.line, format!("a move of {name} may pick {most} things at most, or half as many from several zones"))
        })
    }

    /// What the step's tests let through, sorted.
    #[inline]
    fn offers(&mut self, action: &Action, step: &Step) -> Listed<Vec<Offer>> {
        let mut offers = self.untested_offers(action, step)?;
        offers.sort_by_key(|offer| offer.pick);
        if !matches!(step.source, Source::Cards(_)) {
            offers.dedup_by_key(|offer| offer.pick);
        }
        if let Some(allow) = step.allow {
            offers = self.passing(action, allow, &offers)?;
        }
        if let Some(if_able) = step.if_able {
            let able = self.passing(action, if_able, &offers)?;
            offers = if able.is_empty() { offers } else { able };
        }
        Ok(offers)
    }

    #[inline]
    fn untested_offers(&mut self, action: &Action, step: &Step) -> Listed<Vec<Offer>> {
        let (Reader { design, state, .. }, seat) = (self.reader, self.seat);
        let mut offers = Vec::with_capacity(16);
        match &step.source {
            Source::Cards(places) | Source::Places(places) => {
                let places = self.places(action, places)?;
                self.spend(places.iter().map(|place| 1 + self.count_in(step, place)).sum())?;
                let offering = Offering { design, state, seat, step, earlier: &self.picks };
                match step.source {
                    Source::Cards(_) => offering.add_cards(&places, &mut offers),
                    _ => offering.add_places(&places, &mut offers),
                }
            }
            Source::Choices { values, .. } => {
                offers.extend(
                    (0..).zip(values).map(|(index, &value)| Offer::of(Token::Index(index), value)),
                );
            }
            Source::Number(bounds) => {
                let (least, most) = self.bounds(action, bounds)?;
                offers.extend(
                    (least..=most)
                        .map(|it| Offer::of(Token::Number(it as i16), Value::Number(it.into()))),
                );
            }
            Source::Seat { is_other } => {
                let seats = (0..design.seats)
                    .filter(|&it| !(state.out.contains(it) || *is_other && it == seat));
                offers.extend(seats.map(|it| Offer::of(Token::Index(it as Id), Value::seat(it))));
            }
        }
        self.spend(offers.len())?;
        Ok(offers)
    }

    #[inline]
    fn spend(&mut self, ticks: usize) -> Listed {
        if self.vm.spend(ticks) { Ok(()) } else { Err(self.too_many().into_limit()) }
    }

    fn passing(&mut self, action: &Action, test: Func, offers: &[Offer]) -> Listed<Vec<Offer>> {
        let mut arguments = self.picks.arguments(self.seat, action);
        let mut passed = Vec::with_capacity(offers.len());
        for copies in offers.chunk_by(|one, other| one.pick == other.pick) {
            arguments.push(Argument::One(copies[0].value));
            if self.vm.test(test, self.reader, &arguments)? {
                passed.extend(copies);
            }
            arguments.pop();
        }
        Ok(passed)
    }

    #[inline]
    fn places<'g>(
        &mut self,
        action: &Action,
        given: &'g Given<Vec<Place>>,
    ) -> Listed<Cow<'g, [Place]>> {
        let design = self.reader.design;
        let place = |value| {
            design.place(value).ok_or_else(|| {
                mistake!("this must give zones or cells, not {}", design.describe(value))
            })
        };
        let read = |results: &Values| {
            require!(
                results.items(0).nth(limits::ZONES).is_none(),
                "this gives more zones or cells than there can be"
            );
            results.items(0).map(place).collect()
        };
        match given {
            Given::Fixed(places) => Ok(Cow::Borrowed(places)),
            Given::By(function) => self.vm.query(
                *function,
                self.reader,
                &self.picks.arguments(self.seat, action),
                read,
            ),
        }
    }

    #[inline]
    pub(super) fn bounds(
        &mut self,
        action: &Action,
        given: &Given<(i32, i32)>,
    ) -> Listed<(i32, i32)> {
        match *given {
            Given::Fixed(bounds) => Ok(bounds),
            Given::By(function) => self.vm.query(
                function,
                self.reader,
                &self.picks.arguments(self.seat, action),
                read_bounds,
            ),
        }
    }

    #[cold]
    fn too_many(&self) -> ScriptError {
        let (phase, most) = (self.reader.design.word(self.phase.name), limits::LEGAL_MOVES);
        let message = format!(
            "the phase {phase} has more than {most} moves to choose from; split the move up with game.ask"
        );
        ScriptError::at(self.phase.line, message)
    }
}

/// One number, two, or a list of two.
fn read_bounds(results: &Values) -> Allowed<(i32, i32)> {
    let whole = |value: Value| {
        value.whole().filter(|number| (-NUMBER_BOUND..NUMBER_BOUND).contains(number))
    };
    let mut numbers = results.items(0).chain(results.items(1)).map(whole);
    let least = numbers.next().flatten();
    let bounds = least.zip(numbers.next().unwrap_or(least));
    bounds.ok_or_else(|| mistake!("this must give one or two whole numbers below {NUMBER_BOUND}"))
}
