//! Best-first search among positions, for games in which no seat has secrets.

use parlour_engine::{
    BotError, Decision, Game, Information, MAX_SEATS, MoveStats, Pcg32, Seat, Seats, Turn,
};

use super::{
    judge::Judge,
    tree::{self, LeadsTo, Tree},
};
use crate::{budget::Meter, scorer::pick_best};

const ROOT: usize = 0;
/// An iteration adds decisions until its own seat's next one, but no more than this.
const MOST_NEW_NODES: u32 = 8;
/// Makes a quick win worth more than a slow one.
const PATIENCE: f32 = 0.999;

pub struct Search<M> {
    tree: Tree<M>,
    /// This iteration's nodes, each with the edge that it took.
    path: Vec<(usize, usize)>,
    moves: Vec<M>,
}

impl<M> Default for Search<M> {
    fn default() -> Self {
        Self { tree: Tree::default(), path: Vec::new(), moves: Vec::new() }
    }
}

impl<M: Copy + Eq> Search<M> {
    pub fn decide<G: Game<Move = M>>(
        &mut self,
        turn: &Turn<'_, G>,
        judge: &mut Judge<G>,
        mut meter: Meter,
    ) -> Result<Decision<M>, BotError> {
        let rng = &mut Pcg32::seeded(turn.seed);
        self.tree.clear();
        self.tree.add(0, turn.seat, turn.moves, judge.look_ahead(turn, rng)?, is_open(turn.game));
        while !tree::is_proven(self.tree.nodes[ROOT].best) && meter.spend() {
            let mut state = turn.determinize_step(rng.next_u64())?;
            self.descend(turn.game, &mut state, judge, rng)?;
            self.back_up(turn.game, &state, judge);
        }
        let edges = &self.tree.edges[..turn.moves.len()];
        let is_settled = tree::is_proven(self.tree.nodes[ROOT].best);
        let rank = |nth: usize| match &edges[nth] {
            edge if is_settled || tree::is_proven(edge.best) => (0, edge.best),
            edge => (edge.visits + 1, edge.value()),
        };
        let best = pick_best(0..edges.len(), rank, rng).unwrap_or_default();
        let stats = edges.iter().map(|edge| MoveStats {
            choice: edge.choice,
            visits: edge.visits,
            mean_score: edge.mean.into(),
            proven: tree::is_proven(edge.best).then(|| (edge.best > 0.5).into()),
        });
        Ok(Decision { best: turn.moves[best], stats: stats.collect() })
    }

    /// What the last decision found one of its moves to be worth, from 0 to 1.
    pub fn value_of(&self, choice: M) -> Option<f32> {
        let edges = &self.tree.edges[self.tree.nodes.get(ROOT)?.edges.clone()];
        let edge = edges.iter().find(|edge| edge.choice == choice)?;
        Some(if tree::is_proven(edge.best) { edge.best } else { edge.value() }.clamp(0.0, 1.0))
    }

    /// Plays down the tree, and on by the model's best moves until the root's seat is to move again.
    fn descend<G: Game<Move = M>>(
        &mut self,
        game: &G,
        state: &mut G::State,
        judge: &mut Judge<G>,
        rng: &mut Pcg32,
    ) -> Result<(), BotError> {
        let (own, known) = (self.tree.nodes[ROOT].mover, self.tree.nodes.len());
        let mut node = ROOT;
        loop {
            let edge = self.tree.select(node);
            self.path.push((node, edge));
            game.apply(state, self.tree.edges[edge].choice);
            let Some(next) = game.to_move(state) else { return Ok(()) };
            let new_nodes = (self.tree.nodes.len() - known) as u32;
            if new_nodes >= MOST_NEW_NODES || (new_nodes > 0 && next == own) {
                return Ok(());
            }
            let leads_to = self.tree.edges[edge].leads_to;
            node = match leads_to {
                LeadsTo::Node(child) if is_open(game) => child as usize,
                _ => match self.node_of(game, state, next, judge, rng)? {
                    Some(node) => node,
                    None => return Ok(()),
                },
            };
            let only = LeadsTo::Node(node as u32);
            let is_only = leads_to == LeadsTo::Unknown || leads_to == only;
            self.tree.edges[edge].leads_to = if is_only { only } else { LeadsTo::Several };
        }
    }

    /// The node of `mover`'s decision, which is added if there is room.
    fn node_of<G: Game<Move = M>>(
        &mut self,
        game: &G,
        state: &G::State,
        mover: Seat,
        judge: &mut Judge<G>,
        rng: &mut Pcg32,
    ) -> Result<Option<usize>, BotError> {
        // As a turn, it does not show the mover the chance to come.
        let turn = Turn::of_seat(game, state, mover, 0, &mut self.moves);
        let key = tree::key(judge.facts(game, state, mover), self.path.len());
        Ok(match self.tree.find(key, turn.moves) {
            Ok(node) => Some(node),
            Err(_) if self.tree.is_full() => None,
            Err(key) => {
                let values = judge.look_ahead(&turn, rng)?;
                Some(self.tree.add(key, mover, turn.moves, values, is_open(game)))
            }
        })
    }

    /// Tells each decision on the path what `state` is worth to its seat.
    fn back_up<G: Game<Move = M>>(&mut self, game: &G, state: &G::State, judge: &mut Judge<G>) {
        let mut values = [0.0; MAX_SEATS];
        let movers: Seats =
            self.path.iter().map(|&(node, _)| self.tree.nodes[node].mover).collect();
        movers.into_iter().for_each(|seat| values[seat] = judge.value(game, state, seat));
        while let Some((node, edge)) = self.path.pop() {
            let mover = self.tree.nodes[node].mover;
            let best = match self.tree.edges[edge].leads_to {
                LeadsTo::Node(child) => self.best_for(game, state, mover, child as usize),
                _ => None,
            };
            let edge = &mut self.tree.edges[edge];
            edge.visits += 1;
            edge.mean += (values[mover] - edge.mean) / (edge.visits + 1) as f32;
            edge.best =
                best.unwrap_or(if tree::is_proven(edge.best) { edge.best } else { edge.mean });
            self.tree.nodes[node].visits += 1;
            self.tree.update_best(node);
        }
    }

    /// What best play at `node` is worth to `seat`, if that follows from what it is worth to its mover.
    #[inline]
    fn best_for<G: Game>(
        &self,
        game: &G,
        state: &G::State,
        seat: Seat,
        node: usize,
    ) -> Option<f32> {
        let node = &self.tree.nodes[node];
        let (own, theirs) = (game.team(state, seat), game.team(state, node.mover));
        let advantage = PATIENCE * (node.best - 0.5);
        if own == theirs {
            Some(0.5 + advantage)
        } else {
            (own.len() + theirs.len() == game.seats()).then_some(0.5 - advantage)
        }
    }
}

/// Whether a move always leads to the same position.
#[inline]
fn is_open(game: &impl Game) -> bool {
    game.info().information == Information::Perfect
}
