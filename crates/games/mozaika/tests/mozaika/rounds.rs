use serde_json::{Value, json};

use crate::position::Position;

/// Ends a round with a pick that changes no score.
fn end_round(variant: &str, player: Value) -> (Position, parlour_mozaika::Scoring) {
    let facts = json!({"turn": 1, "workshops": ["G"], "players": [player]});
    let mut table = Position::new(2, variant, facts);
    let scoring = table.play("1G5").scoring.unwrap().swap_remove(0);
    (table, scoring)
}

#[test]
fn a_tile_scores_its_runs() {
    for (wall, points) in [
        ([".....", ".....", ".....", ".....", "....."], 1),
        (["..R..", ".B.R.", "G...R", ".....", "....B"], 1),
        ([".....", ".....", "GV...", ".....", "....."], 3),
        ([".....", ".....", ".V.YR", ".....", "....."], 4),
        (["..R..", ".....", ".....", "..V..", "....."], 2),
        (["..R..", "..Y..", ".V...", "..V..", "....."], 6),
        (["..R..", "..Y..", "GV.YR", "..V..", "..G.."], 10),
    ] {
        let (_, scoring) = end_round("", json!({"rows": ["", "", "BBB"], "wall": wall}));
        let [tile] = scoring.tiles[..] else { panic!("{scoring:?}") };
        assert_eq!((tile.row, tile.column, tile.points), (2, 2, points), "{wall:?}");
        assert_eq!(scoring.score, u16::from(points));
    }
}

#[test]
fn rows_are_tiled_top_first_and_unfinished_ones_stay() {
    let player = json!({"score": 4, "rows": ["B", "VV", "GGG", "RR"], "floor": "YYY"});
    let (table, scoring) = end_round("", player);
    assert_eq!(scoring.tiles.iter().map(|tile| tile.points).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!((scoring.before.score, scoring.penalty, scoring.score), (4, 4, 6));
    let after = table.player(0);
    assert_eq!(after.wall, ["B....", "V....", "G....", ".....", "....."]);
    assert_eq!((after.rows, after.floor), (["", "", "", "RR", ""].map(String::from), "".into()));
    assert_eq!(table.view().discarded, "YYYGGV");
}

#[test]
fn a_score_never_falls_below_zero() {
    let (table, scoring) = end_round("", json!({"score": 1, "rows": ["B"], "floor": "YYYY"}));
    assert_eq!((scoring.penalty, scoring.score, table.player(0).score), (6, 0, 0));
}

#[test]
fn a_variant_sets_the_floor_and_the_workshops() {
    let (table, scoring) = end_round("floor=0,5,9; tiles=6", json!({"score": 8, "floor": "YY"}));
    assert_eq!(scoring.score, 3);
    assert!(table.view().workshops.iter().map(String::len).eq([6; 5]));
}

#[test]
fn an_empty_bag_is_refilled_from_the_box() {
    let mut table = Position::of(json!({"workshops": ["G"], "bag": "VVVVVV"}));
    table.play("1G5");
    let view = table.view();
    assert_eq!(view.workshops[0], "VVVV");
    assert!(view.workshops[1].ends_with("VV"), "the bag is emptied first");
    assert_eq!((view.workshops.concat().len(), view.bag.len(), &*view.discarded), (20, 79, ""));
}

/// Four boards hold 99 tiles without a full row. The last one, blue, is for seat 3 to take.
fn last_tile() -> Position {
    let player = |missing: usize, rows: [&str; 5]| {
        let wall = ["BYRGV", "VBYRG", "GVBYR", "RGVBY", "YRGVB"]
            .map(|row| format!("{}.{}", &row[..missing], &row[missing + 1..]));
        json!({"rows": rows, "wall": wall, "score": 10 * missing})
    };
    let players = [
        player(0, ["", "", "", "", "YYYY"]),
        player(1, ["", "B", "", "", "RRRR"]),
        player(2, ["", "", "", "", "GGGG"]),
        player(3, ["", "", "", "BB", "VVVV"]),
    ];
    Position::new(4, "", json!({"turn": 3, "workshops": ["B"], "players": players}))
}

#[test]
fn with_bag_and_box_empty_the_round_starts_with_what_is_there() {
    let mut table = last_tile();
    table.play("1Bf");
    let view = table.view();
    assert_eq!((view.round, view.turn), (2, Some(0)));
    assert_eq!([view.workshops.concat(), view.bag, view.discarded], ["B", "", ""]);
}

#[test]
fn the_match_ends_when_no_tile_can_be_dealt() {
    let mut table = last_tile();
    table.play("1B4");
    assert_eq!(table.scores().unwrap(), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(table.player(3).score, 30 + 4 * 7);
}

#[test]
fn the_longest_floor_costs_every_penalty() {
    let player = json!({"score": 60, "floor": "BBYYRRGGVV"});
    let (_, scoring) = end_round("floor=1,2,3,4,5,6,7,8,9,10", player);
    assert_eq!((scoring.penalty, scoring.score), (55, 5));
}
