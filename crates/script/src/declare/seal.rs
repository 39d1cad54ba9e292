//! What can be settled only when a script has declared everything.

use super::builder::Builder;
use crate::{
    design::{Design, Domain, Given, Place, Source, Step},
    error::{Allowed, require},
    slug::slug,
    value::Id,
    vm::{Mirror, Objects},
};

impl Builder {
    pub fn seal(mut self) -> Allowed<(Design, Objects, Mirror)> {
        require!(
            self.design.seats > 0,
            "a script starts with local game = parlour.game {{ name = …, seats = … }}"
        );
        require!(!self.design.actions.is_empty(), "a game needs a game.phase with actions");
        self.add_card_state()?;
        qualify_actions(&mut self.design);
        settle_gains(&mut self.design);
        Ok((self.design, self.objects, self.mirror))
    }

    fn add_card_state(&mut self) -> Allowed {
        let cards = Domain::Cards(self.design.kind_of.len());
        let mut objects = std::mem::take(&mut self.zones_on_cards).into_iter();
        for group in 0..self.design.zone_groups.len() {
            let (first, shape) =
                (self.design.zones.len(), &mut self.design.zone_groups[group].shape);
            if let Some(object) = shape.is_per_card().then(|| objects.next()).flatten() {
                (shape.first, shape.keys) = (first, Some(cards.clone()));
                self.add_zones(group as Id)?;
                object.set_readonly(false);
                self.index_zones(&object, &cards, first)?;
                object.set_readonly(true);
                self.design.has_card_state = true;
            }
        }
        for group in 0..self.design.counter_groups.len() {
            let (first, shape) =
                (self.design.counters.len(), &mut self.design.counter_groups[group].shape);
            if shape.is_per_card() {
                (shape.first, shape.keys) = (first, Some(cards.clone()));
                self.allot_counters(group as Id)?;
                self.design.has_card_state = true;
            }
        }
        Ok(())
    }
}

/// Puts its phase in front of each action whose name another has too.
fn qualify_actions(design: &mut Design) {
    let ids: Vec<String> = design.actions.iter().map(|action| action.id.clone()).collect();
    for (nth, id) in ids.iter().enumerate() {
        if ids.iter().filter(|other| *other == id).count() > 1 {
            let phase = design.word(design.phase(design.actions[nth].phase).name);
            design.actions[nth].id = format!("{}.{id}", slug(phase));
        }
    }
}

/// A seat gains the cards that it picks from what all share. In a game without such picks, it gains
/// those that it plays.
fn settle_gains(design: &mut Design) {
    let is_shared =
        |place: &Place| design.zones_at(place, 0).all(|zone| design.zone(zone).owner.is_none());
    let takes_shared = |step: &Step| match &step.source {
        Source::Cards(Given::Fixed(places)) => places.iter().any(is_shared),
        _ => false,
    };
    let steps = || design.actions.iter().flat_map(|action| &action.steps);
    let has_market = steps().any(|step| step.gains.unwrap_or_else(|| takes_shared(step)));
    let gains: Vec<bool> = steps()
        .map(|step| step.gains.unwrap_or_else(|| !has_market || takes_shared(step)))
        .collect();
    for (step, gains) in design.actions.iter_mut().flat_map(|action| &mut action.steps).zip(gains) {
        step.gains = Some(gains);
    }
}
