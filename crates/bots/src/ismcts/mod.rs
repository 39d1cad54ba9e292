//! Information-set Monte Carlo tree search.

mod tree;

use parlour_engine::{Bot, BotError, Decision, Evaluator, Game, Pcg32, Turn};

use self::tree::{ROOT, Tree};
use crate::{Budget, budget::LIST_ROOM, playout::Playouts, reward, scorer::scorer};

/// Grows one tree of moves over many redealt states, a fresh one for each iteration.
///
/// A move is explored by how often it was available. One that hasn't been tried yet starts from
/// what the evaluator thinks of it, so that a few hundred iterations go to the plausible moves.
pub struct Ismcts<G: Game> {
    budget: Budget,
    profile: usize,
    tree: Tree<G::Move>,
    moves: Vec<G::Move>,
}

impl<G: Game> Ismcts<G> {
    /// A bot with the game's default profile.
    pub fn new(budget: Budget) -> Self {
        Self { budget, profile: 0, tree: Tree::new(), moves: Vec::with_capacity(LIST_ROOM) }
    }

    /// Judges by this index in [`Game::PROFILES`].
    pub fn with_profile(self, profile: usize) -> Self {
        Self { profile, ..self }
    }
}

impl<G: Game> Bot<G> for Ismcts<G> {
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        let mut meter = self.budget.start(turn.stopwatch)?;
        if let [only] = *turn.moves {
            return Ok(Decision::plain(only));
        }
        let (scorer, rng) = (scorer(turn.game, self.profile), Pcg32::seeded(turn.seed));
        let mut playouts = Playouts { scorer, rng, seat: turn.seat, moves: &mut self.moves };
        let tree = &mut self.tree;
        tree.reset(turn.moves[0], meter.node_limit(turn.moves.len()));
        while meter.spend() {
            let state = turn.determinize(playouts.rng.next_u64())?;
            iterate(tree, &mut playouts, state);
        }
        let best = tree.best_move(&mut playouts.rng).unwrap_or(turn.moves[0]);
        Ok(Decision { best, stats: tree.root_stats() })
    }
}

/// Walks down by the moves that `state` allows until one is new, and backs up a playout from there.
fn iterate<G: Game>(
    tree: &mut Tree<G::Move>,
    playouts: &mut Playouts<'_, G, impl Evaluator<G>>,
    mut state: G::State,
) {
    let (game, exploration) = (playouts.scorer.game, playouts.exploration());
    let (mut at, mut last_mover) = (ROOT, playouts.seat);
    while let Some(mover) = game.to_move(&state) {
        playouts.list_moves(&state);
        let scorer = &playouts.scorer;
        tree.offer(at, mover, playouts.moves, |choice| {
            reward::of_lead(scorer.value(&scorer.after(&state, choice), mover), scorer.clear_lead())
        });
        let Some(child) = tree.select(exploration, &mut playouts.rng) else { break };
        game.apply(&mut state, tree[child].choice);
        (at, last_mover) = (child, mover);
        if tree[child].visits == 0 {
            break;
        }
    }
    tree.back_up(at, playouts.run(&mut state, last_mover));
}
