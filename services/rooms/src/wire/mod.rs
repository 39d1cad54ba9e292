//! Between the contracts' messages and the types behind them.

mod games;
mod matches;
mod rooms;
mod runs;
mod statistics;

use uuid::Uuid;

pub(crate) use self::games::{game, rules};
pub(crate) use self::matches::{frame, last_move, rehearsed, stored_match};
pub(crate) use self::rooms::{room, settings_from, summary};
pub(crate) use self::runs::{ReadRun, best_run, run, run_kind_from, seed_from};
pub(crate) use self::statistics::{past_match, rating};
use crate::error::Error;

pub(crate) fn room_id(text: &str) -> Result<Uuid, Error> {
    id("room", text)
}

pub(crate) fn match_id(text: &str) -> Result<Uuid, Error> {
    id("match", text)
}

fn id(what: &'static str, text: &str) -> Result<Uuid, Error> {
    Uuid::try_parse(text.trim()).map_err(|_| Error::BadId { what, text: text.to_owned() })
}
