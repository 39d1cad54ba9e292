use parlour_lab::{Experiment, Kind, Spec};
use serde_json::json;

use crate::{catalog, draft};

#[track_caller]
fn assert_refused(spec: Spec, words: &str) {
    let message = Experiment::new(&catalog(), spec).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn matches_must_fill_whole_rotations() {
    let three = |games| draft(Kind::Tournament, "random random random", games, "");
    assert_refused(three(100), "multiple of 3, not 100; try 99 or 102");
    assert_refused(three(0), "not 0; try 3");
    assert_refused(three(u64::MAX), "1,000,000,000 matches at most");
    assert_refused(draft(Kind::League, "random random random", 9, ""), "try 8 or 10");
    assert_refused(draft(Kind::League, "random random random", 1 << 63, ""), "at most");
}

#[test]
fn the_bots_must_fit_the_table() {
    let table = |kind, bots, players| Spec { players, ..draft(kind, bots, 12, "") };
    assert_refused(table(Kind::Tournament, "random", Some(2)), "2 players need 2 bots, not 1");
    assert_refused(table(Kind::Compare, "random random", Some(3)), "need 3 bots, not 2");
    assert_refused(table(Kind::Tournament, "random random", Some(9)), "1 to 4 players, not 9");
    assert_refused(table(Kind::League, "random", None), "2 to 16 bots, not 1");
    assert_refused(table(Kind::League, "random randon", None), "did you mean random?");
    let timed = Spec::new("connectfour", Kind::League, ["random", "mcts:2s"], 2);
    assert_refused(timed, "mcts:2000ms has a time budget");
}

#[test]
fn a_base_belongs_to_a_comparison() {
    let based =
        |kind, base: &str| Spec { base: base.into(), ..draft(kind, "random random", 2, "") };
    assert_refused(based(Kind::League, "first=1"), "base is only for a comparison");
    assert_refused(based(Kind::Compare, "first=99"), "in the base: first can't be");
}

#[test]
fn an_audit_chooses_its_own_bots_and_a_version_is_one_of_a_script() {
    assert_refused(draft(Kind::Audit, "random random", 0, ""), "bots is only for other");
    let versions =
        Spec { base_game: Some("lawine".into()), ..draft(Kind::Compare, "random random", 2, "") };
    assert_refused(versions, "only two script games can be compared as versions");
}

#[test]
fn a_spec_is_read_from_json_as_people_write_it() {
    let read = |kind, seed| {
        let spec = json!({"game": "x", "kind": kind, "bots": [], "games": 2, "seed": seed});
        serde_json::from_value::<Spec>(spec).map(|s| (s.kind, s.seed)).map_err(|e| e.to_string())
    };
    assert_eq!(read("LEAGUE", json!(7)), Ok((Kind::League, 7)));
    assert_eq!(read("Compare", json!("18446744073709551615")), Ok((Kind::Compare, u64::MAX)));
    assert!(read("duel", json!(7)).unwrap_err().contains("allowed: tournament, league, compare"));
    assert!(read("league", json!(-1)).unwrap_err().contains("a seed is a whole number"));
}
