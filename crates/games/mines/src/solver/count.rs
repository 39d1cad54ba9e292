//! The rule `count`: the regions' layouts, tied together by the mine total.

use super::{
    Budget, Contradiction, Mark, Stop,
    deduction::Deduction,
    graph::LayoutGraph,
    region::regions,
    weight::{Odds, Weight, add_scaled, dot},
};
use crate::grid::Index;

/// The odds of every unknown cell. The two simple rules must be used up.
pub(super) fn odds(deduction: &Deduction, budget: &mut Budget) -> Result<Vec<(Index, Odds)>, Stop> {
    let graphs = graphs(deduction, &deduction.clues(), budget)?;

    // before[i][k] counts the layouts of the first i regions with k mines more than their fewest.
    let mut before = Vec::with_capacity(graphs.len());
    let mut frontier = vec![Weight::ONE];
    for graph in &graphs {
        budget.spend(frontier.len() * graph.layouts().len())?;
        let with_region = convolve(&frontier, graph.layouts());
        before.push(std::mem::replace(&mut frontier, with_region));
    }

    let away = away_from_frontier(deduction);
    let total = deduction.shape.mines;
    let fewest = deduction.marked(Mark::Mine).count()
        + graphs.iter().map(LayoutGraph::fewest).sum::<usize>();
    let spare = total.checked_sub(fewest);
    let mut after = ways_away(away.len(), spare, frontier.len());
    let Some(spare) = spare.filter(|_| !dot(&frontier, &after).is_zero()) else {
        let most = fewest + frontier.len() - 1 + away.len();
        return Err(Contradiction::Total { total, fewest, most }.into());
    };

    let mut away_odds = Odds::NONE;
    for extra in (0..frontier.len()).filter(|&extra| !after[extra].is_zero()) {
        away_odds.add(frontier[extra] * after[extra], spare - extra, away.len());
    }
    let mut found: Vec<(Index, Odds)> = away.into_iter().map(|cell| (cell, away_odds)).collect();

    // after[k] counts the ways to finish the board when the regions so far hold k extra mines.
    for (graph, before) in graphs.iter().zip(before).rev() {
        let layouts = graph.layouts();
        let outside: Vec<Weight> = (0..layouts.len()).map(|k| dot(&before, &after[k..])).collect();
        graph.odds(&outside, &mut found);
        after = (0..before.len()).map(|k| dot(layouts, &after[k..])).collect();
    }
    Ok(found)
}

/// The cells that these clues prove safe whatever the total is.
pub(super) fn safe_by(
    deduction: &Deduction,
    clues: &[Index],
    budget: &mut Budget,
) -> Result<Vec<Index>, Stop> {
    let mut found = Vec::new();
    for graph in graphs(deduction, clues, budget)? {
        graph.odds(&vec![Weight::ONE; graph.layouts().len()], &mut found);
    }
    Ok(safe_among(found))
}

/// The cells that no layout has a mine on, row by row.
pub(super) fn safe_among(odds: Vec<(Index, Odds)>) -> Vec<Index> {
    let safe = odds.into_iter().filter(|(_, odds)| odds.verdict() == Some(Mark::Safe));
    let mut cells: Vec<Index> = safe.map(|(cell, _)| cell).collect();
    cells.sort_unstable();
    cells
}

fn graphs(
    deduction: &Deduction,
    clues: &[Index],
    budget: &mut Budget,
) -> Result<Vec<LayoutGraph>, Stop> {
    let grid = deduction.grid();
    // Finding the regions looks at the whole board, if only briefly.
    budget.spend(grid.len() / 4)?;
    let mut room = budget.bytes;
    let count = |region| {
        let graph = LayoutGraph::count(region, grid, budget, room)?;
        room -= graph.bytes();
        Ok(graph)
    };
    regions(deduction, clues).iter().map(count).collect()
}

fn away_from_frontier(deduction: &Deduction) -> Vec<Index> {
    deduction.marked(Mark::Unknown).filter(|&cell| !deduction.touches(cell, Mark::Open)).collect()
}

fn convolve(one: &[Weight], other: &[Weight]) -> Vec<Weight> {
    let mut product = vec![Weight::ZERO; one.len() + other.len() - 1];
    for (shift, &factor) in other.iter().enumerate() {
        add_scaled(&mut product[shift..], one, factor);
    }
    product
}

/// For each number of extra mines on the frontier, the ways to put the rest of the `spare` ones on
/// the `cells` away from it. Only their ratios matter, so they share an unknown factor.
fn ways_away(cells: usize, spare: Option<usize>, len: usize) -> Vec<Weight> {
    let mut ways = vec![Weight::ZERO; len];
    let Some(spare) = spare else { return ways };
    let mut binomial = Weight::ONE;
    for (extra, entry) in
        ways.iter_mut().enumerate().take(spare + 1).skip(spare.saturating_sub(cells))
    {
        *entry = binomial;
        let mines = spare - extra;
        binomial = binomial * Weight::ratio(mines.max(1), cells - mines + 1);
    }
    ways
}
