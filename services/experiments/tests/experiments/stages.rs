//! Experiments whose later work follows from their earlier results.

use parlour_api::experiments::{ExperimentStatus, Spec};
use parlour_catalog::{Catalog, standard};
use parlour_lab::{Effort, Kind};
use parlour_platform::Service;
use parlour_testsite::{TestSite, eventually};
use serde_json::Value;

use crate::fixture::{end, order, quick, read, site_with, spec, unbroken};
use crate::pile::Pile;

#[tokio::test]
async fn a_search_gives_exactly_what_one_unbroken_run_gives() {
    let site = site_with(&["--lab-threads=2"]).await;
    let (ranges, aim) = (vec!["win=3..7".to_owned()], "length=30".to_owned());
    let whole = parlour_lab::Spec::new("klejnoty", Kind::Tune, ["greedy"; 2], 100);
    let whole =
        parlour_lab::Spec { ranges: ranges.clone(), aim: aim.clone(), margin: Some(2.3), ..whole };
    let asked = spec("klejnoty", "tune", "greedy greedy", 100);
    let asked = Spec { ranges, aim, margin: Some(2.3), ..asked };

    let ended = end(&site, &order(&site, &site.guest("Ann").await, asked).await.unwrap()).await;
    assert_eq!((ended.result_json, ended.done), unbroken(&standard(), whole));
}

#[tokio::test]
async fn a_run_that_stops_when_sure_stops_where_an_unbroken_one_does() {
    let site = site_with(&["--lab-threads=2"]).await;
    let whole = parlour_lab::Spec::new("connectfour", Kind::Tournament, ["random"; 2], 10_000);
    let whole = parlour_lab::Spec { until_sure: true, ..whole };
    let asked = Spec { until_sure: true, ..quick(10_000) };

    let ended = end(&site, &order(&site, &site.guest("Ann").await, asked).await.unwrap()).await;
    let report: Value = serde_json::from_str(&ended.result_json).unwrap();
    let played = report["finished"].as_u64().unwrap();
    assert!((200..10_000).contains(&played), "{played} is not after a middle stage");
    assert_eq!((ended.result_json, ended.done), unbroken(&standard(), whole));
}

#[tokio::test]
async fn an_audit_gives_exactly_what_one_unbroken_run_gives() {
    let catalog = Catalog::new().with::<Pile<3>>();
    let site = TestSite::start_with(catalog.clone(), &["--lab-threads=2"]).await;
    let whole = parlour_lab::Spec::new("pile", Kind::Audit, [""; 0], 0);
    let whole = parlour_lab::Spec { effort: Some(Effort::Quick), players: Some(2), ..whole };
    let (game, kind, effort) = ("pile".into(), "audit".into(), "quick".into());
    let asked = Spec { game, kind, effort, players: 2, ..Default::default() };

    let ended = end(&site, &order(&site, &site.guest("Ann").await, asked).await.unwrap()).await;
    assert_eq!((ended.result_json, ended.done), unbroken(&catalog, whole));
    let examples = ended.next_steps.iter().filter_map(|steps| steps.example.as_ref());
    assert_eq!(examples.map(|example| example.moves.join(" ")).next().unwrap(), "add add add");
}

#[tokio::test]
async fn the_migration_to_stages_starts_unfinished_experiments_again() {
    let mut site = site_with(&["--lab-threads=1"]).await;
    let ann = site.guest("Ann").await;
    let mut before = Vec::new();
    for people in [false, true, false] {
        let id = order(&site, &ann, Spec { people, ..quick(130) }).await.unwrap();
        before.push(end(&site, &id).await);
    }
    site.stop(Service::Experiments).await;
    let as_it_was = "drop view experiments.experiments;
                     alter table experiments.orders rename to experiments;
                     alter table experiments.experiments drop match_id, drop line,
                         drop stages, drop base_paths, drop base_contents;
                     update experiments.experiments
                     set status = 'running', done = 20, progress = '{\"tally\": {\"units\": 20}}',
                         result = null, people = null
                     where created_at < (select max(created_at) from experiments.experiments);
                     insert into experiments.shards (experiment_id, number, first, beyond)
                     select id, 0, 20, 130 from experiments.experiments where status = 'running'";
    let stages = include_str!("../../../../migrations/experiments/0003_stages.sql");
    let reviews = include_str!("../../../../migrations/experiments/0005_reviews.sql");
    for sql in [as_it_was, stages, reviews] {
        sqlx::raw_sql(sql).execute(site.database()).await.unwrap();
    }
    site.restart(Service::Experiments).await;
    for earlier in before {
        assert_eq!(end(&site, &earlier.id).await, earlier);
    }
}

#[tokio::test]
async fn later_stages_go_on_from_the_stored_ones_after_a_restart() {
    let mut site = site_with(&["--lab-threads=1"]).await;
    let whole = parlour_lab::Spec::new("klejnoty", Kind::Tournament, ["greedy"; 2], 400);
    // People's matches keep it from ending before the restart.
    let asked = Spec { people: true, ..spec("klejnoty", "tournament", "greedy greedy", 400) };
    let ann = site.guest("Ann").await;
    site.stop(Service::Rooms).await;
    let id = order(&site, &ann, asked).await.unwrap();
    let is_past_a_stage = async || (read(&site, &id).await.done >= 100).then_some(());
    eventually("a stage is done", is_past_a_stage).await;

    site.restart(Service::Experiments).await;
    site.restart(Service::Rooms).await;
    let ended = end(&site, &id).await;
    assert_eq!(ended.status(), ExperimentStatus::Finished);
    assert_eq!((ended.result_json, ended.done), unbroken(&standard(), whole));
}
