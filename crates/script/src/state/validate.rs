//! Whether a snapshot is a position of a design.

use parlour_engine::Seats;

use super::{
    knowledge::Knowledge,
    position::{Frame, State},
};
use crate::{design::Design, limits};

impl State {
    /// Names the first part that doesn't fit. Whether pending moves are legal is left to the caller.
    pub(crate) fn misfit(&self, design: &Design) -> Option<&'static str> {
        let parts = [
            ("cards", self.has_each_card_once(design)),
            ("counters", self.has_counters_in_range(design)),
            ("holdings", [0, design.seats * design.kinds.len()].contains(&self.holdings.len())),
            ("turn", self.has_sound_turn(design)),
            ("roles", self.roles.iter().all(|&role| usize::from(role) < design.roles.len().max(1))),
            ("knowledge", self.knowledge.as_ref().is_none_or(|known| fits(known, design))),
        ];
        parts.into_iter().find(|&(_, fits)| !fits).map(|(part, _)| part)
    }

    fn has_each_card_once(&self, design: &Design) -> bool {
        let mut cards: Vec<usize> = self.slots.iter().map(|slot| slot.card.into()).collect();
        cards.sort_unstable();
        cards.into_iter().eq(0..design.kind_of.len())
            && self.ends.len() == design.zones.len()
            && self.ends.is_sorted()
            && self.ends.last().map_or(0, |&end| end.into()) == self.slots.len()
    }

    fn has_counters_in_range(&self, design: &Design) -> bool {
        self.counters.len() == design.counters.len()
            && design.counter_groups.iter().all(|group| {
                self.counters[group.shape.members()].iter().all(|value| group.range.contains(value))
            })
    }

    fn has_sound_turn(&self, design: &Design) -> bool {
        let exists = |frame: &Frame| {
            usize::from(frame.phase) < design.phases.len() && usize::from(frame.seat) < design.seats
        };
        let seats = Seats::all(design.seats);
        exists(&self.turn)
            && self.asks.len() <= limits::ASKS
            && self.asks.iter().all(exists)
            && self.moves <= limits::MATCH_MOVES
            && self.acting.is_empty() == self.ending.is_some()
            && self.acting.into_iter().all(|seat| seats.contains(seat))
            && self.pending.is_sorted_by(|one, other| one.0 < other.0)
            && self
                .pending
                .iter()
                .all(|&(seat, _)| seats.contains(seat) && !self.acting.contains(seat))
    }
}

fn fits(Knowledge { classes, lacks }: &Knowledge, design: &Design) -> bool {
    let cards = design.kind_of.len();
    classes.len() == design.seats + 1
        && classes.iter().all(|classes| {
            classes.0.len() == cards
                && classes.0.iter().all(|&class| usize::from(class) <= cards + 1)
        })
        && lacks
            .iter()
            .all(|(hand, kinds)| usize::from(*hand) < design.zones.len() && kinds.is_sorted())
}
