use parlour_api::friends::RequestFriendRequest;
use parlour_api::messaging::ListInboxRequest;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::rooms::StartMatchRequest;
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_api::studio::{CreateGameRequest, UpdateGameRequest, Visibility};

use crate::fixture::*;

#[tokio::test]
async fn a_guest_who_is_online_is_invited_live_and_accepts() {
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let (room, _page) = (fixture.open_table(&ada, 2).await, fixture.come_online(&bob).await);
    let mut offers = fixture.watch_offers(&bob).await;
    until(&mut offers, |offers| offers.received.is_empty()).await;

    let invitation = fixture.invite(&ada, &bob, &room).await.unwrap();
    assert_eq!((&invitation.room_code, &invitation.game), (&room.code, &fixture.game));
    assert_eq!(fixture.invite(&ada, &bob, &room).await.unwrap(), invitation);
    until(&mut offers, |offers| offers.received == [invitation.clone()]).await;

    assert_eq!(
        refusal(fixture.accept_invitation(&ada, &invitation.id).await),
        "NotFound OFFER_NOT_FOUND"
    );
    for _ in 0..2 {
        fixture.accept_invitation(&bob, &invitation.id).await.unwrap();
    }
    fixture.hears(&ada, &invitation, Answer::Accepted).await;
    until(&mut offers, |offers| offers.received.is_empty()).await;
}

#[tokio::test]
async fn an_offline_friend_s_inbox_gets_it_once_messaging_is_back() {
    let mut fixture = Fixture::new().await;
    let (ada, bob) = (fixture.site.member("Ada").await, fixture.site.member("Bob").await);
    for (who, whom) in [(&ada, &bob), (&bob, &ada)] {
        let request = RequestFriendRequest { player_id: whom.id.to_string() };
        fixture.friends().request_friend(who.asks(request)).await.unwrap();
    }
    let room = fixture.open_table(&ada, 2).await;
    fixture.site.stop(Service::Messaging).await;
    fixture.invite(&ada, &bob, &room).await.unwrap();
    fixture.site.restart(Service::Lobby).await;
    fixture.site.restart(Service::Messaging).await;

    let mut messaging = MessageServiceClient::new(fixture.site.channel(Service::Messaging));
    let message = eventually("the invitation is in the inbox", async || {
        fixture.pass(1);
        let inbox = messaging.list_inbox(bob.asks(ListInboxRequest::default())).await.unwrap();
        inbox.into_inner().messages.pop()
    });
    assert_eq!(message.await.invitation.unwrap().room_code, room.code);
}

#[tokio::test]
async fn joining_by_the_link_accepts_and_a_full_table_withdraws_the_rest() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    let _pages = (fixture.come_online(&bob).await, fixture.come_online(&cyd).await);
    let room = fixture.open_table(&ada, 2).await;
    let to_bob = fixture.invite(&ada, &bob, &room).await.unwrap();
    let to_cyd = fixture.invite(&ada, &cyd, &room).await.unwrap();

    fixture.join(&bob, &room.code).await;
    assert_eq!(
        refusal(fixture.accept_invitation(&cyd, &to_cyd.id).await),
        "FailedPrecondition OFFER_OVER"
    );
    fixture.hears(&ada, &to_bob, Answer::Accepted).await;
    fixture.hears(&ada, &to_cyd, Answer::Withdrawn).await;
}

#[tokio::test]
async fn a_declined_invitation_is_not_sent_again() {
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let (room, _page) = (fixture.open_table(&ada, 2).await, fixture.come_online(&bob).await);
    let id = fixture.invite(&ada, &bob, &room).await.unwrap().id;
    let declined = fixture.decline_invitation(&bob, &id).await.unwrap();
    assert_eq!(declined.answer(), Answer::Declined);
    assert_eq!(fixture.invite(&ada, &bob, &room).await.unwrap(), declined);
}

#[tokio::test]
async fn a_block_withdraws_an_invitation_and_refuses_the_next() {
    let fixture = Fixture::new().await;
    let (bob, [ada]) = (fixture.site.member("Bob").await, fixture.guests(["Ada"]).await);
    let (room, _page) = (fixture.open_table(&ada, 2).await, fixture.come_online(&bob).await);
    let invitation = fixture.invite(&ada, &bob, &room).await.unwrap();
    fixture.block(&bob, &ada).await;
    fixture.hears(&ada, &invitation, Answer::Withdrawn).await;
    assert_eq!(refusal(fixture.invite(&ada, &bob, &room).await), "PermissionDenied BLOCKED");
}

