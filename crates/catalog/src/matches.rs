//! A match of any game.

use std::fmt;

use parlour_engine::{Decision, GameInfo, Invalid, Outcome, Seat, Stopwatch, checkpoint};

use crate::{
    BotSpec, DecideError, MoveError, Played, Rules, erased::AnyState, playout::cut_off_outcome,
};

/// A match at one position, secrets and all. Its `Debug` form shows none of them.
pub struct Match {
    rules: Rules,
    position: u32,
    state: Box<dyn AnyState>,
}

impl Rules {
    /// A match before its first move.
    pub fn start(&self, seed: u64) -> Match {
        Match::new(self.clone(), 0, self.game().setup(seed))
    }

    /// The match that [`Match::snapshot_json`] wrote down after `position` moves.
    pub fn restore(&self, snapshot_json: &str, position: u32) -> Result<Match, Invalid> {
        let GameInfo { name, move_limit, .. } = *self.info();
        if position > move_limit {
            return Err(Invalid(format!("{name} ends by move {move_limit}, before {position}")));
        }
        Ok(Match::new(self.clone(), position, self.game().restore(snapshot_json)?))
    }
}

impl Match {
    fn new(rules: Rules, position: u32, state: Box<dyn AnyState>) -> Self {
        Self { rules, position, state }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of moves made.
    pub fn position(&self) -> u32 {
        self.position
    }

    /// Whose move it is, or `None` when the match is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.state.to_move().filter(|_| self.moves_left() > 0)
    }

    /// The moves of the seat to move. The list may give away that seat's secrets.
    pub fn legal_moves(&self) -> Vec<String> {
        if self.to_move().is_some() { self.state.legal_moves() } else { Vec::new() }
    }

    /// Makes a move for the seat to move. A refusal leaves the match as it was.
    pub fn play(&mut self, text: &str) -> Result<Played, MoveError> {
        self.replay(text, None)
    }

    /// Makes a stored move again, with chance coming out as [`Played::chance`] recorded it.
    pub fn replay(&mut self, text: &str, chance: Option<&str>) -> Result<Played, MoveError> {
        checkpoint();
        let seat = self.to_move().ok_or(MoveError::Over)?;
        let played = self.state.play(seat, text, chance)?;
        self.position += 1;
        Ok(played)
    }

    /// Who won, or `None` while the match goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let cut_off = self.hit_move_limit().then(|| cut_off_outcome(self.rules.seats()));
        cut_off.or_else(|| self.state.outcome())
    }

    /// Whether the match is over only because it reached the game's move limit.
    pub fn hit_move_limit(&self) -> bool {
        self.moves_left() == 0 && self.state.to_move().is_some()
    }

    /// What a seat sees. `None`, or a seat that the match doesn't have, is a spectator.
    pub fn view_json(&self, viewer: Option<Seat>) -> String {
        self.state.view_json(self.seated(viewer))
    }

    /// Answers a named question about what `viewer` sees, as JSON.
    pub fn query(&self, viewer: Option<Seat>, name: &str) -> Result<String, Invalid> {
        self.state.query(self.seated(viewer), name)
    }

    /// The stable hash of the whole state. It is secret until the match ends.
    pub fn hash(&self) -> u64 {
        self.state.hash()
    }

    /// The whole state, for [`Rules::restore`]. It is secret until the match ends.
    pub fn snapshot_json(&self) -> String {
        self.state.snapshot_json()
    }

    /// Each seat's points, in a game that counts them.
    pub fn points(&self) -> Option<Vec<i32>> {
        self.state.points()
    }

    /// How much work the puzzle was, in a game that says so once it is played out.
    pub fn difficulty(&self) -> Option<u32> {
        self.state.difficulty()
    }

    /// Asks a bot what the seat to move should do. Give it `derive_seed(match_seed, position)`,
    /// and a stopwatch if it has a time budget.
    pub fn decide(
        &self,
        bot: &BotSpec,
        seed: u64,
        stopwatch: Option<&dyn Stopwatch>,
    ) -> Result<Decision<String>, DecideError> {
        self.to_move().ok_or(DecideError::Over)?;
        self.rules.check_bot(bot)?;
        self.state.decide(bot, seed, stopwatch)
    }

    /// The number of legal sequences of exactly `depth` moves from here.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth > self.moves_left() { 0 } else { self.state.perft(depth) }
    }

    fn moves_left(&self) -> u32 {
        self.rules.info().move_limit - self.position
    }

    fn seated(&self, viewer: Option<Seat>) -> Option<Seat> {
        viewer.filter(|&seat| seat < self.rules.seats())
    }
}

impl Clone for Match {
    fn clone(&self) -> Self {
        Self::new(self.rules.clone(), self.position, self.state.boxed_clone())
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match")
            .field("rules", &self.rules)
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}
