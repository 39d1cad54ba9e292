//! The experiments service gives what the command line gives.

use std::net::TcpListener;
use std::process::Child;

use parlour_api::experiments::experiment_service_client::ExperimentServiceClient;
use parlour_api::experiments::{CreateExperimentRequest, Spec, WatchExperimentRequest};
use parlour_platform::{Service, secret};
use parlour_testkit::Redis;
use parlour_testsite::{TestSite, eventually};
use serde_json::{Value, json};

use crate::binary::{json, parlour};
use crate::running::{Up, http};

struct Worker(Child);

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[tokio::test]
async fn killing_one_of_three_workers_in_mid_run_changes_no_byte_of_the_result() {
    let site = TestSite::start_with(parlour_catalog::standard(), &["--lab-threads=0"]).await;
    let redis = Redis::start().await;
    // Workers call no peer for this experiment, so their peers are a port that stays silent.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let peer = format!("http://{}", silent.local_addr().unwrap());
    let start_worker = || {
        let mut command =
            parlour(&["serve", "experiments", "--listen=127.0.0.1:0", "--lab-threads=1"]);
        command.args(["--database-url", site.database_url(), "--redis-url", redis.url()]);
        command.args(["--accounts-url", &peer, "--rooms-url", &peer]);
        command.env("PARLOUR_SERVICE_SECRET", secret::random_token()).env("PARLOUR_LOG", "error");
        Worker(command.spawn().unwrap())
    };

    let bots = vec!["mcts:100".to_owned(); 2];
    let spec = Spec {
        game: "connectfour".into(),
        kind: "tournament".into(),
        bots,
        games: 4000,
        ..Default::default()
    };
    let request = CreateExperimentRequest { spec: Some(spec), ..Default::default() };
    let mut lab = ExperimentServiceClient::new(site.channel(Service::Experiments));
    let created = lab.create_experiment(site.guest("Ann").await.asks(request)).await.unwrap();
    let id = created.into_inner().experiment.unwrap().id;

    // The first worker is killed while the experiment's row is locked, so it dies holding a shard.
    let victim = start_worker();
    let holding = "select from experiments.shards where lease is not null";
    let holds_a_shard =
        async || sqlx::query(holding).fetch_optional(site.database()).await.unwrap();
    eventually("a shard is done", async || {
        let begun = sqlx::query("select from experiments.experiments where done > 0");
        begun.fetch_optional(site.database()).await.unwrap()
    })
    .await;
    let mut lock = site.database().begin().await.unwrap();
    let row = sqlx::query("select from experiments.experiments for no key update");
    row.execute(&mut *lock).await.unwrap();
    eventually("it holds a shard", holds_a_shard).await;
    let _survivors = [start_worker(), start_worker()];
    drop(victim);
    let freed_late = "select from experiments.shards where lease_until > now() + interval '14 s'";
    assert!(sqlx::query(freed_late).fetch_optional(site.database()).await.unwrap().is_none());
    lock.rollback().await.unwrap();

    let mut updates =
        lab.watch_experiment(WatchExperimentRequest { id }).await.unwrap().into_inner();
    let mut result = String::new();
    while let Some(update) = updates.message().await.unwrap() {
        result = update.experiment.unwrap().result_json;
    }
    let simulate = [
        "simulate",
        "--game=connectfour",
        "--games=4000",
        "--json",
        "--bots",
        "mcts:100",
        "mcts:100",
    ];
    assert_eq!(
        result + "\n",
        String::from_utf8(parlour(&simulate).output().unwrap().stdout).unwrap()
    );
}

#[tokio::test]
async fn the_rest_routes_order_an_experiment_and_give_the_command_lines_json() {
    let data = tempfile::tempdir().unwrap();
    let up = Up::start(data.path());
    let token = up.guest().await.token;
    let post = async |token: &str, body: Value| {
        let request = http().post(format!("{}/api/experiments", up.url)).bearer_auth(token);
        let response = request.json(&body).send().await.unwrap();
        (response.status().as_u16(), response.json::<Value>().await.unwrap())
    };
    let order = |bot: &str, games: u64, seed: Value| json!({"game": "lawine", "kind": "League", "bots": ["random", bot], "games": games, "seed": seed, "variant": "size=6"});

    for seed in [json!(5), json!("5")] {
        let (status, created) = post(&token, order("greedy", 20, seed)).await;
        assert_eq!(status, 200);
        let path = format!("/api/experiments/{}", created["id"].as_str().unwrap());
        let finished = async || Some(up.get(&path).await).filter(|now| now["status"] == "finished");
        let finished = eventually("it finishes", finished).await;
        let league =
            "league --game lawine --variant size=6 --bots random greedy --games 20 --seed 5 --json";
        assert_eq!(finished["result"], json(&league.split(' ').collect::<Vec<_>>()));
        assert_eq!((&finished["done"], &finished["total"]), (&json!(20), &json!(20)));
    }

    let (status, refused) = post(&token, order("wizard", 20, json!(1))).await;
    assert!(status == 400 && refused["error"]["message"].as_str().unwrap().contains("wizard"));
    assert_eq!(post(&token, order("greedy", 20, json!(-1))).await.0, 400);
    assert_eq!(post(&token, json!({"game": "lawine"})).await.0, 400);
    assert_eq!(post("forged", order("greedy", 20, json!(1))).await.0, 401);
    let mut statuses = Vec::new();
    for _ in 0..4 {
        statuses.push(post(&token, order("mcts:100", 10_000, json!(1))).await.0);
    }
    assert_eq!(statuses, [200, 200, 200, 503]);
}
