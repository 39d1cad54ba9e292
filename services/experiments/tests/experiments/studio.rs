//! Experiments on versions of a game from the studio.

use parlour_api::experiments::*;
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_api::studio::{ApplyVariantRequest, CreateGameRequest};
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite};
use serde_json::Value;

use crate::fixture::{end, lab, listed, order, reason, site_with, spec, update};

/// Makes a game whose second version has a card that is far too good, and gives its id.
async fn two_versions(site: &TestSite, designer: &Person) -> String {
    let mut studio = StudioServiceClient::new(site.channel(Service::Studio));
    let (example, title) = ("potluck".to_owned(), "Supper".to_owned());
    let create = designer.asks(CreateGameRequest { example, title, ..Default::default() });
    let created = studio.create_game(create).await.unwrap().into_inner();
    let (game, revision) = (created.game.unwrap().id, created.draft.unwrap().revision);
    let variant = "trifle.points=40".to_owned();
    let apply = ApplyVariantRequest { game: game.clone(), revision, variant, note: String::new() };
    studio.apply_variant(designer.asks(apply)).await.unwrap();
    game
}

#[tokio::test]
async fn two_versions_are_compared_from_the_labs_own_copies() {
    let mut site = site_with(&["--lab-threads=1"]).await;
    let ada = site.designer("Ada").await;
    let game = two_versions(&site, &ada).await;
    let asked = Spec { base_version: 1, ..spec(&game, "compare", "greedy greedy", 200) };
    let id = order(&site, &ada, asked).await.unwrap();
    site.stop(Service::Studio).await;
    site.restart(Service::Experiments).await;

    update(&site, &ada, &id, None, Some(false)).await.unwrap();
    let ended = end(&site, &id).await;
    let spec = ended.spec.unwrap();
    assert_eq!((spec.version, spec.base_version, &*spec.base_game), (2, 1, ""));
    assert_eq!((&*ended.game_title, &*ended.failure), ("Supper", ""));
    let report: Value = serde_json::from_str(&ended.result_json).unwrap();
    let mean_points = |side: &str| report[side]["points"]["all"]["mean"].as_f64().unwrap();
    assert!(mean_points("variant_summary") > mean_points("base_summary") + 10.0);
}

#[tokio::test]
async fn a_private_game_and_its_reports_are_its_owners() {
    let site = site_with(&["--lab-threads=0"]).await;
    let (ada, ben) = (site.designer("Ada").await, site.designer("Ben").await);
    let game = two_versions(&site, &ada).await;
    let of = |version| Spec { version, ..spec(&game, "tournament", "random random", 2) };
    let first = order(&site, &ada, of(1)).await.unwrap();
    let newest = order(&site, &ada, of(0)).await.unwrap();
    assert_eq!(listed(&site, &ada, &game, 2).await, [&*newest]);
    assert_eq!(listed(&site, &ada, &game, 0).await, [&*newest, &*first]);
    assert_eq!(reason(order(&site, &ada, of(3)).await), "VERSION_NOT_FOUND");

    assert_eq!(reason(order(&site, &ben, of(0)).await), "GAME_NOT_FOUND");
    let as_base = Spec { base_game: game.clone(), ..spec("lawine", "compare", "random random", 2) };
    assert_eq!(reason(order(&site, &ben, as_base).await), "BAD_EXPERIMENT");
    let get = ben.asks(GetExperimentRequest { id: first });
    assert_eq!(reason(lab(&site).get_experiment(get).await), "EXPERIMENT_NOT_FOUND");
}
