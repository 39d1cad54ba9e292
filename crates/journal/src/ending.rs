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
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "postgres", derive(sqlx::Type))]
#[cfg_attr(feature = "postgres", sqlx(type_name = "text", rename_all = "snake_case"))]
pub enum EndReason {
    /// The game's own rules ended it.
    PlayedOut,
    /// The only seat, or one of two, gave up. With more seats a match is played out instead.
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
        let (reason, outcome) = match position.outcome() {
            Some(outcome) if position.hit_move_limit() => (EndReason::MoveLimit, outcome),
            Some(outcome) => (EndReason::PlayedOut, outcome),
            // People who share a screen have left together, so there is nobody to win.
            None if seats == 2 && resigned.len() == 2 => return Some(Self::abandoned(resigned)),
            None if resigning_ends_it(position, &resigned) => {
                let others = (0..seats).filter(|seat| !resigned.contains(seat));
                (EndReason::Resigned, Outcome::shared(others))
            }
            None => return None,
        };
        Some(Self { reason, scores: outcome.scores(seats), resigned })
    }

    /// The ending of a match that is left unfinished.
    pub fn abandoned(resigned: Vec<Seat>) -> Self {
        Self { reason: EndReason::Abandoned, scores: Vec::new(), resigned }
    }

    /// Whether a match can have ended like this at `last`.
    pub fn is_possible(&self, last: &Match) -> bool {
        let resigned = self.resigned.clone();
        let real_seats = (0..last.rules().seats()).filter(|seat| resigned.contains(seat)).count();
        let expected = match (last.outcome(), self.reason) {
            _ if real_seats != resigned.len() => None,
            (Some(_), _) if resigning_ends_it(last, &resigned) => None,
            (None, EndReason::Abandoned) => Some(Self::abandoned(resigned)),
            _ => Self::due(last, resigned),
        };
        expected.as_ref() == Some(self)
    }
}

fn resigning_ends_it(position: &Match, resigned: &[Seat]) -> bool {
    position.rules().seats() <= 2 && !resigned.is_empty()
}
