use parlour_engine::Game;
use serde_json::{Value, json};

use crate::position::Position;

/// Plays the last pick of a round, which changes no score.
fn finish(variant: &str, players: &[Value]) -> Position {
    let mut table =
        Position::new(players.len(), variant, json!({"workshops": ["G"], "players": players}));
    table.play("1G5");
    table
}

/// A board that ends with `score` and `rows` full rows, each of which brings 5 and a bonus of 2.
fn ending_with(score: u16, rows: u16) -> Value {
    match rows {
        0 => json!({"score": score}),
        1 => json!({"score": score - 7, "rows": ["B"], "wall": [".YRGV"]}),
        _ => json!({
            "score": score - 14, "rows": ["B", "", "GGG"], "wall": [".YRGV", ".....", ".VBYR"],
        }),
    }
}

#[test]
fn a_row_that_will_be_full_lets_the_round_be_played_out() {
    let mut table = Position::of(json!({"workshops": ["BBBR"], "players": [{"wall": [".YRGV"]}]}));
    assert_eq!(table.play("1B1").bonuses, None);
    assert_eq!(table.scores(), None);
    assert!(table.play("cR5").bonuses.is_some());
    assert_eq!((table.scores().unwrap(), table.legal().len()), (vec![1.0, 0.0], 0));
}

#[test]
fn bonuses_count_rows_columns_and_colours() {
    let player = json!({"rows": ["B"], "wall": [".YRGV", "VB...", "GVB..", "RG.B.", "YR..B"]});
    for (variant, points) in [("", [2, 14, 10]), ("row=3; column=0; color=50", [3, 0, 50])] {
        let table = finish(variant, &[player.clone(), json!({})]);
        let bonuses = table.view().bonuses.unwrap()[0];
        let kinds = [bonuses.rows, bonuses.columns, bonuses.colours];
        assert_eq!(kinds.map(|bonus| bonus.count), [1, 2, 1]);
        assert_eq!(kinds.map(|bonus| bonus.points), points);
        assert_eq!(table.game.points(&table.state, 0), Some((10 + bonuses.points()).into()));
    }
}

#[test]
fn bonuses_are_added_after_the_floor_has_stopped_at_zero() {
    let player = json!({"rows": ["B"], "wall": [".YRGV"], "floor": "YYYYYYY"});
    assert_eq!(finish("", &[player, json!({})]).player(0).score, 2);
}

#[test]
fn most_points_win_whoever_ended_the_match() {
    assert_eq!(finish("", &[ending_with(30, 2), ending_with(31, 0)]).scores().unwrap(), [0.0, 1.0]);
}

#[test]
fn more_full_rows_break_a_tie() {
    let table = finish("", &[ending_with(30, 1), ending_with(30, 2), ending_with(30, 0)]);
    assert!(table.view().players.iter().all(|player| player.score == 30));
    assert_eq!(table.scores().unwrap(), [0.0, 1.0, 0.0]);
}

#[test]
fn equal_points_and_rows_share_the_win() {
    let (level, behind) = (ending_with(30, 1), ending_with(29, 2));
    assert_eq!(
        finish("", &[level.clone(), behind, level.clone()]).scores().unwrap(),
        [0.5, 0.0, 0.5]
    );
    assert_eq!(finish("", &vec![level; 4]).scores().unwrap(), [0.25; 4]);
}
