//! `parlour train`, and the commands that use or train a model.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use parlour_catalog::{Model, standard};
use serde_json::Value;
use tempfile::tempdir;

use super::commands::{assert_says, shell};
use super::folder::{self, ON_ADD_LINE, script};
use crate::binary::parlour;

#[test]
fn a_model_is_the_same_on_any_threads_and_finds_the_winning_move() {
    let place = tempdir().unwrap();
    let place = place.path();
    folder::write(place, "ten", &script(10, ""));
    for threads in [1, 3] {
        let line =
            format!("parlour train --game ten --matches 1500 --threads {threads} --out {threads}");
        assert_says(place, &line, 0, "against greedy");
    }
    assert_eq!(fs::read(place.join("1")).unwrap(), fs::read(place.join("3")).unwrap());
    // Whoever leaves a multiple of four to go wins.
    let advice = shell(place, "parlour analyze --game ten --bot learned --model 1", 0);
    assert_eq!(serde_json::from_str::<Value>(&advice).unwrap()["best"], "add:2");
    assert_says(
        place,
        "parlour train --game ten --from 1 --matches 20 --out 1",
        0,
        "1,520 matches",
    );

    assert_says(place, "parlour train --game ten --out ten/cards.csv", 2, "exists and is no model");
    let bytes = fs::read(place.join("3")).unwrap();
    fs::write(place.join("cut"), &bytes[..bytes.len() / 2]).unwrap();
    for (arguments, words) in [
        ("--game ten --bot learned --model cut", "cut: this model is damaged"),
        ("--game ten --bot learned --model ten/cards.csv", "this is not a model"),
        ("--game ten --bot greedy --model 1", "only for a bot that learns"),
        ("--game lawine --bot learned --model 1", "this model plays ten, not lawine"),
    ] {
        assert_says(place, &format!("parlour analyze {arguments}"), 2, words);
    }
}

#[test]
fn the_cache_saves_a_training_and_changes_no_report() {
    let place = tempdir().unwrap();
    let place = place.path();
    folder::write(place, "ten", &script(10, ""));
    let line = "parlour simulate --game ten --bots learned random --games 20 --training 100";
    let first = shell(place, line, 0);
    let (note, report) = first.split_once('\n').unwrap();
    assert!(note.starts_with("Training a model") && report.contains("; model "), "{first}");
    assert_eq!(shell(place, line, 0), report);

    for file in fs::read_dir(place.join("cache")).unwrap() {
        fs::write(file.unwrap().path(), "damaged").unwrap();
    }
    assert_eq!(shell(place, line, 0), first);
    folder::write(place, "ten", &script(11, ""));
    assert_says(place, line, 0, "Training a model");
    folder::write(place, "ten", &script(10, "if total.value == 7 then error('seven') end"));
    assert_says(place, line, 1, ON_ADD_LINE);
}

/// Interrupts a long training after so many lines of its progress, and says whether it succeeded.
fn interrupt(out: &Path, lines: usize) -> bool {
    let mut command = parlour(&["train", "--game", "connectfour", "--seconds", "600", "--out"]);
    let mut child = command.arg(out).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    progress.nth(lines - 1).unwrap().unwrap();
    kill(Pid::from_raw(child.id().cast_signed()), Signal::SIGINT).unwrap();
    child.wait().unwrap().success()
}

#[test]
fn an_interrupted_training_writes_the_model_so_far_but_not_over_a_better_one() {
    let place = tempdir().unwrap();
    let out = place.path().join("model");
    // Two lines of headings come before the first score.
    assert!(interrupt(&out, 3));
    assert!(Model::from_bytes(&fs::read(&out).unwrap()).unwrap().matches() > 900);

    let rules = standard().game("connectfour").unwrap().rules(2, "").unwrap();
    let shipped = rules.shipped_model().unwrap().to_bytes();
    fs::write(&out, &shipped).unwrap();
    assert!(!interrupt(&out, 1));
    assert_eq!(fs::read(&out).unwrap(), shipped);
}

#[test]
fn one_bot_plays_alone_where_a_game_allows_that() {
    let place = tempdir().unwrap();
    shell(place.path(), "parlour new solo --from coop", 0);
    assert_says(
        place.path(),
        "parlour simulate --game solo --bots random --games 2",
        0,
        "1 player;",
    );
}
