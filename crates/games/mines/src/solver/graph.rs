//! Counting one region's layouts by dynamic programming.
//!
//! Groups get their mines one after another. All that matters for the rest is how many mines each
//! open clue has so far, so layouts that agree on that share a node, which counts them by their
//! number of mines. A pass forwards builds the nodes; a pass backwards gives each group's odds.

use std::ops::Range;

use arrayvec::ArrayVec;
use parlour_engine::checkpoint;

use super::{
    Budget, Contradiction, Stop,
    order::order,
    region::{Group, Region},
    weight::{Odds, Weight, add_scaled, dot},
};
use crate::grid::{Grid, Index};

/// The mines that each open clue has so far, in a slot of four bits.
type Key = u128;
const SLOT_BITS: u32 = 4;
/// The steps that an edge costs before any weight is carried along it.
const EDGE_COST: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    /// The fewest mines of a layout that leads here.
    fewest: u32,
    /// Where its weights start: one for that many mines, and one for each number above.
    start: u32,
    len: u32,
}

impl Node {
    fn weights(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// Giving a group some mines leads from one node to another.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u32,
}

/// One group's turn.
struct Layer {
    cells: ArrayVec<Index, 8>,
    edges: Range<usize>,
}

/// The layouts of a region.
pub(super) struct LayoutGraph {
    layers: Vec<Layer>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    weights: Vec<Weight>,
}

impl LayoutGraph {
    /// Gives up if the graph would take more than `room` [bytes](Self::bytes).
    pub fn count(
        region: &Region,
        grid: Grid,
        budget: &mut Budget,
        room: usize,
    ) -> Result<Self, Stop> {
        let groups = region.groups.len();
        let mut graph = Self {
            layers: Vec::with_capacity(groups),
            nodes: Vec::with_capacity(4 * groups),
            edges: Vec::with_capacity(4 * groups),
            weights: Vec::with_capacity(8 * groups),
        };
        graph.nodes.push(Node { fewest: 0, start: 0, len: 1 });
        graph.weights.push(Weight::ONE);
        let mut slots = Slots::new(region);
        let (mut keys, mut arrivals) = (vec![0], Vec::new());
        for group in order(region, grid).into_iter().map(|place| &region.groups[place]) {
            checkpoint();
            let turn = slots.turn(group)?;
            arrivals.clear();
            for (from, &key) in (graph.nodes.len() - keys.len()..).zip(&keys) {
                for mines in turn.choices(key) {
                    budget.spend(EDGE_COST + graph.nodes[from].len as usize)?;
                    let edge = Edge { from: from as u32, to: 0, mines: mines as u32 };
                    arrivals.push((turn.after(key, mines), edge));
                }
                graph.check_room(room, &arrivals)?;
            }
            if arrivals.is_empty() {
                let clue = grid.cell(region.clues[group.clues[0]].index);
                return Err(Contradiction::Number(clue).into());
            }
            arrivals.sort_unstable_by_key(|&(key, edge)| (key, edge.from, edge.mines));
            keys.clear();
            let first_edge = graph.edges.len();
            for alike in arrivals.chunk_by(|one, other| one.0 == other.0) {
                keys.push(alike[0].0);
                graph.add_node(alike.iter().map(|&(_, edge)| edge), group.cells.len());
                graph.check_room(room, &arrivals)?;
            }
            graph
                .layers
                .push(Layer { cells: group.cells.clone(), edges: first_edge..graph.edges.len() });
        }
        Ok(graph)
    }

    /// The memory that it takes, with the second list of weights that [`Self::odds`] needs.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.nodes) + size_of_val(&*self.edges) + 2 * size_of_val(&*self.weights)
    }

    fn check_room(&self, room: usize, arrivals: &[(Key, Edge)]) -> Result<(), Stop> {
        if self.bytes() + size_of_val(arrivals) > room { Err(Stop::GaveUp) } else { Ok(()) }
    }

    fn add_node(&mut self, edges: impl Iterator<Item = Edge> + Clone, cells: usize) {
        let (fewest, end) = edges.clone().fold((u32::MAX, 0), |(fewest, end), edge| {
            let from = self.nodes[edge.from as usize];
            (fewest.min(from.fewest + edge.mines), end.max(from.fewest + edge.mines + from.len))
        });
        let to = self.nodes.len() as u32;
        let node = Node { fewest, start: self.weights.len() as u32, len: end - fewest };
        self.nodes.push(node);
        self.weights.resize(node.weights().end, Weight::ZERO);
        for edge in edges.map(|edge| Edge { to, ..edge }) {
            let (source, target) = self.ends(edge);
            let (before, after) = self.weights.split_at_mut(target.start);
            add_scaled(after, &before[source], binomial(cells, edge.mines));
            self.edges.push(edge);
        }
    }

