//! A match of any game.

use std::fmt;

use parlour_engine::{
    Decision, GameInfo, Invalid, MAX_SEATS, Outcome, Panic, Seat, Seats, Stopwatch, catch_panic,
    checkpoint, cut_off_outcome,
};

use crate::{BotSpec, DecideError, MoveError, MoveRecord, Played, Rules, erased::AnyState};

/// A match at one position, secrets and all. Its `Debug` form shows none of them.
pub struct Match {
    rules: Rules,
    position: u32,
    moves_made: u32,
    offered_at: [u32; MAX_SEATS],
    state: Box<dyn AnyState>,
}

impl Rules {
    /// A match before its first move.
    pub fn start(&self, seed: u64) -> Match {
        Match::new(self.clone(), 0, self.game().setup(&self.deal(seed)))
    }

    /// The match that [`Match::snapshot_json`] wrote down after so many `moves`.
    pub fn restore(&self, snapshot_json: &str, moves: u32) -> Result<Match, Invalid> {
        let GameInfo { name, move_limit, .. } = *self.info();
        if moves > move_limit {
            return Err(Invalid(format!("{name} ends by move {move_limit}, before {moves}")));
        }
        Ok(Match::new(self.clone(), moves, self.game().restore(snapshot_json)?))
    }
}

impl Match {
    fn new(rules: Rules, moves: u32, state: Box<dyn AnyState>) -> Self {
        Self { rules, position: moves, moves_made: moves, offered_at: [0; MAX_SEATS], state }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of moves and takebacks so far. It never falls.
    pub fn position(&self) -> u32 {
        self.position
    }

    /// The number of moves that stand, which is what the game's move limit counts.
    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    /// A [restored](Rules::restore) match, at a position that differs from its number of moves.
    #[must_use]
    pub fn at_position(self, position: u32) -> Self {
        Self { position, ..self }
    }

    /// Returns to the state of `earlier`. That is a new position, at which every seat starts afresh.
    pub fn take_back(&mut self, earlier: Self) {
        let position = self.position + 1;
        *self = Self { position, offered_at: [position; MAX_SEATS], ..earlier };
    }

    /// A guess at the match that `viewer` can't tell from it, if the game can make one.
    pub fn redealt(&self, viewer: Option<Seat>, seed: u64) -> Option<Self> {
        let state = self.state.redealt(self.seated(viewer), seed)?;
        Some(Self { rules: self.rules.clone(), state, ..*self })
    }

    /// A match to play on from, with what a spectator can't see dealt afresh, if the game can.
    pub fn dealt_afresh(&self, seed: u64) -> Option<Self> {
        Some(Self { rules: self.rules.clone(), state: self.state.dealt_afresh(seed)?, ..*self })
    }

    /// The seats that may move now. There are none when the match is over.
    pub fn to_act(&self) -> Seats {
        if self.moves_left() > 0 { self.state.to_act() } else { Seats::NONE }
    }

    /// The first of the seats that may move now.
    pub fn to_move(&self) -> Option<Seat> {
        self.to_act().first()
    }

    /// The position since which `seat` has had its present move to make, if it has one. It is
    /// earlier than the match's own only in a simultaneous step. Where the match was restored from
    /// a snapshot since, it is 0.
    pub fn offered_at(&self, seat: Seat) -> Option<u32> {
        self.to_act().contains(seat).then(|| self.offered_at[seat])
    }

    /// The moves of the seat to move. The list may give away that seat's secrets.
    pub fn legal_moves(&self) -> Vec<String> {
        self.to_move().map_or_else(Vec::new, |seat| self.state.legal_moves(seat))
    }

    /// The moves of any seat, which has none unless it is to act.
    pub fn legal_moves_for(&self, seat: Seat) -> Vec<String> {
        if self.to_act().contains(seat) { self.state.legal_moves(seat) } else { Vec::new() }
    }

    /// Makes a move for the seat to move. A refusal leaves the match as it was.
    pub fn play(&mut self, text: &str) -> Result<Played, MoveError> {
        self.play_for(self.to_move().ok_or(MoveError::Over)?, text)
    }

    /// Makes a move for any seat that is to act.
    pub fn play_for(&mut self, seat: Seat, text: &str) -> Result<Played, MoveError> {
        self.replay(MoveRecord { seat, text, chance: None })
    }

    /// Makes a stored move again, with chance coming out as [`Played::chance`] recorded it.
    pub fn replay(&mut self, stored: MoveRecord<'_>) -> Result<Played, MoveError> {
        checkpoint();
        let (MoveRecord { seat, text, chance }, acting) = (stored, self.to_act());
        if acting.is_empty() {
            return Err(MoveError::Over);
        }
        let played = match catch_panic(|| self.state.play(seat, text, chance)) {
            Ok(played) => played?,
            Err(Panic::Reported(message)) => return Err(MoveError::Failed(message)),
            Err(bug) => bug.resume(),
        };
        self.position += 1;
        self.moves_made += 1;
        for other in (0..MAX_SEATS).filter(|&other| !acting.without(seat).contains(other)) {
            self.offered_at[other] = self.position;
        }
        Ok(played)
    }

    /// Who won, or `None` while the match goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let cut_off = || cut_off_outcome(self.rules.seats(), self.sides().len());
        self.hit_move_limit().then(cut_off).or_else(|| self.state.outcome())
    }

    /// The teams, and the seats that play alone. They are as secret as the roles.
    pub fn sides(&self) -> Vec<Seats> {
        self.state.sides()
    }

    /// For each seat the index of its side, or nothing if nobody has a partner.
    pub fn teams(&self) -> Vec<u32> {
        let (sides, seats) = (self.sides(), self.rules.seats());
        let team = |seat| sides.iter().position(|side| side.contains(seat)).unwrap_or(seat) as u32;
        if sides.len() < seats { (0..seats).map(team).collect() } else { Vec::new() }
    }

    /// A seat's role, which [may be secret](parlour_engine::Roles::are_secret).
    pub fn role(&self, seat: Seat) -> Option<&'static str> {
        self.rules.roles().names.get(self.state.role(self.seated(Some(seat))?)?).copied()
    }

    /// Whether the match is over only because it reached the game's move limit.
    pub fn hit_move_limit(&self) -> bool {
        self.moves_left() == 0 && !self.state.to_act().is_empty()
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
        self.decide_for(self.to_move().ok_or(DecideError::Over)?, bot, seed, stopwatch)
    }

    /// As [`Match::decide`], for any seat that is to act.
    pub fn decide_for(
        &self,
        seat: Seat,
        bot: &BotSpec,
        seed: u64,
        stopwatch: Option<&dyn Stopwatch>,
    ) -> Result<Decision<String>, DecideError> {
        self.to_act().contains(seat).then_some(()).ok_or(DecideError::Over)?;
        self.rules.check_bot(bot)?;
        self.state.decide(seat, bot, seed, stopwatch)
    }

    /// The number of legal sequences of exactly `depth` moves from here.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth > self.moves_left() { 0 } else { self.state.perft(depth) }
    }

    pub(crate) fn state(&self) -> &dyn AnyState {
        &*self.state
    }

    fn moves_left(&self) -> u32 {
        self.rules.info().move_limit - self.moves_made
    }

    fn seated(&self, viewer: Option<Seat>) -> Option<Seat> {
        viewer.filter(|&seat| seat < self.rules.seats())
    }
}

impl Clone for Match {
    fn clone(&self) -> Self {
        Self { rules: self.rules.clone(), state: self.state.boxed_clone(), ..*self }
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
