//! Asks another service for what it holds about a player, or to move or erase it.

use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{ErasePlayerRequest, ExportPlayerRequest, MergeGuestRequest};
use parlour_platform::{Merge, Peers, Service};
use tonic::Status;
use uuid::Uuid;

/// The 32 MiB that the contract allows a service's part, and room for its framing.
const MAX_PART_BYTES: usize = 32 * 1024 * 1024 + 16;

/// The service's part of an export, as JSON.
pub async fn export(peers: &Peers, service: Service, player: Uuid) -> Result<String, Status> {
    if !peers.has(service) {
        return Ok("{}".into());
    }
    let mut client = PlayerDataInternalServiceClient::new(peers.internal(service))
        .max_decoding_message_size(MAX_PART_BYTES);
    let part = client.export_player(ExportPlayerRequest { player_id: player.into() }).await?;
    Ok(part.into_inner().json)
}

pub async fn merge(peers: &Peers, service: Service, merge: Merge) -> Result<(), Status> {
    if !peers.has(service) {
        return Ok(());
    }
    let mut client = PlayerDataInternalServiceClient::new(peers.internal(service));
    let request =
        MergeGuestRequest { guest_id: merge.guest.into(), player_id: merge.account.into() };
    client.merge_guest(request).await.map(drop)
}

pub async fn erase(peers: &Peers, service: Service, player: Uuid) -> Result<(), Status> {
    if !peers.has(service) {
        return Ok(());
    }
    let mut client = PlayerDataInternalServiceClient::new(peers.internal(service));
    client.erase_player(ErasePlayerRequest { player_id: player.into() }).await.map(drop)
}
