use parlour_api::rooms::RoomStatus;

use crate::scene::*;

#[tokio::test]
async fn an_accepted_challenge_seats_both_in_a_private_room() {
    let scene = Scene::new().await;
    let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
    let _pages = scene.wait(&[&ada, &bob], 2).await;
    let mut offers = scene.watch_offers(&bob).await;
    until(&mut offers, |offers| offers.challenges.is_empty()).await;

    let sent = scene.challenge(&ada, &[&bob]).await.unwrap();
    assert_eq!((sent.state(), sent.expires_in_seconds), (ChallengeState::Open, 60));
    assert_eq!(scene.challenge(&ada, &[&bob]).await.unwrap(), sent);
    until(&mut offers, |offers| offers.challenges == [sent.clone()]).await;

    let seated = scene.accept_challenge(&bob, &sent.id).await.unwrap();
    assert_eq!(scene.reaches(&ada, ChallengeState::Seated).await, seated);
    assert_eq!(scene.accept_challenge(&bob, &sent.id).await.unwrap(), seated);
    assert_eq!(scene.challenge(&ada, &[&bob]).await.unwrap(), seated);
    for who in [&ada, &bob] {
        let room = scene.join(who, &seated.room_code).await;
        assert_eq!((room.status(), room.settings.unwrap().public), (RoomStatus::Playing, false));
        assert_eq!(room.seats.iter().filter(|seat| seat.yours).count(), 1);
        assert_eq!(scene.place(who).await, None);
    }
}

#[tokio::test]
async fn four_seats_need_everyone_s_consent() {
    let scene = Scene::new().await;
    let [ada, bob, cyd, dan] = scene.guests(["Ada", "Bob", "Cyd", "Dan"]).await;
    let _pages = scene.wait(&[&ada, &bob, &cyd, &dan], 4).await;
    let id = scene.challenge(&ada, &[&bob, &cyd, &dan]).await.unwrap().id;
    scene.accept_challenge(&bob, &id).await.unwrap();
    let same = scene.challenge(&cyd, &[&dan, &ada, &bob]).await.unwrap();
    assert_eq!((&same.id, same.state()), (&id, ChallengeState::Open));
    assert!(scene.room_codes(&ada).await.is_empty());

    let seated = scene.accept_challenge(&dan, &id).await.unwrap();
    let room = scene.join(&dan, &seated.room_code).await;
    let parties = seated.parties.into_iter().map(|party| party.player.unwrap().name);
    assert!(parties.eq(room.seats.into_iter().map(|seat| seat.name)));
}

#[tokio::test]
async fn a_challenge_ends_without_a_match_and_everyone_keeps_their_place() {
    use ChallengeState::{Cancelled, Declined, Expired};
    let scene = Scene::new().await;
    let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
    let _pages = scene.wait(&[&ada, &bob], 2).await;
    for ending in [Declined, Cancelled, Expired] {
        let id = scene.challenge(&ada, &[&bob]).await.unwrap().id;
        match ending {
            Declined => drop(scene.decline_challenge(&bob, &id).await.unwrap()),
            Cancelled => drop(scene.cancel_challenge(&ada, &id).await.unwrap()),
            _ => scene.pass(60),
        }
        let late = scene.accept_challenge(&bob, &id).await;
        assert_eq!(refusal(late), "FailedPrecondition OFFER_OVER");
        assert_eq!(scene.reaches(&ada, ending).await.id, id);
        assert_eq!(others(&scene.sees(&ada, |lobby| lobby.place.is_some()).await), ["Bob"]);
    }
}

#[tokio::test]
async fn leaving_or_another_match_cancels_a_challenge() {
    let scene = Scene::new().await;
    let [ada, bob, cyd, dan] = scene.guests(["Ada", "Bob", "Cyd", "Dan"]).await;
    let _pages = scene.wait(&[&ada, &bob, &cyd, &dan], 2).await;
    scene.challenge(&dan, &[&bob]).await.unwrap();
    scene.leave(&dan).await;
    scene.reaches(&bob, ChallengeState::Cancelled).await;

    let first = scene.challenge(&ada, &[&bob]).await.unwrap();
    let second = scene.challenge(&cyd, &[&bob]).await.unwrap();
    let (one, other) = tokio::join!(
        scene.accept_challenge(&bob, &first.id),
        scene.accept_challenge(&bob, &second.id)
    );
    assert_ne!(one.is_ok(), other.is_ok());
    assert_eq!(scene.room_codes(&bob).await.len(), 1);
    scene.reaches(if one.is_ok() { &cyd } else { &ada }, ChallengeState::Cancelled).await;
}