    /// The weights that an edge leaves, and those of the same layouts where it arrives.
    fn ends(&self, edge: Edge) -> (Range<usize>, Range<usize>) {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        let start = to.start + (from.fewest + edge.mines - to.fewest);
        (from.weights(), Node { start, ..from }.weights())
    }

    /// After the last group no clue is open, so every layout ends in one node.
    fn last(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    /// The fewest mines that the region can hold.
    pub fn fewest(&self) -> usize {
        self.last().fewest as usize
    }

    /// The number of layouts with the fewest mines, with one more, and so on.
    pub fn layouts(&self) -> &[Weight] {
        &self.weights[self.last().weights()]
    }

    /// Adds each cell's odds to `found`. `outside` says, for each entry of [`LayoutGraph::layouts`], in
    /// how many ways the rest of the board goes with such a layout.
    pub fn odds(&self, outside: &[Weight], found: &mut Vec<(Index, Odds)>) {
        let mut onward = vec![Weight::ZERO; self.weights.len()];
        onward[self.last().weights()].copy_from_slice(outside);
        for Layer { cells, edges } in self.layers.iter().rev() {
            let mut odds = Odds::NONE;
            for &edge in &self.edges[edges.clone()] {
                let (source, target) = self.ends(edge);
                let (before, after) = onward.split_at_mut(target.start);
                let ways = binomial(cells.len(), edge.mines);
                let layouts = dot(&self.weights[source.clone()], after) * ways;
                odds.add(layouts, edge.mines as usize, cells.len());
                add_scaled(&mut before[source], after, ways);
            }
            found.extend(cells.iter().map(|&cell| (cell, odds)));
        }
    }
}

fn binomial(cells: usize, mines: u32) -> Weight {
    const PASCAL: [[u8; 9]; 9] = {
        let mut rows = [[0; 9]; 9];
        let mut entry = 0;
        while entry < 81 {
            let (n, k) = (entry / 9, entry % 9);
            if k == 0 {
                rows[n][k] = 1;
            } else if n > 0 {
                rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            }
            entry += 1;
        }
        rows
    };
    Weight::of(PASCAL[cells][mines as usize].into())
}

/// Hands out the slots of a [`Key`] as clues open, and takes them back as they close.
struct Slots<'a> {
    region: &'a Region,
    /// A bit for each slot that is in use.
    taken: u32,
    /// For each clue, its slot once it has one, and how many of its cells are still to come.
    clues: Vec<(Option<u32>, usize)>,
}

/// What one group's clues allow.
struct Turn {
    cells: usize,
    /// For each clue: where its slot starts, the mines it lacks, and its cells after this group.
    clues: ArrayVec<(u32, usize, usize), 8>,
    /// A 1 in each of those slots.
    ones: Key,
    /// All bits of the slots of clues that this group closes.
    closed: Key,
}

impl<'a> Slots<'a> {
    fn new(region: &'a Region) -> Self {
        let cells = |groups: &[usize]| groups.iter().map(|&g| region.groups[g].cells.len()).sum();
        let clues = region.clues.iter().map(|clue| (None, cells(&clue.groups))).collect();
        Self { region, taken: 0, clues }
    }

    fn turn(&mut self, group: &Group) -> Result<Turn, Stop> {
        let mut turn =
            Turn { cells: group.cells.len(), clues: ArrayVec::new(), ones: 0, closed: 0 };
        let mut freed = 0;
        for &clue in &group.clues {
            let (slot, room) = &mut self.clues[clue];
            let slot = *slot.get_or_insert(self.taken.trailing_ones());
            self.taken |= 1_u32.checked_shl(slot).ok_or(Stop::GaveUp)?;
            *room -= turn.cells;
            let shift = slot * SLOT_BITS;
            turn.clues.push((shift, self.region.clues[clue].missing, *room));
            turn.ones |= 1 << shift;
            if *room == 0 {
                turn.closed |= 0xf << shift;
                freed |= 1 << slot;
            }
        }
        self.taken &= !freed;
        Ok(turn)
    }
}

impl Turn {
    /// The numbers of mines that the group can take, so that each clue can still be met.
    fn choices(&self, key: Key) -> Range<usize> {
        self.clues.iter().fold(0..self.cells + 1, |choices, &(shift, missing, room)| {
            let lacking = missing - ((key >> shift) & 0xf) as usize;
            choices.start.max(lacking.saturating_sub(room))..choices.end.min(lacking + 1)
        })
    }

    fn after(&self, key: Key, mines: usize) -> Key {
        (key + self.ones * mines as Key) & !self.closed
    }
}
