//! The iterations, whatever tells them what positions are worth.

use parlour_engine::{BotError, Decision, Game, MAX_SEATS, Pcg32, Private, Seat, Seats, Turn};

use super::tree::{Edge, ROOT, Tree};
use crate::{
    budget::{LIST_ROOM, Meter},
    mixing::Mixer,
    reward::{FULL, Rewards},
};

/// What a search judges by: playouts, or a model.
pub(crate) trait Guide<G: Game> {
    /// The source of all of the search's chance.
    fn rng(&mut self) -> &mut Pcg32;

    /// The weight of exploration.
    fn exploration(&self) -> f32;

    /// `mover`'s reward straight after a move.
    fn prior(&mut self, state: &G::State, mover: Seat, choice: G::Move) -> u32;

    /// What a leaf is worth to `movers`, of whom `last_mover` brought it about.
    fn rewards(&mut self, state: &mut G::State, last_mover: Seat, movers: Seats) -> Rewards;
}

pub(crate) struct Search<M> {
    tree: Tree<M>,
    mixer: Mixer,
    /// The moves that this iteration has chosen.
    path: Vec<usize>,
    moves: Vec<M>,
}

/// Each seat's node.
type Cursors = [usize; MAX_SEATS];

impl<M: Copy + Eq> Search<M> {
    pub fn new() -> Self {
        let (path, moves) = (Vec::with_capacity(LIST_ROOM), Vec::with_capacity(LIST_ROOM));
        Self { tree: Tree::new(), mixer: Mixer::default(), path, moves }
    }

    pub fn decide<G: Game<Move = M>>(
        &mut self,
        turn: &Turn<'_, G>,
        guide: &mut impl Guide<G>,
        mut meter: Meter,
    ) -> Result<Decision<M>, BotError> {
        self.tree.reset(turn.moves[0], meter.node_limit(turn.moves.len()));
        self.mixer.reset();
        let (has_secret_roles, mut is_mixed) = (turn.game.roles().are_secret, false);
        while meter.spend() {
            let state = turn.determinize_step(guide.rng().next_u64())?;
            is_mixed = turn.game.to_act(&state).len() > 1;
            self.iterate(turn, guide, state, has_secret_roles);
        }
        let (Self { tree, mixer, .. }, rng) = (self, guide.rng());
        let best = if is_mixed { mixer.draw(tree.moves(ROOT), rng) } else { tree.best_move(rng) };
        let best = best.map_or(turn.moves[0], |child| tree[child].choice);
        Ok(Decision { best, stats: tree.root_stats() })
    }

    /// Walks down by the moves that `state` allows until one is new, and backs up the rewards from
    /// there. A simultaneous step is walked to its end.
    fn iterate<G: Game<Move = M>>(
        &mut self,
        &Turn { game, seat, moves: allowed, .. }: &Turn<'_, G>,
        guide: &mut impl Guide<G>,
        mut state: G::State,
        has_secret_roles: bool,
    ) {
        let (mut at, mut are_together) = ([ROOT; MAX_SEATS], !has_secret_roles);
        if has_secret_roles {
            self.tell_roles(&mut at, game, &state, seat);
        }
        let (mut next, mut last_mover, mut movers) = (Some(seat), seat, Seats::NONE);
        let (mut is_closing_step, mut has_grown) = (false, false);
        while let Some(mover) = next {
            let others_act = game.to_act(&state).len() > 1;
            self.moves.clear();
            game.legal_moves_for(&state, mover, &mut self.moves);
            if self.path.is_empty() && self.moves.len() > allowed.len() {
                self.moves.retain(|choice| allowed.contains(choice));
            }
            self.tree.offer(at[mover], mover, &self.moves, |choice| {
                // The position after a step's last move would show the others' secrets.
                if is_closing_step { FULL / 2 } else { guide.prior(&state, mover, choice) }
            });
            let selected = if others_act || is_closing_step {
                self.mixer.select(mover, self.tree.candidates(), guide.rng())
            } else {
                self.tree.select(guide.exploration(), guide.rng())
            };
            let Some(child) = selected else { break };
            let choice = self.tree[child].choice;
            let private = game.private_move(&state, mover, choice);
            game.apply_for(&mut state, mover, choice);
            self.path.push(child);
            movers = movers.with(mover);
            (next, last_mover, is_closing_step) = (game.to_move(&state), mover, others_act);
            has_grown |= self.tree[child].visits == 0;
            if has_grown && !others_act {
                break;
            }
            are_together &= private.is_none();
            if are_together {
                at = [child; MAX_SEATS];
            } else if self.tell_move(&mut at[..game.seats()], mover, child, private).is_none() {
                break;
            }
        }
        let rewards = guide.rewards(&mut state, last_mover, movers);
        self.mixer.learn(&rewards);
        self.path.drain(..).for_each(|node| self.tree.visit(node, &rewards));
    }

    /// Lets each other seat start from a node of its own role. A new tree has room for these.
    fn tell_roles<G: Game>(&mut self, at: &mut Cursors, game: &G, state: &G::State, own: Seat) {
        for seat in Seats::all(game.seats()).without(own) {
            let role = game.role(state, seat).map_or(u8::MAX, |role| role as u8);
            let any_move = self.tree[ROOT].choice;
            at[seat] = self.tree.follow(ROOT, Edge::Role(role), seat, any_move).unwrap_or(ROOT);
        }
    }

    /// Moves each seat on by what it learns of the move `made`, unless the tree is full.
    fn tell_move(
        &mut self,
        at: &mut [usize],
        mover: Seat,
        made: usize,
        private: Option<Private>,
    ) -> Option<()> {
        let (movers_node, choice) = (at[mover], self.tree[made].choice);
        for (seat, node) in at.iter_mut().enumerate() {
            let knows = seat == mover || private.is_none_or(|it| it.audience.contains(seat));
            *node = match knows {
                true if *node == movers_node => made,
                true => self.tree.follow(*node, Edge::Seen, mover, choice)?,
                false => self.tree.follow(*node, Edge::Hidden, mover, choice)?,
            };
        }
        Some(())
    }
}
