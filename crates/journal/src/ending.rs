//! How a match may end, and what each seat then scores.

use parlour_catalog::Match;
use parlour_engine::{Outcome, Seat};
use serde::{Deserialize, Serialize};

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// Why.
    pub reason: EndReason,
    /// Each seat's score, or nothing if the match was abandoned.
    pub scores: Vec<f64>,
    /// The seats that gave up.
    pub resigned: Vec<Seat>,
    /// Those of them that ran out of time or stayed away, in a rated match.
    #[serde(default)]
    pub timed_out: Vec<Seat>,
    /// Whether it was abandoned because a seat gave up before every seat had moved.
    #[serde(default)]
    pub called_off: bool,
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "postgres", derive(sqlx::Type))]
#[cfg_attr(feature = "postgres", sqlx(type_name = "text", rename_all = "snake_case"))]
pub enum EndReason {
    /// The game's own rules ended it.
    PlayedOut,
    /// The only seat gave up, or all but one of several.
    Resigned,
    /// It reached the game's move limit.
    MoveLimit,
    /// It was left unfinished.
    Abandoned,
}

impl Ending {
    /// The ending that the rules or a resignation bring about in `position`, if any.
    pub fn due(position: &Match, resigned: Vec<Seat>) -> Option<Self> {
        let seats = position.rules().seats();
        let remaining: Vec<Seat> = (0..seats).filter(|seat| !resigned.contains(seat)).collect();
        let (reason, scores) = match position.outcome() {
            Some(outcome) => {
                let at_limit = position.hit_move_limit();
                let reason = if at_limit { EndReason::MoveLimit } else { EndReason::PlayedOut };
                (reason, scores_among(&remaining, position, outcome))
            }
            None if resigned.is_empty() || remaining.len() > 1 => return None,
            // People who share a screen have left together, so there is nobody to win.
            None if remaining.is_empty() && seats > 1 => (EndReason::Abandoned, Vec::new()),
            None => (EndReason::Resigned, Outcome::shared(remaining).scores(seats)),
        };
        Some(Self { reason, scores, ..Self::abandoned(resigned) })
    }

    /// The ending of a match that is left unfinished.
    pub fn abandoned(resigned: Vec<Seat>) -> Self {
        let (reason, scores, timed_out) = (EndReason::Abandoned, Vec::new(), Vec::new());
        Self { reason, scores, resigned, timed_out, called_off: false }
    }

    /// Whether a match can have ended like this at `last`.
    pub fn is_possible(&self, last: &Match) -> bool {
        let Self { reason, scores, resigned, timed_out, called_off } = self;
        let seats = last.rules().seats();
        let is_consistent = (0..seats).filter(|seat| resigned.contains(seat)).count()
            == resigned.len()
            && timed_out.iter().all(|seat| resigned.contains(seat))
            && (!called_off || *reason == EndReason::Abandoned);
        let due = Self::due(last, resigned.clone()).filter(|due| due.reason == *reason);
        is_consistent
            && match (last.outcome(), due) {
                (None, _) if *reason == EndReason::Abandoned => scores.is_empty(),
                (_, None) => false,
                (None, Some(due)) => *scores == due.scores,
                (Some(_), _) if seats <= 2 && !resigned.is_empty() => false,
                // 0.1.0 stored the game's own scores, also for seats that had resigned.
                (Some(own), Some(due)) => *scores == due.scores || *scores == own.scores(seats),
            }
    }
}

/// The game's own scores, unless a stand-in has won for a seat that gave up. Then the win is that
/// of the other winners, or else of those who are ahead on points, or else of all who played on.
fn scores_among(remaining: &[Seat], last: &Match, outcome: Outcome) -> Vec<f64> {
    let seats = last.rules().seats();
    let own = outcome.scores(seats);
    if (0..seats).all(|seat| own[seat] == 0.0 || remaining.contains(&seat)) {
        return own;
    }
    let points = last.points();
    let result = |seat: Seat| match own[seat] > 0.0 {
        true => (true, None),
        false => (false, points.as_ref().map(|points| points[seat])),
    };
    let best = remaining.iter().map(|&seat| result(seat)).max();
    Outcome::shared(remaining.iter().copied().filter(|&seat| Some(result(seat)) == best))
        .scores(seats)
}
