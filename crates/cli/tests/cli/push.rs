//! `parlour push`, to a site behind its gateway.

use std::fs;
use std::path::PathBuf;

use parlour_api::common::Scope;
use parlour_testsite::Person;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::access::{World, call};
use crate::binary::{assert_refused, parlour};

/// A designer with a game's folder.
struct Designer {
    world: World,
    program: Person,
    folder: PathBuf,
    _parent: TempDir,
}

impl Designer {
    async fn start() -> Self {
        let (world, parent) = (World::start().await, TempDir::new().unwrap());
        let program = world.site.program(&world.site.designer("Ada").await, &[Scope::Studio]).await;
        let folder = parent.path().join("my game");
        assert!(parlour(&["new", folder.to_str().unwrap()]).output().unwrap().status.success());
        Self { world, program, folder, _parent: parent }
    }

    /// What the command prints: on standard output if it succeeds, and else on standard error.
    fn push(&self, flags: &[&str]) -> Result<String, String> {
        let mut command = parlour(&["push", "--site", &format!("http://{}", self.world.address)]);
        command.arg(&self.folder).args(flags).env("PARLOUR_TOKEN", &self.program.token);
        let output = command.env("NO_PROXY", "127.0.0.1").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().trim().to_owned();
        match output.status.code() {
            Some(0) => Ok(text(output.stdout)),
            code => Err(format!("{} {}", code.unwrap(), text(output.stderr))),
        }
    }

    async fn ask(&self, method: &str, request: Value) -> Value {
        let method = format!("StudioService/{method}");
        call(&self.world.gateway, &method, Some(&self.program), &request.to_string()).await.unwrap()
    }
}

fn game_in(printed: &str) -> &str {
    printed.rsplit('/').next().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_first_push_makes_a_game_and_each_change_its_next_version() {
    let ada = Designer::start().await;
    fs::write(ada.folder.join("budget.txt"), "private").unwrap();
    let first = ada.push(&["--note", "First & best"]).unwrap();
    let game = game_in(&first);
    assert_eq!(first, format!("Version 1 is at http://{}/studio/{game}", ada.world.address));
    assert_eq!(ada.push(&[]).unwrap(), first);

    fs::write(ada.folder.join("rules.md"), "Shorter").unwrap();
    assert_eq!(ada.push(&["--note", "Żaba"]).unwrap(), first.replace("Version 1", "Version 2"));
    let listed = ada.ask("ListVersions", json!({"game": game})).await;
    let notes = [0, 1].map(|index| listed["versions"][index]["note"].clone());
    assert_eq!(notes, ["Żaba", "First & best"]);

    let other = ada.push(&["--new"]).unwrap();
    assert_ne!(game_in(&other), game);
    let page = format!("https://example.org/studio/{game}?tab=try");
    assert_eq!(game_in(&ada.push(&["--game", &page]).unwrap()), game);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_push_loses_no_work_that_was_done_on_the_site() {
    let ada = Designer::start().await;
    let first = ada.push(&[]).unwrap();
    let game = game_in(&first);
    ada.ask("DeleteFile", json!({"game": game, "revision": 1, "path": "rules.md"})).await;
    let refused = ada.push(&[]).unwrap_err();
    assert!(refused.starts_with("1 error: the draft on the site has changes"), "{refused}");
    assert_eq!(ada.push(&["--force"]).unwrap(), first);

    ada.ask("DeleteGame", json!({"game": game})).await;
    assert!(ada.push(&[]).unwrap_err().ends_with("add --new to make one"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_broken_game_or_a_token_without_the_role_sends_nothing() {
    let mut ada = Designer::start().await;
    let (file, designer) = (ada.folder.join("game.luau"), ada.program.clone());
    ada.program = ada.world.site.program(&ada.world.member().await, &[Scope::Studio]).await;
    let refused = ada.push(&[]).unwrap_err();
    assert!(refused.starts_with("1 error: ") && refused.contains("designer"), "{refused}");

    ada.program = designer;
    fs::write(file, "\nlocal = 1").unwrap();
    assert!(ada.push(&[]).unwrap_err().starts_with("1 error: game.luau:2: "));
    assert!(ada.ask("ListGames", json!({})).await["games"][0].is_null());
    assert!(!ada.folder.join(".studio.json").exists());
    assert_refused(&["push", "no such folder", "--token=x"], "can't be read");
}
