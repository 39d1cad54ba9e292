//! `play`, `replay` and `migrate`.

use parlour_journal::{Entry, Fence, Header, Journal, Mover, Occupant, Takeback};
use parlour_testkit::Database;
use serde_json::json;
use uuid::Uuid;

use crate::binary::{assert_refused, json, parlour, text};

#[tokio::test]
async fn a_played_match_replays_and_a_tampered_one_fails() {
    let database = Database::start().await;
    let url = format!("--database-url={}", database.url());
    let play = [
        "play",
        "--game=klejnoty",
        "--seed=7",
        "--json",
        &url,
        "--bots",
        "greedy",
        "random",
        "greedy",
    ];
    let (played, again) = (json(&play), json(&play));
    assert_eq!((&played["status"], &played["seed"]), (&json!("finished"), &json!("7")));
    assert_eq!(played["moves"], again["moves"]);

    let id = format!("--match={}", played["id"].as_str().unwrap());
    assert_eq!(json(&["replay", &id, &url, "--json"]), played);
    assert!(text(&["replay", &id, &url]).contains("Verified: all"));

    let moves =
        played["moves"].as_array().unwrap().iter().map(|made| made["move"].as_str().unwrap());
    let moves = moves.take(25).collect::<Vec<_>>().join(" ");
    let analyzed =
        json(&["analyze", "--game=klejnoty", "--players=3", "--seed=7", "--moves", &moves]);
    assert_eq!(json(&["replay", &id, &url, "--json", "--at=25"])["view"], analyzed["view"]);

    let tamper = "set session_replication_role = replica; update rooms.entries set hash = 1 where number = 3";
    sqlx::raw_sql(tamper).execute(&database.pool().await).await.unwrap();
    for (extra, words) in [("--json", "does not verify: move 3"), ("--at=9999", "no position 9999")]
    {
        let output = parlour(&["replay", &id, &url, extra]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}

#[tokio::test]
async fn a_replay_tells_a_takeback_and_the_move_that_it_undid() {
    let database = Database::start().await;
    let url = format!("--database-url={}", database.url());
    text(&["migrate", &url]);
    let (pool, catalog, id) = (database.pool().await, parlour_catalog::standard(), Uuid::max());
    let rules = catalog.game("connectfour").unwrap().rules(2, "").unwrap();
    let journal = Journal::new(pool.clone(), catalog);
    let header = Header::new(id, &rules, 1, vec![Occupant::Person(id); 2]);
    journal.open(&mut pool.acquire().await.unwrap(), &header).await.unwrap();
    let mut game = rules.start(1);
    let played = game.play("4").unwrap();
    let mut entries = vec![Entry::played(id, &game, &played, Mover::Player)];
    game.take_back(rules.start(1));
    entries.push(Entry::takeback(id, &game, Takeback { seat: 0, to: 0 }));
    journal.append(Fence::raise(&pool, id).await.unwrap(), entries).await.unwrap();

    let id = format!("--match={id}");
    let told = "   1. seat 1: 4 (taken back)\n   2. seat 1 takes back to position 0\n";
    assert!(text(&["replay", &id, &url]).contains(told));
    let moves = &json(&["replay", &id, &url, "--json"])["moves"];
    assert_eq!((&moves[0]["taken_back"], &moves[1]["back_to"]), (&json!(true), &json!(0)));
}

#[tokio::test]
async fn migrating_is_safe_to_repeat() {
    let database = Database::start().await;
    for _ in 0..2 {
        assert_eq!(
            text(&["migrate", "--database-url", database.url()]),
            "The database is up to date.\n"
        );
    }
}

#[test]
fn wrong_arguments_are_refused_before_a_database_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let data = format!("--data={}", folder.path().display());
    assert_refused(&["play", &data, "--game=lawine", "--bots", "easy"], "for 2 players, not 1");
    assert_refused(&["play", &data, "--game=lawine", "--bots", "easy", "wizard"], "wizard");
    assert_refused(
        &["play", &data, "--game=klejnoty", "--players=3", "--bots", "easy", "easy"],
        "need 3 bots",
    );
    assert_refused(&["replay", &data, "--match=7"], "--match");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
