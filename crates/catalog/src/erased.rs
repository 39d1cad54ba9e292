//! The one place where a game's types turn into text and JSON.

use std::sync::Arc;

use parlour_engine::{Decision, Game, Invalid, Item, MoveStats, Outcome, Seat, Stopwatch, Turn};
use serde::Serialize;

use crate::{
    BotSpec, DecideError, MoveError, Played, Playout,
    moves::{legal_move, parse_move},
    playout,
};

/// A [`Game`] of any type.
pub(crate) trait AnyGame: Send + Sync {
    fn setup(&self, seed: u64) -> Box<dyn AnyState>;
    fn restore(&self, snapshot_json: &str) -> Result<Box<dyn AnyState>, Invalid>;
    fn canonical_move(&self, text: &str) -> Result<String, Invalid>;
    fn rules_sheet_json(&self) -> String;
    fn items(&self) -> Vec<Item>;
    fn play_out(&self, bots: &[BotSpec], seed: u64, bot_seed: u64) -> Result<Playout, DecideError>;
    fn replay(&self, seed: u64, moves: &[(&str, Option<&str>)]) -> Result<Playout, MoveError>;
}

/// A [`Game::State`] of any type, with its rules. It knows nothing of the move limit.
pub(crate) trait AnyState: Send + Sync {
    fn boxed_clone(&self) -> Box<dyn AnyState>;
    fn to_move(&self) -> Option<Seat>;
    fn legal_moves(&self) -> Vec<String>;
    fn play(&mut self, seat: Seat, text: &str, chance: Option<&str>) -> Result<Played, MoveError>;
    fn outcome(&self) -> Option<Outcome>;
    fn view_json(&self, viewer: Option<Seat>) -> String;
    fn query(&self, viewer: Option<Seat>, name: &str) -> Result<String, Invalid>;
    fn hash(&self) -> u64;
    fn snapshot_json(&self) -> String;
    fn points(&self) -> Option<Vec<i32>>;
    fn difficulty(&self) -> Option<u32>;
    fn decide(
        &self,
        bot: &BotSpec,
        seed: u64,
        stopwatch: Option<&dyn Stopwatch>,
    ) -> Result<Decision<String>, DecideError>;
    fn perft(&self, depth: u32) -> u64;
}

pub(crate) fn erase<G: Game>(game: G) -> Box<dyn AnyGame> {
    Box::new(TypedGame(Arc::new(game)))
}

struct TypedGame<G>(Arc<G>);

impl<G: Game> TypedGame<G> {
    fn at(&self, state: G::State) -> Box<dyn AnyState> {
        Box::new(TypedState { game: Arc::clone(&self.0), state })
    }
}

impl<G: Game> AnyGame for TypedGame<G> {
    fn setup(&self, seed: u64) -> Box<dyn AnyState> {
        self.at(self.0.setup(seed))
    }

    fn restore(&self, snapshot_json: &str) -> Result<Box<dyn AnyState>, Invalid> {
        let snapshot = serde_json::from_str(snapshot_json)
            .map_err(|cause| Invalid(format!("not a snapshot of {}: {cause}", G::INFO.name)))?;
        Ok(self.at(self.0.restore(snapshot)?))
    }

    fn canonical_move(&self, text: &str) -> Result<String, Invalid> {
        Ok(self.0.format_move(parse_move(&*self.0, text)?))
    }

    fn rules_sheet_json(&self) -> String {
        json(&self.0.rules_sheet())
    }

    fn items(&self) -> Vec<Item> {
        self.0.items()
    }

    fn play_out(&self, bots: &[BotSpec], seed: u64, bot_seed: u64) -> Result<Playout, DecideError> {
        playout::play_out(&*self.0, bots, seed, bot_seed)
    }

    fn replay(&self, seed: u64, moves: &[(&str, Option<&str>)]) -> Result<Playout, MoveError> {
        playout::replay(&*self.0, seed, moves)
    }
}

struct TypedState<G: Game> {
    game: Arc<G>,
    state: G::State,
}

impl<G: Game> AnyState for TypedState<G> {
    fn boxed_clone(&self) -> Box<dyn AnyState> {
        Box::new(Self { game: Arc::clone(&self.game), state: self.state.clone() })
    }

    fn to_move(&self) -> Option<Seat> {
        self.game.to_move(&self.state)
    }

    fn legal_moves(&self) -> Vec<String> {
        let mut moves = Vec::new();
        self.game.legal_moves(&self.state, &mut moves);
        moves.into_iter().map(|choice| self.game.format_move(choice)).collect()
    }

    fn play(&mut self, seat: Seat, text: &str, chance: Option<&str>) -> Result<Played, MoveError> {
        let game = &*self.game;
        let choice = legal_move(game, &self.state, text)?;
        let text = game.format_move(choice);
        let mut next = self.state.clone();
        if let Some(record) = chance {
            (G::PUZZLE.fix_chance)(game, &mut next, record).map_err(MoveError::Unreadable)?;
        }
        let event_json = json(&game.play(&mut next, choice));
        let chance = (G::PUZZLE.chance_record)(game, &self.state, &next);
        self.state = next;
        Ok(Played { seat, text, event_json, chance })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.state)
    }

    fn view_json(&self, viewer: Option<Seat>) -> String {
        json(&self.game.view(&self.state, viewer))
    }

    fn query(&self, viewer: Option<Seat>, name: &str) -> Result<String, Invalid> {
        Ok(json(&(G::PUZZLE.query)(&self.game, &self.game.view(&self.state, viewer), name)?))
    }

    fn hash(&self) -> u64 {
        self.game.hash(&self.state)
    }

    fn snapshot_json(&self) -> String {
        json(&self.game.snapshot(&self.state))
    }

    fn points(&self) -> Option<Vec<i32>> {
        playout::points(&*self.game, &self.state)
    }

    fn difficulty(&self) -> Option<u32> {
        (G::PUZZLE.difficulty)(&self.game, &self.state)
    }

    fn decide(
        &self,
        bot: &BotSpec,
        seed: u64,
        stopwatch: Option<&dyn Stopwatch>,
    ) -> Result<Decision<String>, DecideError> {
        let game = &*self.game;
        let mut moves = Vec::new();
        let mut turn = Turn::new(game, &self.state, seed, &mut moves).ok_or(DecideError::Over)?;
        turn.stopwatch = stopwatch;
        let Decision { best, stats } = bot.build()?.decide(&turn)?;
        let spell = |MoveStats { choice, visits, mean_score, proven }| MoveStats {
            choice: game.format_move(choice),
            visits,
            mean_score,
            proven,
        };
        Ok(Decision { best: game.format_move(best), stats: stats.into_iter().map(spell).collect() })
    }

    fn perft(&self, depth: u32) -> u64 {
        perft(&*self.game, &self.state, &mut vec![Vec::new(); depth as usize])
    }
}

/// Counts the sequences of one move for each of `buffers`.
fn perft<G: Game>(game: &G, state: &G::State, buffers: &mut [Vec<G::Move>]) -> u64 {
    let Some((moves, deeper)) = buffers.split_first_mut() else { return 1 };
    moves.clear();
    game.legal_moves(state, moves);
    if deeper.is_empty() {
        return moves.len() as u64;
    }
    let count = |&choice: &G::Move| {
        let mut next = state.clone();
        game.apply(&mut next, choice);
        perft(game, &next, deeper)
    };
    moves.iter().map(count).sum()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game's views, events and snapshots are plain data")
}
