use crate::*;

#[tokio::test]
async fn a_guest_with_an_open_stream_is_online() {
    let site = TestSite::start().await;
    let (ada, bob) = (site.guest("Ada").await, site.guest("Bob").await);
    let mut presence = PresenceServiceClient::new(site.channel(Service::Friends));
    let _page = presence.stay_online(ada.asks(StayOnlineRequest {})).await.unwrap();
    let mut internal = FriendInternalServiceClient::new(site.internal(Service::Friends));
    let player_ids = vec![ada.id.to_string(), bob.id.to_string()];
    let found = internal.find_online(FindOnlineRequest { player_ids }).await.unwrap();
    assert_eq!(found.into_inner().player_ids, [ada.id.to_string()]);
    let blocked = site.context().players.blocked(ada.id, [bob.id]).await.unwrap();
    assert!(blocked.is_empty());
}
