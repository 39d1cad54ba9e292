//! The tree of moves. A node's children are a linked list, since any deal may add to them.

use std::{iter, ops::Index};

use parlour_engine::{MoveStats, Pcg32, Seat};

use crate::{
    budget::LIST_ROOM,
    mixing::Candidate,
    reward::{self, FULL, Rewards},
    scorer::pick_best,
};

pub(super) const ROOT: usize = 0;
/// The end of a list. The root is nobody's child, so its index is free for this.
const END: u32 = ROOT as u32;

/// What leads to a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    /// A seat chooses a move. Only such a node has statistics.
    Choice,
    /// A seat is told of a move that was chosen elsewhere in the tree.
    Seen,
    /// A seat is told only that another has moved.
    Hidden,
    /// A seat is told its secret role.
    Role(u8),
}

/// A move, in all the deals in which it was legal, or something that a seat is told.
pub(super) struct Node<M> {
    pub choice: M,
    pub visits: u32,
    /// The sum of the mover's rewards.
    total: u64,
    /// How many visits to the parent could have made this move.
    available: u32,
    /// The mover's reward by the evaluator, straight after the move.
    prior: u32,
    first_child: u32,
    next_sibling: u32,
    mover: u8,
    edge: Edge,
}

impl<M> Node<M> {
    fn new(edge: Edge, choice: M, mover: Seat, prior: u32) -> Self {
        Self {
            choice,
            visits: 0,
            total: 0,
            available: 0,
            prior,
            first_child: END,
            next_sibling: END,
            mover: mover as u8,
            edge,
        }
    }

    pub fn mover(&self) -> Seat {
        self.mover.into()
    }

    /// The mover's mean score, in which the prior counts as one visit.
    pub fn mean_with_prior(&self) -> f32 {
        (self.total + u64::from(self.prior)) as f32 / ((self.visits + 1) as f32 * FULL as f32)
    }

    /// The upper confidence bound. The prior, moved by `shift`, counts as one visit.
    #[inline]
    fn urgency(&self, shift: i64, exploration: f32) -> f32 {
        let total = self.total as i64 + i64::from(self.prior) + shift;
        let per_visit = 1.0 / (self.visits + 1) as f32;
        let doubt = (libm::logf(self.available as f32) * per_visit).sqrt();
        total as f32 * per_visit * (1.0 / FULL as f32) + exploration * doubt
    }
}

pub(super) struct Tree<M> {
    nodes: Vec<Node<M>>,
    limit: usize,
    /// The children that the last [`Tree::offer`] named.
    offered: Vec<usize>,
}

impl<M> Index<usize> for Tree<M> {
    type Output = Node<M>;

    fn index(&self, index: usize) -> &Node<M> {
        &self.nodes[index]
    }
}

