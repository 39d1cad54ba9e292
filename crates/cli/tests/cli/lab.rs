//! `simulate`, `league`, `compare` and `tune`. The lab's own tests check the numbers.

use std::{fs, path::Path, process::Command};

use parlour_lab::{Experiment, Kind, Spec};
use serde_json::{Value, json};

use crate::binary::{assert_refused, json, parlour, text};

const SIMULATE: &str = "simulate --game connectfour --bots random random --games 3000";
const LEAGUE: &str = "league --game lawine --bots random greedy random --games 40";
const COMPARE: &str = "compare --game klejnoty --bots greedy random greedy --games 30 --seed 9 \
                       --variant card7.cost=K3;win=9 --base win=10 --independent-bots";
const TUNE: &str =
    "tune --game lawine --bots random random --games 100 --range size=4|6|8 --aim length=70";

fn args<'a>(command: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    command.split_whitespace().chain(more.iter().copied()).collect()
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// What a real shell makes of a printed command, as JSON.
fn in_a_shell(command: &Value) -> Value {
    let script = format!("parlour() {{ \"$0\" \"$@\" --json; }}; {}", command.as_str().unwrap());
    let output = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_parlour")]).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

#[test]
fn reports_and_records_are_the_same_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["report.json", "report.html", "matches.jsonl"].map(|f| folder.path().join(f));
    let [out, html, games] = paths.each_ref().map(|path| name(path));
    for command in [SIMULATE, LEAGUE, COMPARE, TUNE] {
        let run = |threads| {
            let more = ["--threads", threads, "--out", out, "--html", html, "--games-out", games];
            (text(&args(command, &more)), paths.each_ref().map(|p| fs::read_to_string(p).unwrap()))
        };
        let alone = run("1");
        assert!(alone == run("5"), "{command}");
        assert_eq!(alone.1[0], text(&args(command, &["--json"])));
    }
}

#[test]
fn the_json_is_that_of_the_library() {
    let spec = Spec::new("connectfour", Kind::Tournament, ["random", "random"], 3000);
    let report = Experiment::new(&parlour_catalog::standard(), spec).unwrap().run().unwrap();
    assert_eq!(text(&args(SIMULATE, &["--json"])), report.to_json() + "\n");
}

#[test]
fn the_json_has_its_fixed_fields() {
    let has = |command, pointers: &str| {
        let report = json(&args(command, &["--json"]));
        for pointer in pointers.split_whitespace() {
            assert!(report.pointer(pointer).is_some_and(|v| !v.is_null()), "{pointer}");
        }
        report
    };
    let report = has(
        SIMULATE,
        "/finished /draws /bots/1/wins /bots/1/win_rate /bots/1/interval/1 /seats/1/mean_score \
         /length/mean /length/median /length/p90 /length/min /length/max /items/6/id \
         /items/6/group /items/6/taken_rate /items/6/win_rate /items/6/verdict \
         /items/6/name /items/6/value /items/6/value_interval/1 /items/6/chosen_rate /findings/0/kind",
    );
    assert_eq!((&report["games"], &report["seed"]), (&json!(3000), &json!("1")));
    has(LEAGUE, "/ratings/2/name /ratings/2/elo /ratings/2/interval/1 /pairs/2/a /pairs/2/score");
    let report = has(COMPARE, "/differences/0/delta /differences/0/interval/1");
    assert_eq!(report["differences"][0]["what"], "seat 1");
}

#[test]
fn the_printed_command_reproduces_the_report() {
    let same_rules = "compare --game lawine --bots random random --games 2 --variant size=4";
    for command in [SIMULATE, LEAGUE, COMPARE, TUNE, same_rules] {
        let report = json(&args(command, &["--json"]));
        assert_eq!(in_a_shell(&report["command"]), report);
    }
}

#[test]
fn the_command_that_tests_an_item_runs() {
    let command = "simulate --game klejnoty --bots greedy greedy --games 400 --json \
                   --variant card0.cost=W7U7G7;card1.points=9";
    let report = json(&args(command, &[]));
    let [dead, strong] = [0, 1].map(|card| &report["items"][card]);
    assert_eq!([&dead["verdict"], &strong["verdict"]], ["dead", "strong"]);
    let test = in_a_shell(&strong["test"]["command"]);
    assert_eq!([&test["variant"], &test["seed"]], [&strong["test"]["variant"], &json!("2")]);
    assert_eq!(test["base"], report["variant"]);
}

#[test]
fn a_file_named_csv_gets_tables() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.CSV");
    let written = |more: &str| {
        text(&args(&format!("{LEAGUE} {more} --out"), &[name(&path)]));
        fs::read_to_string(&path).unwrap()
    };
    assert!(written("").starts_with("\u{feff}table,"));
    let ratings = written("--table ratings");
    assert!(ratings.starts_with("\u{feff}name,") && ratings.lines().count() == 4, "{ratings}");
}

