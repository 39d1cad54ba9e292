use parlour_engine::{Game, Pcg32};
use parlour_mines::{
    Layout, Position, SIZES,
    solver::{self, Budget, Reason},
};
use serde_json::{Value, json};

use crate::{after, game, position};

const CORNERS: &str = "*.*./..../..../...*";

fn ask(layout: &str, moves: &str, name: &str) -> Value {
    let (game, state) = after(layout, moves);
    game.query(&game.view(&state, Some(0)), name).unwrap()
}

fn hint(rows: &str, mines: usize) -> Value {
    json!(solver::hint(&position(rows, mines), Budget::TABLE).unwrap())
}

#[test]
fn what_follows_is_counted_by_rule_and_leaves_flagged_mines_out() {
    let layout = "*.*/.../.../...";
    let follows = ask(layout, "o3,0 f0,0", "follows");
    assert_eq!(follows["counts"]["pair"], json!({"safe": 1, "mines": 1}));
    assert_eq!(follows["safe"], json!([{"cell": [0, 1], "rule": "pair"}]));
    assert_eq!(follows["mines"], json!([{"cell": [0, 2], "rule": "pair"}]));
    assert_eq!(follows["gave_up"], false);
}

#[test]
fn a_hint_names_its_numbers_its_mines_and_what_proves_those() {
    assert_eq!(
        hint("1.1.", 1),
        json!({"cell": [0, 3], "flagged": false, "rule": "single", "reason": {"kind": "satisfied", "number": 1},
               "numbers": [[0, 2]], "mines": [[0, 1]], "support": [[0, 0]]})
    );
    assert_eq!(
        hint("11F./....", 2),
        json!({"cell": [0, 2], "flagged": true, "rule": "pair", "reason": {"kind": "pair", "number": 1, "other": 1, "shared": 1},
               "numbers": [[0, 1], [0, 0]], "mines": [], "support": []})
    );
    assert_eq!(hint(".1...", 1)["reason"], json!({"kind": "total", "left": 1}));
    assert_eq!(hint(".1.", 1), Value::Null);
}

/// Follows hints through real boards. With every other number hidden, each hint must still hold.
#[test]
fn the_numbers_of_a_hint_are_enough_to_prove_it() {
    let (shape, mut rng, mut by_region) = (SIZES[2].shape, Pcg32::seeded(1), 0);
    for _ in 0..30 {
        let (layout, mut position) =
            (Layout::random(shape, [8, 12], &mut rng), Position::covered(shape));
        position.open(&layout, [8, 12]);
        while let Some(hint) = solver::hint(&position, Budget::TABLE).unwrap() {
            if !matches!(hint.reason, Reason::Total { .. }) {
                let kept = [hint.numbers, hint.support].concat();
                assert!(!can_hold_a_mine(&position.rows(), &kept, &mut vec![(hint.cell, true)]));
            }
            by_region += usize::from(hint.reason == Reason::Region);
            position.open(&layout, hint.cell);
        }
    }
    assert!(by_region > 5);
}

/// Whether the cells in `chosen` can be completed to a layout that meets these numbers.
fn can_hold_a_mine(
    rows: &[String],
    numbers: &[[usize; 2]],
    chosen: &mut Vec<([usize; 2], bool)>,
) -> bool {
    let symbol = |[row, column]: [usize; 2]| {
        rows.get(row).and_then(|row| row.as_bytes().get(column)).copied()
    };
    let mut undecided = None;
    for &[row, column] in numbers {
        let around =
            (0..9).map(|n| [(row + n / 3).wrapping_sub(1), (column + n % 3).wrapping_sub(1)]);
        let (mut mines, mut free) = (0, 0);
        for cell in around.filter(|&cell| symbol(cell) == Some(b'.')) {
            match chosen.iter().find(|(known, _)| *known == cell) {
                Some(&(_, mine)) => mines += u8::from(mine),
                None => (free, undecided) = (free + 1, undecided.or(Some(cell))),
            }
        }
        if !(mines..=mines + free).contains(&(symbol([row, column]).unwrap() - b'0')) {
            return false;
        }
    }
    let Some(cell) = undecided else { return true };
    [false, true].into_iter().any(|mine| {
        chosen.push((cell, mine));
        let fits = can_hold_a_mine(rows, numbers, chosen);
        chosen.pop();
        fits
    })
}

#[test]
fn after_a_loss_the_hint_is_the_cell_that_was_safe() {
    let before = ask(CORNERS, "o3,0", "hint");
    assert!(before["hint"]["cell"].is_array());
    assert_eq!(ask(CORNERS, "o3,0 o0,0", "hint"), before);
}

#[test]
fn when_nothing_follows_the_chances_name_the_safest_cell() {
    let guess = ask("...*/....", "o0,0", "chances");
    assert_eq!(guess["probabilities"], json!([[null, null, null, 0.5], [null, null, null, 0.5]]));
    assert_eq!(guess["safest"], json!({"cell": [0, 3], "chance": 0.5}));
}

#[test]
fn before_the_first_click_the_middle_is_safe() {
    let game = game("size=large").unwrap();
    let ask = |name| game.query(&game.view(&game.setup(1), None), name);
    let hint = ask("hint").unwrap()["hint"].take();
    assert_eq!((&hint["cell"], &hint["reason"]["kind"]), (&json!([8, 12]), &json!("opening")));
    assert_eq!(ask("chances").unwrap()["safest"], json!({"cell": [8, 12], "chance": 0.0}));
    assert!(ask("mines").unwrap_err().0.ends_with("allowed: follows, hint, chances"));
}
