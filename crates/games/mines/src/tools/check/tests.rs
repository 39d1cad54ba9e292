//! Each line of the self-check catches the fault that it is about.

use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::{position::Face, solver::Settled};

fn failed_lines(subject: Subject) -> Vec<&'static str> {
    lines::all(subject, 5, 1).iter().filter(|line| !line.passed).map(|line| line.id).collect()
}

/// A board with one mine too many, on `cell` or the first safe cell after it.
fn with_extra_mine(layout: &Layout, cell: Cell) -> Layout {
    let grid = layout.grid();
    let safe = grid.indices().find(|&index| index >= grid.index(cell) && !layout.is_mine(index));
    let mut layout = layout.clone();
    layout.set(safe.unwrap(), true);
    layout
}

#[test]
fn the_real_parts_pass() {
    assert_eq!(failed_lines(REAL), [""; 0]);
}

#[test]
fn a_wrong_number_is_caught_and_fails_the_command() {
    let open = |position: &mut Position, layout: &Layout, cell| {
        let opened = position.open(layout, cell);
        position.set(layout.grid().index([0, 0]), Face::Number(8));
        opened
    };
    assert_eq!(failed_lines(Subject { open, ..REAL }), ["numbers"]);
    let report = report(Subject { open, ..REAL }, 2, 1);
    assert_eq!(report.failure.as_deref(), Some("1 of the 7 checks failed"));
    assert!(report.text.starts_with("1. FAILED") && report.json["passed"] == false);
}

#[test]
fn a_wrong_mine_count_is_caught() {
    let build: Lay = |shape, start, seed, watch| {
        (REAL.build)(shape, start, seed, watch).map(|layout| with_extra_mine(&layout, [0, 0]))
    };
    assert!(failed_lines(Subject { build, ..REAL }).contains(&"numbers"));
}

#[test]
fn a_mine_in_the_opening_is_caught() {
    let build: Lay = |shape, _, seed, watch| (REAL.build)(shape, [0, 0], seed, watch);
    assert!(failed_lines(Subject { build, ..REAL }).contains(&"opening"));
}

#[test]
fn a_solver_that_misses_or_invents_a_mine_is_caught() {
    let misses = |position: &Position| {
        (REAL.analyse)(position).map(|analysis| Analysis { mines: Vec::new(), ..analysis })
    };
    let invents = |position: &Position| {
        let mut analysis = (REAL.analyse)(position)?;
        let likely: Vec<_> = analysis.covered().filter(|&(_, chance)| chance > 0.6).collect();
        let claim = |(cell, _)| Settled { cell, rule: solver::Rule::Count };
        analysis.mines.extend(likely.into_iter().map(claim));
        Some(analysis)
    };
    assert_eq!(failed_lines(Subject { analyse: misses, ..REAL }), ["solver"]);
    assert_eq!(failed_lines(Subject { analyse: invents, ..REAL }), ["solver"]);
}

#[test]
fn a_generator_that_repairs_nothing_is_caught() {
    assert_eq!(failed_lines(Subject { build: REAL.random, ..REAL }), ["built", "repair"]);
}

#[test]
fn random_boards_that_never_need_a_guess_are_caught() {
    let random: Lay = |shape, start, seed, watch| {
        let lay = if shape.most_built_mines() >= shape.mines { REAL.build } else { REAL.random };
        lay(shape, start, seed, watch)
    };
    assert_eq!(failed_lines(Subject { random, ..REAL }), ["random"]);
}

#[test]
fn a_harmful_repair_is_caught_even_if_the_board_ends_up_right() {
    let build: Lay = |shape, start, seed, watch| {
        (REAL.build)(shape, start, seed, &mut |layout| watch(&with_extra_mine(layout, start)))
    };
    assert_eq!(failed_lines(Subject { build, ..REAL }), ["repair"]);
}

#[test]
fn a_seed_that_is_ignored_is_caught() {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    let drifting: Lay = |shape, start, _, watch| {
        (REAL.build)(shape, start, CALLS.fetch_add(1, Ordering::Relaxed), watch)
    };
    let fixed: Lay = |shape, start, _, watch| (REAL.build)(shape, start, 7, watch);
    assert_eq!(failed_lines(Subject { build: drifting, ..REAL }), ["seeds"]);
    assert_eq!(failed_lines(Subject { build: fixed, ..REAL }), ["seeds"]);
}
