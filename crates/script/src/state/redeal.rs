//! Dealing again all that a viewer can't know.

use parlour_engine::{Pcg32, Seat};

use super::{
    knowledge::{Classes, KNOWN, Knowledge},
    position::State,
};
use crate::{
    audience::Audience,
    design::{CounterGroup, Design, SeenBy},
    value::Id,
};

impl State {
    /// A state that `viewer` can't tell from this one, without knowledge of its own. Other seats'
    /// pending moves are left to the caller, since they need the script.
    pub(crate) fn redealt(&self, design: &Design, viewer: Option<Seat>, rng: &mut Pcg32) -> Self {
        let mut guess =
            Self { rng: Pcg32::seeded(rng.next_u64()), is_guess: true, ..self.for_search() };
        if self.ending.is_some() {
            return guess;
        }
        match self.knowledge.as_deref() {
            Some(known) => guess.redeal_cards(design, viewer, known.of(viewer), &known.lacks, rng),
            None => guess.redeal_cards(design, viewer, &self.sight(design, viewer), &[], rng),
        }
        for group in design.card_counters() {
            // What lies on a face-down card stays where it is.
            for (old, new) in self.slots.iter().zip(&guess.slots) {
                let on = |card| group.shape.first + usize::from(card);
                guess.counters[on(new.card)] = self.counters[on(old.card)];
            }
        }
        guess.redeal_counters(design, viewer, rng);
        if design.has_secret_roles {
            guess.redeal_roles(design, viewer, rng);
        }
        guess
    }

    /// A state to play on from in earnest. The seats that have chosen in a simultaneous step choose
    /// again. Secret counters stay, since a guess at one may be a number that play never reaches.
    pub(crate) fn dealt_afresh(&self, design: &Design, rng: &mut Pcg32) -> Self {
        let mut dealt = Self { is_guess: false, ..self.redealt(design, None, rng) };
        dealt.inherit_knowledge(design, self, None);
        for group in design.counter_groups.iter().filter(|group| !group.shape.is_per_card()) {
            group.shape.members().for_each(|it| dealt.counters[it] = self.counters[it]);
        }
        let choosers = dealt.pending.drain(..).map(|(seat, _)| seat);
        dealt.acting = choosers.chain(self.acting).collect();
        dealt
    }

    /// Gives a redealt state what `viewer` knew of the `real` one. All others know what they see.
    pub(crate) fn inherit_knowledge(&mut self, design: &Design, real: &Self, viewer: Option<Seat>) {
        let is_known =
            |line: &&(String, Audience)| real.ending.is_some() || line.1.includes(viewer);
        self.opening = real.opening.iter().filter(is_known).cloned().collect();
        let Some(known) = real.knowledge.as_deref() else { return };
        let classes =
            |who| if who == viewer { known.of(who).clone() } else { self.sight(design, who) };
        let classes = (0..design.seats).map(Some).chain([None]).map(classes).collect();
        self.knowledge = Some(Box::new(Knowledge { classes, lacks: known.lacks.clone() }));
    }

    /// The classes of a viewer who remembers nothing.
    fn sight(&self, design: &Design, viewer: Option<Seat>) -> Classes {
        let mut classes = Classes(vec![KNOWN + 1; self.slots.len()]);
        for (id, zone) in (0..).zip(&design.zones) {
            let seen = self.cards(id).iter().filter(|slot| slot.audience(zone).includes(viewer));
            seen.for_each(|slot| classes.see(slot.card));
        }
        classes
    }

    fn redeal_cards(
        &mut self,
        design: &Design,
        viewer: Option<Seat>,
        classes: &Classes,
        lacks: &[(Id, Vec<Id>)],
        rng: &mut Pcg32,
    ) {
        for (id, zone) in (0..).zip(&design.zones) {
            if zone.is_hand && !zone.audience.includes(viewer) {
                // The order of a hand is no less a secret than its cards.
                let range = self.range(id);
                self.slots[range].sort_unstable_by_key(|slot| {
                    let class = classes.of(slot.card);
                    (class, slot.is_face_down, slot.shown_to, (class == KNOWN).then_some(slot.card))
                });
            }
        }
        let places = by_class(self.slots.iter().map(|slot| classes.of(slot.card)));
        let mut cards = by_class(classes.0.iter().copied());
        let mut rest = &places[..];
        for class in cards.chunk_by_mut(|one, other| one.class() == other.class()) {
            let places = rest.split_off(..class.len()).unwrap_or_default();
            for last in (1..class.len()).rev() {
                class.swap(last, rng.quick_below(last as u32 + 1) as usize);
            }
            if !lacks.is_empty() || design.has_card_state {
                self.respect_clues(design, lacks, places, class);
            }
            for (place, card) in places.iter().zip(class) {
                self.slots[usize::from(place.index())].card = card.index();
            }
        }
    }

