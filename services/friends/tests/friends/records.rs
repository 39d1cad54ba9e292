use std::time::SystemTime;

use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{ErasePlayerRequest, ExportPlayerRequest, Period};
use parlour_api::friends::friend_admin_service_client::FriendAdminServiceClient;
use serde_json::Value;

use crate::*;

const DAY: Duration = Duration::from_hours(24);

#[tokio::test]
async fn the_admin_counts_a_day_s_blocks() {
    let site = site().await;
    let (ada, bob) = (site.admin("Ada").await, site.member("Bob").await);
    let (gil, hal) = (site.guest("Gil").await, site.guest("Hal").await);
    block_player(&site, &ada, &hal).await.unwrap();

    site.clock().advance(DAY);
    let start = SystemTime::from(site.clock().now());
    for _ in 0..2 {
        block_player(&site, &ada, &gil).await.unwrap();
        unblock_player(&site, &ada, &gil).await.unwrap();
    }
    block_player(&site, &bob, &gil).await.unwrap();
    block_player(&site, &ada, &bob).await.unwrap();

    site.clock().advance(DAY);
    block_player(&site, &bob, &hal).await.unwrap();
    block_player(&site, &ada, &gil).await.unwrap();

    let period =
        Some(Period { start_time: Some(start.into()), end_time: Some((start + DAY).into()) });
    let mut admin = FriendAdminServiceClient::new(site.channel(Service::Friends));
    let counted = admin
        .count_blocks(ada.asks(CountBlocksRequest { period, ..Default::default() }))
        .await
        .unwrap();
    let rows: Vec<_> = (counted.get_ref().players.iter())
        .map(|row| (&*row.player.as_ref().unwrap().name, row.made, row.received))
        .collect();
    assert_eq!(rows, [("Gil", 0, 2), ("Bob", 1, 1), ("Ada", 2, 0)]);

    let as_member =
        admin.count_blocks(bob.asks(CountBlocksRequest { period, ..Default::default() })).await;
    assert_refused(as_member, Code::PermissionDenied, "NOT_ADMIN");
}

#[tokio::test]
async fn a_player_s_data_is_exported_and_erased() {
    let site = site().await;
    let (ada, bob, cyd) =
        (site.member("Ada").await, site.member("Bob").await, site.member("Cyd").await);
    befriend(&site, &ada, &bob).await;
    block_player(&site, &cyd, &ada).await.unwrap();
    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Friends));
    let player_id = ada.id.to_string();

    let export = data.export_player(ExportPlayerRequest { player_id: player_id.clone() }).await;
    let json = export.unwrap().into_inner().json;
    assert!(!json.contains(&cyd.id.to_string()), "the export tells who has blocked her");
    let tie = &serde_json::from_str::<Value>(&json).unwrap()["ties"][0];
    assert_eq!([&tie["player_id"], &tie["kind"]], [&*bob.id.to_string(), "friend"]);

    for _ in 0..2 {
        data.erase_player(ErasePlayerRequest { player_id: player_id.clone() }).await.unwrap();
    }
    assert_eq!([list_names(&site, &bob).await, list_names(&site, &cyd).await], ["", ""]);
}
