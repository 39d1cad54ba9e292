//! The rows of runs, and the player's best times.

use parlour_api::Refused;
use parlour_api::rooms::*;
use parlour_journal::{Action, Header, Occupant, Record, Stored};
use parlour_rooms_core::{NewRun, StoredRun};
use parlour_table::{Run, ranked_rules};
use parlour_wire::{self as wire, refuse};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{journal, player, rooms};
use crate::call::needs_a_server;
use crate::environment::{Environment, datetime};

const RUNS: &str = "run/";

#[derive(Serialize, Deserialize)]
struct Row {
    id: Uuid,
    run: Run,
}

pub(super) fn insert(env: &mut Environment, new: NewRun<'_>) -> Result<Uuid, Refused> {
    let NewRun { id, player, rules, run, day, seed } = new;
    if day.is_some() {
        return Err(needs_a_server("a daily run"));
    }
    if !env.rows.has(&key(id)) {
        journal::open(env, Header::new(id, rules, seed, vec![Occupant::Person(player)]));
        save(env, id, run);
    }
    Ok(id)
}

pub(super) fn save(env: &mut Environment, id: Uuid, run: &Run) {
    env.rows.put(key(id), &Row { id, run: run.clone() });
}

pub(super) fn get(env: &Environment, id: Uuid) -> Result<Option<StoredRun>, Refused> {
    let Some(Row { run, .. }) = env.rows.get(&key(id))? else { return Ok(None) };
    let record = journal::record(env, id)?;
    let room_has_closed = record.ending.is_some() && !rooms::exists(env, id);
    let elapsed_ms = elapsed_ms(env, &run, &record);
    Ok(Some(StoredRun { run, day: None, elapsed_ms, room_has_closed }))
}

pub(super) fn contests(
    env: &Environment,
    request: GetContestsRequest,
) -> Result<GetContestsResponse, Refused> {
    let game = env.catalog.game(&request.game).map_err(wire::unknown_game)?;
    Ok(GetContestsResponse { ranked: wire::ranked(&game), daily: None })
}

/// A leaderboard has each player's fastest win, so here it has one line at most.
pub(super) fn best(
    env: &Environment,
    request: ListBestRunsRequest,
) -> Result<ListBestRunsResponse, Refused> {
    let game = env.catalog.game(&request.game).map_err(wire::unknown_game)?;
    let rules = ranked_rules(&game, &request.variant).map_err(refuse)?;
    let name = player::name(env)?;
    let line = |Row { id, run }| {
        let record = run.competes.then(|| journal::record(env, id).ok())??;
        let ended_at = record.ending.as_ref()?.at;
        let is_in_contest =
            record.header.game == game.info().id && record.header.variant == rules.variant();
        is_in_contest.then(|| BestRun {
            place: 1,
            player_id: player::ID.to_string(),
            name: name.clone(),
            match_id: id.to_string(),
            ..wire::timed_run(elapsed_ms(env, &run, &record), run.difficulty.unwrap_or(0), ended_at)
        })
    };
    let lines = env.rows.list(RUNS).into_iter().filter_map(line);
    let own_run = lines.min_by_key(|line| line.elapsed_ms);
    let runs = own_run.iter().cloned().collect();
    Ok(ListBestRunsResponse { runs, next_page_token: String::new(), own_run })
}

fn key(id: Uuid) -> String {
    format!("{RUNS}{id}")
}

fn elapsed_ms(env: &Environment, run: &Run, record: &Record) -> u64 {
    let end = record.ending.as_ref().map_or(datetime(env.now_ms()), |ending| ending.at);
    let since = |first: &Stored<Action>| (end - first.at).whole_milliseconds().max(0) as u64;
    run.elapsed_ms.unwrap_or_else(|| record.actions.first().map_or(0, since))
}
