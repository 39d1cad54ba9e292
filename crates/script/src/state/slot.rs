//! A card as it lies.

use serde::{Deserialize, Serialize};

use crate::{audience::Audience, design::Zone, value::Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Id, Audience, bool)", into = "(Id, Audience, bool)")]
pub struct Slot {
    pub card: Id,
    /// Who sees it whatever its zone, until it moves or is shuffled.
    pub shown_to: Audience,
    pub is_face_down: bool,
}

impl Slot {
    pub fn of(card: Id) -> Self {
        Self { card, shown_to: Audience::NOBODY, is_face_down: false }
    }

    /// Who sees it in `zone`.
    #[inline]
    pub fn audience(self, zone: &Zone) -> Audience {
        if self.is_face_down { self.shown_to } else { self.shown_to | zone.audience }
    }
}

impl From<(Id, Audience, bool)> for Slot {
    fn from((card, shown_to, is_face_down): (Id, Audience, bool)) -> Self {
        Self { card, shown_to, is_face_down }
    }
}

impl From<Slot> for (Id, Audience, bool) {
    fn from(slot: Slot) -> Self {
        (slot.card, slot.shown_to, slot.is_face_down)
    }
}
