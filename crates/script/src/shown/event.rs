//! What happened in a move, and who may know each part of it.

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use super::reading::Reading;
use crate::audience::Audience;

/// What a move of a script game did. Seats count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Event {
    /// In the order in which they happened.
    pub happenings: Vec<Happening>,
}

/// One part of a move.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Happening {
    /// A seat has chosen its move in a simultaneous step.
    Chose {
        /// Who chose.
        seat: Seat,
    },
    /// A seat's move takes effect.
    Acted {
        /// Who made it.
        seat: Seat,
        /// The action's id, or null if it is secret.
        action: Secret<String>,
        /// What it picked, each null if it is secret. A secret action, or a secret step of many, has none.
        picks: Vec<Secret<Picked>>,
    },
    /// A simultaneous move came to nothing, because an earlier one took its card.
    Missed {
        /// Who made it.
        seat: Seat,
    },
    /// A card went to another zone, or another place in its own.
    Moved {
        /// Its id, or null if the viewer saw it neither before nor after.
        card: Secret<String>,
        /// The id of the zone that it left.
        from: String,
        /// The id of the zone that it reached.
        to: String,
    },
    /// A card was turned up or shown. Only those who see it are told.
    Shown {
        /// Its id.
        card: Secret<String>,
        /// Its zone's id.
        zone: String,
    },
    /// A zone was shuffled.
    Shuffled {
        /// Its id.
        zone: String,
    },
    /// Each seat passed the cards of a zone on.
    Passed {
        /// The name of the zones.
        zones: String,
        /// How many seats to the left.
        step: i32,
    },
    /// A counter changed. Only those who see it are told.
    Counted {
        /// Its id.
        counter: String,
        /// What it was before, and what it is now.
        change: Secret<[Reading; 2]>,
    },
    /// A die was rolled for all to see.
    Rolled {
        /// How many sides it has.
        sides: u32,
        /// What came up.
        value: u32,
    },
    /// The script wrote a line, in which `Seat 1` stands for the first player's name.
    Said {
        /// The line.
        text: Secret<String>,
    },
}

/// One thing that a move picked.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Picked {
    /// A card's id.
    Card(String),
    /// A zone's id.
    Zone(String),
    /// A cell's id.
    Cell(String),
    /// A seat.
    Seat(Seat),
    /// A choice or a number, in words.
    Choice(String),
}

/// Something that is null for those who may not know it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct Secret<T> {
    /// What it is.
    pub value: Option<T>,
    #[serde(skip)]
    audience: Audience,
    /// Whether others may know that there is one.
    #[serde(skip)]
    is_noticed: bool,
}

impl<T> Secret<T> {
    pub(crate) fn new(value: T, audience: Audience) -> Self {
        Self { value: Some(value), audience, is_noticed: true }
    }

    pub(crate) fn noticed_if(self, is_noticed: bool) -> Self {
        Self { is_noticed, ..self }
    }

    pub(crate) fn audience(&self) -> Audience {
        self.audience
    }

    /// Forgets the value unless `viewer` may know it, and says whether it may.
    fn keep_for(&mut self, viewer: Option<Seat>) -> bool {
        self.value.take_if(|_| !self.audience.includes(viewer)).is_none()
    }
}

impl Event {
    /// As much as `viewer` may know.
    pub(crate) fn told_to(&self, viewer: Option<Seat>) -> Self {
        let mut happenings = self.happenings.clone();
        happenings.retain_mut(|happening| match happening {
            Happening::Acted { action, picks, .. } => {
                picks.retain_mut(|pick| pick.keep_for(viewer) || pick.is_noticed);
                if !action.keep_for(viewer) {
                    picks.clear();
                }
                true
            }
            Happening::Moved { card, .. } => {
                card.keep_for(viewer);
                true
            }
            Happening::Shown { card: text, .. } | Happening::Said { text } => text.keep_for(viewer),
            Happening::Counted { change, .. } => change.keep_for(viewer),
            Happening::Chose { .. }
            | Happening::Missed { .. }
            | Happening::Shuffled { .. }
            | Happening::Passed { .. }
            | Happening::Rolled { .. } => true,
        });
        Self { happenings }
    }
}
