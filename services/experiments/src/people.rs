//! Tallying the matches that people have played, which the rooms service holds.

use std::time::{Duration, Instant};

use parlour_api::rooms::ListPlayedMatchesRequest;
use parlour_api::rooms::list_played_matches_response::PlayedMatch;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_catalog::Rules;
use parlour_engine::catch_panic;
use parlour_lab::{LeftOut, PeopleTally, StoredMatch, StoredMove};
use parlour_platform::Channel;
use tonic::Status;

use crate::progress::{Cursor, Progress};

/// The newest matches are the ones that count, up to this many.
const MAX_MATCHES: u64 = 20_000;

/// Tallies pages of matches from `at` on, until they end or `time` has passed.
pub(crate) async fn tally(
    rooms: Channel,
    rules: &Rules,
    mut at: Cursor,
    time: Duration,
) -> Result<Progress, Status> {
    let mut rooms = RoomInternalServiceClient::new(rooms);
    let (mut people, began) = (PeopleTally::default(), Instant::now());
    loop {
        let request = ListPlayedMatchesRequest {
            game: rules.info().id.to_owned(),
            seats: rules.seats() as u32,
            variant: rules.variant().to_owned(),
            page_token: at.page_token,
            rules_version: rules.info().rules_version,
        };
        let page = rooms.list_played_matches(request).await?.into_inner();
        let unlisted = page.left_out.unwrap_or_default();
        for (cause, matches) in [
            (LeftOut::OtherVersion, unlisted.other_version),
            (LeftOut::WithBots, unlisted.with_bots),
            (LeftOut::Abandoned, unlisted.abandoned),
            (LeftOut::PlayedOn, unlisted.played_on),
            (LeftOut::FromPosition, unlisted.from_position),
            (LeftOut::WithTakebacks, unlisted.with_takebacks),
            (LeftOut::Unreadable, unlisted.unreadable),
        ] {
            people.leave_out(cause, matches);
        }
        let dropped = unlisted.played_on + unlisted.with_takebacks + unlisted.unreadable;
        let read = at.read + page.matches.len() as u64 + dropped;
        at = Cursor { page_token: page.next_page_token, read, total: at.total + page.total };
        let rules = rules.clone();
        let tallied = parlour_cpu::run(move || tally_page(&rules, &page.matches)).await;
        people.merge(&tallied.map_err(|stopped| Status::unavailable(stopped.to_string()))?);
        let goes_on = !at.page_token.is_empty() && at.read < MAX_MATCHES;
        if !goes_on && !at.page_token.is_empty() {
            people.leave_out(LeftOut::TooOld, at.total.saturating_sub(at.read));
        }
        if !goes_on || began.elapsed() >= time {
            let cursor = goes_on.then_some(at);
            return Ok(Progress { people: Some(people), cursor, ..Progress::default() });
        }
    }
}

fn tally_page(rules: &Rules, matches: &[PlayedMatch]) -> PeopleTally {
    let mut people = PeopleTally::default();
    for played in matches {
        let moves = played.moves.iter().map(|made| StoredMove {
            seat: made.seat as usize,
            text: &made.r#move,
            chance: made.chance.as_deref(),
            stand_in: made.stand_in,
        });
        let moves: Vec<_> = moves.collect();
        let stored = StoredMatch { seed: played.seed, moves: &moves, scores: &played.scores };
        let add = || rules.with_roles(&played.roles).map(|rules| people.add(&rules, stored));
        match catch_panic(add) {
            Ok(Ok(Ok(()))) => {}
            cause => {
                tracing::warn!(?cause, "a stored match does not replay, and is left out");
                people.leave_out(LeftOut::Unreadable, 1);
            }
        }
    }
    people
}
