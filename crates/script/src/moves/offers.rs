//! What a step could pick, before any test of the script's.

use parlour_engine::Seat;

use super::{
    picks::{Picks, is_named_by_kind},
    token::{Pick, Token},
};
use crate::{
    design::{Design, Place, Step},
    state::State,
    value::{Id, Value},
};

/// One thing to pick. Copies of a card are offers with equal picks.
#[derive(Clone, Copy)]
pub struct Offer {
    pub pick: Pick,
    pub value: Value,
}

impl Offer {
    pub fn of(token: Token, value: Value) -> Self {
        Self { pick: token.into(), value }
    }
}

/// One step of one seat's move, after some earlier picks.
pub struct Offering<'a> {
    pub design: &'a Design,
    pub state: &'a State,
    pub seat: Seat,
    pub step: &'a Step,
    pub earlier: &'a Picks,
}

impl Offering<'_> {
    pub fn add_places(&self, places: &[Place], offers: &mut Vec<Offer>) {
        for place in places {
            if let Place::Cells(cells) = place {
                offers.extend(
                    cells.clone().map(|cell| Offer::of(Token::Cell(cell), Value::Cell(cell))),
                );
            }
            let zones = self.design.zones_at(place, self.seat);
            offers.extend(zones.map(|zone| Offer::of(Token::Zone(zone), Value::Zone(zone))));
        }
    }

    #[inline]
    pub fn add_cards(&self, places: &[Place], offers: &mut Vec<Offer>) {
        let add = |zone| match self.step.is_top {
            true => offers.extend(self.top_of(zone)),
            false => self.add_cards_of(zone, offers),
        };
        let zones_at = |place| self.design.zones_at(place, self.seat);
        match places {
            [place] => zones_at(place).for_each(add),
            _ => {
                let mut zones: Vec<Id> = places.iter().flat_map(zones_at).collect();
                zones.sort_unstable();
                zones.dedup();
                zones.into_iter().for_each(add);
            }
        }
    }

    pub fn top_of(&self, id: Id) -> Option<Offer> {
        let zone = self.design.zone(id);
        let value = match self.state.cards(id).last() {
            Some(slot) if slot.audience(zone).includes(Some(self.seat)) => Value::Card(slot.card),
            Some(_) => Value::HiddenCard,
            None => zone
                .refill_from
                .filter(|&it| !self.state.range(it).is_empty())
                .map(|_| Value::HiddenCard)?,
        };
        let is_taken =
            self.state.cards(id).last().is_some_and(|slot| self.earlier.has_card(slot.card));
        (!is_taken && self.earlier.blind_picks_in(id) == 0)
            .then_some(Offer::of(Token::Zone(id), value))
    }

    /// From the top down, which is the order in which copies are taken.
    #[inline]
    fn add_cards_of(&self, id: Id, offers: &mut Vec<Offer>) {
        let mut unseen_taken = self.earlier.blind_picks_in(id);
        for offer in
            (0..self.state.range(id).len()).rev().filter_map(|place| self.card_at(id, place))
        {
            if offer.pick.token == Token::Unseen && unseen_taken > 0 {
                unseen_taken -= 1;
            } else {
                offers.push(offer);
            }
        }
    }

    /// The card at a place from the bottom, unless an earlier step has picked it.
    #[inline]
    pub fn card_at(&self, id: Id, place: usize) -> Option<Offer> {
        let (design, zone, slot) = (self.design, self.design.zone(id), self.state.cards(id)[place]);
        if self.earlier.has_card(slot.card) {
            return None;
        }
        let (token, is_unique) =
            if is_named_by_kind(design, self.state, self.step, self.seat, zone, slot) {
                (Token::Kind(design.kind_id(slot.card)), design.kind(slot.card).cards.len() == 1)
            } else if zone.is_hand && !zone.audience.includes(Some(self.seat)) {
                (Token::Unseen, false)
            } else {
                (Token::Place(place as Id), false)
            };
        let needs_zone = !is_unique && design.only_zone(self.step, self.seat).is_none();
        let is_seen = slot.audience(zone).includes(Some(self.seat));
        let value = if is_seen { Value::Card(slot.card) } else { Value::HiddenCard };
        Some(Offer { pick: Pick { token, zone: needs_zone.then_some(id) }, value })
    }
}
