//! Moving, turning and showing cards, with what each viewer learns or loses track of.

use parlour_engine::{Seat, Seats};

use super::turn::Play;
use crate::{
    audience::Audience,
    design::{Zone, ZoneGroup},
    error::{Allowed, require},
    shown::event::{Happening, Secret},
    state::Slot,
    value::Id,
};

/// Where and how a card is put down.
#[derive(Clone, Copy)]
pub struct Target {
    pub zone: Id,
    /// How many cards lie under it, unless it goes on top.
    pub place: Option<usize>,
    pub is_face_down: bool,
}

impl Target {
    pub fn top_of(zone: Id) -> Self {
        Self { zone, place: None, is_face_down: false }
    }
}

/// What those who don't see a card can tell about which one of its zone it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Taking {
    /// Its place is known, as the top one's is.
    FromEnd,
    /// It may be any.
    Chosen,
    /// It doesn't matter, as all of a hand go to another.
    WholeHand,
}

impl Play<'_> {
    pub fn begin_setup(&mut self) {
        self.moved_unwatched = Some(Vec::new());
    }

    /// Nobody knows how chance has placed cards in the set-up, unless they see them.
    pub fn end_setup(&mut self) {
        let (design, moved) = (self.design, self.moved_unwatched.take().unwrap_or_default());
        let seen: Vec<_> =
            moved.iter().map(|&it| (it, self.state.audience_of(design, it))).collect();
        for (viewer, classes) in self.state.knowledge.iter_mut().flat_map(|known| known.viewers()) {
            classes.merge(seen.iter().filter(|it| !it.1.includes(viewer)).map(|it| it.0));
        }
    }

    #[inline]
    pub fn move_card(&mut self, card: Id, target: Target) -> Allowed {
        let (from, at) = self.state.locate(card);
        self.transfer(from, at, target, Taking::Chosen)
    }

    /// For a card that everyone knows by its place.
    pub fn move_card_at_known_place(&mut self, card: Id, target: Target) -> Allowed {
        let (from, at) = self.state.locate(card);
        self.transfer(from, at, target, Taking::FromEnd)
    }

    /// The top card, after a refill if the zone has run out.
    #[inline]
    pub fn top_after_refill(&mut self, zone: Id) -> Allowed<Option<usize>> {
        if self.state.range(zone).is_empty()
            && let Some(refill) = self.design.zone(zone).refill_from
            && !self.state.range(refill).is_empty()
        {
            self.move_all(refill, Target::top_of(zone))?;
            self.shuffle(zone)?;
        }
        Ok(self.state.range(zone).next_back())
    }

    /// Deals up to `count` cards from the top, and gives the last.
    pub fn deal(&mut self, from: Id, target: Target, count: usize) -> Allowed<Option<Id>> {
        let mut last = None;
        for _ in 0..count {
            let Some(top) = self.top_after_refill(from)? else { break };
            last = Some(self.state.slots[top].card);
            self.note_deal(from, self.state.slots[top], target);
            self.transfer(from, top, target, Taking::FromEnd)?;
        }
        Ok(last)
    }

    #[inline]
    fn note_deal(&mut self, from: Id, slot: Slot, target: Target) {
        let (Some(dealt), design) = (&mut self.dealt, self.design) else { return };
        let source = design.zone(from);
        if source.owner.is_none() && slot.audience(source) == Audience::NOBODY {
            let kind = usize::from(design.kind_id(slot.card));
            dealt.extend(design.zone(target.zone).owner.map(|seat| (seat, kind)));
        }
    }

    /// The cards keep their order.
    pub fn move_all(&mut self, from: Id, target: Target) -> Allowed {
        let stays_in_hand = self.design.zone(target.zone).is_hand && !target.is_face_down;
        let taking = if stays_in_hand { Taking::WholeHand } else { Taking::FromEnd };
        let count = if from == target.zone { 0 } else { self.state.range(from).len() };
        (0..count).try_for_each(|moved| {
            let target = Target { place: target.place.map(|place| place + moved), ..target };
            self.transfer(from, self.state.range(from).start, target, taking)
        })
    }

    pub fn shuffle(&mut self, id: Id) -> Allowed {
        let (zone, range) = (self.design.zone(id), self.state.range(id));
        if self.design.has_card_state {
            range.clone().for_each(|at| self.clear_counters(self.state.slots[at].card));
        }
        let slots = &mut self.state.slots[range];
        slots.iter_mut().for_each(|slot| slot.shown_to = Audience::NOBODY);
        self.state.rng.shuffle(slots);
        if let Some(knowledge) = self.state.knowledge.as_deref_mut().filter(|_| !zone.is_hand) {
            knowledge
                .viewers()
                .for_each(|(viewer, classes)| classes.merge(unseen(slots, zone, viewer)));
        }
        self.note(|_| Happening::Shuffled { zone: zone.id.clone() })
    }

    /// Each seat that is still in hands its cards to the one `step` of them further left.
    pub fn pass(&mut self, group: &ZoneGroup, step: i32) -> Allowed {
        let design = self.design;
        let seats = Seats::all(design.seats).filter(|seat| !self.state.out.contains(seat));
        let zone_of = |nth: usize| {
            let seat = seats.into_iter().nth(nth % seats.len()).unwrap_or_default();
            group.shape.row(seat).start as Id
        };
        let shift = step.checked_rem_euclid(seats.len() as i32).unwrap_or_default() as usize;
        for nth in 0..seats.len() {
            self.learn_all(zone_of(nth), design.zone(zone_of(nth + shift)).audience);
        }
        let members = group.shape.members();
        let first = self.state.range(members.start as Id).start;
        let mut passed = Vec::new();
        let mut ends = [0; parlour_engine::MAX_SEATS];
        for (seat, end) in ends.iter_mut().enumerate().take(members.len()) {
            let nth = seats.into_iter().position(|other| other == seat);
            let own = (members.start + seat) as Id;
            let giver = nth.map_or(own, |nth| zone_of(nth + seats.len() - shift));
            passed.extend(self.state.cards(giver).iter().map(|&slot| match giver == own {
                true => slot,
                false => Slot { shown_to: Audience::NOBODY, ..slot },
            }));
            *end = (first + passed.len()) as u16;
            self.state.knowledge.iter_mut().for_each(|known| known.forget_lack(own));
        }
        self.state.slots[first..][..passed.len()].copy_from_slice(&passed);
        self.state.ends[members.clone()].copy_from_slice(&ends[..members.len()]);
        self.note(|_| Happening::Passed { zones: group.name.clone(), step })
    }

    /// Lets `audience` see a card for as long as it lies where it does.
    pub fn show(&mut self, card: Id, audience: Audience) -> Allowed {
        self.turn_with(card, |slot| Slot { shown_to: slot.shown_to | audience, ..slot })
    }

    pub fn turn_up(&mut self, card: Id) -> Allowed {
        self.turn_with(card, |slot| Slot { is_face_down: false, ..slot })
    }

    /// Nobody sees it any more, though all who did may remember it.
    pub fn turn_down(&mut self, card: Id) -> Allowed {
        self.check_holds_nothing(card)?;
        self.turn_with(card, |slot| Slot { is_face_down: true, ..Slot::of(slot.card) })
    }

    fn turn_with(&mut self, card: Id, change: impl FnOnce(Slot) -> Slot) -> Allowed {
        let design = self.design;
        let (id, at) = self.state.locate(card);
        let (zone, old) = (design.zone(id), self.state.slots[at]);
        let new = change(old);
        self.learn(id, at, new.audience(zone), Taking::WholeHand);
        self.state.slots[at] = new;
        if old.audience(zone) | new.audience(zone) == old.audience(zone) {
            return Ok(());
        }
        self.note(|_| Happening::Shown {
            card: Secret::new(design.kind(card).id.clone(), new.audience(zone)),
            zone: zone.id.clone(),
        })
    }

    #[inline]
    fn transfer(&mut self, from: Id, at: usize, target: Target, taking: Taking) -> Allowed {
        let design = self.design;
        let (source, destination) = (design.zone(from), design.zone(target.zone));
        let (card, before) = (self.state.slots[at].card, self.state.slots[at].audience(source));
        // Whoever lays a card of their own face down may go on looking at it.
        let is_own_secret = target.is_face_down && !before.is_everyone();
        let shown_to = if is_own_secret { before } else { Audience::NOBODY };
        let slot = Slot { card, shown_to, is_face_down: target.is_face_down };
        let after = slot.audience(destination);
        if design.has_card_state {
            self.carry_card_state(card, destination, after)?;
        }
        if source.is_hand {
            self.use_up_shown_copy(from, at, after.without(before));
        }
        self.learn(from, at, after, taking);
        if let Some(moved) = self.moved_unwatched.as_mut().filter(|_| self.has_used_chance) {
            moved.push(card);
        }
        self.relocate(from, at, target, slot);
        if !self.state.holdings.is_empty() && (before | after).is_everyone() {
            for (owner, change) in [(source.owner, -1), (destination.owner, 1)] {
                if let Some(count) =
                    owner.map(|it| &mut self.state.holdings[design.holding(it, card)])
                {
                    *count = count.saturating_add_signed(change);
                }
            }
        }
        if self.state.knowledge.is_some() {
            self.lose_track_in(target);
        }
        self.note(|_| Happening::Moved {
            card: Secret::new(design.kind(card).id.clone(), before | after),
            from: source.id.clone(),
            to: destination.id.clone(),
        })
    }

    /// Those who see a card only as it leaves a hand must take it for any copy that they were shown.
    #[inline]
    fn use_up_shown_copy(&mut self, hand: Id, at: usize, mut learning: Audience) {
        let kind = self.design.kind_id(self.state.slots[at].card);
        let range = self.state.range(hand);
        for slot in &mut self.state.slots[range] {
            let knowing = slot.shown_to.and(learning);
            if knowing != Audience::NOBODY && self.design.kind_id(slot.card) == kind {
                (slot.shown_to, learning) =
                    (slot.shown_to.without(knowing), learning.without(knowing));
            }
        }
    }

    #[inline]
    fn relocate(&mut self, from: Id, at: usize, target: Target, slot: Slot) {
        let range = self.state.range(target.zone);
        let others = range.len() - usize::from(from == target.zone);
        let start = range.start - usize::from(from < target.zone);
        let to = start + target.place.map_or(others, |place| place.min(others));
        let (slots, ends) = (&mut self.state.slots, &mut self.state.ends);
        if at < to {
            slots.copy_within(at + 1..=to, at);
        } else {
            slots.copy_within(to..at, to + 1);
        }
        slots[to] = slot;
        let (from, to) = (usize::from(from), usize::from(target.zone));
        if from < to {
            ends[from..to].iter_mut().for_each(|end| *end -= 1);
        } else {
            ends[to..from].iter_mut().for_each(|end| *end += 1);
        }
    }

    /// Updates what viewers know when `audience` is about to see the card `at`, and others aren't.
    #[inline]
    fn learn(&mut self, id: Id, at: usize, audience: Audience, taking: Taking) {
        if self.state.knowledge.is_none() {
            return;
        }
        let (zone, range) = (self.design.zone(id), self.state.range(id));
        let (slot, slots) = (self.state.slots[at], &self.state.slots[range]);
        let following = if self.has_used_chance { Audience::NOBODY } else { self.audience };
        let is_untraceable = |viewer| match taking {
            Taking::FromEnd => zone.is_hand,
            Taking::Chosen => !zone.shows_places() || !following.includes(viewer),
            Taking::WholeHand => false,
        };
        for (viewer, classes) in self.state.knowledge.iter_mut().flat_map(|known| known.viewers()) {
            if slot.audience(zone).includes(viewer) {
                continue;
            }
            let (unseen, copies) =
                (unseen(slots, zone, viewer), &self.design.kind(slot.card).cards);
            match audience.includes(viewer) {
                true if zone.is_hand => classes.see_among(slot.card, unseen, copies),
                true => {
                    // Which class loses a card that chance has picked would tell where it lay.
                    if taking == Taking::Chosen && self.has_used_chance && !zone.shows_places() {
                        classes.merge(unseen);
                    }
                    classes.see(slot.card);
                }
                false if is_untraceable(viewer) => classes.merge(unseen),
                false => {}
            }
        }
    }

    /// Updates what viewers know when `audience` is about to see all of a zone.
    fn learn_all(&mut self, id: Id, audience: Audience) {
        let (zone, range) = (self.design.zone(id), self.state.range(id));
        let slots = &self.state.slots[range];
        for (viewer, classes) in self.state.knowledge.iter_mut().flat_map(|known| known.viewers()) {
            let face_up =
                slots.iter().filter(|it| !(it.is_face_down || it.audience(zone).includes(viewer)));
            let mut rest = face_up.map(|slot| slot.card);
            while audience.includes(viewer)
                && let (all, Some(card)) = (rest.clone(), rest.next())
            {
                classes.see_among(card, all, &self.design.kind(card).cards);
            }
        }
    }

    /// Nobody can tell where in a pile chance has put a card, nor where a move has that they don't know.
    fn lose_track_in(&mut self, target: Target) {
        let (zone, range) = (self.design.zone(target.zone), self.state.range(target.zone));
        let Some(knowledge) = self.state.knowledge.as_deref_mut() else { return };
        knowledge.forget_lack(target.zone);
        if target.place.is_some() && !zone.is_hand {
            let following = if self.has_used_chance { Audience::NOBODY } else { self.audience };
            for (viewer, classes) in knowledge.viewers().filter(|it| !following.includes(it.0)) {
                classes.merge(unseen(&self.state.slots[range.clone()], zone, viewer));
            }
        }
    }

    /// Counters and cards on a card are there for all to see, so they can't follow it into hiding.
    fn carry_card_state(&mut self, card: Id, destination: &Zone, audience: Audience) -> Allowed {
        if let Some(host) = destination.host {
            require!(host != card, "a card can't lie under itself");
            let is_open = self.state.audience_of(self.design, host).is_everyone();
            require!(is_open, "cards can lie only under a card that everyone sees");
        }
        if !destination.shows_places() {
            self.clear_counters(card);
        }
        if audience.is_everyone() { Ok(()) } else { self.check_holds_nothing(card) }
    }

    fn clear_counters(&mut self, card: Id) {
        for group in self.design.card_counters() {
            self.state.counters[group.shape.first + usize::from(card)] = group.start;
        }
    }

    fn check_holds_nothing(&self, card: Id) -> Allowed {
        require!(
            self.design.zones_under(card).all(|zone| self.state.range(zone).is_empty()),
            "{} is about to be hidden, so move the cards under it first",
            self.design.kind(card).name
        );
        Ok(())
    }
}

/// The cards among `slots` that `viewer` doesn't see.
fn unseen<'a>(
    slots: &'a [Slot],
    zone: &'a Zone,
    viewer: Option<Seat>,
) -> impl Iterator<Item = Id> + Clone + 'a {
    slots.iter().filter(move |slot| !slot.audience(zone).includes(viewer)).map(|slot| slot.card)
}
