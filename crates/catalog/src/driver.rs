//! Bots that play a match on the game's own types.

use parlour_engine::{Game, Outcome, Pcg32, Seat, Turn, cut_off_outcome, derive_seed, sides};

use crate::{BotSpec, DecideError, bots::CheckedBot, step::Step};

/// A match so far. A copy of it can be played on in another way.
pub(crate) struct Position<G: Game> {
    pub state: G::State,
    /// The number of moves made.
    pub made: u32,
    step: Step<G>,
}

impl<G: Game> Position<G> {
    pub fn new(state: G::State) -> Self {
        Self { state, made: 0, step: Step::default() }
    }

    /// Has `apply` make a move.
    #[inline]
    pub fn advance(
        &mut self,
        game: &G,
        (seat, choice): (Seat, G::Move),
        apply: impl FnOnce(&mut G::State),
    ) {
        self.step.note(game, &self.state, seat, choice);
        apply(&mut self.state);
        self.made += 1;
    }

    /// Whether a simultaneous step is under way.
    pub fn is_in_step(&self) -> bool {
        self.step.is_open()
    }

    /// How it has ended, by the rules or at the move limit.
    pub fn outcome(&self, game: &G) -> Outcome {
        let cut_off = || cut_off_outcome(game.seats(), sides(game, &self.state).len());
        game.outcome(&self.state).unwrap_or_else(cut_off)
    }
}

impl<G: Game> Clone for Position<G> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), made: self.made, step: self.step.clone() }
    }
}

/// A bot for each seat. Each decision's chance follows from the seed and the move's number alone.
pub(crate) struct Driver<'a, G: Game> {
    game: &'a G,
    bots: Vec<CheckedBot<'a, G>>,
    seed: u64,
    legal: Vec<G::Move>,
    allowed: Vec<G::Move>,
}

impl<'a, G: Game> Driver<'a, G> {
    pub fn new(game: &'a G, specs: &'a [BotSpec], seed: u64) -> Result<Self, DecideError> {
        let bots = specs.iter().map(BotSpec::build::<G>).collect::<Result<_, _>>()?;
        Ok(Self { game, bots, seed, legal: Vec::new(), allowed: Vec::new() })
    }

    /// The next move and its seat, or `None` at the end of the match.
    ///
    /// `narrow` is shown the legal moves. If it lists some of them, the bot must choose among those.
    #[inline]
    pub fn decide(
        &mut self,
        at: &Position<G>,
        narrow: impl FnOnce(&G::State, &Turn<'_, G>, &mut Vec<G::Move>),
    ) -> Result<Option<(Seat, G::Move)>, DecideError> {
        let game = self.game;
        let Some(seat) = game.to_move(&at.state).filter(|_| at.made < game.info().move_limit)
        else {
            return Ok(None);
        };
        let (state, seed) =
            (at.step.own_line(game, &at.state, seat), derive_seed(self.seed, at.made.into()));
        let mut turn = Turn::of_seat(game, &state, seat, seed, &mut self.legal);
        self.allowed.clear();
        narrow(&state, &turn, &mut self.allowed);
        if self.allowed.is_empty() {
            return Ok(Some((seat, self.bots[seat].decide(&turn)?.best)));
        }
        turn.moves = &self.allowed;
        match self.bots[seat].decide(&turn) {
            // A game's own bot may go by the rules, and not by the list.
            Err(DecideError::IllegalChoice(_)) => {
                Ok(Some((seat, Pcg32::seeded(seed).pick(turn.moves))))
            }
            decision => Ok(Some((seat, decision?.best))),
        }
    }
}
