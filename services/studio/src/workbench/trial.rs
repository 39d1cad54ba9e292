//! A match that is played for one answer, and that survives its script's mistakes.

use std::time::{Duration, Instant};

use parlour_api::studio::{Problem, Replay, TriedMove};
use parlour_catalog::{BotSpec, Catalog, Listing, Match, MoveError, Played, Rules};
use parlour_engine::text::quote;
use parlour_engine::{Seat, catch_panic, derive_seed};
use parlour_script::Script;

use super::problem;

pub(super) struct Trial {
    seed: u64,
    /// The last good one.
    pub position: Match,
    /// The moves that led there.
    pub played: Vec<Played>,
}

/// The game, in a catalog that nobody else sees.
pub(super) fn listing(script: &Script) -> Result<Listing, Problem> {
    Catalog::new().add(script.clone()).map_err(problem::of_text)
}

impl Trial {
    pub fn start(rules: &Rules, seed: u64) -> Result<Self, Problem> {
        let position = catch_panic(|| rules.start(seed))
            .map_err(|failure| problem::in_play(failure, replay(rules, seed, Vec::new())))?;
        Ok(Self { seed, position, played: Vec::new() })
    }

    pub fn moves(&self) -> Vec<TriedMove> {
        self.played.iter().map(|played| tried(played.seat, &played.text)).collect()
    }

    /// Makes a move, for `seat` or else the first that is to act.
    pub fn play(&mut self, seat: Option<Seat>, text: &str) -> Result<(), Problem> {
        let seat = seat.or(self.position.to_move()).unwrap_or_default();
        // A script that fails leaves its move half made.
        let mut next = self.position.clone();
        let played = next.play_for(seat, text).map_err(|error| match error {
            MoveError::Failed(message) => self.failure(message, Some(tried(seat, text))),
            _ => problem::of_text(format!(
                "move {}, {}, can't be made by these rules",
                self.played.len() + 1,
                quote(text)
            )),
        })?;
        self.played.push(played);
        self.position = next;
        Ok(())
    }

    /// The move of a bot for the first of `seats` that is to act, if any is.
    pub fn bot_move(
        &self,
        bot: &BotSpec,
        seats: &[Seat],
    ) -> Result<Option<(Seat, String)>, Problem> {
        let mut acting = self.position.to_act().into_iter();
        let Some(seat) = acting.find(|seat| seats.contains(seat)) else { return Ok(None) };
        let seed = derive_seed(self.seed, self.position.position().into());
        let decision = catch_panic(|| self.position.decide_for(seat, bot, seed, None));
        let decision = decision.map_err(|failure| self.failure(failure, None))?;
        Ok(Some((seat, decision.map_err(problem::of_text)?.best)))
    }

    /// A failure in this position, or at a `last` move from it.
    pub fn failure(&self, message: impl ToString, last: Option<TriedMove>) -> Problem {
        let moves = self.moves().into_iter().chain(last).collect();
        problem::in_play(message, replay(self.position.rules(), self.seed, moves))
    }
}

/// Counts moves from 0 to `most`, and stops early once `time` has passed. There is always one.
pub(super) fn within(most: u32, time: Duration) -> impl Iterator<Item = u32> {
    let start = Instant::now();
    (0..most).take_while(move |&nth| nth == 0 || start.elapsed() < time)
}

fn tried(seat: Seat, text: &str) -> TriedMove {
    TriedMove { r#move: text.to_owned(), seat: Some(seat as u32) }
}

fn replay(rules: &Rules, seed: u64, moves: Vec<TriedMove>) -> Replay {
    Replay { seats: rules.seats() as u32, variant: rules.variant().to_owned(), seed, moves }
}
