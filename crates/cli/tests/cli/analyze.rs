use serde_json::{Value, json};

use crate::binary::{self, assert_refused};

fn connect_four<'a>(moves: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["analyze", "--game", "connectfour", "--moves", moves], more].concat()
}

#[test]
fn a_running_match_has_a_mover_and_no_scores() {
    let analysis = binary::json(&connect_four("4 4 4 4 4 4 3", &[]));
    assert_eq!(analysis["to_move"], 1);
    assert_eq!(analysis["terminal"], false);
    assert_eq!(analysis.get("scores"), Some(&Value::Null));
    assert_eq!(analysis["legal"], json!(["1", "2", "3", "5", "6", "7"]));
    assert_eq!(analysis.get("best"), None);
}

#[test]
fn a_finished_match_has_scores_and_no_best_move() {
    let analysis = binary::json(&connect_four("1 2 1 2 1 2 1", &["--bot", "hard"]));
    assert_eq!(analysis["terminal"], true);
    assert_eq!(analysis["scores"], json!([1.0, 0.0]));
    assert_eq!(analysis["legal"], json!([]));
    assert_eq!(analysis.get("to_move"), Some(&Value::Null));
    assert_eq!(analysis.get("best"), Some(&Value::Null));
}

#[test]
fn the_hash_is_the_matchs_own_in_hexadecimal() {
    let rules = parlour_catalog::standard().game("connectfour").unwrap().rules(2, "").unwrap();
    let mut game = rules.start(1);
    game.play("4").unwrap();
    assert_eq!(binary::json(&connect_four("4", &[]))["hash"], format!("{:016x}", game.hash()));
}

#[test]
fn the_view_follows_the_variant() {
    let args = ["analyze", "--game", "LAWINE", "--variant", " Size = 6; ", "--moves", "A1"];
    let analysis = binary::json(&[&args[..], &["--seat", "1"]].concat());
    let cells = analysis["view"]["cells"].as_array().unwrap();
    assert_eq!(cells.len(), 36);
    assert_eq!(cells[..2], [json!({"owner": 0, "stones": 1}), json!({"owner": null, "stones": 0})]);
}

#[test]
fn a_bot_names_its_move_with_the_searchs_statistics() {
    for bot in ["mcts:200", "mcts:20ms"] {
        let analysis = binary::json(&connect_four("1 2 1 2 1 2", &["--bot", bot]));
        assert_eq!(analysis["best"], "1");
        assert_eq!(analysis["stats"][0]["move"], "1");
        assert_eq!(analysis["stats"][0]["proven"], 1.0);
    }
}

#[test]
fn the_seed_decides_the_search() {
    let search = |seed| binary::text(&connect_four("4", &["--bot", "mcts:300", "--seed", seed]));
    assert_eq!(search("5"), search("5"));
    assert_ne!(search("5"), search("6"));
}

#[test]
fn a_bad_move_is_named_by_its_number() {
    assert_refused(
        &connect_four("4 4 4 4 4 4 4", &[]),
        "move 7: 4 is not a legal move now; legal moves: 1 2 3 5 6 7",
    );
    assert_refused(&connect_four("4 x", &[]), "move 2: ");
    assert_refused(&connect_four("-1", &[]), "legal moves: 1 2 3 4 5 6 7");
    assert_refused(&connect_four("1 2 1 2 1 2 1 2", &[]), "move 8: the match is over");
}

#[test]
fn wrong_arguments_are_refused_with_their_cause() {
    assert_refused(&["analyze", "--game", "lawien"], "did you mean lawine?");
    assert_refused(&["analyze", "--game", "lawine", "--variant", "size=5"], "size can't be \"5\"");
    assert_refused(&connect_four("", &["--players", "3"]), "is for 2 players, not 3");
    assert_refused(&connect_four("", &["--seat", "2"]), "no seat 2; seats are 0 to 1");
    assert_refused(&connect_four("", &["--bot", "mtcs"]), "did you mean mcts?");
    assert_refused(&connect_four("", &["--seed", "18446744073709551616"]), "--seed");
}

#[test]
fn moves_are_read_in_each_usual_notation() {
    let plain = binary::json(&connect_four("4 4 5 3", &[]));
    for moves in ["4453", "4,4,5,3", "4, 4, 5, 3,", "44 53", "d d e c", "DDEC", "d,d,e,c"] {
        assert_eq!(binary::json(&connect_four(moves, &[])), plain, "{moves}");
    }
    assert_refused(&connect_four("4458", &[]), r#"move 4: "8" is not a column"#);

    let analyze = |game, moves| binary::json(&["analyze", "--game", game, "--moves", moves]);
    assert_eq!(analyze("lawine", "a1,b2"), analyze("lawine", "a1 b2"));
    assert_eq!(analyze("mines", "o4,4, f0,0"), analyze("mines", "o4,4 f0,0"));
}
