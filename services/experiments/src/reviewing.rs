//! A worker's turn on a review.

use std::time::{Duration, Instant};

use anyhow::{Context as _, ensure};
use parlour_catalog::{Catalog, Training};
use parlour_engine::catch_panic;
use parlour_lab::review::{PlayedLine, Reviewer};
use parlour_models::{Requests, Unavailable};
use tokio_util::sync::CancellationToken;

use crate::queue::ReviewSoFar;

/// A reviewer where the stored review has stopped, or `None` while its model is being trained.
pub(crate) fn load(
    stored: ReviewSoFar,
    catalog: &Catalog,
    models: &Requests,
) -> anyhow::Result<Option<Reviewer>> {
    let line: PlayedLine = serde_json::from_str(&stored.line.context("the review has ended")?)?;
    let load = || {
        let known = catalog.game_at_version(&line.game, line.rules_version);
        let game = known.map_or_else(|| stored.files.game(catalog, &line.game), Ok)?;
        let version = game.info().rules_version;
        ensure!(version == line.rules_version, "the game's rules have changed since the match");
        let rules = game.rules(line.seats, &line.variant)?;
        let model = match Training::default().model(&rules, &mut |recipe| models.request(recipe)) {
            Err(Unavailable::NotYet) => return Ok(None),
            model => model?,
        };
        let so_far = stored.progress.as_deref().map(serde_json::from_str).transpose()?;
        let reviewer = Reviewer::new(&rules, line, Some(model), 1.0)?;
        Ok(Some(reviewer.resume(so_far.unwrap_or_default())?))
    };
    catch_panic(load).context("the game failed")?
}

/// Adds positions until `time` has passed.
pub(crate) fn advance(
    mut reviewer: Reviewer,
    time: Duration,
    stop: &CancellationToken,
) -> anyhow::Result<Reviewer> {
    let began = Instant::now();
    while !reviewer.is_done() && began.elapsed() < time && !stop.is_cancelled() {
        catch_panic(|| reviewer.step()).context("the game failed")??;
    }
    Ok(reviewer)
}
