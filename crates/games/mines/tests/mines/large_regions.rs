//! Regions far beyond brute force, against chances that can be worked out by hand.

use parlour_engine::Pcg32;
use parlour_mines::{
    Layout, Position, Shape,
    solver::{self, Analysis, Budget},
};

use crate::position;

fn analyse(rows: &[String], mines: usize) -> Analysis {
    solver::analyse(&position(&rows.join("/"), mines), Budget::TABLE).unwrap()
}

/// A row of 98 ones between two covered rows. Every third column holds one mine, above or below,
/// starting from the first or the second: 2 × 2³³ layouts of 196 cells.
#[test]
fn a_corridor_of_196_cells_has_its_exact_chances() {
    let analysis = analyse(&[".", "1", "."].map(|cell| cell.repeat(98)), 33);
    assert_eq!(analysis.covered().count(), 196);
    for ([_, column], chance) in analysis.covered() {
        let expected = if column % 3 == 2 { 0.0 } else { 0.25 };
        assert!((chance - expected).abs() < 1e-12, "column {column}: {chance}");
    }
    assert_eq!(analysis.safe.len(), 64);
}

/// With 33 such corridors there are 2¹¹²² layouts, which is more than an `f64` holds.
#[test]
fn the_largest_board_does_not_overflow() {
    let rows: Vec<String> =
        (0..100).map(|row| if row % 3 == 1 { "1" } else { "." }.repeat(98)).collect();
    let analysis = analyse(&rows, 33 * 33 + 49);
    assert_eq!(analysis.covered().count(), 67 * 98);
    for ([row, column], chance) in analysis.covered() {
        let expected = if row == 99 {
            0.5
        } else if column % 3 == 2 {
            0.0
        } else {
            0.25
        };
        assert!((chance - expected).abs() < 1e-12, "{row},{column}: {chance}");
    }
}

/// Shows the numbers on every other cell of every other row, so that all covered cells are one region.
fn mesh(width: usize, height: usize) -> (Layout, Position) {
    let shape = Shape { width, height, mines: width * height / 4 };
    let layout = Layout::random(shape, [0, 0], &mut Pcg32::seeded(1));
    let mut all = Position::covered(shape);
    (0..width * height).for_each(|at| _ = all.open(&layout, [at / width, at % width]));
    let hide = |(row, text): (usize, &String)| {
        let cell = |(column, cell)| if row % 2 == 1 && column % 2 == 1 { cell } else { '.' };
        text.chars().enumerate().map(cell).collect::<String>()
    };
    let rows: Vec<String> = all.rows().iter().enumerate().map(hide).collect();
    (layout, Position::from_rows(shape, &rows).unwrap())
}

#[test]
fn a_mesh_is_counted_soundly_and_its_chances_add_up_to_the_total() {
    let (layout, position) = mesh(41, 7);
    let analysis = solver::analyse(&position, Budget::TABLE).unwrap();
    assert!(analysis.covered().filter(|&(_, chance)| 0.0 < chance && chance < 1.0).count() > 100);
    let expected_mines: f64 = analysis.covered().map(|(_, chance)| chance).sum();
    assert!((expected_mines - layout.shape().mines as f64).abs() < 1e-9);
    assert!(analysis.safe.iter().all(|safe| !layout.has_mine(safe.cell)));
    assert!(analysis.mines.iter().all(|mine| layout.has_mine(mine.cell)));
}

#[test]
fn a_mesh_over_the_largest_board_is_given_up() {
    assert_eq!(solver::analyse(&mesh(99, 99).1, Budget::TABLE).unwrap().chances, None);
}

#[test]
fn the_patient_solver_gives_up_within_256_mib() {
    let position = mesh(100, 100).1;
    let peak = allocation_counter::measure(|| {
        assert_eq!(solver::analyse(&position, Budget::PATIENT).unwrap().chances, None);
    });
    assert!(peak.bytes_max < 256 << 20, "{} MiB", peak.bytes_max >> 20);
}
