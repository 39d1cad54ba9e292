use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;

use super::folder::{self, ON_ADD_LINE, script};
use crate::binary::parlour;

/// Runs a line as a shell would, and gives all that it prints once it has exited with `code`.
#[track_caller]
pub fn shell(place: &Path, line: &str, code: i32) -> String {
    let line = format!(r#"parlour() {{ "$0" "$@"; }}; {line} 2>&1"#);
    let mut command = Command::new("sh");
    command.args(["-c", &line]).arg(parlour(&[]).get_program()).current_dir(place);
    command.env("PARLOUR_MODEL_CACHE", place.join("cache"));
    let output = command.env("PARLOUR_TEST_DATABASE", "true").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(code), "{line}\n{text}");
    text
}

#[track_caller]
pub fn assert_says(place: &Path, line: &str, code: i32, words: &str) {
    let text = shell(place, line, code);
    assert!(text.contains(words), "{line}\n{text}");
}

#[test]
fn a_new_game_passes_the_commands_that_new_suggests_and_nothing_is_overwritten() {
    let place = tempdir().unwrap();
    let place = place.path();
    let advice = shell(place, "parlour new 'Café noir'", 0);
    let commands: Vec<_> = advice.lines().filter(|it| it.starts_with("  parlour")).collect();
    shell(place, &format!("{} --players 2 --matches 5", commands[0]), 0);
    shell(place, &commands[1].replace("1000", "10"), 0);
    assert!(place.join("Café noir/parlour.d.luau").is_file());

    fs::write(place.join("Café noir/game.luau"), "mine").unwrap();
    assert_says(place, "parlour new 'Café noir' --from dice", 2, "exists already");
    assert_eq!(fs::read_to_string(place.join("Café noir/game.luau")).unwrap(), "mine");
    assert_says(place, "parlour new other --from chess", 2, "push your luck");
    assert!(!place.join("other").exists());
    assert_says(place, "parlour new Lawine --from grid", 0, "has the id lawine");
}

#[test]
fn every_command_takes_a_folder_and_names_it_in_its_advice() {
    let place = tempdir().unwrap();
    let place = place.path();
    folder::write(place, "Zählen 10", &script(10, ""));
    let json = |line: &str| serde_json::from_str::<Value>(&shell(place, line, 0)).unwrap();
    assert_eq!(shell(place, "parlour perft --game 'Zählen 10' --depth 3", 0), "27\n");
    let listed = json("parlour games --game 'Zählen 10' --json");
    assert_eq!(listed["games"][0]["id"], "zahlen10");
    assert_says(place, "parlour games --game 'Zählen 10/game.luau'", 0, "fox.points=2");

    let lab = "--game 'Zählen 10' --bots random random --games 10 --json";
    for line in [
        format!("parlour simulate {lab} --games-out matches.jsonl"),
        format!("parlour tune {lab} --range owl.points=1..2 --aim seats"),
    ] {
        let report = json(&line);
        assert_eq!(json(&format!("{} --json", report["command"].as_str().unwrap())), report);
    }
    assert_eq!(json("parlour analyze --record matches.jsonl")["terminal"], true);
    let bench = "parlour bench engine --game 'Zählen 10' --only playouts --laps 1";
    assert_says(place, bench, 0, "zahlen10/playouts");
}

#[test]
fn a_path_wins_over_a_built_in_id_and_a_bare_name_does_not() {
    let place = tempdir().unwrap();
    folder::write(place.path(), "connectfour", &script(10, ""));
    assert_eq!(shell(place.path(), "parlour perft --game connectfour --depth 1", 0), "7\n");
    assert_eq!(shell(place.path(), "parlour perft --game ./connectfour --depth 1", 0), "3\n");
}

#[test]
fn a_fault_exits_with_1_and_a_command_that_shows_it_again() {
    let place = tempdir().unwrap();
    let place = place.path();
    folder::write(place, "my game", &script(10, "if total.value == 7 then error('seven') end"));
    for line in ["check 'my game'", "simulate --game 'my game' --bots random random --games 100"] {
        let text = shell(place, &format!("parlour {line}"), 1);
        assert!(text.contains(ON_ADD_LINE) && text.contains("seed"), "{text}");
        let (_, again) = text.split_once("To see it again: ").unwrap();
        assert_says(place, again.trim(), 1, "seven");
    }
    assert_says(place, "parlour perft --game 'my game' --depth 5", 1, ON_ADD_LINE);
    assert_says(place, "parlour analyze --game 'my game' --variant lucky=0", 1, "no luck");

    folder::write(place, "broken", &script(10, "oops("));
    assert_says(place, "parlour check --game broken", 1, "game.luau:");
    assert_says(place, "parlour perft --game broken --depth 1", 1, "game.luau:");
}

#[test]
fn check_shows_what_is_printed_and_refuses_wrong_arguments() {
    let place = tempdir().unwrap();
    let place = place.path();
    folder::write(place, "ten", &script(10, "print('adding')"));
    let text = shell(place, "parlour check ten --matches 3", 0);
    assert!(text.contains("printed: adding") && text.contains("Count up: no fault"), "{text}");
    assert_says(place, "parlour check ten --players 5", 2, "for 2 players");
    assert_says(place, "parlour check ten --variant luky=0", 2, "lucky");
    assert_says(place, "parlour check nowhere", 2, "no folder");
    assert_says(place, "parlour check .", 2, "no game.luau");
    assert_says(place, "parlour up --games nowhere", 2, "no folder");
}

#[test]
fn a_played_match_replays_from_a_backup_without_its_folder() {
    let place = tempdir().unwrap();
    let place = place.path();
    let game = folder::write(place, "ten", &script(10, ""));
    let played = shell(place, "parlour play --game ten --bots random random --data old", 0);
    let id = played.lines().find_map(|line| line.strip_prefix("Match ")).unwrap();
    folder::save(&game, &script(10, "error('spoilt')"));
    assert_says(place, "parlour play --game ten --bots random random --data old", 1, "spoilt");
    fs::remove_dir_all(game).unwrap();
    shell(place, "parlour backup site.dump --data old", 0);
    shell(place, "parlour restore site.dump --data new", 0);
    shell(place, &format!("parlour replay --match {id} --data new"), 0);
}
