//! How each of the player's ended matches counts.

use std::cmp::Reverse;

use parlour_api::Refused;
use parlour_api::paging::Page;
use parlour_api::rooms::{
    GetStatisticsResponse, ListPastMatchesRequest, ListPastMatchesResponse, PastMatch,
};
use parlour_journal::{EndReason, Header, Summary, Verdict};
use parlour_wire as wire;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::journal;
use crate::environment::{Environment, datetime};

const RESULTS: &str = "result/";

#[derive(Serialize, Deserialize)]
struct Counted {
    header: Header,
    ended_ms: u64,
    reason: EndReason,
    verdict: Verdict,
    #[serde(default)]
    called_off: bool,
}

/// Counts an ended match. Safe to repeat.
pub(super) fn count(env: &mut Environment, id: Uuid) {
    if let Some(outline) = journal::record(env, id).ok().and_then(|record| record.outline())
        && let Some(own) = Summary::of(&outline).participants.pop()
    {
        let ended_ms = (outline.ended_at.unix_timestamp_nanos() / 1_000_000) as u64;
        let (header, reason) = (outline.header.header, outline.ending.reason);
        let counted = Counted {
            header,
            ended_ms,
            reason,
            verdict: own.verdict,
            called_off: outline.ending.called_off,
        };
        env.rows.put(format!("{RESULTS}{id}"), &counted);
    }
}

pub(super) fn statistics(env: &Environment) -> GetStatisticsResponse {
    let all = env.rows.list::<Counted>(RESULTS).into_iter();
    let mut games = wire::game_records(all.map(|one| (one.header.game, false, one.verdict, 1)));
    games.iter_mut().for_each(|record| record.game_name = game_name(env, &record.game));
    GetStatisticsResponse { games }
}

pub(super) fn past_matches(
    env: &Environment,
    request: ListPastMatchesRequest,
) -> Result<ListPastMatchesResponse, Refused> {
    let mut all = env.rows.list::<Counted>(RESULTS);
    all.retain(|one| request.game.is_empty() || one.header.game == request.game);
    all.sort_by_key(|one| Reverse(one.ended_ms));
    let next_page_token = Page::read(request.page_size, &request.page_token)?.take(&mut all);
    let message = |Counted { header, ended_ms, reason, verdict, called_off }| PastMatch {
        outdated: env.catalog.is_outdated(&header.game, header.rules_version),
        match_id: header.id.to_string(),
        from_position: header.origin.is_some(),
        game_name: game_name(env, &header.game),
        game: header.game,
        variant: header.variant,
        end_time: Some(wire::timestamp(datetime(ended_ms))),
        verdict: wire::verdict(verdict).into(),
        reason: wire::end_reason(reason).into(),
        seats: header.seats.into_iter().map(wire::seat).collect(),
        rating_change: None,
        called_off,
    };
    Ok(ListPastMatchesResponse { matches: all.into_iter().map(message).collect(), next_page_token })
}

fn game_name(env: &Environment, id: &str) -> String {
    env.catalog.game(id).map(|game| game.info().name.to_owned()).unwrap_or_default()
}
