//! The bot contract.

use crate::{Game, Pcg32, Seat, Stopwatch};

/// A player of `G`.
///
/// A decision depends on the [`Turn`] alone. `&mut self` is there to reuse buffers, not to remember.
///
/// ```
/// use parlour_engine::example::Sticks;
/// use parlour_engine::{Bot, BotError, Decision, Game, Turn};
///
/// /// Leaves a multiple of three when it can.
/// struct Perfect;
///
/// impl Bot<Sticks> for Perfect {
///     fn decide(&mut self, turn: &Turn<'_, Sticks>) -> Result<Decision<u8>, BotError> {
///         Ok(Decision::plain((turn.view().sticks % 3).max(1)))
///     }
/// }
///
/// let (game, mut moves) = (Sticks::default(), Vec::new());
/// let state = game.setup(1);
/// let turn = Turn::new(&game, &state, 5, &mut moves).expect("the match goes on");
/// assert_eq!(Perfect.decide(&turn)?.best, 1);
/// # Ok::<(), BotError>(())
/// ```
pub trait Bot<G: Game>: Send {
    /// Chooses one of the turn's legal moves.
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError>;
}

/// All that a bot may know when it is asked to move. The true state is out of its reach.
///
/// ```
/// use parlour_engine::{Game, Turn, example::Sticks};
///
/// let (game, mut moves) = (Sticks::default(), Vec::new());
/// let state = game.setup(1);
/// let turn = Turn::new(&game, &state, 5, &mut moves).expect("the match goes on");
/// assert_eq!((turn.seat, turn.moves), (0, &[1, 2][..]));
/// assert_eq!(turn.determinize(turn.seed)?.sticks, 7);
/// # Ok::<(), parlour_engine::BotError>(())
/// ```
pub struct Turn<'a, G: Game> {
    /// The rules.
    pub game: &'a G,
    /// The bot's seat.
    pub seat: Seat,
    /// The moves to choose from: all legal ones, unless the lab refuses some. There is at least one.
    pub moves: &'a [G::Move],
    /// The source of all of the bot's chance, its tie-breaks included.
    pub seed: u64,
    /// Present where the caller has a clock.
    pub stopwatch: Option<&'a dyn Stopwatch>,
    state: &'a G::State,
}

impl<'a, G: Game> Turn<'a, G> {
    /// The turn of the seat to move, or `None` when the match is over. `buffer` holds the moves.
    pub fn new(
        game: &'a G,
        state: &'a G::State,
        seed: u64,
        buffer: &'a mut Vec<G::Move>,
    ) -> Option<Self> {
        Some(Self::of_seat(game, state, game.to_move(state)?, seed, buffer))
    }

    /// The turn of any seat of [`Game::to_act`].
    pub fn of_seat(
        game: &'a G,
        state: &'a G::State,
        seat: Seat,
        seed: u64,
        buffer: &'a mut Vec<G::Move>,
    ) -> Self {
        buffer.clear();
        game.legal_moves_for(state, seat, buffer);
        Self { game, seat, moves: buffer, seed, stopwatch: None, state }
    }

    /// What the bot's seat sees.
    pub fn view(&self) -> G::View {
        self.game.view(self.state, Some(self.seat))
    }

    /// A state that fits what the bot's seat sees, with the rest dealt afresh from `seed`. The bot
    /// is to move in it. In a simultaneous step all others have moved at random, so that every seat
    /// sees what its move leads to.
    #[inline]
    pub fn determinize(&self, seed: u64) -> Result<G::State, BotError> {
        self.determinize_using(seed, &mut Vec::new())
    }

    /// As [`Turn::determinize`], with `buffer` as scratch space.
    #[inline]
    pub fn determinize_using(
        &self,
        seed: u64,
        buffer: &mut Vec<G::Move>,
    ) -> Result<G::State, BotError> {
        let (mut state, mut rng) = (self.determinize_step(seed)?, Pcg32::new(seed, 1));
        while let Some(other) = self.game.to_act(&state).without(self.seat).first() {
            buffer.clear();
            self.game.legal_moves_for(&state, other, buffer);
            self.game.apply_for(&mut state, other, rng.pick(buffer));
        }
        Ok(state)
    }

    /// As [`Turn::determinize`], but the other seats of a simultaneous step have yet to move.
    #[inline]
    pub fn determinize_step(&self, seed: u64) -> Result<G::State, BotError> {
        let state = self.game.determinize_for_search(self.state, Some(self.seat), seed);
        state.ok_or(BotError::NotSearchable)
    }
}

/// A bot's answer.
///
/// ```
/// use parlour_engine::{Decision, MoveStats};
///
/// let stats = vec![MoveStats { choice: 2, visits: 40, mean_score: 0.75, proven: None }];
/// assert_eq!(Decision { best: 2, stats }.best, Decision::plain(2).best);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Decision<M> {
    /// The move to make.
    pub best: M,
    /// What a search found out about each move. Empty for bots that keep no statistics.
    pub stats: Vec<MoveStats<M>>,
}

impl<M> Decision<M> {
    /// A decision without statistics.
    pub fn plain(best: M) -> Self {
        Self { best, stats: Vec::new() }
    }
}

/// What a search found out about one move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveStats<M> {
    /// The move.
    pub choice: M,
    /// How many iterations began with it.
    pub visits: u32,
    /// The mover's mean score after it, from 0 to 1.
    pub mean_score: f64,
    /// The mover's score under best play, where the search proved it.
    pub proven: Option<f64>,
}

/// Why a bot could not decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    /// The bot looks ahead, but the game can't deal its hidden parts afresh.
    #[error("this bot looks ahead, which this game does not allow")]
    NotSearchable,
    /// The bot has a time budget, but the caller has no clock.
    #[error("a time budget can't be used here; give a number of iterations")]
    NoStopwatch,
}

/// A bot that one game brings along, such as `counter:hard`.
///
/// ```
/// # use parlour_engine::{Bot, BotError, Decision, OwnBot, Turn, example::Sticks};
/// struct Always(usize);
///
/// impl Bot<Sticks> for Always {
///     fn decide(&mut self, turn: &Turn<'_, Sticks>) -> Result<Decision<u8>, BotError> {
///         Ok(Decision::plain(turn.moves[self.0 % turn.moves.len()]))
///     }
/// }
///
/// // Players choose it as `always` or `always:two`.
/// let bot = OwnBot::<Sticks> {
///     name: "always",
///     options: &["one", "two"],
///     default_option: 0,
///     build: |option| Box::new(Always(option)),
/// };
/// assert_eq!(bot.options[bot.default_option], "one");
/// ```
pub struct OwnBot<G> {
    /// The name before the colon.
    pub name: &'static str,
    /// What may follow the colon.
    pub options: &'static [&'static str],
    /// The index in `options` that the bare name stands for.
    pub default_option: usize,
    /// Makes the bot from an index in `options`.
    pub build: fn(usize) -> Box<dyn Bot<G>>,
}
