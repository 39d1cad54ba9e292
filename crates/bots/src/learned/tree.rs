//! The decisions that a search has met. Each is known by what its seat sees, so two ways to one
//! position share their statistics.

use std::ops::Range;

use parlour_engine::Seat;
use rustc_hash::FxHashMap;

use super::judge::Estimate;

/// A full tree stops growing; the search goes on.
const MOST_EDGES: usize = 1 << 21;
const EXPLORATION: f32 = 0.15;
/// Beyond what a model ever says: a win or loss that is proven.
const PROVEN: f32 = 2.0;

pub struct Tree<M> {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge<M>>,
    by_key: FxHashMap<u64, u32>,
}

pub struct Node {
    pub edges: Range<usize>,
    pub mover: Seat,
    pub visits: u32,
    /// The greatest [`Edge::best`] of its moves.
    pub best: f32,
}

pub struct Edge<M> {
    pub choice: M,
    pub visits: u32,
    /// The mover's mean value. The model's first estimate counts as one visit.
    pub mean: f32,
    /// The mover's value under the best play found, or else the mean.
    pub best: f32,
    pub leads_to: LeadsTo,
}

/// The decision that has come after a move so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LeadsTo {
    Unknown,
    Node(u32),
    Several,
}

impl<M> Default for Tree<M> {
    fn default() -> Self {
        Self { nodes: Vec::new(), edges: Vec::new(), by_key: FxHashMap::default() }
    }
}

impl<M: Copy + Eq> Tree<M> {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.by_key.clear();
    }

    /// The node of a decision, or else the key under which to [add](Self::add) it.
    #[inline]
    pub fn find(&self, mut key: u64, moves: &[M]) -> Result<usize, u64> {
        while let Some(&node) = self.by_key.get(&key) {
            let edges = &self.edges[self.nodes[node as usize].edges.clone()];
            if edges.iter().map(|edge| &edge.choice).eq(moves) {
                return Ok(node as usize);
            }
            // Facts may be alike where the moves are not.
            key = key.wrapping_add(1);
        }
        Err(key)
    }

    pub fn is_full(&self) -> bool {
        self.edges.len() >= MOST_EDGES
    }

    /// `is_certain` says that a move which has ended the match once always does.
    pub fn add(
        &mut self,
        key: u64,
        mover: Seat,
        moves: &[M],
        values: &[Estimate],
        is_certain: bool,
    ) -> usize {
        let first = self.edges.len();
        self.edges.extend(moves.iter().zip(values).map(|(&choice, value)| {
            let is_proven = is_certain && value.is_final;
            let best = if is_proven {
                0.5 + (2.0 * PROVEN - 1.0) * (value.mean - 0.5)
            } else {
                value.mean
            };
            Edge { choice, visits: 0, mean: value.mean, best, leads_to: LeadsTo::Unknown }
        }));
        self.by_key.insert(key, self.nodes.len() as u32);
        self.nodes.push(Node { edges: first..self.edges.len(), mover, visits: 0, best: 0.0 });
        self.update_best(self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    /// The edge with the highest upper confidence bound.
    #[inline]
    pub fn select(&self, node: usize) -> usize {
        let Node { edges, visits, .. } = &self.nodes[node];
        let doubt = EXPLORATION * libm::logf(*visits as f32 + 1.0).sqrt();
        let (mut most_urgent, mut greatest) = (edges.start, f32::MIN);
        for (nth, edge) in edges.clone().zip(&self.edges[edges.clone()]) {
            let urgency = edge.value() + doubt / (edge.visits as f32 + 1.0).sqrt();
            if urgency > greatest {
                (most_urgent, greatest) = (nth, urgency);
            }
        }
        most_urgent
    }

    #[inline]
    pub fn update_best(&mut self, node: usize) {
        let edges = &self.edges[self.nodes[node].edges.clone()];
        self.nodes[node].best = edges.iter().map(|edge| edge.best).fold(f32::MIN, f32::max);
    }
}

impl<M> Edge<M> {
    /// Means are steady, but slow to forget a move that has been refuted.
    #[inline]
    pub fn value(&self) -> f32 {
        self.mean + 0.5 * (self.best - self.mean)
    }
}

pub fn is_proven(best: f32) -> bool {
    !(0.0..=1.0).contains(&best)
}

/// The depth keeps a position that comes again from leading in a circle.
#[inline]
pub fn key(facts: &[u8], depth: usize) -> u64 {
    let (words, rest) = facts.as_chunks();
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    words.chain(rest.iter().map(|&byte| byte.into())).fold(mix(1, depth as u64), mix)
}
