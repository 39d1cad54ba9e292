//! Naming, hiding, listing and deleting experiments.

use parlour_api::experiments::*;
use parlour_testsite::{Person, TestSite};
use tonic::Status;

use crate::fixture::{end, lab, listed, order, quick, read, reason, site_with, spec, update};

async fn delete(site: &TestSite, person: &Person, id: &str) -> Result<(), Status> {
    let request = person.asks(DeleteExperimentRequest { id: id.into() });
    lab(site).delete_experiment(request).await.map(drop)
}

#[tokio::test]
async fn only_its_owner_names_an_experiment() {
    let site = site_with(&["--lab-threads=0"]).await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let (spec, name) = (Some(quick(2)), " <b>First</b>  try ".to_owned());
    let request = ann.asks(CreateExperimentRequest { spec, name, ..Default::default() });
    let id =
        lab(&site).create_experiment(request).await.unwrap().into_inner().experiment.unwrap().id;
    assert_eq!(read(&site, &id).await.name, "<b>First</b> try");

    let name = async |person, name| update(&site, person, &id, Some(name), None).await;
    assert_eq!(reason(name(&ben, "Mine").await), "NOT_YOUR_EXPERIMENT");
    for bad in ["a\0b", "a name that has too many characters"] {
        assert_eq!(reason(name(&ann, bad).await), "BAD_NAME");
    }
    name(&ann, "Zażółć").await.unwrap();
    update(&site, &ann, &id, None, Some(false)).await.unwrap();
    assert_eq!(read(&site, &id).await.name, "Zażółć");
    name(&ann, " ").await.unwrap();
    assert_eq!(read(&site, &id).await.name, "");
}

#[tokio::test]
async fn a_private_experiment_does_not_exist_for_others() {
    let site = site_with(&["--lab-threads=0"]).await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let id = order(&site, &ann, quick(2)).await.unwrap();
    let watch = lab(&site).watch_experiment(WatchExperimentRequest { id: id.clone() }).await;
    let mut updates = watch.unwrap().into_inner();
    updates.message().await.unwrap();

    update(&site, &ann, &id, None, Some(true)).await.unwrap();
    let get = GetExperimentRequest { id: id.clone() };
    let export = ExportExperimentRequest { id: id.clone(), ..Default::default() };
    for refused in [
        reason(updates.message().await),
        reason(lab(&site).get_experiment(get.clone()).await),
        reason(lab(&site).get_experiment(ben.asks(get.clone())).await),
        reason(lab(&site).export_experiment(ben.asks(export)).await),
        reason(update(&site, &ben, &id, None, Some(false)).await),
        reason(delete(&site, &ben, &id).await),
    ] {
        assert_eq!(refused, "EXPERIMENT_NOT_FOUND");
    }
    lab(&site).get_experiment(ann.asks(get)).await.unwrap();
}

#[tokio::test]
async fn deleting_a_running_experiment_frees_its_worker_and_may_be_repeated() {
    let site = site_with(&["--lab-threads=1"]).await;
    let (ann, ben) = (site.member("Ann").await, site.guest("Ben").await);
    let long = order(&site, &ann, spec("connectfour", "tournament", "mcts:20 random", 100_000));
    let long = long.await.unwrap();
    let next = order(&site, &ann, quick(2)).await.unwrap();
    assert_eq!(reason(delete(&site, &ben, &long).await), "NOT_YOUR_EXPERIMENT");

    for _ in 0..2 {
        delete(&site, &ann, &long).await.unwrap();
    }
    assert_eq!(end(&site, &next).await.status(), ExperimentStatus::Finished);
    assert_eq!(listed(&site, &ann, "", 0).await, [next]);
}

#[tokio::test]
async fn the_list_can_be_of_one_game() {
    let site = site_with(&["--lab-threads=0"]).await;
    let ann = site.guest("Ann").await;
    order(&site, &ann, quick(2)).await.unwrap();
    let other = order(&site, &ann, spec("lawine", "league", "random greedy", 2)).await.unwrap();
    assert_eq!(listed(&site, &ann, "lawine", 0).await, [other]);
    assert_eq!(listed(&site, &ann, "law\0ine", 0).await, [""; 0]);
}
