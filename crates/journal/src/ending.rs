//! How a match may end, and what each seat then scores.

use std::cmp::Reverse;

use parlour_catalog::Match;
use parlour_engine::{Outcome, Seat, Seats};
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
    /// Each seat's place, if that is more than the scores tell. See [`Ending::places`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranks: Vec<u32>,
    /// Each seat's team, if any seat had a partner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<u32>,
    /// The words with which the game [failed](parlour_engine::fail), if that abandoned the match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "postgres", derive(sqlx::Type))]
#[cfg_attr(feature = "postgres", sqlx(type_name = "text", rename_all = "snake_case"))]
pub enum EndReason {
    /// The game's own rules ended it.
    PlayedOut,
    /// The only side gave up, or all but one of several.
    Resigned,
    /// It reached the game's move limit.
    MoveLimit,
    /// It was left unfinished.
    Abandoned,
}

impl Ending {
    /// The ending that the rules or a resignation bring about in `position`, if any.
    pub fn due(position: &Match, resigned: Vec<Seat>) -> Option<Self> {
        let (own, seats) = (position.outcome(), position.rules().seats());
        if own.is_none() && resigned.is_empty() {
            return None;
        }
        let (all, remaining) =
            (position.sides(), Seats::all(seats).filter(|it| !resigned.contains(&it)));
        let standing = sides_among(&all, remaining);
        let (reason, outcome) = match own {
            Some(own) => {
                let at_limit = position.hit_move_limit();
                let reason = if at_limit { EndReason::MoveLimit } else { EndReason::PlayedOut };
                (reason, placed(outcome_among(remaining, position, own), remaining, position, own))
            }
            // A team plays on while one of its members does.
            None if standing > 1 || standing == all.len() => return None,
            // Rivals who share a screen have left together, so there is nobody to win.
            None if standing == 0 && all.len() > 1 => {
                return Some(Self { teams: position.teams(), ..Self::abandoned(resigned) });
            }
            None => (EndReason::Resigned, Outcome::team_win(remaining)),
        };
        let scores = outcome.scores(seats);
        let is_ranked = outcome != Outcome::from_scores(&scores);
        let ranks = if is_ranked { outcome.places(seats) } else { Vec::new() };
        Some(Self { reason, scores, ranks, teams: position.teams(), ..Self::abandoned(resigned) })
    }

    /// The ending of a match that is left unfinished.
    pub fn abandoned(resigned: Vec<Seat>) -> Self {
        Self {
            reason: EndReason::Abandoned,
            scores: Vec::new(),
            resigned,
            timed_out: Vec::new(),
            called_off: false,
            ranks: Vec::new(),
            teams: Vec::new(),
            failure: None,
        }
    }

    /// Each seat's place from 1, or nothing if the match was abandoned.
    pub fn places(&self) -> Vec<u32> {
        if self.ranks.is_empty() {
            Outcome::from_scores(&self.scores).places(self.scores.len())
        } else {
            self.ranks.clone()
        }
    }

    /// Whether a match can have ended like this at `last`.
    pub fn is_possible(&self, last: &Match) -> bool {
        let Self { reason, scores, resigned, timed_out, called_off, ranks, teams, failure } = self;
        let seats = last.rules().seats();
        let is_consistent = (0..seats).filter(|seat| resigned.contains(seat)).count()
            == resigned.len()
            && timed_out.iter().all(|seat| resigned.contains(seat))
            && (!(*called_off || failure.is_some()) || *reason == EndReason::Abandoned);
        let due = Self::due(last, resigned.clone()).filter(|due| due.reason == *reason);
        is_consistent
            && match (last.outcome(), due) {
                (None, _) if *reason == EndReason::Abandoned => scores.is_empty(),
                (_, None) => false,
                (_, Some(due)) if (ranks, teams) != (&due.ranks, &due.teams) => false,
                (None, Some(due)) => *scores == due.scores,
                (Some(_), _) if seats <= 2 && teams.is_empty() && !resigned.is_empty() => false,
                // 0.1.0 stored the game's own scores, also for seats that had resigned.
                (Some(own), Some(due)) => *scores == due.scores || *scores == own.scores(seats),
            }
    }
}

/// How many of the `sides` have one of these `seats`.
fn sides_among(sides: &[Seats], seats: Seats) -> usize {
    sides.iter().filter(|side| side.into_iter().any(|seat| seats.contains(seat))).count()
}

/// The game's own outcome, unless a stand-in has won for a seat that gave up. Then the win is that
/// of the other winners, or else of those who are ahead by place and points.
fn outcome_among(remaining: Seats, last: &Match, own: Outcome) -> Outcome {
    if own.winners().into_iter().all(|seat| remaining.contains(seat)) {
        return own;
    }
    let (points, sides) = (last.points(), last.sides());
    let result = |seat: Seat| {
        let side = sides.iter().find(|side| side.contains(seat)).copied().unwrap_or_default();
        let points = points.as_ref().filter(|_| !own.includes(seat));
        (Reverse(own.place(seat)), points.map(|it| side.into_iter().map(|one| it[one]).max()))
    };
    let best = remaining.into_iter().map(result).max();
    let winners = remaining.filter(|seat| Some(result(seat)) == best);
    Outcome::of_sides(winners, sides_among(&sides, winners))
}

/// Where the game places its losers, those who played on keep their order, and the rest follow.
fn placed(outcome: Outcome, remaining: Seats, last: &Match, own: Outcome) -> Outcome {
    let (seats, sides) = (last.rules().seats(), last.sides());
    if remaining.is_empty() || own == Outcome::from_scores(&own.scores(seats)) {
        return outcome;
    }
    let side = |seat| {
        let side = sides.iter().find(|side| side.contains(seat)).copied().unwrap_or_default();
        side.filter(|partner| remaining.contains(partner) == remaining.contains(seat))
    };
    let rank = |seat| (outcome.includes(seat), remaining.contains(seat), Reverse(own.place(seat)));
    Outcome::teams_ranked_by(seats, side, rank)
}
