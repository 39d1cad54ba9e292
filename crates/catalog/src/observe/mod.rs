//! A match under the lab's eye: what was on offer, how it went, and how it would have gone otherwise.

mod course;
mod explore;
mod offers;
mod subjects;

use parlour_engine::{Game, Outcome, Seat};

pub(crate) use self::explore::explore;
use self::{course::Recorder, offers::Menu};
pub use self::{
    course::{Course, Tracked},
    explore::SharedChance,
    offers::Offers,
    subjects::{Sort, Subject, Subjects},
};
use crate::{
    BotSpec, DecideError, Playout,
    driver::{Driver, Position},
    models::CAN_LEARN,
    playout::{Deal, Trace},
};

/// A restriction that each seat in turn is put under, while the others play as before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// An index in [`Subjects::all`].
    pub subject: usize,
    /// What is done about it.
    pub restriction: Restriction,
}

/// What a seat must do about a subject, wherever it has the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    /// Leave it.
    Forbid,
    /// Take it.
    Prefer,
}

/// What to find out about a match.
#[derive(Clone, Copy, Debug)]
pub struct Questions<'a> {
    /// Each is replayed from the first move that it would have changed, with the same chance.
    pub trials: &'a [Trial],
    /// Whether to follow the match move by move.
    pub wants_course: bool,
}

/// A match, and the answers to some [`Questions`].
#[derive(Clone, Debug)]
pub struct Observation {
    /// The match as it went.
    pub playout: Playout,
    /// For each of [`Subjects::all`].
    pub offers: Vec<Offers>,
    /// For each trial. There are none if the match was cut off.
    pub effects: Vec<Effect>,
    /// The match move by move, if that was wanted.
    pub course: Option<Course>,
}

/// What came of a [`Trial`] in one match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    /// The sum over the seats of what each scored under the restriction, less what it scored
    /// without, in parts of [`Outcome::WHOLE`].
    pub change: i64,
    /// The moves that were played to find that out.
    pub moves: u64,
}

/// Where a trial parts from the match.
struct Fork<G: Game> {
    trial: usize,
    seat: Seat,
    at: Position<G>,
}

pub(crate) fn observe<G: Game>(
    game: &G,
    subjects: &Subjects,
    bots: &[BotSpec],
    (deal, bot_seed): (Deal, u64),
    Questions { trials, wants_course }: Questions<'_>,
) -> Result<Observation, DecideError> {
    let (mut driver, mut trace) = (Driver::new(game, bots, bot_seed)?, Trace::new(game, deal));
    let mut recorder = (CAN_LEARN && wants_course).then(|| Recorder::new(game, subjects, bots));
    let (mut menu, mut forks) = (Menu::new(subjects, trials), Vec::new());
    while let Some((seat, choice)) =
        driver.decide(&trace.at, |state, turn, _| menu.read(state, turn))?
    {
        if let Some(recorder) = &mut recorder {
            recorder.note(&trace.at.state, menu.is_forced());
        }
        menu.choose(seat, choice, |trial| forks.push(Fork { trial, seat, at: trace.at.clone() }));
        trace.apply((seat, choice));
    }
    let course = recorder.map(|recorder| recorder.finish(&trace.at.state));
    let playout = trace.finish();
    let mut effects = Vec::new();
    if !playout.hit_move_limit {
        effects.resize(trials.len(), Effect::default());
        for Fork { trial, seat, at } in forks {
            let (outcome, moves) = play_on(game, subjects, &mut driver, at, seat, trials[trial])?;
            effects[trial].change +=
                i64::from(outcome.share(seat)) - i64::from(playout.outcome.share(seat));
            effects[trial].moves += u64::from(moves);
        }
    }
    Ok(Observation { playout, offers: menu.finish(), effects, course })
}

/// Plays to the end with `seat` under a restriction, and says how many moves that took.
fn play_on<G: Game>(
    game: &G,
    subjects: &Subjects,
    driver: &mut Driver<'_, G>,
    mut at: Position<G>,
    seat: Seat,
    Trial { subject, restriction }: Trial,
) -> Result<(Outcome, u32), DecideError> {
    parlour_engine::checkpoint();
    let (first, mut found) = (at.made, Vec::new());
    while let Some(made) = driver.decide(&at, |state, turn, allowed| {
        let mut is_allowed = |&choice: &G::Move| {
            subjects.of_move(game, state, (seat, choice), &mut found);
            found.contains(&subject) == (restriction == Restriction::Prefer)
        };
        if turn.seat == seat {
            allowed.extend(turn.moves.iter().copied().filter(&mut is_allowed));
        }
    })? {
        at.advance(game, made, |state| game.apply_for(state, made.0, made.1));
    }
    Ok((at.outcome(game), at.made - first))
}
