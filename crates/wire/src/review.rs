//! Reviews of matches.

use parlour_api::experiments::{self as api, Refusal};
use parlour_api::{Code, Refused};
use parlour_catalog::Catalog;
use parlour_journal::Record;
use parlour_lab::review::{LineMove, Mistake, MoveChance, PlayedLine, Review};

use crate::refuse;

/// What there is to review of a match, or why there is nothing.
pub fn line(record: &Record, catalog: &Catalog) -> Result<PlayedLine, Refused> {
    if record.ending.is_none() {
        let message = "a match is reviewed only once it has ended".to_owned();
        return Err(Refused { message, ..refuse(parlour_table::Refusal::NotFinished) });
    }
    let rules = record.header.rules(catalog).map_err(refuse)?;
    if !PlayedLine::suits(rules.listing()) {
        return Err(not_reviewable(format!("no bot can learn {}", rules.info().name)));
    }
    let moves = record.standing_moves().into_iter().map(|made| {
        let stored = made.record();
        let (text, chance) = (stored.text.to_owned(), stored.chance.map(str::to_owned));
        LineMove { position: made.number, seat: stored.seat, text, chance }
    });
    let line = PlayedLine::new(&record.header.start(&rules).map_err(refuse)?, moves.collect());
    if line.moves.is_empty() { Err(not_reviewable("this match has no moves")) } else { Ok(line) }
}

/// A whole review, in the message that tells its status.
pub fn with_result(message: api::Review, review: Review) -> api::Review {
    let chances = review.chances.into_iter();
    api::Review {
        chances: chances
            .map(|at| api::Chances { position: at.position, seats: at.seats })
            .collect(),
        mistakes: review.mistakes.into_iter().map(mistake).collect(),
        choices: review.choices,
        judged: review.judged,
        ..message
    }
}

/// Nobody has asked for the review.
pub fn not_found() -> Refused {
    let reason = Refusal::ReviewNotFound.as_str_name();
    Refused::new(Code::NotFound, reason, "this match has no review yet")
}

/// The caller has `limit` unfinished reviews.
pub fn own_queue_full(limit: u32) -> Refused {
    let message = format!("you have {limit} reviews queued or running, which is the limit");
    Refused { message, ..crate::lab::queue_full() }
}

fn not_reviewable(cause: impl ToString) -> Refused {
    Refused::new(Code::FailedPrecondition, Refusal::NotReviewable.as_str_name(), cause)
}

fn mistake(Mistake { position, seat, view_json, verdict }: Mistake) -> api::Mistake {
    let reviewed = |MoveChance { text, chance }| Some(api::ReviewedMove { r#move: text, chance });
    let (played, better) = (reviewed(verdict.played), reviewed(verdict.better));
    api::Mistake { position, seat: seat as u32, view_json, played, better }
}
