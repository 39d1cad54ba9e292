use futures_util::future::join_all;
use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{ErasePlayerRequest, ExportPlayerRequest};
use parlour_api::experiments::variant_service_client::VariantServiceClient;
use parlour_api::experiments::*;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite};
use tonic::Status;

use crate::fixture::{lab, order, quick, reason};

async fn save(site: &TestSite, person: &Person, name: &str, variant: &str) -> Result<(), Status> {
    let variant =
        Some(SavedVariant { game: "Lawine".into(), name: name.into(), variant: variant.into() });
    let mut client = VariantServiceClient::new(site.channel(Service::Experiments));
    client.save_variant(person.asks(SaveVariantRequest { variant })).await.map(drop)
}

async fn saved(site: &TestSite, person: &Person) -> Vec<String> {
    let mut client = VariantServiceClient::new(site.channel(Service::Experiments));
    let list = client
        .list_variants(person.asks(ListVariantsRequest::default()))
        .await
        .unwrap()
        .into_inner();
    list.variants.iter().map(|one| format!("{} {} {}", one.game, one.name, one.variant)).collect()
}

async fn count(site: &TestSite) -> i64 {
    let count = sqlx::query_scalar("select count(*) from experiments.variants");
    count.fetch_one(site.database()).await.unwrap()
}

#[tokio::test]
async fn a_variant_is_saved_in_its_canonical_form_replaced_and_deleted() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    save(&site, &ann, "Big", "size=6").await.unwrap();
    save(&site, &ann, " Big ", " SIZE = 8;").await.unwrap();
    assert_eq!(reason(save(&site, &ann, "Odd", "size=5").await), "BAD_VARIANT");
    assert_eq!(reason(save(&site, &ann, " ", "size=6").await), "BAD_VARIANT");

    let mut client = VariantServiceClient::new(site.channel(Service::Experiments));
    let delete = DeleteVariantRequest { game: "lawine".into(), name: "Big".into() };
    client.delete_variant(ben.asks(delete.clone())).await.unwrap();
    assert_eq!(saved(&site, &ann).await, ["lawine Big size=8"]);
    client.delete_variant(ann.asks(delete)).await.unwrap();
    assert_eq!(saved(&site, &ann).await, [""; 0]);
}

#[tokio::test]
async fn a_full_shelf_takes_no_new_name_but_still_replaces() {
    let site = TestSite::start().await;
    let ann = site.guest("Ann").await;
    save(&site, &ann, "7", "").await.unwrap();
    let save_as = async |number: u32| save(&site, &ann, &number.to_string(), "").await;
    join_all((100..220).map(save_as)).await;
    assert_eq!(count(&site).await, 100);
    assert_eq!(reason(save(&site, &ann, "more", "").await), "TOO_MANY_VARIANTS");
    save(&site, &ann, "7", "size=6").await.unwrap();
}

#[tokio::test]
async fn a_players_experiments_and_variants_are_exported_and_erased() {
    let site = TestSite::start().await;
    let ann = site.guest("Ann").await;
    save(&site, &ann, "Big", "size=6").await.unwrap();
    let id = order(&site, &ann, quick(2)).await.unwrap();
    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Experiments));
    let export = data.export_player(ExportPlayerRequest { player_id: ann.id.to_string() }).await;
    let export = export.unwrap().into_inner().json;
    assert!(export.contains(&id) && export.contains("size=6"));

    data.erase_player(ErasePlayerRequest { player_id: ann.id.to_string() }).await.unwrap();
    assert_eq!(saved(&site, &ann).await, [""; 0]);
    assert_eq!(
        reason(lab(&site).get_experiment(GetExperimentRequest { id }).await),
        "EXPERIMENT_NOT_FOUND"
    );
}

#[tokio::test]
async fn a_variant_of_a_game_that_has_gone_can_be_deleted() {
    let mut site = TestSite::start().await;
    let ann = site.guest("Ann").await;
    save(&site, &ann, "Big", "size=6").await.unwrap();
    site.restart_with(parlour_catalog::Catalog::new()).await;
    let mut client = VariantServiceClient::new(site.channel(Service::Experiments));
    let delete = DeleteVariantRequest { game: "lawine".into(), name: "Big".into() };
    client.delete_variant(ann.asks(delete)).await.unwrap();
    assert_eq!(count(&site).await, 0);
}

#[tokio::test]
async fn a_guest_who_logs_in_loses_nothing_to_a_clash_or_the_limit() {
    let site = TestSite::start().await;
    let (guest, ann) = (site.guest("Gus").await, site.member("Ann").await);
    let experiment = order(&site, &guest, quick(2)).await.unwrap();
    for (name, variant) in [("Big", "size=8"), ("Mine", "size=6"), ("Same", "size=6")] {
        save(&site, &guest, name, variant).await.unwrap();
    }
    let fillers = (0..98).map(|number| format!("z{number}"));
    for name in fillers.chain(["Big".into(), "Same".into()]) {
        save(&site, &ann, &name, "size=6").await.unwrap();
    }
    site.log_in_guest(&guest, &ann).await;

    let expected = ["Big size=6", "Big (2) size=8", "Mine size=6", "Same size=6"];
    assert_eq!(saved(&site, &ann).await[..4], expected.map(|it| format!("lawine {it}")));
    assert_eq!(count(&site).await, 102);
    save(&site, &ann, "Mine", "size=8").await.unwrap();
    assert_eq!(reason(save(&site, &ann, "More", "size=8").await), "TOO_MANY_VARIANTS");
    let own = lab(&site).list_my_experiments(ann.asks(Default::default())).await.unwrap();
    assert_eq!(own.into_inner().experiments[0].id, experiment);
}
