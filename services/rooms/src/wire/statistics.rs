use std::time::SystemTime;

use parlour_api::rooms as api;

use super::matches::{end_reason, seat};
use crate::statistics::{PastMatch, Rating, Verdict};
use crate::store::reason_from;

pub(crate) fn rating(rating: &Rating) -> api::Rating {
    api::Rating {
        rating: rating.rating,
        deviation: rating.deviation,
        matches: rating.matches.unsigned_abs(),
        provisional: rating.is_provisional(),
    }
}

pub(crate) fn past_match(past: PastMatch) -> api::PastMatch {
    let verdict = match past.verdict {
        Verdict::Win => api::Verdict::Win,
        Verdict::Loss => api::Verdict::Loss,
        Verdict::Draw => api::Verdict::Draw,
        Verdict::Abandoned => api::Verdict::Abandoned,
        Verdict::Uncounted => api::Verdict::Uncounted,
    };
    api::PastMatch {
        match_id: past.match_id.to_string(),
        game: past.game,
        variant: past.variant,
        end_time: Some(SystemTime::from(past.ended_at).into()),
        verdict: verdict.into(),
        reason: end_reason(reason_from(past.reason)).into(),
        seats: past.seats.0.into_iter().map(seat).collect(),
        rating_change: past.rating_change,
    }
}
