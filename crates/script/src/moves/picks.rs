//! The cards, cells and choices that a move's tokens stand for in a position.

use arrayvec::ArrayVec;
use parlour_engine::Seat;

use super::token::{MOST_TOKENS, Move, Pick, Token};
use crate::{
    audience::Audience,
    design::{Action, Design, Source, Step, Zone},
    limits,
    state::{Slot, State},
    value::{Argument, Id, Value},
};

/// A seat, a value or list for each step, and the pick that is being tested.
pub type Arguments<'a> = ArrayVec<Argument<'a>, { limits::STEPS + 2 }>;

/// The picks of a move, or of its first steps.
#[derive(Clone, Default)]
pub struct Picks {
    /// What the script gets.
    pub values: ArrayVec<Value, MOST_TOKENS>,
    pub chosen: ArrayVec<Chosen, MOST_TOKENS>,
    /// Where each finished step's picks end.
    ends: ArrayVec<u8, { limits::STEPS }>,
}

#[derive(Clone, Copy)]
pub struct Chosen {
    pub token: Token,
    pub step: u8,
    /// Where a picked card lies.
    pub zone: Option<Id>,
    /// The card, unless chance has yet to decide it.
    pub card: Option<Id>,
}

/// Whether a move names a card by its kind, and not by where it lies.
#[inline]
pub fn is_named_by_kind(
    design: &Design,
    state: &State,
    step: &Step,
    seat: Seat,
    zone: &Zone,
    slot: Slot,
) -> bool {
    let is_order_known = !zone.is_hand || zone.audience.includes(Some(seat));
    let is_marked = || {
        slot.is_face_down || (design.has_card_state && state.carries_something(design, slot.card))
    };
    let differs_from_copies = || is_marked() && design.kind(slot.card).cards.len() > 1;
    slot.audience(zone).includes(Some(seat))
        && !(is_order_known && (step.is_by_place || differs_from_copies()))
}

impl Picks {
    /// It is `None` for a move that picks what isn't there.
    #[inline]
    pub fn of(design: &Design, state: &State, seat: Seat, choice: &Move) -> Option<Self> {
        let mut picks = Self::default();
        picks.fill(design, state, seat, choice).map(|()| picks)
    }

    /// As [`Picks::of`], in place, since picks are large to copy.
    #[inline]
    pub fn fill(
        &mut self,
        design: &Design,
        state: &State,
        seat: Seat,
        choice: &Move,
    ) -> Option<()> {
        let mut tokens = choice.picks();
        for step in &design.actions.get(usize::from(choice.action))?.steps {
            if step.many.is_none() {
                self.add(design, state, seat, step, tokens.next()?)?;
            } else {
                for pick in tokens.by_ref().take_while(|pick| pick.token != Token::End) {
                    self.add(design, state, seat, step, pick)?;
                }
            }
            self.end_step();
        }
        tokens.next().is_none().then_some(())
    }

    #[inline(always)]
    pub fn add(
        &mut self,
        design: &Design,
        state: &State,
        seat: Seat,
        step: &Step,
        pick: Pick,
    ) -> Option<()> {
        let mut chosen =
            Chosen { token: pick.token, step: self.ends.len() as u8, zone: None, card: None };
        let value = match (&step.source, pick.token) {
            (Source::Cards(_), _) => {
                let (zone, slot) = self.find_card(design, state, seat, step, pick)?;
                (chosen.zone, chosen.card) = (Some(zone), slot.map(|slot| slot.card));
                let seen =
                    slot.filter(|slot| slot.audience(design.zone(zone)).includes(Some(seat)));
                seen.map_or(Value::HiddenCard, |slot| Value::Card(slot.card))
            }
            (Source::Places(_), Token::Cell(cell)) if usize::from(cell) < design.cells.len() => {
                Value::Cell(cell)
            }
            (Source::Places(_), Token::Zone(zone)) if usize::from(zone) < design.zones.len() => {
                Value::Zone(zone)
            }
            (Source::Choices { values, .. }, Token::Index(index)) => {
                *values.get(usize::from(index))?
            }
            (Source::Seat { .. }, Token::Index(seat)) if usize::from(seat) < design.seats => {
                Value::seat(seat.into())
            }
            (Source::Number(_), Token::Number(number)) => Value::Number(number.into()),
            _ => return None,
        };
        self.values.try_push(value).ok()?;
        self.chosen.try_push(chosen).ok()
    }

