//! A guest who logs in keeps their place and their offers.

use crate::fixture::*;

#[tokio::test]
async fn the_account_gets_the_guests_place_challenge_and_invitation() {
    let fixture = Fixture::new().await;
    let [guest, bob, cyd] = fixture.guests(["Gus", "Bob", "Cyd"]).await;
    let ada = fixture.site.member("Ada").await;
    for (who, seats) in [(&guest, 2), (&bob, 2), (&ada, 3)] {
        fixture.enter(who, seats, false).await.unwrap();
    }
    let challenge = fixture.challenge(&guest, &[&bob]).await.unwrap();
    let _page = fixture.come_online(&guest).await;
    let room_id = fixture.open_table(&cyd, 2).await.id;
    let request = cyd.asks(SendInvitationRequest { room_id, player_id: guest.id.into() });
    let invitation = fixture.lobby().send_invitation(request).await.unwrap().into_inner();

    fixture.site.log_in_guest(&guest, &ada).await;

    assert_eq!(fixture.place(&ada).await.unwrap().queue.unwrap().seats, 2);
    fixture.accept_invitation(&ada, &invitation.invitation.unwrap().id).await.unwrap();
    let seated = fixture.accept_challenge(&bob, &challenge.id).await.unwrap();
    assert_eq!(seated.challenger_id, ada.id.to_string());
    assert_eq!(fixture.room_codes(&ada).await, [seated.room_code]);
}
