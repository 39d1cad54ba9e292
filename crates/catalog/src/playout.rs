//! A whole match, on the game's own types.

use parlour_engine::{Game, Outcome, Seat, Turn, checkpoint, derive_seed};

use crate::{BotSpec, DecideError, MoveError, moves::legal_move};

/// A match that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    /// Who won.
    pub outcome: Outcome,
    /// Whether the match ended only because it reached the game's move limit.
    pub hit_move_limit: bool,
    /// Each seat's final points, in a game that counts them.
    pub points: Option<Vec<i32>>,
    /// Who took what, in order, as indices in [`crate::Rules::items`].
    pub items: Vec<(Seat, usize)>,
    /// The moves, in their canonical spelling.
    pub moves: Vec<String>,
}

impl Playout {
    /// The number of moves made.
    pub fn length(&self) -> u32 {
        self.moves.len() as u32
    }
}

pub(crate) fn play_out<G: Game>(
    game: &G,
    specs: &[BotSpec],
    seed: u64,
    bot_seed: u64,
) -> Result<Playout, DecideError> {
    let mut bots = specs.iter().map(BotSpec::build::<G>).collect::<Result<Vec<_>, _>>()?;
    let (mut trace, mut legal) = (Trace::new(game, seed), Vec::new());
    for position in 0..G::INFO.move_limit {
        let turn_seed = derive_seed(bot_seed, position.into());
        let Some(turn) = Turn::new(game, &trace.state, turn_seed, &mut legal) else { break };
        let choice = bots[turn.seat].decide(&turn)?.best;
        trace.apply(choice);
    }
    Ok(trace.finish())
}

pub(crate) fn replay<G: Game>(
    game: &G,
    seed: u64,
    moves: &[(&str, Option<&str>)],
) -> Result<Playout, MoveError> {
    let mut trace = Trace::new(game, seed);
    for &(text, chance) in moves {
        if trace.is_at_limit() || game.to_move(&trace.state).is_none() {
            return Err(MoveError::Over);
        }
        let choice = legal_move(game, &trace.state, text)?;
        if let Some(record) = chance {
            (G::PUZZLE.fix_chance)(game, &mut trace.state, record)
                .map_err(MoveError::Unreadable)?;
        }
        trace.apply(choice);
    }
    Ok(trace.finish())
}

/// A match so far, with its moves and the items taken.
struct Trace<'a, G: Game> {
    game: &'a G,
    state: G::State,
    moves: Vec<String>,
    items: Vec<(Seat, usize)>,
}

impl<'a, G: Game> Trace<'a, G> {
    fn new(game: &'a G, seed: u64) -> Self {
        checkpoint();
        Self { game, state: game.setup(seed), moves: Vec::new(), items: Vec::new() }
    }

    fn apply(&mut self, choice: G::Move) {
        let before = self.state.clone();
        self.game.apply(&mut self.state, choice);
        self.game.items_taken(&before, choice, &self.state, &mut self.items);
        self.moves.push(self.game.format_move(choice));
    }

    fn is_at_limit(&self) -> bool {
        self.moves.len() >= G::INFO.move_limit as usize
    }

    fn finish(self) -> Playout {
        let outcome = self.game.outcome(&self.state);
        let hit_move_limit = outcome.is_none() && self.is_at_limit();
        let is_over = outcome.is_some() || hit_move_limit;
        Playout {
            outcome: outcome.unwrap_or(cut_off_outcome(self.game.seats())),
            hit_move_limit,
            points: points(self.game, &self.state).filter(|_| is_over),
            items: self.items,
            moves: self.moves,
        }
    }
}

/// How a match ends at the move limit: in a draw, or with nobody to draw with, in a loss.
pub(crate) fn cut_off_outcome(seats: usize) -> Outcome {
    if seats == 1 { Outcome::LOSS } else { Outcome::draw(seats) }
}

pub(crate) fn points<G: Game>(game: &G, state: &G::State) -> Option<Vec<i32>> {
    (0..game.seats()).map(|seat| game.points(state, seat)).collect()
}
