//! A match's clock, as far as the lobby cares. The rooms service says which are allowed.

use parlour_api::rooms::{self as api, RoomSummary};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pace {
    #[serde(skip_serializing_if = "is_zero")]
    move_seconds: u32,
    #[serde(skip_serializing_if = "is_zero")]
    bank_seconds: u32,
    #[serde(skip_serializing_if = "is_zero")]
    increment_seconds: u32,
    #[serde(skip_serializing_if = "is_zero")]
    move_days: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Pace {
    pub(crate) fn read(message: Option<api::Pace>) -> Self {
        let api::Pace { move_seconds, bank_seconds, increment_seconds, move_days } =
            message.unwrap_or_default();
        Self { move_seconds, bank_seconds, increment_seconds, move_days }
    }

    pub(crate) fn of_table(table: &RoomSummary) -> Self {
        let api::RoomSettings { move_seconds, bank_seconds, increment_seconds, move_days, .. } =
            table.settings.unwrap_or_default();
        Self { move_seconds, bank_seconds, increment_seconds, move_days }
    }

    /// `None` for no clock.
    pub(crate) fn message(self) -> Option<api::Pace> {
        let Self { move_seconds, bank_seconds, increment_seconds, move_days } = self;
        let message = api::Pace { move_seconds, bank_seconds, increment_seconds, move_days };
        (self != Self::default()).then_some(message)
    }

    /// Whether its players have to be online together.
    pub(crate) fn is_live(self) -> bool {
        self.move_seconds > 0 || self.bank_seconds > 0
    }

    pub(crate) fn has_days(self) -> bool {
        self.move_days > 0
    }
}
