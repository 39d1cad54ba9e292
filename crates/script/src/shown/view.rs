//! What one seat, or a spectator, sees of a position.

use std::collections::BTreeMap;

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use super::reading::Reading;
use crate::{
    audience::Audience,
    design::{Design, Domain, Zone},
    moves::notation,
    slug::slug,
    state::{Slot, State},
    value::Id,
};

/// A position of a script game as a viewer sees it. Once the match is over, all is open.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct View {
    /// The phase that is being played, or null at the end.
    pub phase: Option<String>,
    /// What the viewer is asked to do, if it has a move to make.
    pub prompt: Option<String>,
    /// Whose turn it is. Others may be asked for a move within it.
    pub turn: Seat,
    /// The move that the viewer has made in a simultaneous step that others have yet to finish.
    pub chosen: Option<String>,
    /// The zones that hold cards, by id.
    pub zones: BTreeMap<String, ZoneView>,
    /// The counters by id. One for a cell or a kind of card is left out while it is 0, no or nothing.
    pub counters: BTreeMap<String, Reading>,
    /// The ids of the counters that the viewer doesn't see.
    pub hidden: Vec<String>,
    /// In a game with roles, each seat's, or null where it is secret.
    pub roles: Vec<Option<String>>,
    /// The seats that have dropped out.
    pub out: Vec<Seat>,
    /// The seats that are asked for a move within this turn, in the order in which they will answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked: Vec<Seat>,
    /// The lines that the script wrote for the viewer before the first move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<String>,
}

/// The cards in one zone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ZoneView {
    /// How many there are.
    pub count: usize,
    /// All of them from the bottom up, or none if there is nothing to tell about any.
    pub cards: Vec<CardView>,
}

/// A card as it lies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct CardView {
    /// Its id in the rules sheet, or null if the viewer doesn't see it.
    pub id: Option<String>,
    /// Whether it lies face down. The viewer may know it all the same.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub face_down: bool,
    /// The counters on it that differ from their start, by the id of their group.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub counters: BTreeMap<String, Reading>,
    /// The ids of the zones under it that hold cards.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub under: Vec<String>,
}

struct Onlooker<'a> {
    design: &'a Design,
    state: &'a State,
    viewer: Option<Seat>,
    sees_everything: bool,
}

impl View {
    pub(crate) fn of(
        design: &Design,
        state: &State,
        viewer: Option<Seat>,
        sees_everything: bool,
        prompt: Option<String>,
    ) -> Self {
        let onlooker = Onlooker { design, state, viewer, sees_everything };
        let role = |seat| {
            let role = design.roles.get(usize::from(state.roles[seat]))?;
            Some(
                onlooker
                    .sees(state.role_audience(design, seat))
                    .then(|| design.word(role.name).to_owned()),
            )
        };
        let chosen = state.pending.iter().find(|(seat, _)| Some(*seat) == viewer);
        let zones = (0..).zip(&design.zones).filter(|&(id, _)| !state.range(id).is_empty());
        let (counters, hidden) = onlooker.counters();
        Self {
            phase: state
                .ending
                .is_none()
                .then(|| design.word(design.phase(state.frame().phase).name).to_owned()),
            prompt,
            turn: state.turn.seat.into(),
            chosen: chosen.map(|(_, choice)| notation::format(design, choice)),
            zones: zones.map(|(id, zone)| (zone.id.clone(), onlooker.zone(id, zone))).collect(),
            counters,
            hidden,
            roles: (0..design.seats).filter_map(role).collect(),
            out: state.out.into_iter().collect(),
            asked: state.asks.iter().rev().map(|ask| ask.seat.into()).collect(),
            opening: state
                .opening
                .iter()
                .filter(|it| onlooker.sees(it.1))
                .map(|it| it.0.clone())
                .collect(),
        }
    }
}

impl Onlooker<'_> {
    fn sees(&self, audience: Audience) -> bool {
        self.sees_everything || audience.includes(self.viewer)
    }

    fn zone(&self, id: Id, zone: &Zone) -> ZoneView {
        let slots = self.state.cards(id);
        let mut cards: Vec<CardView> = slots.iter().map(|&slot| self.card(slot, zone)).collect();
        if zone.is_hand && !self.sees(zone.audience) {
            // The order of a rival's hand would tell which card came when.
            cards.iter_mut().for_each(|card| card.face_down = false);
            cards.sort_by(|one, other| one.id.cmp(&other.id));
        }
        if cards.iter().all(|card| *card == CardView::default()) {
            cards.clear();
        }
        ZoneView { count: slots.len(), cards }
    }

    fn card(&self, slot: Slot, zone: &Zone) -> CardView {
        let (design, state) = (self.design, self.state);
        let counters = design.card_counters().filter_map(|group| {
            let stored = state.counters[group.shape.first + usize::from(slot.card)];
            (stored != group.start).then(|| (slug(&group.name), Reading::of(design, group, stored)))
        });
        let under = design.zones_under(slot.card).filter(|&zone| !state.range(zone).is_empty());
        CardView {
            id: self.sees(slot.audience(zone)).then(|| design.kind(slot.card).id.clone()),
            face_down: slot.is_face_down,
            counters: counters.collect(),
            under: under.map(|zone| design.zone(zone).id.clone()).collect(),
        }
    }

    fn counters(&self) -> (BTreeMap<String, Reading>, Vec<String>) {
        let (design, mut seen, mut hidden) = (self.design, BTreeMap::new(), Vec::new());
        for group in design.counter_groups.iter().filter(|group| !group.shape.is_per_card()) {
            let is_sparse = matches!(group.shape.keys, Some(Domain::Cells(_) | Domain::Kinds(_)));
            for member in group.shape.members() {
                let (stored, id) = (self.state.counters[member], || {
                    design.member_id(&group.name, &group.shape, member)
                });
                if !self.sees(design.audience(&group.shape, group.seen_by, member)) {
                    hidden.push(id());
                } else if stored != 0 || !is_sparse {
                    seen.insert(id(), Reading::of(design, group, stored));
                }
            }
        }
        (seen, hidden)
    }
}
