//! A whole match between bots, on the game's own types.

use parlour_engine::{Game, Outcome, Seat, Turn, derive_seed};

use crate::{BotSpec, DecideError, erased::points, matches::cut_off_outcome};

/// A match that bots played to its end.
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
) -> Result<Playout, DecideError> {
    let mut bots = specs.iter().map(BotSpec::build::<G>).collect::<Result<Vec<_>, _>>()?;
    let mut state = game.setup(seed);
    let (mut legal, mut moves, mut items) = (Vec::new(), Vec::new(), Vec::new());
    for position in 0..G::INFO.move_limit {
        let bot_seed = derive_seed(seed, position.into());
        let Some(turn) = Turn::new(game, &state, bot_seed, &mut legal) else { break };
        let choice = bots[turn.seat].decide(&turn)?.best;
        let before = state.clone();
        game.apply(&mut state, choice);
        game.items_taken(&before, choice, &state, &mut items);
        moves.push(game.format_move(choice));
    }
    let outcome = game.outcome(&state);
    Ok(Playout {
        outcome: outcome.unwrap_or(cut_off_outcome(game.seats())),
        hit_move_limit: outcome.is_none(),
        points: points(game, &state),
        items,
        moves,
    })
}
