use std::fs;
use std::path::Path;

use nix::sys::signal::Signal;
use parlour_api::experiments::experiment_service_client::ExperimentServiceClient;
use parlour_api::experiments::{CreateExperimentRequest, Spec};
use parlour_api::rooms::ListPastMatchesRequest;
use parlour_api::rooms::statistics_service_client::StatisticsServiceClient;
use parlour_testsite::eventually;
use serde_json::Value;
use tempfile::tempdir;

use super::folder::{self, ON_ADD_LINE, PICTURE, script};
use super::table::Table;
use crate::running::{Up, http};

fn serve(data: &Path, games: &Path, more: &[&str]) -> Up {
    Up::start_with(data, &[&["--games", games.to_str().unwrap()], more].concat())
}

async fn sheet(up: &Up, query: &str) -> Value {
    up.get(&format!("/api/games/ten/rules{query}")).await["sheet"].take()
}

async fn picture(up: &Up, sheet: &Value) -> reqwest::Response {
    let (version, name) = (&sheet["version"], sheet["cards"][0]["picture"].as_str().unwrap());
    let url = format!("{}/api/games/ten/versions/{version}/pictures/{name}", up.url);
    http().get(url).send().await.unwrap()
}

async fn order(up: &Up, game: &str) -> String {
    let (game, kind, bots) = (game.into(), "tournament".into(), vec!["random".into(); 2]);
    let spec = Some(Spec { game, kind, bots, games: 20, people: true, ..Default::default() });
    let request = up.guest().await.asks(CreateExperimentRequest { spec, ..Default::default() });
    let created = ExperimentServiceClient::new(up.channel()).create_experiment(request).await;
    created.unwrap().into_inner().experiment.unwrap().id
}

async fn ended_experiment(up: &Up, id: &str) -> Value {
    let has_ended = |it: &Value| it["status"] != "queued" && it["status"] != "running";
    let read = async || Some(up.get(&format!("/api/experiments/{id}")).await).filter(has_ended);
    eventually("the experiment ends", read).await
}

#[tokio::test]
async fn a_whole_match_is_played_and_no_hand_reaches_the_other_seat() {
    let (data, games) = (tempdir().unwrap(), tempdir().unwrap());
    let hands = r#"
        local game = parlour.game { name = "Hands", seats = 2 }
        local deck = game.zone("deck", { cards = game.sheet("cards.csv"), seen_by = "nobody" })
        local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
        local pile = game.zone("pile", { seen_by = "nobody" })
        function game.setup() deck:shuffle() deck:deal(hand, 1) end
        game.phase("hide", { after = game.next_turn, actions = {
          hide = { from = hand, to = pile, run = function(seat)
            if #pile == 2 then game.win(seat) end
          end } } })"#;
    folder::write(games.path(), "hands", hands);
    let up = serve(data.path(), games.path(), &[]);
    let table = Table::playing(&up, "hands").await;
    let holds_owl = table.seen_by(0).await.view_json.contains("owl");
    let cards = if holds_owl { ["owl", "fox"] } else { ["fox", "owl"] };
    for mover in 0..2 {
        for seat in 0..2 {
            let seen = format!("{:?}", table.seen_by(seat).await);
            assert!(!seen.contains(cards[1 - seat]), "{seen}");
        }
        table.play(&table.seen_by(mover).await.legal_moves[0]).await.unwrap();
    }
    let stored = up.get(&format!("/api/matches/{}", table.seen_by(0).await.match_id)).await;
    assert_eq!((&stored["status"], &stored["verified"]), (&"finished".into(), &true.into()));
}

