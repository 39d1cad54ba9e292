//! The designer's own table, which each call sets up and plays anew.

use std::time::Duration;

use parlour_api::studio::{Problem, TryGameRequest, TryGameResponse};
use parlour_catalog::{BotSpec, Match, Rules, Sight};
use parlour_engine::{Definition, Seat, Variant, catch_panic};
use parlour_journal::{Ending, MadeMove, Mover};
use parlour_script::{Script, printed_during};
use parlour_wire as wire;

use super::trial::{self, Trial};
use super::{problem, sheet};

const USUAL_BOT: &str = "easy";
/// Bots begin no further move after this.
const BOT_TIME: Duration = Duration::from_secs(1);
/// These keep an answer within what the gateway's bridge carries.
const MOST_LOGGED: usize = 500;
const MOST_PRINTED: usize = 100;

pub(super) fn run(script: &Script, asked: &TryGameRequest) -> Result<TryGameResponse, Problem> {
    let rules = wire::rules_of(&trial::listing(script)?, asked.seats, &asked.variant);
    let rules = rules.map_err(problem::of_text)?;
    let mut printed = Vec::new();
    let shown = noting(&mut printed, || Trial::start(&rules, asked.seed)).and_then(|mut trial| {
        let problem = play(&mut trial, asked, &mut printed).err();
        let shown = catch_panic(|| show(script, &trial, asked));
        Ok(TryGameResponse { problem, ..shown.map_err(|failure| trial.failure(failure, None))?? })
    });
    let failed = |problem| TryGameResponse { problem: Some(problem), ..Default::default() };
    Ok(TryGameResponse {
        seats: rules.seats() as u32,
        sheet_json: sheet::json(&rules),
        printed,
        ..shown.unwrap_or_else(failed)
    })
}

/// Makes the caller's moves, and then the bots'.
fn play(
    trial: &mut Trial,
    asked: &TryGameRequest,
    printed: &mut Vec<String>,
) -> Result<(), Problem> {
    for made in &asked.moves {
        noting(printed, || trial.play(made.seat.map(|seat| seat as Seat), &made.r#move))?;
    }
    if asked.bot_seats.is_empty() {
        return Ok(());
    }
    let bot = bot(trial.position.rules(), &asked.bot)?;
    let seats: Vec<Seat> = asked.bot_seats.iter().map(|&seat| seat as Seat).collect();
    let most = if asked.most_bot_moves == 0 { u32::MAX } else { asked.most_bot_moves };
    for _ in trial::within(most.min(MOST_LOGGED as u32), BOT_TIME) {
        let Some((seat, text)) = trial.bot_move(&bot, &seats)? else { break };
        noting(printed, || trial.play(Some(seat), &text))?;
    }
    Ok(())
}

fn bot(rules: &Rules, spec: &str) -> Result<BotSpec, Problem> {
    let bot =
        rules.bot(if spec.is_empty() { USUAL_BOT } else { spec }).map_err(problem::of_text)?;
    if !bot.within_live_budget() {
        return Err(problem::of_text(format!("{bot} would think too long; choose a level")));
    }
    Ok(bot)
}

/// Adds what the script prints during `work` to the last lines in `printed`.
fn noting<T>(printed: &mut Vec<String>, work: impl FnOnce() -> T) -> T {
    let (done, lines) = printed_during(work);
    printed.extend(lines);
    printed.drain(..printed.len().saturating_sub(MOST_PRINTED));
    done
}

fn show(
    script: &Script,
    trial: &Trial,
    asked: &TryGameRequest,
) -> Result<TryGameResponse, Problem> {
    let Trial { position, played, .. } = trial;
    let chosen =
        asked.view_seat.map(|seat| seat as Seat).filter(|&it| it < position.rules().seats());
    let viewer = chosen.or(position.to_move().filter(|_| asked.sees_everything));
    let ending = Ending::due(position, Vec::new());
    let sight = Sight::new(viewer, asked.sees_everything || ending.is_some());
    let left_out = played.len().saturating_sub(MOST_LOGGED).max(asked.log_from as usize);
    let log = played.iter().skip(left_out).map(|played| {
        let is_bot = asked.bot_seats.contains(&(played.seat as u32));
        let mover = if is_bot { Mover::Bot } else { Mover::Player };
        wire::last_move(&MadeMove { played: played.clone(), mover }, sight)
    });
    Ok(TryGameResponse {
        moves: trial.moves(),
        log: log.collect(),
        to_act: wire::seat_numbers(position.to_act()),
        view_seat: viewer.map(|seat| seat as u32),
        legal_moves: viewer.map_or_else(Vec::new, |seat| position.legal_moves_for(seat)),
        view_json: match asked.sees_everything {
            true => open_view(script, position, viewer).map_err(problem::of_text)?,
            false => position.view_json(viewer),
        },
        roles: sight.roles(position),
        teams: sight.teams(position),
        ending: ending.map(wire::ending),
        ..Default::default()
    })
}

/// The catalog has no way to show a running match's secrets, so this goes by its snapshot.
fn open_view(script: &Script, position: &Match, viewer: Option<Seat>) -> anyhow::Result<String> {
    let rules = position.rules();
    let variant = Variant::parse(rules.variant(), rules.listing().keys())?;
    let game = script.rules(rules.seats(), &variant)?;
    let state = serde_json::from_str(&position.snapshot_json())?;
    Ok(serde_json::to_string(&game.open_view(&state, viewer))?)
}
