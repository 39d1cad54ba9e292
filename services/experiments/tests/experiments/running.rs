use parlour_api::experiments::*;
use parlour_lab::{Kind, Plan};
use parlour_platform::Service;
use parlour_testsite::eventually;

use crate::fixture::{end, lab, order, quick, read, site_with, spec};

#[tokio::test]
async fn every_kind_gives_exactly_what_one_unbroken_run_gives() {
    let site = site_with(&["--lab-threads=2"]).await;
    let ann = site.guest("Ann").await;
    for (kind, variant) in [(Kind::Tournament, ""), (Kind::League, ""), (Kind::Compare, "win=10")] {
        let asked =
            spec("klejnoty", &kind.name().to_uppercase(), "greedy random greedy:points", 102);
        let asked = Spec { seed: Some(u64::MAX), variant: variant.into(), ..asked };
        let mut whole = parlour_lab::Spec::new("klejnoty", kind, asked.bots.clone(), 102);
        (whole.seed, whole.variant) = (u64::MAX, variant.into());
        let plan = Plan::new(&parlour_catalog::standard(), whole).unwrap();
        let expected = plan.finish(plan.run(0..plan.total()).unwrap()).unwrap().to_json();

        let ended = end(&site, &order(&site, &ann, asked).await.unwrap()).await;
        assert_eq!((ended.status(), ended.done), (ExperimentStatus::Finished, plan.total()));
        assert_eq!(ended.result_json, expected);
    }
}

#[tokio::test]
async fn learned_bots_get_the_models_that_the_command_line_would_train() {
    let site = site_with(&["--lab-threads=2"]).await;
    let ann = site.guest("Ann").await;
    let asked = spec("klejnoty", "compare", "learned greedy", 4);
    let asked = Spec { variant: "win=10".into(), training: 40, ..asked };
    let mut whole = parlour_lab::Spec::new("klejnoty", Kind::Compare, asked.bots.clone(), 4);
    (whole.variant, whole.training) = ("win=10".into(), Some(40));
    let plan = Plan::new(&parlour_catalog::standard(), whole).unwrap();
    let expected = plan.finish(plan.run(0..plan.total()).unwrap()).unwrap().to_json();

    let ended = end(&site, &order(&site, &ann, asked.clone()).await.unwrap()).await;
    assert_eq!(ended.result_json, expected);
    let refusal = order(&site, &ann, Spec { training: 1_000_000, ..asked }).await.unwrap_err();
    assert!(refusal.message().contains("matches of training"), "{refusal}");
}

#[tokio::test]
async fn the_migration_for_a_changed_level_starts_its_experiments_again() {
    let site = site_with(&["--lab-threads=0"]).await;
    let ann = site.guest("Ann").await;
    let asked = Spec { people: true, ..spec("mozaika", "tournament", "hard random", 130) };
    order(&site, &ann, asked).await.unwrap();
    order(&site, &ann, quick(130)).await.unwrap();
    let pool = site.database().clone();
    let shards = async || -> Vec<(i32, Option<i64>, Option<i64>)> {
        let select = "select number, first, beyond from experiments.shards
                      join experiments.experiments on id = experiment_id
                      where with_people order by number";
        sqlx::query_as(select).fetch_all(&pool).await.unwrap()
    };
    let at_first = shards().await;
    let begin = "update experiments.experiments set status = 'running', done = 20, progress = '{}';
                 delete from experiments.shards where number < 10";
    let migration = include_str!("../../../../migrations/experiments/0003_restart_hard.sql");
    for sql in [begin, migration] {
        sqlx::raw_sql(sql).execute(&pool).await.unwrap();
    }
    assert_eq!(shards().await, at_first);
    let done = sqlx::query_scalar("select done from experiments.experiments order by created_at");
    assert_eq!(done.fetch_all(&pool).await.ok(), Some(vec![0_i64, 20]));
}

#[tokio::test]
async fn a_long_experiment_starves_nobody_survives_a_restart_and_stops_when_cancelled() {
    let mut site = site_with(&["--lab-threads=1"]).await;
    let (ann, ben) = (site.member("Ann").await, site.guest("Ben").await);
    let long = spec("klejnoty", "tournament", "ismcts:20 ismcts:20", 400_000);
    let long = order(&site, &ann, long).await.unwrap();
    let behind_it = order(&site, &ann, quick(2)).await.unwrap();

    let other = end(&site, &order(&site, &ben, quick(2)).await.unwrap()).await;
    assert_eq!(other.status(), ExperimentStatus::Finished);
    assert_eq!(read(&site, &behind_it).await.status(), ExperimentStatus::Queued);

    site.restart(Service::Experiments).await;
    let before = read(&site, &long).await.done;
    eventually("it goes on", async || (read(&site, &long).await.done > before).then_some(())).await;

    lab(&site)
        .cancel_experiment(ann.asks(CancelExperimentRequest { id: long.clone() }))
        .await
        .unwrap();
    assert_eq!(end(&site, &behind_it).await.status(), ExperimentStatus::Finished);
    assert_eq!(end(&site, &long).await.status(), ExperimentStatus::Cancelled);
}

#[tokio::test]
async fn work_that_keeps_killing_workers_or_whose_rules_changed_fails_with_the_cause() {
    let site = site_with(&["--lab-threads=1"]).await;
    let ann = site.member("Ann").await;
    for (sql, words) in [
        ("update experiments.shards set attempts = 5", "5 workers in a row"),
        ("update experiments.experiments set rules_version = 0", "rules have changed"),
    ] {
        let long = spec("klejnoty", "tournament", "ismcts:20 ismcts:20", 400_000);
        let id = order(&site, &ann, long).await.unwrap();
        let failed = eventually("it fails", async || {
            sqlx::query(sql).execute(site.database()).await.unwrap();
            Some(read(&site, &id).await).filter(|now| now.status() == ExperimentStatus::Failed)
        });
        assert!(failed.await.failure.contains(words));
    }
}

#[tokio::test]
async fn the_guests_at_one_address_get_one_share_together() {
    let site = site_with(&["--lab-threads=1"]).await;
    let order_from = async |address: &str, spec| {
        let request = CreateExperimentRequest { spec: Some(spec), request_id: String::new() };
        let mut request = site.guest("Guest").await.asks(request);
        request.metadata_mut().insert("parlour-client-address", address.parse().unwrap());
        lab(&site).create_experiment(request).await.unwrap().into_inner().experiment.unwrap().id
    };
    let mut crowd = Vec::new();
    for _ in 0..8 {
        crowd
            .push(order_from("192.0.2.1", spec("klejnoty", "tournament", "hard hard", 1000)).await);
    }
    end(&site, &order_from("192.0.2.2", quick(2)).await).await;
    assert_eq!(read(&site, &crowd[7]).await.status(), ExperimentStatus::Queued);
}