#[tokio::test]
async fn matches_and_experiments_keep_their_version_when_the_folder_changes_and_goes() {
    let (data, games) = (tempdir().unwrap(), tempdir().unwrap());
    let ten = folder::write(games.path(), "ten", &script(10, ""));
    let mut up = serve(data.path(), games.path(), &["--lab-threads=0"]);
    let (first, experiment) = (sheet(&up, "").await, order(&up, "ten").await);
    let (mut running, waiting) =
        (Table::playing(&up, "ten").await, Table::waiting(&up, "ten", "").await);

    fs::write(ten.join("owl.png"), vec![7; 4 << 20]).unwrap();
    folder::save(&ten, &script(3, ""));
    let changed =
        async || Some(sheet(&up, "").await).filter(|it| it["version"] != first["version"]);
    let second = eventually("it is reloaded", changed).await;
    assert!(!running.play("add:3").await.unwrap().finished);
    waiting.start().await.unwrap();
    assert!(waiting.play("add:3").await.unwrap().finished);

    up.end_with(Signal::SIGTERM);
    fs::remove_dir_all(ten).unwrap();
    let up = Up::start(data.path());
    running.rooms = up.rooms();
    let ended = running.play("add:3 add:3 add:1").await.unwrap();
    assert!(ended.finished);
    assert_eq!(ended.former_rules_version, first["version"]);
    let stored = up.get(&format!("/api/matches/{}", ended.match_id)).await;
    assert_eq!((&stored["game_name"], &stored["verified"]), (&"Count up".into(), &true.into()));
    up.get(&format!("/api/matches/{}/frames/2", ended.match_id)).await;
    assert_eq!(sheet(&up, &format!("?version={}", second["version"])).await, second);

    let old = picture(&up, &first).await;
    let header = |name| old.headers()[name].to_str().unwrap().to_owned();
    assert_eq!(
        [header("content-type"), header("x-content-type-options")],
        ["image/png", "nosniff"]
    );
    assert!(header("cache-control").contains("immutable"));
    assert_eq!(old.bytes().await.unwrap(), PICTURE);
    assert_eq!(picture(&up, &second).await.bytes().await.unwrap().len(), 4 << 20);
    let mut mixed = first.clone();
    mixed["version"] = second["version"].clone();
    let missing = picture(&up, &mixed).await;
    assert_eq!(missing.status(), 404);
    assert_eq!(missing.headers()["cache-control"], "no-store");

    let past = eventually("it is counted", async || {
        let request = ListPastMatchesRequest { game: "ten".into(), ..Default::default() };
        let mut statistics = StatisticsServiceClient::new(up.channel());
        let listed = statistics.list_past_matches(running.seats[0].0.asks(request)).await;
        listed.unwrap().into_inner().matches.pop()
    });
    let past = past.await;
    assert_eq!((past.game_name.as_str(), past.outdated), ("Count up", false));
    let experiment = ended_experiment(&up, &experiment).await;
    assert_eq!(experiment["status"], "finished", "{experiment}");
}

#[tokio::test]
async fn scripts_that_loop_or_fail_end_their_own_matches_and_hold_up_no_other() {
    let (data, games) = (tempdir().unwrap(), tempdir().unwrap());
    let slow_loop = "local text = string.rep('a', 1e6) while true do text:upper() end";
    folder::write(games.path(), "loop", &script(10, slow_loop));
    folder::write(games.path(), "ten", &script(10_000, ""));
    let up = serve(data.path(), games.path(), &[]);

    let healthy = Table::playing(&up, "ten").await;
    let mut looping = Vec::new();
    for _ in 0..4 {
        looping.push(Table::playing(&up, "loop").await);
    }
    let play = |table: Table| tokio::spawn(async move { table.play("add:1").await });
    let moves: Vec<_> = looping.iter().cloned().map(play).collect();
    let mut made = 0;
    while !moves.iter().any(|task| task.is_finished()) {
        healthy.play("add:1").await.unwrap();
        made += 1;
    }
    // A table that had to wait for a loop would get one move in before it, and one after.
    assert!(made > 3, "only {made} moves were made before the first loop was stopped");
    for (table, task) in looping.iter().zip(moves) {
        let refusal = task.await.unwrap().unwrap_err();
        assert!(refusal.message().contains(ON_ADD_LINE), "{refusal}");
        assert_eq!(table.seen_by(1).await.ending.unwrap().failure, refusal.message());
    }

    let refusal = Table::waiting(&up, "ten", "lucky=0").await.start().await.unwrap_err();
    assert!(refusal.message().contains("game.luau:5: no luck"), "{refusal}");
    let experiment = ended_experiment(&up, &order(&up, "loop").await).await;
    assert!(experiment["failure"].as_str().unwrap().contains(ON_ADD_LINE), "{experiment}");
    healthy.play("add:1").await.unwrap();
}
