//! Between the contracts' messages and the tables, matches and experiments behind them.
//!
//! It holds all of a call's meaning that needs no I/O, so the services and the offline demo read the
//! same requests in the same way, and give the same answers and refusals.

mod commands;
mod games;
pub mod lab;
mod matches;
mod refusals;
pub mod review;
mod rooms;
mod runs;
mod statistics;
mod views;

use parlour_api::Refused;
use parlour_api::rooms::Refusal as Reason;
pub use parlour_api::timestamp;
use uuid::Uuid;

pub use self::commands::{CommandRequest, RoomCommand, caller};
pub use self::games::{describe_rules, get_rules, list_games, rehearse, rules, rules_of};
pub use self::matches::{
    end_reason, ending, frame, last_action, last_move, seat, seat_numbers, stored_match,
};
pub use self::refusals::*;
pub use self::rooms::{my_rooms, pace_from, pace_shown, room, room_code, settings_from, summary};
pub use self::runs::*;
pub use self::statistics::{game_records, verdict};
pub use self::views::SharedView;

/// Reads a room's id.
pub fn room_id(text: &str) -> Result<Uuid, Refused> {
    id(text, "room", Reason::RoomNotFound)
}

/// Reads a match's id.
pub fn match_id(text: &str) -> Result<Uuid, Refused> {
    id(text, "match", Reason::MatchNotFound)
}

fn id(text: &str, what: &str, reason: Reason) -> Result<Uuid, Refused> {
    let quoted = || parlour_engine::text::quote(text);
    let refusal = |_| not_found(reason, format!("{} is not a {what}'s id", quoted()));
    Uuid::try_parse(text.trim()).map_err(refusal)
}
