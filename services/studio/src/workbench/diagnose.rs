//! The quick look at a game that follows each change.

use std::time::Duration;

use parlour_api::studio::{DiagnoseResponse, Problem, SheetCards};
use parlour_catalog::Rules;
use parlour_script::Script;

use super::trial::{self, Trial};
use super::{problem, sheet};

/// Most mistakes show only in play, so a part of one random match is played too.
const MOVES: u32 = 300;
const TIME: Duration = Duration::from_millis(100);
const SEED: u64 = 1;

pub(super) fn run(script: &Script, seats: u32) -> Result<DiagnoseResponse, Problem> {
    let listing = trial::listing(script)?;
    let info = listing.info();
    let seats = Some(seats as usize).filter(|seats| info.seats.contains(seats));
    let rules =
        listing.rules(seats.unwrap_or(*info.seats.start()), "").map_err(problem::of_text)?;
    let sheets = script.sheet_cards().into_iter();
    let sheets =
        sheets.map(|it| SheetCards { file: it.path, cards: it.cards.into_iter().collect() });
    Ok(DiagnoseResponse {
        problem: play_at_random(&rules).err(),
        warnings: script.warnings().iter().map(problem::of_text).collect(),
        name: info.name.to_owned(),
        min_seats: *info.seats.start() as u32,
        max_seats: *info.seats.end() as u32,
        sheet_json: sheet::json(&rules),
        sheets: sheets.collect(),
        levels: listing.named_levels().map(|(name, _)| name.to_owned()).collect(),
    })
}

fn play_at_random(rules: &Rules) -> Result<(), Problem> {
    let bot = rules.bot("random").map_err(problem::of_text)?;
    let (mut trial, seats) = (Trial::start(rules, SEED)?, Vec::from_iter(0..rules.seats()));
    for _ in trial::within(MOVES, TIME) {
        let Some((seat, text)) = trial.bot_move(&bot, &seats)? else { break };
        trial.play(Some(seat), &text)?;
    }
    Ok(())
}
