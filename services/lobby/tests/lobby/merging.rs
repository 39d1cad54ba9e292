//! A guest who logs in keeps their place and their offers.

use parlour_api::rooms::Pace;

use crate::fixture::*;

#[tokio::test]
async fn the_account_gets_the_guests_place_challenge_and_invitation() {
    let fixture = Fixture::new().await;
    let [guest, bob, cyd] = fixture.guests(["Gus", "Bob", "Cyd"]).await;
    let ada = fixture.site.member("Ada").await;
    for (who, seats) in [(&ada, 3), (&guest, 2), (&bob, 2)] {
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

#[tokio::test]
async fn a_place_that_the_guest_left_days_ago_gives_way_to_the_accounts() {
    let fixture = Fixture::new().await;
    let ([guest], ada) = (fixture.guests(["Gus"]).await, fixture.site.member("Ada").await);
    let days = Some(Pace { move_days: 3, ..Pace::default() });
    fixture.enter_at(&guest, 2, days, true).await.unwrap();
    fixture.pass(2 * 24 * 3600);
    fixture.enter_at(&ada, 3, days, true).await.unwrap();

    fixture.site.log_in_guest(&guest, &ada).await;
    assert_eq!(fixture.place(&ada).await.unwrap().queue.unwrap().seats, 3);
}