#[test]
fn tuning_items_writes_a_sheet_that_compares_as_a_new_version() {
    let folder = tempfile::tempdir().unwrap();
    let fair = Path::new(env!("CARGO_MANIFEST_DIR")).join("../lab/tests/games/fair");
    let sheet = fs::read_to_string(fair.join("cards.csv")).unwrap();
    let sheet = sheet.replace("Fig,3,market,10", "Fig,3,market,16");
    let [old, new] = ["old", "new"].map(|version| {
        let game = folder.path().join(version).join("fair");
        fs::create_dir_all(&game).unwrap();
        fs::copy(fair.join("game.luau"), game.join("game.luau")).unwrap();
        fs::write(game.join("cards.csv"), &sheet).unwrap();
        game
    });
    let table = "--bots random random --games 1200 --json --game";
    let tuned = parlour(&args(&format!("tune --aim items {table}"), &[name(&old)])).output();
    assert!(
        String::from_utf8_lossy(&tuned.unwrap().stderr).contains("cards.tuned.csv is cards.csv")
    );
    assert_eq!(fs::read_to_string(old.join("cards.csv")).unwrap(), sheet);
    fs::copy(old.join("cards.tuned.csv"), new.join("cards.csv")).unwrap();

    let report = json(&args(&format!("compare {table}"), &[name(&new), "--base-game", name(&old)]));
    let mut rows = report["differences"].as_array().unwrap().iter();
    let value = rows.find(|row| row["what"].as_str().unwrap().contains("value")).unwrap();
    assert!(value["significant"] == true && value["delta"].as_f64() < Some(0.0), "{value}");
}

#[test]
fn analyze_replays_a_record_even_as_windows_saves_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("matches.jsonl");
    text(&args(COMPARE, &["--games-out", name(&path)]));
    let written = fs::read_to_string(&path).unwrap();
    let records: Vec<Value> = written.lines().map(|l| serde_json::from_str(l).unwrap()).collect();
    let indices = records.iter().map(|record| record["index"].as_u64().unwrap());
    assert!(indices.eq((0..60).map(|line| line / 2)));
    assert_eq!(records[0]["rules_version"], 1);

    fs::write(&path, format!("\u{feff}{}", written.replace('\n', "\r\n"))).unwrap();
    let analyze =
        |more| args("analyze --record", &[name(&path)]).into_iter().chain(args(more, &[]));
    for (more, record) in [("", &records[0]), ("--line 60", &records[59])] {
        let position = json(&Vec::from_iter(analyze(more)));
        assert_eq!(
            [&position["scores"], &position["points"]],
            [&record["scores"], &record["points"]]
        );
    }
    let as_powershell = "\u{feff}".encode_utf16().chain(written.encode_utf16());
    fs::write(&path, Vec::from_iter(as_powershell.flat_map(u16::to_le_bytes))).unwrap();
    let advice = json(&Vec::from_iter(analyze("--at 3 --bot greedy")));
    assert_eq!(advice["best"], records[0]["moves"][3]);

    for (more, words) in [
        ("--line 61", "line 61: the file ends after 60 lines"),
        ("--at 9999", "moves, not 9999"),
        ("--game lawine", "cannot be used with"),
    ] {
        assert_refused(&Vec::from_iter(analyze(more)), words);
    }
    fs::write(&path, &written[..100]).unwrap();
    assert_refused(&Vec::from_iter(analyze("")), "line 1: not a record of --games-out");
}

#[test]
fn wrong_arguments_are_refused() {
    for (command, words) in [
        ("simulate --game klejnoty --bots easy easy easy --games 100", "try 99 or 102"),
        ("simulate --game lawine --bots easy --games 2", "2 players need 2 bots, not 1"),
        ("league --game mines --bots random random --games 2", "a league needs rivals"),
        ("simulate --game lawine --bots easy mcts:1s --games 2", "time budget"),
        ("simulate --game lawine --bots easy easy --games 2 --threads 0", "--threads"),
        ("audit --game lawine --effort quik", "did you mean quick?"),
        ("simulate --game lawine --bots easy easy --games 2 --out x.json --table seats", ".csv"),
        ("compare --game lawine --bots easy easy --games 2", "--variant"),
        ("compare --game lawine --bots easy easy --games 2 --base size=5", "in the base"),
        ("tune --game lawine --bots easy easy --games 2 --range size=4..8 --aim seats", "\"5\""),
    ] {
        assert_refused(&args(command, &[]), words);
    }
}

#[test]
fn output_files_are_checked_before_any_work_and_left_alone() {
    let endless = "simulate --game lawine --bots expert expert --games 100000000";
    let folder = tempfile::tempdir().unwrap();
    let [old, new, astray, alias] =
        ["old", "new", "missing/report", "./new"].map(|file| folder.path().join(file));
    fs::write(&old, "precious").unwrap();
    for (more, words) in [
        (["--out", name(&old), "--html", name(&astray)], "its folder does not exist"),
        (["--games-out", name(&old), "--out", name(folder.path())], "it is a folder"),
        (["--out", name(&new), "--games-out", name(&alias)], "name the same file"),
    ] {
        assert_refused(&args(endless, &more), words);
    }
    assert_eq!(fs::read_to_string(&old).unwrap(), "precious");
    assert!(!new.exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_fails_the_command_but_does_not_lose_the_report() {
    let output = parlour(&args(SIMULATE, &["--out", "/dev/full"])).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("can't write /dev/full"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Seat 1 is ahead"));
}