    /// Swaps `cards` about until none lies in a hand that is known to lack its kind, or under a
    /// counter that says otherwise.
    fn respect_clues(
        &self,
        design: &Design,
        lacks: &[(Id, Vec<Id>)],
        places: &[Member],
        cards: &mut [Member],
    ) {
        let lacked_at = |place: &Member| {
            let is_here = |lack: &&(Id, _)| self.range(lack.0).contains(&place.index().into());
            lacks.iter().find(is_here).map_or(&[][..], |lack| &lack.1)
        };
        let lacked: Vec<&[Id]> = places.iter().map(lacked_at).collect();
        let fits = |card: Member, place: usize| {
            let kind = design.kind_id(card.index());
            let real = self.slots[usize::from(places[place].index())].card;
            let is_true = |group: &CounterGroup| {
                let stored = self.counters[group.shape.first + usize::from(real)];
                let column =
                    group.clue.filter(|_| stored != group.start).and_then(|it| design.property(it));
                column.is_none_or(|it| {
                    design.stored(&group.holds, it.values[usize::from(kind)]) == Some(stored)
                })
            };
            lacked[place].binary_search(&kind).is_err() && design.card_counters().all(is_true)
        };
        for place in 0..cards.len() {
            if !fits(cards[place], place) {
                rotate_into_place(cards, place, fits);
            }
        }
    }

    fn redeal_counters(&mut self, design: &Design, viewer: Option<Seat>, rng: &mut Pcg32) {
        for group in design.counter_groups.iter().filter(|it| it.seen_by != SeenBy::Everyone) {
            let (min, max) = (*group.range.start(), *group.range.end());
            for member in group.shape.members() {
                if !design.audience(&group.shape, group.seen_by, member).includes(viewer) {
                    let offset = rng.below(max.abs_diff(min).saturating_add(1));
                    self.counters[member] = min.wrapping_add_unsigned(offset);
                }
            }
        }
    }

    fn redeal_roles(&mut self, design: &Design, viewer: Option<Seat>, rng: &mut Pcg32) {
        let (known, unknown): (Vec<Seat>, Vec<Seat>) =
            (0..design.seats).partition(|&seat| self.role_audience(design, seat).includes(viewer));
        let is_free = |role: &u8| known.iter().all(|&seat| self.roles[seat] != *role);
        let mut free: Vec<u8> = (0..design.roles.len() as u8).filter(is_free).collect();
        rng.shuffle(&mut free);
        unknown.into_iter().zip(free).for_each(|(seat, role)| self.roles[seat] = role);
        // Who else was shown a role may depend on the roles, as when spies meet.
        let own = viewer.map_or(Audience::NOBODY, Audience::only);
        for shown_to in self.role_shown_to.iter_mut().filter(|it| !it.is_everyone()) {
            *shown_to = shown_to.and(own);
        }
    }
}

/// A card or a place with its class, which sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Member(u32);

impl Member {
    fn class(self) -> u16 {
        (self.0 >> 16) as u16
    }

    fn index(self) -> u16 {
        self.0 as u16
    }
}

/// The indices of all that is not known, class by class.
fn by_class(classes: impl ExactSizeIterator<Item = u16>) -> Vec<Member> {
    let mut members = Vec::with_capacity(classes.len());
    let unknown = (0..).zip(classes).filter(|&(_, class)| class != KNOWN);
    members.extend(unknown.map(|(index, class)| Member(u32::from(class) << 16 | index)));
    members.sort_unstable();
    members
}

/// Gives `wrong` a card that fits it, along the shortest chain of places that each pass theirs on.
/// The chain ends at a place that takes the misplaced card, or whose own card is misplaced too.
fn rotate_into_place(cards: &mut [Member], wrong: usize, fits: impl Fn(Member, usize) -> bool) {
    let mut taker_of = vec![None; cards.len()];
    let (mut queue, mut next) = (vec![wrong], 0);
    while let Some(&taker) = queue.get(next) {
        next += 1;
        // Each search starts elsewhere, so that no place is always the one that gives way.
        let start = usize::from(cards[taker].index()) % cards.len();
        for giver in (start..cards.len()).chain(0..start) {
            if giver == wrong || taker_of[giver].is_some() || !fits(cards[giver], taker) {
                continue;
            }
            taker_of[giver] = Some(taker);
            queue.push(giver);
            if fits(cards[wrong], giver) || (giver > wrong && !fits(cards[giver], giver)) {
                let (mut carried, mut place) = (cards[wrong], Some(giver));
                while let Some(here) = place {
                    (carried, place) =
                        (std::mem::replace(&mut cards[here], carried), taker_of[here]);
                }
                return;
            }
        }
    }
}
