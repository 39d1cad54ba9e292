//! Information-set Monte Carlo tree search.

mod tree;

use parlour_engine::{
    Bot, BotError, Decision, Evaluator, Game, MAX_SEATS, Pcg32, Private, Seat, Seats, Turn,
};

use self::tree::{Edge, ROOT, Tree};
use crate::{Budget, budget::LIST_ROOM, mixing::Mixer, playout::Playouts, reward, scorer::scorer};

/// Grows one tree over many redealt states, a fresh one for each iteration.
///
/// Each seat walks the tree by what it is told, so none can answer a move that it would not know.
/// While all are told the same, they stay at one node.
///
/// A move is explored by how often it was available. One that hasn't been tried yet starts from
/// what the evaluator thinks of it, so that a few hundred iterations go to the plausible moves. In
/// a simultaneous step any fixed choice could be exploited, so there the seats learn a mix.
pub struct Ismcts<G: Game> {
    budget: Budget,
    profile: usize,
    search: Search<G::Move>,
    moves: Vec<G::Move>,
}

impl<G: Game> Ismcts<G> {
    /// A bot with the game's default profile.
    pub fn new(budget: Budget) -> Self {
        let path = Vec::with_capacity(LIST_ROOM);
        let search = Search { tree: Tree::new(), mixer: Mixer::default(), path };
        Self { budget, profile: 0, search, moves: Vec::with_capacity(LIST_ROOM) }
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
        let search = &mut self.search;
        search.tree.reset(turn.moves[0], meter.node_limit(turn.moves.len()));
        search.mixer.reset();
        let (has_secret_roles, mut is_mixed) = (turn.game.roles().are_secret, false);
        while meter.spend() {
            let state = turn.determinize_step(playouts.rng.next_u64())?;
            is_mixed = turn.game.to_act(&state).len() > 1;
            search.iterate(&mut playouts, state, has_secret_roles);
        }
        let (Search { tree, mixer, .. }, rng) = (search, &mut playouts.rng);
        let best = if is_mixed { mixer.draw(tree.moves(ROOT), rng) } else { tree.best_move(rng) };
        let best = best.map_or(turn.moves[0], |child| tree[child].choice);
        Ok(Decision { best, stats: tree.root_stats() })
    }
}

struct Search<M> {
    tree: Tree<M>,
    mixer: Mixer,
    /// The moves that this iteration has chosen.
    path: Vec<usize>,
}

/// Each seat's node.
type Cursors = [usize; MAX_SEATS];

impl<M: Copy + Eq> Search<M> {
    /// Walks down by the moves that `state` allows until one is new, and backs up a playout from
    /// there. A simultaneous step is walked to its end.
    fn iterate<G: Game<Move = M>>(
        &mut self,
        playouts: &mut Playouts<'_, G, impl Evaluator<G>>,
        mut state: G::State,
        has_secret_roles: bool,
    ) {
        let (game, exploration) = (playouts.scorer.game, playouts.exploration());
        let (mut at, mut are_together) = ([ROOT; MAX_SEATS], !has_secret_roles);
        if has_secret_roles {
            self.tell_roles(&mut at, game, &state, playouts.seat);
        }
        let (mut next, mut last_mover) = (Some(playouts.seat), playouts.seat);
        let (mut is_closing_step, mut has_grown) = (false, false);
        while let Some(mover) = next {
            let others_act = game.to_act(&state).len() > 1;
            playouts.list_moves_of(&state, mover);
            let scorer = &playouts.scorer;
            self.tree.offer(at[mover], mover, playouts.moves, |choice| {
                // The position after a step's last move would show the others' secrets.
                let after = || scorer.value(&scorer.after_move_of(&state, mover, choice), mover);
                reward::of_lead(if is_closing_step { 0 } else { after() }, scorer.clear_lead())
            });
            let selected = if others_act || is_closing_step {
                self.mixer.select(mover, self.tree.candidates(), &mut playouts.rng)
            } else {
                self.tree.select(exploration, &mut playouts.rng)
            };
            let Some(child) = selected else { break };
            let choice = self.tree[child].choice;
            let private = game.private_move(&state, mover, choice);
            game.apply_for(&mut state, mover, choice);
            self.path.push(child);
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
        let rewards = playouts.run(&mut state, last_mover);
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