#[tokio::test]
async fn an_invitation_needs_a_seat_a_free_seat_and_someone_to_reach() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    let (room, _page) = (fixture.open_table(&ada, 2).await, fixture.come_online(&bob).await);
    assert_eq!(refusal(fixture.invite(&cyd, &bob, &room).await), "PermissionDenied NOT_AT_TABLE");
    assert_eq!(refusal(fixture.invite(&ada, &ada, &room).await), "AlreadyExists ALREADY_SEATED");
    assert_eq!(
        refusal(fixture.invite(&ada, &cyd, &room).await),
        "FailedPrecondition NOT_REACHABLE"
    );

    let start = StartMatchRequest { room_id: room.id.clone() };
    fixture.rooms().start_match(ada.asks(start)).await.unwrap();
    assert_eq!(refusal(fixture.invite(&ada, &bob, &room).await), "FailedPrecondition NO_FREE_SEAT");
}

#[tokio::test]
async fn twenty_invitations_may_be_open_and_thirty_sent_in_an_hour() {
    let fixture = Fixture::new().await;
    let ([ada, last], guests) =
        (fixture.guests(["Ada", "Zoe"]).await, fixture.guests(["Gil"; 10]).await);
    let _pages = futures_util::future::join_all(
        guests.iter().chain([&last]).map(|who| fixture.come_online(who)),
    )
    .await;
    let invite_all = async || {
        let room = fixture.open_table(&ada, 2).await;
        let sent = guests.iter().map(|who| fixture.invite(&ada, who, &room));
        futures_util::future::try_join_all(sent).await.unwrap()
    };
    let decline_all = async |sent: Vec<Invitation>| {
        for (who, invitation) in guests.iter().zip(sent) {
            fixture.decline_invitation(who, &invitation.id).await.unwrap();
        }
    };
    let room = fixture.open_table(&ada, 2).await;
    let open = [invite_all().await, invite_all().await];
    fixture.pass(3601);
    assert_eq!(refusal(fixture.invite(&ada, &last, &room).await), "ResourceExhausted TOO_MANY");
    for sent in open {
        decline_all(sent).await;
    }

    for _ in 0..3 {
        decline_all(invite_all().await).await;
    }
    fixture.pass(600);
    assert_eq!(retry_delay(fixture.invite(&ada, &last, &room).await).as_secs_f64().round(), 3000.0);
    fixture.pass(3000);
    fixture.invite(&ada, &last, &room).await.unwrap();
}

#[tokio::test]
async fn three_invitations_to_one_player_may_be_open_however_old_they_are() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    let _pages = (fixture.come_online(&bob).await, fixture.come_online(&cyd).await);
    for _ in 0..3 {
        fixture.invite(&ada, &bob, &fixture.open_table(&ada, 2).await).await.unwrap();
    }
    fixture.pass(3601);
    let room = fixture.open_table(&ada, 2).await;
    assert_eq!(refusal(fixture.invite(&ada, &bob, &room).await), "ResourceExhausted TOO_MANY");
    fixture.invite(&ada, &cyd, &room).await.unwrap();
}

#[tokio::test]
async fn a_studio_game_has_no_queue_but_an_invitation_gives_its_title() {
    let mut fixture = Fixture::new().await;
    let (ada, bob) = (fixture.site.designer("Ada").await, fixture.site.member("Bob").await);
    let mut studio = StudioServiceClient::new(fixture.site.channel(Service::Studio));
    let new = ada.asks(CreateGameRequest { title: "Picnic".into(), ..Default::default() });
    fixture.game = studio.create_game(new).await.unwrap().into_inner().game.unwrap().id;
    let (game, visibility) = (fixture.game.clone(), Some(Visibility::Listed.into()));
    let list = ada.asks(UpdateGameRequest { game, visibility, ..Default::default() });
    studio.update_game(list).await.unwrap();
    assert_eq!(refusal(fixture.enter(&bob, 2, true).await), "InvalidArgument BAD_RULES");

    let (room, _page) = (fixture.open_table(&ada, 2).await, fixture.come_online(&bob).await);
    fixture.invite(&ada, &bob, &room).await.unwrap();
    let mut messaging = MessageServiceClient::new(fixture.site.channel(Service::Messaging));
    let message = eventually("the invitation is in the inbox", async || {
        let inbox = messaging.list_inbox(bob.asks(ListInboxRequest::default())).await.unwrap();
        inbox.into_inner().messages.pop()
    });
    assert_eq!(message.await.invitation.unwrap().game_name, "Picnic");
}
