use parlour_api::friends::RequestFriendRequest;
use parlour_api::messaging::ListInboxRequest;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::rooms::StartMatchRequest;

use crate::scene::*;

#[tokio::test]
async fn a_guest_who_is_online_is_invited_live_and_accepts() {
    let scene = Scene::new().await;
    let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
    let (room, _page) = (scene.open_table(&ada, 2).await, scene.come_online(&bob).await);
    let mut offers = scene.watch_offers(&bob).await;
    until(&mut offers, |offers| offers.received.is_empty()).await;

    let invitation = scene.invite(&ada, &bob, &room).await.unwrap();
    assert_eq!((&invitation.room_code, &invitation.game), (&room.code, &scene.game));
    assert_eq!(scene.invite(&ada, &bob, &room).await.unwrap(), invitation);
    until(&mut offers, |offers| offers.received == [invitation.clone()]).await;

    assert_eq!(
        refusal(scene.accept_invitation(&ada, &invitation.id).await),
        "NotFound OFFER_NOT_FOUND"
    );
    for _ in 0..2 {
        scene.accept_invitation(&bob, &invitation.id).await.unwrap();
    }
    scene.hears(&ada, &invitation, Answer::Accepted).await;
    until(&mut offers, |offers| offers.received.is_empty()).await;
}

#[tokio::test]
async fn an_offline_friend_s_inbox_gets_it_once_messaging_is_back() {
    let mut scene = Scene::new().await;
    let (ada, bob) = (scene.site.member("Ada").await, scene.site.member("Bob").await);
    for (who, whom) in [(&ada, &bob), (&bob, &ada)] {
        let request = RequestFriendRequest { player_id: whom.id.to_string() };
        scene.friends().request_friend(who.asks(request)).await.unwrap();
    }
    let room = scene.open_table(&ada, 2).await;
    scene.site.stop(Service::Messaging).await;
    scene.invite(&ada, &bob, &room).await.unwrap();
    scene.site.restart(Service::Lobby).await;
    scene.site.restart(Service::Messaging).await;

    let mut messaging = MessageServiceClient::new(scene.site.channel(Service::Messaging));
    let message = eventually("the invitation is in the inbox", async || {
        scene.pass(1);
        let inbox = messaging.list_inbox(bob.asks(ListInboxRequest::default())).await.unwrap();
        inbox.into_inner().messages.pop()
    });
    assert_eq!(message.await.invitation.unwrap().room_code, room.code);
}

#[tokio::test]
async fn joining_by_the_link_accepts_and_a_full_table_withdraws_the_rest() {
    let scene = Scene::new().await;
    let [ada, bob, cyd] = scene.guests(["Ada", "Bob", "Cyd"]).await;
    let _pages = (scene.come_online(&bob).await, scene.come_online(&cyd).await);
    let room = scene.open_table(&ada, 2).await;
    let to_bob = scene.invite(&ada, &bob, &room).await.unwrap();
    let to_cyd = scene.invite(&ada, &cyd, &room).await.unwrap();

    scene.join(&bob, &room.code).await;
    assert_eq!(
        refusal(scene.accept_invitation(&cyd, &to_cyd.id).await),
        "FailedPrecondition OFFER_OVER"
    );
    scene.hears(&ada, &to_bob, Answer::Accepted).await;
    scene.hears(&ada, &to_cyd, Answer::Withdrawn).await;
}

#[tokio::test]
async fn a_declined_invitation_is_not_sent_again() {
    let scene = Scene::new().await;
    let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
    let (room, _page) = (scene.open_table(&ada, 2).await, scene.come_online(&bob).await);
    let id = scene.invite(&ada, &bob, &room).await.unwrap().id;
    let declined = scene.decline_invitation(&bob, &id).await.unwrap();
    assert_eq!(declined.answer(), Answer::Declined);
    assert_eq!(scene.invite(&ada, &bob, &room).await.unwrap(), declined);
}

#[tokio::test]
async fn a_block_withdraws_an_invitation_and_refuses_the_next() {
    let scene = Scene::new().await;
    let (bob, [ada]) = (scene.site.member("Bob").await, scene.guests(["Ada"]).await);
    let (room, _page) = (scene.open_table(&ada, 2).await, scene.come_online(&bob).await);
    let invitation = scene.invite(&ada, &bob, &room).await.unwrap();
    scene.block(&bob, &ada).await;
    scene.hears(&ada, &invitation, Answer::Withdrawn).await;
    assert_eq!(refusal(scene.invite(&ada, &bob, &room).await), "PermissionDenied BLOCKED");
}

#[tokio::test]
async fn an_invitation_needs_a_seat_a_free_seat_and_someone_to_reach() {
    let scene = Scene::new().await;
    let [ada, bob, cyd] = scene.guests(["Ada", "Bob", "Cyd"]).await;
    let (room, _page) = (scene.open_table(&ada, 2).await, scene.come_online(&bob).await);
    assert_eq!(refusal(scene.invite(&cyd, &bob, &room).await), "PermissionDenied NOT_AT_TABLE");
    assert_eq!(refusal(scene.invite(&ada, &ada, &room).await), "AlreadyExists ALREADY_SEATED");
    assert_eq!(refusal(scene.invite(&ada, &cyd, &room).await), "FailedPrecondition NOT_REACHABLE");

    let start = StartMatchRequest { room_id: room.id.clone() };
    scene.rooms().start_match(ada.asks(start)).await.unwrap();
    assert_eq!(refusal(scene.invite(&ada, &bob, &room).await), "FailedPrecondition NO_FREE_SEAT");
}

#[tokio::test]
async fn ten_invitations_may_be_open_and_thirty_sent_in_an_hour() {
    let scene = Scene::new().await;
    let ([ada, last], guests) =
        (scene.guests(["Ada", "Zoe"]).await, scene.guests(["Gil"; 10]).await);
    let _pages = futures_util::future::join_all(
        guests.iter().chain([&last]).map(|who| scene.come_online(who)),
    )
    .await;
    for _ in 0..3 {
        let room = scene.open_table(&ada, 2).await;
        let sent = guests.iter().map(|who| scene.invite(&ada, who, &room));
        let sent = futures_util::future::try_join_all(sent).await.unwrap();
        assert_eq!(refusal(scene.invite(&ada, &last, &room).await), "ResourceExhausted TOO_MANY");
        for (who, invitation) in guests.iter().zip(sent) {
            scene.decline_invitation(who, &invitation.id).await.unwrap();
        }
    }
    let room = scene.open_table(&ada, 2).await;
    assert_eq!(refusal(scene.invite(&ada, &last, &room).await), "ResourceExhausted TOO_MANY");
    scene.pass(600);
    assert_eq!(retry_delay(scene.invite(&ada, &last, &room).await).as_secs_f64().round(), 3000.0);
    scene.pass(3000);
    scene.invite(&ada, &last, &room).await.unwrap();
}