impl<M: Copy + Eq> Tree<M> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), limit: 0, offered: Vec::with_capacity(LIST_ROOM) }
    }

    /// Leaves a bare root, with room for `limit` nodes. The root's move is never read.
    pub fn reset(&mut self, any_move: M, limit: usize) {
        self.nodes.clear();
        self.nodes.reserve_exact(limit);
        self.nodes.push(Node::new(Edge::Hidden, any_move, 0, 0));
        self.limit = limit;
    }

    /// Notes that `moves` are available below `at`, adding the new ones while there is room.
    pub fn offer(&mut self, at: usize, mover: Seat, moves: &[M], mut prior: impl FnMut(M) -> u32) {
        self.offered.clear();
        let was_leaf = self.nodes[at].first_child == END;
        for &choice in moves {
            let known = if was_leaf { None } else { self.find(at, mover, choice) };
            let child = match known {
                Some(child) => child,
                None if self.nodes.len() == self.limit => continue,
                None => {
                    let node = Node::new(Edge::Choice, choice, mover, prior(choice));
                    self.insert(node, at, self.offered.last().copied())
                }
            };
            self.nodes[child].available += 1;
            self.offered.push(child);
        }
    }

    /// The offered children.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.offered.iter().map(|&node| Candidate {
            node,
            visits: self[node].visits,
            value: self[node].mean_with_prior(),
        })
    }

    /// The child of `at` for something that a seat is told, added if there is room. `choice` counts
    /// only if it is seen.
    pub fn follow(&mut self, at: usize, edge: Edge, seat: Seat, choice: M) -> Option<usize> {
        let is_wanted = |&child: &usize| {
            let node = &self.nodes[child];
            node.edge == edge
                && node.mover() == seat
                && (edge != Edge::Seen || node.choice == choice)
        };
        let known = self.children(at).find(is_wanted);
        let has_room = self.nodes.len() < self.limit;
        known.or_else(|| has_room.then(|| self.insert(Node::new(edge, choice, seat, 0), at, None)))
    }

    /// The most urgent of the offered children.
    pub fn select(&self, exploration: f32, rng: &mut Pcg32) -> Option<usize> {
        let shift = self.prior_shift();
        let urgency = |child: usize| self.nodes[child].urgency(shift, exploration);
        pick_best(self.offered.iter().copied(), urgency, rng)
    }

    #[inline]
    pub fn visit(&mut self, at: usize, rewards: &Rewards) {
        let node = &mut self.nodes[at];
        node.visits += 1;
        node.total += u64::from(rewards[node.mover()]);
    }

    /// The children of `at` that are chosen there.
    pub fn moves(&self, at: usize) -> impl Iterator<Item = usize> + Clone {
        self.children(at).filter(|&child| self.nodes[child].edge == Edge::Choice)
    }

    /// The root's most visited move.
    pub fn best_move(&self, rng: &mut Pcg32) -> Option<usize> {
        let rank = |child: usize| (self.nodes[child].visits, self.nodes[child].total);
        pick_best(self.moves(ROOT), rank, rng)
    }

    /// What the search knows about each of the root's moves.
    pub fn root_stats(&self) -> Vec<MoveStats<M>> {
        let stats = |child: usize| {
            let Node { choice, visits, total, .. } = self.nodes[child];
            MoveStats {
                choice,
                visits,
                mean_score: reward::mean_score(total, visits),
                proven: None,
            }
        };
        self.moves(ROOT).map(stats).collect()
    }

    /// By how much playouts have beaten the priors of the offered children, on average. A prior
    /// is taken before the rivals reply, so without this every untried move would look best.
    fn prior_shift(&self) -> i64 {
        let (mut excess, mut visits) = (0, 0);
        for node in self.offered.iter().map(|&child| &self.nodes[child]) {
            excess += node.total as i64 - i64::from(node.prior) * i64::from(node.visits);
            visits += i64::from(node.visits);
        }
        excess / visits.max(1)
    }

    /// Games list their moves in a steady order, so the next sibling is nearly always the one.
    fn find(&self, at: usize, mover: Seat, choice: M) -> Option<usize> {
        let is_wanted = |&child: &usize| {
            let node = &self.nodes[child];
            node.choice == choice && node.mover() == mover && node.edge == Edge::Choice
        };
        let next = self.offered.last().map_or(END, |&last| self.nodes[last].next_sibling);
        self.list(next).find(is_wanted).or_else(|| self.children(at).find(is_wanted))
    }

    /// Links a node in below `parent`, after `sibling` or else first.
    fn insert(&mut self, mut node: Node<M>, parent: usize, sibling: Option<usize>) -> usize {
        let index = self.nodes.len();
        let link = match sibling {
            Some(sibling) => &mut self.nodes[sibling].next_sibling,
            None => &mut self.nodes[parent].first_child,
        };
        node.next_sibling = std::mem::replace(link, index as u32);
        self.nodes.push(node);
        index
    }

    fn children(&self, at: usize) -> impl Iterator<Item = usize> + Clone {
        self.list(self.nodes[at].first_child)
    }

    fn list(&self, first: u32) -> impl Iterator<Item = usize> + Clone {
        let follow = |link: u32| (link != END).then_some(link as usize);
        iter::successors(follow(first), move |&node| follow(self.nodes[node].next_sibling))
    }
}
