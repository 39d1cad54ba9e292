//! The order in which a region's groups are counted.
//!
//! A clue is open from its first group to its last. Counting costs about two to the number of
//! open clues for each group, so the order decides whether a large region is easy or hopeless.

use arrayvec::ArrayVec;

use super::region::Region;
use crate::grid::Grid;

/// An order that costs no more than this for each group is not worth improving.
const CHEAP: u64 = 256;

/// Which of several equally good clues a walk finishes next.
#[derive(Clone, Copy)]
enum Prefer {
    /// Follows one branch to its end, which suits a frontier shaped like a tree.
    Newest,
    /// Advances all branches together, which suits a mesh.
    Oldest,
}

/// The cheapest of a few orders, as places in [`Region::groups`].
pub(super) fn order(region: &Region, grid: Grid) -> Vec<usize> {
    let first = walk(region, Prefer::Newest);
    if cost(region, &first) <= CHEAP * first.len() as u64 {
        return first;
    }
    let sweep = |axis: usize| {
        let mut order: Vec<usize> = (0..region.groups.len()).collect();
        order.sort_by_key(|&group| {
            let cell = grid.cell(region.groups[group].cells[0]);
            (cell[axis], cell[1 - axis])
        });
        order
    };
    let orders = [first, walk(region, Prefer::Oldest), sweep(0), sweep(1)];
    orders.into_iter().min_by_key(|order| cost(region, order)).unwrap_or_default()
}

/// Starts at a far end, and always finishes the open clue that opens the fewest others.
fn walk(region: &Region, prefer: Prefer) -> Vec<usize> {
    let Region { clues, groups } = region;
    let mut order = Vec::with_capacity(groups.len());
    let mut counted = vec![false; groups.len()];
    let mut left: Vec<usize> = clues.iter().map(|clue| clue.groups.len()).collect();
    let mut open = Vec::new();
    let mut next = clues.len().checked_sub(1);
    while let Some(clue) = next {
        for &group in &clues[clue].groups {
            if !std::mem::replace(&mut counted[group], true) {
                order.push(group);
                for &touched in &groups[group].clues {
                    if left[touched] == clues[touched].groups.len() {
                        open.push(touched);
                    }
                    left[touched] -= 1;
                }
            }
        }
        open.retain(|&clue| left[clue] > 0);
        let would_open = |&clue: &usize| {
            // A clue shares cells only with the 24 others within two of it.
            let mut fresh = ArrayVec::<usize, 24>::new();
            for &group in clues[clue].groups.iter().filter(|&&group| !counted[group]) {
                for &other in &groups[group].clues {
                    if left[other] == clues[other].groups.len() && !fresh.contains(&other) {
                        fresh.push(other);
                    }
                }
            }
            fresh.len()
        };
        next = match prefer {
            Prefer::Newest => open.iter().copied().rev().min_by_key(would_open),
            Prefer::Oldest => open.iter().copied().min_by_key(would_open),
        };
    }
    order
}

fn cost(Region { clues, groups }: &Region, order: &[usize]) -> u64 {
    let mut seen = vec![0; clues.len()];
    let (mut open, mut cost) = (0_u32, 0_u64);
    for &group in order {
        for &clue in &groups[group].clues {
            open += u32::from(seen[clue] == 0);
            seen[clue] += 1;
            open -= u32::from(seen[clue] == clues[clue].groups.len());
        }
        cost = cost.saturating_add(2_u64.saturating_pow(open));
    }
    cost
}