    #[inline]
    pub fn clear(&mut self) {
        self.values.clear();
        self.chosen.clear();
        self.ends.clear();
    }

    pub fn remove_last(&mut self) {
        self.values.pop();
        self.chosen.pop();
    }

    #[inline]
    pub fn end_step(&mut self) {
        self.ends.push(self.values.len() as u8);
    }

    pub fn reopen_step(&mut self) {
        self.ends.pop();
    }

    #[inline]
    pub fn steps_done(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn has_card(&self, card: Id) -> bool {
        self.chosen.iter().any(|chosen| chosen.card == Some(card))
    }

    /// How many of the picks take a card of `zone` that chance has yet to decide.
    #[inline]
    pub fn blind_picks_in(&self, zone: Id) -> usize {
        self.chosen
            .iter()
            .filter(|chosen| chosen.zone == Some(zone) && chosen.card.is_none())
            .count()
    }

    /// The seat, and what each finished step has picked.
    #[inline]
    pub fn arguments(&self, seat: Seat, action: &Action) -> Arguments<'_> {
        let mut arguments = Arguments::new();
        arguments.push(Argument::One(Value::seat(seat)));
        let mut start = 0;
        for (step, &end) in action.steps.iter().zip(&self.ends) {
            let values = &self.values[std::mem::replace(&mut start, end.into())..end.into()];
            arguments.push(if step.many.is_some() {
                Argument::List(values)
            } else {
                Argument::One(values[0])
            });
        }
        arguments
    }

    /// Who may know a move's text.
    pub fn audience(
        &self,
        design: &Design,
        state: &State,
        seat: Seat,
        action: &Action,
    ) -> Audience {
        let of_text = |chosen: &Chosen| {
            let step = &action.steps[usize::from(chosen.step)];
            let is_in_hand = chosen.zone.is_some_and(|zone| design.zone(zone).is_hand);
            let tells_card = matches!(chosen.token, Token::Kind(_))
                || (matches!(chosen.token, Token::Place(_)) && is_in_hand);
            if step.is_secret || tells_card {
                chosen.audience(design, state, seat, step)
            } else {
                Audience::EVERYONE
            }
        };
        let own = if action.is_secret { Audience::only(seat) } else { Audience::EVERYONE };
        self.chosen.iter().map(of_text).fold(own, Audience::and) | Audience::only(seat)
    }

    #[inline]
    fn find_card(
        &self,
        design: &Design,
        state: &State,
        seat: Seat,
        step: &Step,
        pick: Pick,
    ) -> Option<(Id, Option<Slot>)> {
        let id = match (pick.token, pick.zone.or_else(|| design.only_zone(step, seat))) {
            (Token::Zone(zone), _) | (_, Some(zone)) => zone,
            (Token::Kind(kind), None) => {
                state.locate(*design.kinds.get(usize::from(kind))?.cards.first()?).0
            }
            _ => return None,
        };
        let zone = design.zones.get(usize::from(id))?;
        let slots = state.cards(id);
        let slot = match pick.token {
            Token::Unseen => None,
            Token::Zone(_) => slots.last(),
            Token::Place(place) => Some(slots.get(usize::from(place))?),
            Token::Kind(kind) => Some(slots.iter().rev().find(|slot| {
                design.kind_id(slot.card) == kind
                    && !self.has_card(slot.card)
                    && is_named_by_kind(design, state, step, seat, zone, **slot)
            })?),
            _ => return None,
        };
        Some((id, slot.copied()))
    }
}

impl Chosen {
    /// Who learns what was picked. For a card, it is whoever sees it before or after.
    pub fn audience(&self, design: &Design, state: &State, seat: Seat, step: &Step) -> Audience {
        let Some(card) = self.card else {
            return if step.is_secret { Audience::only(seat) } else { Audience::EVERYONE };
        };
        let to = step.to.as_ref().filter(|_| !step.is_face_down);
        let after =
            to.map_or(Audience::NOBODY, |to| design.zone(design.zones_at(to, seat).start).audience);
        let seeing = if step.is_revealed {
            Audience::EVERYONE
        } else {
            state.audience_of(design, card) | after
        };
        if step.is_secret { seeing.and(Audience::only(seat)) } else { seeing }
    }
}
