use std::time::SystemTime;

use parlour_api::rooms as api;
use parlour_catalog::Match;
use parlour_journal::Resumed;
use parlour_table::RunKind;

use super::matches::ending;
use crate::runs::{BestRun, RunError, StoredRun};
use crate::store::ending_from;

/// A run with its match, and what its player may see of that.
pub(crate) struct ReadRun {
    pub(crate) stored: StoredRun,
    pub(crate) latest: Resumed,
    pub(crate) shown: Match,
    pub(crate) sealed: bool,
}

pub(crate) fn run(ReadRun { stored, latest, shown, sealed }: ReadRun) -> api::Run {
    let Resumed { header, frame, ending: end, .. } = latest;
    let tells_seed = stored.kind().allows_help() || (end.is_some() && !sealed);
    let kind = match stored.kind() {
        RunKind::Casual => api::RunKind::Casual,
        RunKind::Ranked => api::RunKind::Ranked,
        RunKind::Daily => api::RunKind::Daily,
    };
    api::Run {
        id: stored.id.to_string(),
        game: header.game.clone(),
        variant: header.variant.clone(),
        kind: kind.into(),
        day: stored.day.map(|day| day.to_string()).unwrap_or_default(),
        position: frame.position.position(),
        view_json: shown.view_json(Some(0)),
        last_move: frame.last.map(|(played, _)| played.text).unwrap_or_default(),
        elapsed_ms: stored.elapsed_ms.unsigned_abs(),
        ending: end.map(|stored| ending(ending_from(stored.content))),
        difficulty: shown.difficulty(),
        seed: if tells_seed { header.seed.to_string() } else { String::new() },
        sealed,
    }
}

pub(crate) fn best_run(run: &BestRun, name: &str, sealed: bool) -> api::BestRun {
    let difficulty = run.difficulty.unwrap_or(0).unsigned_abs();
    let seconds = run.elapsed_ms as f64 / 1000.0;
    api::BestRun {
        place: run.place as u32,
        player_id: run.player_id.to_string(),
        name: name.to_owned(),
        match_id: if sealed { String::new() } else { run.id.to_string() },
        elapsed_ms: run.elapsed_ms.unsigned_abs(),
        difficulty,
        difficulty_per_second: if seconds > 0.0 { f64::from(difficulty) / seconds } else { 0.0 },
        end_time: Some(SystemTime::from(run.ended_at).into()),
    }
}

pub(crate) fn run_kind_from(kind: i32) -> Result<RunKind, RunError> {
    match api::RunKind::try_from(kind) {
        Ok(api::RunKind::Unspecified | api::RunKind::Casual) => Ok(RunKind::Casual),
        Ok(api::RunKind::Ranked) => Ok(RunKind::Ranked),
        Ok(api::RunKind::Daily) => Ok(RunKind::Daily),
        Err(_) => Err(RunError::unreadable("kind", &kind.to_string(), "a kind of run")),
    }
}

/// Empty text is no seed.
pub(crate) fn seed_from(text: &str) -> Result<Option<u64>, RunError> {
    let unreadable =
        |_| RunError::unreadable("seed", text, "a seed, which is a whole number below 2^64");
    (!text.is_empty()).then(|| text.trim().parse().map_err(unreadable)).transpose()
}
