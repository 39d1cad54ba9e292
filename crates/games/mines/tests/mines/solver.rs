use parlour_engine::Pcg32;
use parlour_mines::{
    Cell, Position, Shape, brute_force,
    solver::{self, Budget, Contradiction, Rule, Settled},
};
use proptest::prelude::*;

use crate::position;

fn cells(list: &[Settled]) -> Vec<Cell> {
    list.iter().map(|settled| settled.cell).collect()
}

/// The board with each settled cell as the first letter of its rule: a capital for a mine.
fn check(rows: &str, mines: usize, expected: &str) {
    let analysis = solver::analyse(&position(rows, mines), Budget::TABLE).unwrap();
    let mut shown: Vec<Vec<char>> = rows.split('/').map(|row| row.chars().collect()).collect();
    for (list, letters) in [(analysis.safe, ['s', 'p', 'c']), (analysis.mines, ['S', 'P', 'C'])] {
        for Settled { cell: [row, column], rule } in list {
            shown[row][column] = letters[rule as usize];
        }
    }
    assert_eq!(shown.iter().map(String::from_iter).collect::<Vec<_>>().join("/"), expected);
}

#[test]
fn each_cell_gets_the_simplest_rule() {
    check("1.1.", 1, "1S1s");
    check("121/...", 2, "121/PpP");
    check("11../....", 2, "11p./..p.");
    check(".1...", 1, ".1.cc");
    check(".1...", 3, ".1.CC");
    check(".1.1.", 1, "c1C1c");
    check(".1.1.", 2, "C1c1C");
}

#[test]
fn a_flag_is_not_trusted() {
    check("121/.F.", 2, "121/PpP");
    check("F1.", 1, "F1.");
}

#[test]
fn the_cells_away_from_the_frontier_weigh_in_binomially() {
    // One mine between the numbers leaves 4 ways for the other, and one at each end leaves 1.
    let analysis = solver::analyse(&position(".1.1.....", 2), Budget::TABLE).unwrap();
    for (([_, column], chance), fifths) in analysis.covered().zip([1, 4, 1, 1, 1, 1, 1]) {
        assert!((chance - f64::from(fifths) / 5.0).abs() < 1e-12, "column {column}: {chance}");
    }
}

#[test]
fn a_contradiction_names_a_number_or_the_total() {
    let fault = |rows, mines| solver::analyse(&position(rows, mines), Budget::TABLE).unwrap_err();
    assert_eq!(fault(".../..4", 4), Contradiction::Number([1, 2]));
    assert!(matches!(fault("..../.61./....", 6), Contradiction::Number([1, _])));
    assert_eq!(fault(".1.1..", 4), Contradiction::Total { total: 4, fewest: 1, most: 3 });
    assert_eq!(fault(".1.1..", 0), Contradiction::Total { total: 0, fewest: 1, most: 3 });
}

#[test]
fn past_its_budget_it_says_so_and_keeps_what_is_proven() {
    let analysis = solver::analyse(&position("1.1..1.1.", 2), Budget::new(5)).unwrap();
    assert_eq!(analysis.chances, None);
    assert_eq!(analysis.safe, [Settled { cell: [0, 3], rule: Rule::Single }]);
}

/// Any cells of any small board may show, and now and then a number or the total is wrong.
fn any_position() -> impl Strategy<Value = Position> {
    (1..=7_usize, 1..=5_usize, any::<u64>()).prop_filter_map(
        "too many covered cells",
        |(width, height, seed)| {
            let mut rng = Pcg32::seeded(seed);
            let (density, shown) = (10 + rng.below(35), 30 + rng.below(60));
            let mines: Vec<bool> = (0..width * height).map(|_| rng.below(100) < density).collect();
            let mut rows = vec![String::new(); height];
            for (at, &mine) in mines.iter().enumerate() {
                let near = |other: usize| {
                    (at / width).abs_diff(other / width) <= 1
                        && (at % width).abs_diff(other % width) <= 1
                };
                let number =
                    (0..mines.len()).filter(|&other| mines[other] && near(other)).count() as u32;
                rows[at / width].push(match (mine || rng.below(100) >= shown, rng.below(60)) {
                    (true, luck) => {
                        if luck < 6 {
                            'F'
                        } else {
                            '.'
                        }
                    }
                    (false, luck) => {
                        char::from_digit(if luck == 0 { rng.below(4) } else { number }, 10)?
                    }
                });
            }
            let total = mines.iter().filter(|&&mine| mine).count() + usize::from(rng.below(8) == 0);
            let covered = rows.concat().matches(['.', 'F']).count();
            Position::from_rows(Shape { width, height, mines: total }, &rows)
                .ok()
                .filter(|_| covered <= 20)
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn it_agrees_with_brute_force(position in any_position()) {
        let counts = brute_force::count_mines(&position);
        let analysis = solver::analyse(&position, Budget::TABLE);
        prop_assert_eq!(analysis.is_ok(), counts.layouts > 0);
        let Ok(analysis) = analysis else { return Ok(()) };

        let with = |count| counts.mines.iter().filter(|mine| mine.1 == count).map(|mine| mine.0).collect::<Vec<_>>();
        prop_assert_eq!(cells(&analysis.safe), with(0));
        prop_assert_eq!(cells(&analysis.mines), with(counts.layouts));
        prop_assert_eq!(analysis.covered().count(), counts.mines.len());
        for ((cell, chance), &(_, count)) in analysis.covered().zip(&counts.mines) {
            prop_assert!((chance - count as f64 / counts.layouts as f64).abs() < 1e-12, "{cell:?}");
        }
    }

    #[test]
    fn a_hint_is_a_safe_cell_of_the_simplest_rule(position in any_position()) {
        let Ok(analysis) = solver::analyse(&position, Budget::TABLE) else { return Ok(()) };
        let hint = solver::hint(&position, Budget::TABLE).unwrap();
        prop_assert_eq!(hint.as_ref().map(|hint| hint.rule), analysis.safe.iter().map(|safe| safe.rule).min());
        prop_assert!(hint.is_none_or(|hint| cells(&analysis.safe).contains(&hint.cell)));
    }
}
