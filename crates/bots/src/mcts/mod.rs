//! Monte Carlo tree search with proofs.

mod tree;

use parlour_engine::{Bot, BotError, Decision, Evaluator, Game, Information, Pcg32, Turn};

use self::tree::{ROOT, Tree};
use crate::{Budget, budget::LIST_ROOM, playout::Playouts, reward, scorer::scorer};

/// UCT for any number of seats, in one redealt state.
///
/// Wins, losses and draws that the tree proves are backed up, and a proven root ends the search.
pub struct Mcts<G: Game> {
    budget: Budget,
    profile: usize,
    tree: Tree<G::Move>,
    moves: Vec<G::Move>,
}

impl<G: Game> Mcts<G> {
    /// A bot with the game's default profile.
    pub fn new(budget: Budget) -> Self {
        Self { budget, profile: 0, tree: Tree::new(), moves: Vec::with_capacity(LIST_ROOM) }
    }

    /// Judges by this index in [`Game::PROFILES`].
    pub fn with_profile(self, profile: usize) -> Self {
        Self { profile, ..self }
    }
}

impl<G: Game> Bot<G> for Mcts<G> {
    fn decide(&mut self, turn: &Turn<'_, G>) -> Result<Decision<G::Move>, BotError> {
        let mut meter = self.budget.start(turn.stopwatch)?;
        let mut rng = Pcg32::seeded(turn.seed);
        let root = turn.determinize(rng.next_u64())?;
        if let [only] = *turn.moves {
            return Ok(Decision::plain(only));
        }
        let scorer = scorer(turn.game, self.profile);
        let mut playouts = Playouts { scorer, rng, seat: turn.seat, moves: &mut self.moves };
        let tree = &mut self.tree;
        tree.reset(turn.moves[0], meter.node_limit(turn.moves.len()));
        while tree[ROOT].proven.is_none() && meter.spend() {
            iterate(tree, &mut playouts, root.clone(), turn.moves);
        }

        let mut stats: Vec<_> = turn.moves.iter().filter_map(|&m| tree.root_stats(m)).collect();
        if turn.game.info().information != Information::Perfect {
            // What holds in one redeal is no proof.
            stats.iter_mut().for_each(|stats| stats.proven = None);
        }
        Ok(Decision { best: tree.best_move().unwrap_or(turn.moves[0]), stats })
    }
}

/// Walks down to a node that is new or proven, and backs up what that node is worth.
#[inline]
fn iterate<G: Game>(
    tree: &mut Tree<G::Move>,
    playouts: &mut Playouts<'_, G, impl Evaluator<G>>,
    mut state: G::State,
    allowed: &[G::Move],
) {
    let mut at = ROOT;
    let rewards = loop {
        if tree[at].is_leaf() && tree[at].proven.is_none() && (at == ROOT || tree[at].visits > 0) {
            expand(tree, at, playouts, &state, allowed);
        }
        if let Some(outcome) = tree[at].proven {
            break reward::of_outcome(outcome);
        }
        if tree[at].is_leaf() {
            break playouts.run(&mut state, tree[at].mover());
        }
        at = tree.select(at);
        playouts.scorer.game.apply(&mut state, tree[at].choice);
    };
    tree.back_up(at, rewards, playouts.exploration());
}

/// Gives a node its children in random order, noting those that end the match. The root gets only
/// the `allowed` ones.
fn expand<G: Game>(
    tree: &mut Tree<G::Move>,
    at: usize,
    playouts: &mut Playouts<'_, G, impl Evaluator<G>>,
    state: &G::State,
    allowed: &[G::Move],
) {
    let Some(mover) = playouts.scorer.game.to_move(state) else { return };
    playouts.list_moves(state);
    if at == ROOT && playouts.moves.len() > allowed.len() {
        playouts.moves.retain(|choice| allowed.contains(choice));
    }
    playouts.rng.shuffle(playouts.moves);
    let scorer = &playouts.scorer;
    tree.expand(at, mover, playouts.moves, |choice| {
        scorer.game.outcome(&scorer.after(state, choice))
    });
}
