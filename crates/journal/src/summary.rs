//! How one ended match counts.

use parlour_engine::Seat;
use serde::{Deserialize, Serialize};
use time::Duration;
use uuid::Uuid;

use crate::{EndReason, Header, Mover, Occupant, Outline, Step};

/// A match with a longer wait than this was played over days, whatever its clock.
const LONGEST_LIVE_WAIT: Duration = Duration::DAY;

/// How a match counts for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "postgres", derive(sqlx::Type))]
#[cfg_attr(feature = "postgres", sqlx(type_name = "text", rename_all = "snake_case"))]
pub enum Verdict {
    /// The player won, alone or with partners.
    Win,
    /// The player lost or resigned.
    Loss,
    /// The player shared the win with a rival.
    Draw,
    /// It was abandoned, or a stand-in made most of the player's moves and did not lose.
    Abandoned,
    /// It was called off or began from another match's position, or the player held several seats.
    Uncounted,
}

/// One person in a match.
pub struct Participant {
    /// Their id.
    pub player: Uuid,
    /// How it counts for them.
    pub verdict: Verdict,
    /// Whether they gave up.
    pub resigned: bool,
    /// Their place from 1, or 0 if the match was abandoned.
    pub place: u32,
    /// What they have in common with their partners, and with no rival.
    pub team: u32,
}

/// What statistics keep of a match.
pub struct Summary {
    /// Each player once.
    pub participants: Vec<Participant>,
    /// Whether a bot held a seat.
    pub with_bots: bool,
    /// How long each person took over the first move of each of their turns, in live play.
    pub turn_seconds: Vec<f32>,
}

impl Summary {
    /// Judges an ended match.
    pub fn of(outline: &Outline) -> Self {
        let (seats, places) = (&outline.header.seats, outline.ending.places());
        let mut participants: Vec<Participant> = Vec::new();
        for (seat, occupant) in seats.iter().enumerate() {
            let &Occupant::Person(player) = occupant else { continue };
            match participants.iter_mut().find(|earlier| earlier.player == player) {
                Some(earlier) => earlier.verdict = Verdict::Uncounted,
                None => participants.push(Participant {
                    player,
                    verdict: verdict(outline, seat),
                    resigned: outline.ending.resigned.contains(&seat),
                    place: places.get(seat).copied().unwrap_or_default(),
                    team: outline.ending.teams.get(seat).copied().unwrap_or(seat as u32),
                }),
            }
        }
        Self {
            participants,
            with_bots: seats.iter().any(|seat| matches!(seat, Occupant::Bot(_))),
            turn_seconds: turn_seconds(outline),
        }
    }

    /// Whether it changes ratings. That takes a result of their own making for each player. For a
    /// match that does not say whether it is rated, it also takes the standard rules and members.
    pub fn is_rated(&self, header: &Header, among_members: bool) -> bool {
        let decided =
            |p: &Participant| matches!(p.verdict, Verdict::Win | Verdict::Loss | Verdict::Draw);
        let qualifies = among_members && !self.with_bots && header.variant.is_empty();
        header.rated.unwrap_or(qualifies)
            && self.participants.iter().any(|one| one.team != self.participants[0].team)
            && self.participants.iter().all(decided)
    }
}

/// Walking away never spares a player a loss, and never earns them a bot's win.
fn verdict(outline: &Outline, seat: Seat) -> Verdict {
    let score = outline.ending.scores.get(seat).copied().unwrap_or_default();
    if outline.ending.called_off || outline.header.origin.is_some() {
        Verdict::Uncounted
    } else if outline.ending.resigned.contains(&seat) {
        Verdict::Loss
    } else if outline.ending.reason == EndReason::Abandoned {
        Verdict::Abandoned
    } else if score == 0.0 {
        Verdict::Loss
    } else if mostly_stand_in(outline, seat) {
        Verdict::Abandoned
    } else if score == 1.0 {
        Verdict::Win
    } else {
        Verdict::Draw
    }
}

fn mostly_stand_in(outline: &Outline, seat: Seat) -> bool {
    let moves = || outline.steps.iter().filter(|made| made.seat == seat);
    2 * moves().filter(|made| made.by == Mover::StandIn).count() > moves().count()
}

/// A move after a private one or a takeback is left out, since its seat began to think earlier.
fn turn_seconds(outline: &Outline) -> Vec<f32> {
    if outline.header.over_days || outline.header.origin.is_some() {
        return Vec::new();
    }
    let (mut previous, mut seconds) = (None::<&Step>, Vec::new());
    for made in &outline.steps {
        let (number, since) =
            previous.map_or((0, outline.header.started_at), |it| (it.number, it.at));
        if made.at - since > LONGEST_LIVE_WAIT {
            return Vec::new();
        }
        let begins_turn = previous.is_none_or(|it| it.seat != made.seat && !it.is_private);
        if made.by == Mover::Player && begins_turn && made.number == number + 1 {
            seconds.push((made.at - since).as_seconds_f32());
        }
        previous = Some(made);
    }
    seconds
}
