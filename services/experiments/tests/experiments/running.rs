use parlour_api::experiments::*;
use parlour_lab::Kind;
use parlour_platform::Service;
use parlour_testsite::eventually;

use crate::fixture::{end, lab, order, quick, read, site_with, spec, unbroken};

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
        let (expected, total) = unbroken(&parlour_catalog::standard(), whole);

        let ended = end(&site, &order(&site, &ann, asked).await.unwrap()).await;
        assert_eq!((ended.status(), ended.done), (ExperimentStatus::Finished, total));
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
    let (expected, _) = unbroken(&parlour_catalog::standard(), whole);

    let ended = end(&site, &order(&site, &ann, asked.clone()).await.unwrap()).await;
    assert_eq!(ended.result_json, expected);
    let refusal = order(&site, &ann, Spec { training: 1_000_000, ..asked }).await.unwrap_err();
    assert!(refusal.message().contains("matches of training"), "{refusal}");
}

#[tokio::test]
async fn a_long_experiment_starves_nobody_survives_a_restart_and_stops_when_cancelled() {
    let mut site = site_with(&["--lab-threads=1"]).await;
    let (ann, ben) = (site.member("Ann").await, site.guest("Ben").await);
    let long = spec("klejnoty", "tournament", "ismcts:20 ismcts:20", 100_000);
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
        let long = spec("klejnoty", "tournament", "ismcts:20 ismcts:20", 100_000);
        // It waits behind the long one, so no worker sees it before the change.
        let ahead = order(&site, &ann, long).await.unwrap();
        let id = order(&site, &ann, quick(2)).await.unwrap();
        sqlx::query(sql).execute(site.database()).await.unwrap();
        let cancel = ann.asks(CancelExperimentRequest { id: ahead });
        lab(&site).cancel_experiment(cancel).await.unwrap();
        let failed = end(&site, &id).await;
        assert_eq!(failed.status(), ExperimentStatus::Failed);
        assert!(failed.failure.contains(words), "{}", failed.failure);
    }
}

#[tokio::test]
async fn the_guests_at_one_address_get_one_share_together() {
    let site = site_with(&["--lab-threads=1"]).await;
    let order_from = async |address: &str, spec| {
        let request = CreateExperimentRequest { spec: Some(spec), ..Default::default() };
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
    assert_eq!(read(&site, &crowd[7]).await.done, 0);
}
