//! The search tree: an arena in which a node's children lie side by side.

use std::{
    f32::consts::LN_2,
    hint::select_unpredictable,
    ops::{Index, Range},
};

use parlour_engine::{MoveStats, Outcome, Seat};

use crate::reward::{self, FULL, Rewards};

pub(super) const ROOT: usize = 0;

/// The mean that stands for a proven loss: low enough that exploration never makes up for it.
const HOPELESS: f32 = -16.0;

/// A move and the position after it.
pub(super) struct Node<M> {
    pub choice: M,
    pub visits: u32,
    /// How the match ends from here under best play.
    pub proven: Option<Outcome>,
    /// The sum of the mover's rewards.
    total: u64,
    // The parts of the upper confidence bound. A visit changes one child and a choice reads them
    // all, so they are worked out at the visit.
    mean: f32,
    /// 1 / √visits.
    doubt: f32,
    /// The bonus of a child with one visit.
    spread: f32,
    parent: u32,
    first_child: u32,
    child_count: u16,
    mover: u8,
}

impl<M> Node<M> {
    #[inline]
    fn new(choice: M, mover: Seat, parent: usize, proven: Option<Outcome>) -> Self {
        Self {
            choice,
            visits: 0,
            proven,
            total: 0,
            mean: proven.map_or(f32::INFINITY, |outcome| proven_mean(outcome.share(mover))),
            doubt: 1.0,
            spread: 0.0,
            parent: parent as u32,
            first_child: 0,
            child_count: 0,
            mover: mover as u8,
        }
    }

    /// The seat that made the move.
    pub fn mover(&self) -> Seat {
        self.mover.into()
    }

    pub fn is_leaf(&self) -> bool {
        self.child_count == 0
    }

    fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    /// The mover's proven share of the score.
    fn share(&self) -> Option<u32> {
        self.proven.map(|outcome| outcome.share(self.mover()))
    }

    #[inline]
    fn visit(&mut self, rewards: &Rewards, exploration: f32) {
        self.visits += 1;
        self.total += u64::from(rewards[self.mover()]);
        let visits = self.visits as f32;
        let per_visit = 1.0 / visits;
        self.mean = match self.share() {
            None => self.total as i64 as f32 * per_visit * (1.0 / FULL as f32),
            Some(share) => proven_mean(share),
        };
        self.doubt = per_visit.sqrt();
        self.spread = exploration * rough_ln(visits).sqrt();
    }

    /// The upper confidence bound, as bits that keep the order of all bounds but the hopeless.
    /// Integers compare sooner than floats, and each step down the tree waits for the last.
    #[inline]
    fn urgency(&self, spread: f32) -> i32 {
        (self.mean + spread * self.doubt).to_bits().cast_signed()
    }
}

fn proven_mean(share: u32) -> f32 {
    if share == 0 { HOPELESS } else { share as f32 / Outcome::WHOLE as f32 }
}

/// The logarithm of a number from 1 up, exact at powers of two and at most 0.06 short in between.
/// A float's bits are its exponent and then a straight line to the next.
#[inline]
fn rough_ln(number: f32) -> f32 {
    const ONE: u32 = 1_f32.to_bits();
    const LN_PER_STEP: f32 = LN_2 / (2_f32.to_bits() - ONE) as f32;
    (number.to_bits() - ONE).cast_signed() as f32 * LN_PER_STEP
}

pub(super) struct Tree<M> {
    nodes: Vec<Node<M>>,
    limit: usize,
}

impl<M> Index<usize> for Tree<M> {
    type Output = Node<M>;

    fn index(&self, index: usize) -> &Node<M> {
        &self.nodes[index]
    }
}

impl<M: Copy + Eq> Tree<M> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), limit: 0 }
    }

    /// Leaves a bare root, with room for `limit` nodes. The root's move is never read.
    pub fn reset(&mut self, any_move: M, limit: usize) {
        self.nodes.clear();
        self.nodes.reserve_exact(limit);
        self.nodes.push(Node::new(any_move, 0, ROOT, None));
        self.limit = limit;
    }

    /// Adds a child for each move, if there is room. `ending` tells whether one ends the match.
    pub fn expand(
        &mut self,
        at: usize,
        mover: Seat,
        moves: &[M],
        ending: impl Fn(M) -> Option<Outcome>,
    ) {
        let first = self.nodes.len();
        let Ok(count) = u16::try_from(moves.len()) else { return };
        if first + moves.len() > self.limit {
            return;
        }
        self.nodes.extend(moves.iter().map(|&choice| Node::new(choice, mover, at, ending(choice))));
        (self.nodes[at].first_child, self.nodes[at].child_count) = (first as u32, count);
        if self.nodes[first..].iter().any(|child| child.proven.is_some()) {
            self.nodes[at].proven = self.proof(at);
        }
    }

    /// The most urgent child, and of equals the first.
    #[inline]
    pub fn select(&self, at: usize) -> usize {
        let parent = &self.nodes[at];
        let (mut best, mut best_urgency) = (0, i32::MIN);
        for (index, child) in self.nodes[parent.children()].iter().enumerate() {
            let urgency = child.urgency(parent.spread);
            best = select_unpredictable(urgency > best_urgency, index, best);
            best_urgency = best_urgency.max(urgency);
        }
        parent.children().start + best
    }

    /// Counts a visit from `at` up to the root, and carries a proof as far as it holds.
    #[inline]
    pub fn back_up(&mut self, mut at: usize, rewards: Rewards, exploration: f32) {
        loop {
            let node = &mut self.nodes[at];
            node.visit(&rewards, exploration);
            if at == ROOT {
                return;
            }
            let is_proven = node.proven.is_some();
            at = node.parent as usize;
            if is_proven {
                self.nodes[at].proven = self.proof(at);
            }
        }
    }

    /// A proven win, or else the most visited move that is not a proven loss.
    pub fn best_move(&self) -> Option<M> {
        let root = &self.nodes[ROOT];
        let rank = |child: &&Node<M>| {
            let makes_the_proof = root.proven.is_some() && child.proven == root.proven;
            (makes_the_proof, child.share() != Some(0), child.visits, child.total)
        };
        self.nodes[root.children()].iter().max_by_key(rank).map(|child| child.choice)
    }

    /// What the search knows about one of the root's moves.
    pub fn root_stats(&self, choice: M) -> Option<MoveStats<M>> {
        let children = &self.nodes[self.nodes[ROOT].children()];
        let child = children.iter().find(|child| child.choice == choice)?;
        let proven = child.proven.map(|outcome| outcome.score(child.mover()));
        let mean_score = proven.unwrap_or_else(|| reward::mean_score(child.total, child.visits));
        Some(MoveStats { choice, visits: child.visits, mean_score, proven })
    }

    /// The outcome that a node's children prove: a win for their mover, or the best of them all.
    fn proof(&self, at: usize) -> Option<Outcome> {
        let children = &self.nodes[self.nodes[at].children()];
        let best = children.iter().max_by_key(|child| child.share())?;
        let outcome = best.proven?;
        // With three seats, a mover who loses anyway may choose the winner. That proves nothing.
        let settled = |child: &Node<M>| {
            child.proven == best.proven || (child.proven.is_some() && child.share() < best.share())
        };
        (best.share() == Some(Outcome::WHOLE) || children.iter().all(settled)).then_some(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rough_logarithm_is_close() {
        for visits in (1..5000).chain([1 << 20, 10_000_000]).map(|visits| visits as f32) {
            let shortfall = libm::logf(visits) - rough_ln(visits);
            assert!((-1e-5..0.06).contains(&shortfall), "{visits}: {shortfall}");
        }
    }
}