#[tokio::test]
async fn crossing_challenges_from_two_tabs_on_two_replicas_make_one_match() {
    let scene = Scene::new().await;
    let mut replicas = Vec::new();
    for _ in 0..2 {
        let routes = scene.site.replica(Service::Lobby, &Shutdown::new()).await;
        replicas.push(LobbyServiceClient::new(routes));
    }
    for _ in 0..5 {
        let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
        let _pages = scene.wait(&[&ada, &bob], 2).await;
        let calls = replicas.iter().flat_map(|replica| {
            [challenging(&ada, &[&bob]), challenging(&bob, &[&ada])].map(|request| {
                let mut replica = replica.clone();
                async move { replica.send_challenge(request).await }
            })
        });
        futures_util::future::try_join_all(calls).await.unwrap();
        let code = scene.reaches(&ada, ChallengeState::Seated).await.room_code;
        assert_eq!(
            [scene.room_codes(&ada).await, scene.room_codes(&bob).await],
            [[&*code], [&*code]]
        );
    }
}

#[tokio::test]
async fn no_two_parties_may_have_a_block() {
    let scene = Scene::new().await;
    let (bob, [ada, cyd]) = (scene.site.member("Bob").await, scene.guests(["Ada", "Cyd"]).await);
    let _pages = scene.wait(&[&ada, &bob, &cyd], 3).await;
    let id = scene.challenge(&ada, &[&bob, &cyd]).await.unwrap().id;
    scene.accept_challenge(&bob, &id).await.unwrap();

    scene.block(&bob, &cyd).await;
    scene.accept_challenge(&cyd, &id).await.unwrap_err();
    scene.reaches(&ada, ChallengeState::Cancelled).await;
    assert_eq!(refusal(scene.challenge(&ada, &[&bob, &cyd]).await), "PermissionDenied BLOCKED");
}

#[tokio::test]
async fn a_challenge_that_makes_no_sense_is_refused() {
    let scene = Scene::new().await;
    let [ada, bob, cyd, dan, eve] = scene.guests(["Ada", "Bob", "Cyd", "Dan", "Eve"]).await;
    let _pages = (scene.wait(&[&ada, &bob, &cyd], 2).await, scene.wait(&[&dan], 3).await);
    let id = scene.challenge(&ada, &[&bob]).await.unwrap().id;
    for (who, whom, expected) in [
        (&ada, &[&ada][..], "InvalidArgument BAD_OPPONENTS"),
        (&ada, &[], "InvalidArgument BAD_OPPONENTS"),
        (&ada, &[&bob, &cyd], "InvalidArgument BAD_OPPONENTS"),
        (&dan, &[&bob, &bob], "InvalidArgument BAD_OPPONENTS"),
        (&bob, &[&dan], "FailedPrecondition OPPONENT_GONE"),
        (&bob, &[&eve], "FailedPrecondition OPPONENT_GONE"),
        (&eve, &[&bob], "FailedPrecondition NOT_WAITING"),
        (&ada, &[&cyd], "AlreadyExists ALREADY_CHALLENGING"),
    ] {
        assert_eq!(refusal(scene.challenge(who, whom).await), expected);
    }
    for outcome in [
        scene.accept_challenge(&cyd, &id).await,
        scene.decline_challenge(&ada, &id).await,
        scene.cancel_challenge(&bob, &id).await,
        scene.accept_challenge(&bob, "nonsense").await,
    ] {
        assert_eq!(refusal(outcome), "NotFound OFFER_NOT_FOUND");
    }
}

#[tokio::test]
async fn nobody_sends_more_than_ten_challenges_a_minute() {
    let scene = Scene::new().await;
    let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
    let _pages = scene.wait(&[&ada, &bob], 2).await;
    for _ in 0..10 {
        let id = scene.challenge(&ada, &[&bob]).await.unwrap().id;
        scene.decline_challenge(&bob, &id).await.unwrap();
    }
    assert_eq!(refusal(scene.challenge(&ada, &[&bob]).await), "ResourceExhausted TOO_MANY");
    scene.pass(20);
    assert_eq!(retry_delay(scene.challenge(&ada, &[&bob]).await).as_secs_f64().round(), 40.0);
    scene.pass(40);
    scene.challenge(&ada, &[&bob]).await.unwrap();
}
