use parlour_engine::Game;
use parlour_mozaika::Snapshot;
use serde_json::json;

use crate::position::{Position, rules, snapshot};

fn refusal(snapshot: Snapshot) -> String {
    rules(2, "").restore(snapshot).unwrap_err().to_string()
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let board = |player| json!({"centre": "G", "players": [player]});
    for (facts, reason) in [
        (json!({"turn": 2}), "there is no seat 2"),
        (json!({"starter": 9}), "there is no seat 9"),
        (json!({"marker": 4}), "there is no seat 4"),
        (json!({"round": 0}), "counted from 1"),
        (json!({"seed": "-1"}), "no 64-bit number"),
        (json!({"workshops": ["BBBBB"]}), "holds 4 tiles at most"),
        (json!({"centre": "Bż"}), "'ż' is no tile"),
        (json!({"centre": "G", "marker": 1}), "at seat 1, the marker must lie"),
        (json!({}), "nothing has ended"),
        (json!({"players": [{"rows": ["B"]}]}), "not scored"),
        (json!({"players": [{"floor": "B"}]}), "not scored"),
        (board(json!({"rows": ["BB"]})), "row 1 can't hold \"BB\""),
        (board(json!({"rows": ["", "BR"]})), "row 2 can't hold"),
        (board(json!({"rows": ["B"], "wall": ["B...."]})), "row 1 can't hold"),
        (board(json!({"wall": [".B..."]})), "wall row 1 can't be"),
        (board(json!({"wall": ["B"]})), "wall row 1 can't be"),
        (board(json!({"wall": ["BYRGV"]})), "should be over"),
        (board(json!({"floor": "BBBBBBBB"})), "has 7 places"),
        (board(json!({"floor": "1"})), "the marker must lie"),
    ] {
        let found = refusal(snapshot(2, &facts));
        assert!(found.contains(reason), "{facts}: {found}");
    }
}

#[test]
fn a_position_must_have_every_tile_seat_and_workshop() {
    let sound = snapshot(2, &json!({"centre": "G"}));
    let flooded = Snapshot { discarded: "V".repeat(256), ..sound.clone() };
    assert_eq!(refusal(flooded), "there are 276 violet tiles, not 20");
    let short = Snapshot { centre: String::new(), ..sound.clone() };
    assert_eq!(refusal(short), "there are 19 green tiles, not 20");
    assert_eq!(refusal(Snapshot { workshops: Vec::new(), ..sound }), "there are 5 workshops");
    assert_eq!(refusal(snapshot(3, &json!({}))), "this match has 2 players");
}

#[test]
fn a_position_reads_back_before_and_after_the_last_pick() {
    let players = json!([{"wall": [".YRGV"], "rows": ["", "RR"]}, {"floor": "VVVYYYG"}]);
    let mut table = Position::of(json!({
        "seed": "77", "round": 3, "turn": 1, "starter": 1, "centre": "BR", "bag": "GG",
        "players": players,
    }));
    for text in ["cR5", "cB1"] {
        table.play(text);
        assert_eq!(table.game.restore(table.game.snapshot(&table.state)), Ok(table.state));
    }
    assert!(table.scores().is_some());
}
