use std::fs;
use std::os::unix::fs::symlink;
use std::time::Instant;

use parlour_testsite::eventually;
use serde_json::Value;
use tempfile::tempdir;

use super::folder::{self, script};
use crate::running::Up;

/// Waits until the list of games has, or lacks, such a game.
async fn listed(up: &Up, id: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let began = Instant::now();
    let game = eventually(id, async || {
        let list = up.get("/api/games").await;
        let found = list["games"].as_array().unwrap().iter().find(|game| game["id"] == id);
        Some(found.cloned().unwrap_or_default()).filter(&is_wanted)
    });
    let game = game.await;
    println!("{id} after {:?}", began.elapsed());
    game
}

#[tokio::test]
async fn saves_are_picked_up_and_a_broken_one_leaves_the_last_good_version() {
    let (data, games) = (tempdir().unwrap(), tempdir().unwrap());
    let games = games.path();
    let ten = folder::write(games, "Zählen 10", &script(10, ""));
    let never = folder::write(games, "never", &script(10, "oops("));
    folder::write(games, "zahlen-10", &script(4, ""));
    folder::write(games, "Connect four", &script(4, ""));
    let up = Up::start_with(data.path(), &["--games", games.to_str().unwrap()]);

    let refused = up.get("/api/games").await["refused_folders"].to_string();
    for words in ["built-in game Connect Four", r#"folder \"Zählen 10\""#, "game.luau:"] {
        assert!(refused.contains(words), "{refused}");
    }
    let first = listed(&up, "zahlen10", |game| game["scripted"] == true).await;
    for (broken, words) in [
        (script(10, "oops("), "game.luau:"),
        (script(10, "").replace("lucky == 0", "lucky == 1"), "no luck"),
        (script(10, "error('slip')"), "slip (in a random match"),
    ] {
        folder::save(&ten, &broken);
        let says = |game: &Value| game["load_error"].as_str().is_some_and(|it| it.contains(words));
        assert_eq!(listed(&up, "zahlen10", says).await["rules_version"], first["rules_version"]);
    }
    folder::save(&ten, &script(10, ""));
    listed(&up, "zahlen10", |game| *game == first).await;

    fs::write(ten.join("cards.csv"), "name,points\nowl,5\nfox,2\n").unwrap();
    let second = listed(&up, "zahlen10", |it| it["rules_version"] != first["rules_version"]).await;
    fs::write(ten.join("rules.md"), "Count to ten.").unwrap();
    let rules = async || up.get("/api/games/zahlen10/rules").await["sheet"]["rules"].clone();
    eventually("the page", async || (rules().await == "Count to ten.").then_some(())).await;

    folder::save(&never, &script(10, ""));
    listed(&up, "never", Value::is_object).await;
    fs::remove_dir_all(never).unwrap();
    listed(&up, "never", Value::is_null).await;
    fs::remove_dir_all(ten).unwrap();
    let is_heir = |it: &Value| it.is_object() && it["rules_version"] != second["rules_version"];
    listed(&up, "zahlen10", is_heir).await;
}

#[tokio::test]
async fn a_config_map_changes_by_a_link() {
    let (data, games) = (tempdir().unwrap(), tempdir().unwrap());
    let mount = games.path().join("ten");
    let publish = |name: &str, goal| {
        folder::write(&mount, name, &script(goal, ""));
        symlink(name, mount.join("..next")).unwrap();
        fs::rename(mount.join("..next"), mount.join("..data")).unwrap();
    };
    publish("..first", 10);
    for name in ["game.luau", "cards.csv"] {
        symlink(format!("..data/{name}"), mount.join(name)).unwrap();
    }
    let up = Up::start_with(data.path(), &["--games", mount.to_str().unwrap()]);
    let first = listed(&up, "ten", Value::is_object).await;
    publish("..second", 11);
    listed(&up, "ten", |game| game["rules_version"] != first["rules_version"]).await;
}
