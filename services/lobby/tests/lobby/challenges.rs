use parlour_api::rooms::RoomStatus;

use crate::fixture::*;

#[tokio::test]
async fn an_accepted_challenge_seats_both_in_a_private_room() {
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let _pages = fixture.wait(&[&ada, &bob], 2).await;
    let mut offers = fixture.watch_offers(&bob).await;
    until(&mut offers, |offers| offers.challenges.is_empty()).await;

    let sent = fixture.challenge(&ada, &[&bob]).await.unwrap();
    assert_eq!((sent.state(), sent.expires_in_seconds), (ChallengeState::Open, 60));
    assert_eq!(fixture.challenge(&ada, &[&bob]).await.unwrap(), sent);
    until(&mut offers, |offers| offers.challenges == [sent.clone()]).await;

    let seated = fixture.accept_challenge(&bob, &sent.id).await.unwrap();
    assert_eq!(fixture.reaches(&ada, ChallengeState::Seated).await, seated);
    assert_eq!(fixture.accept_challenge(&bob, &sent.id).await.unwrap(), seated);
    assert_eq!(fixture.challenge(&ada, &[&bob]).await.unwrap(), seated);
    for who in [&ada, &bob] {
        let room = fixture.join(who, &seated.room_code).await;
        assert_eq!((room.status(), room.settings.unwrap().public), (RoomStatus::Playing, false));
        assert_eq!(room.seats.iter().filter(|seat| seat.yours).count(), 1);
        assert_eq!(fixture.place(who).await, None);
    }
}

#[tokio::test]
async fn four_seats_need_everyone_s_consent() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd, dan] = fixture.guests(["Ada", "Bob", "Cyd", "Dan"]).await;
    let _pages = fixture.wait(&[&ada, &bob, &cyd, &dan], 4).await;
    let id = fixture.challenge(&ada, &[&bob, &cyd, &dan]).await.unwrap().id;
    fixture.accept_challenge(&bob, &id).await.unwrap();
    let same = fixture.challenge(&cyd, &[&dan, &ada, &bob]).await.unwrap();
    assert_eq!((&same.id, same.state()), (&id, ChallengeState::Open));
    assert!(fixture.room_codes(&ada).await.is_empty());

    let seated = fixture.accept_challenge(&dan, &id).await.unwrap();
    let room = fixture.join(&dan, &seated.room_code).await;
    let parties = seated.parties.into_iter().map(|party| party.player.unwrap().name);
    assert!(parties.eq(room.seats.into_iter().map(|seat| seat.name)));
}

#[tokio::test]
async fn a_challenge_ends_without_a_match_and_everyone_keeps_their_place() {
    use ChallengeState::{Cancelled, Declined, Expired};
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let _pages = fixture.wait(&[&ada, &bob], 2).await;
    for ending in [Declined, Cancelled, Expired] {
        let id = fixture.challenge(&ada, &[&bob]).await.unwrap().id;
        match ending {
            Declined => drop(fixture.decline_challenge(&bob, &id).await.unwrap()),
            Cancelled => drop(fixture.cancel_challenge(&ada, &id).await.unwrap()),
            _ => fixture.pass(60),
        }
        let late = fixture.accept_challenge(&bob, &id).await;
        assert_eq!(refusal(late), "FailedPrecondition OFFER_OVER");
        assert_eq!(fixture.reaches(&ada, ending).await.id, id);
        assert_eq!(others(&fixture.sees(&ada, |lobby| lobby.place.is_some()).await), ["Bob"]);
    }
}

#[tokio::test]
async fn leaving_or_another_match_cancels_a_challenge() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd, dan] = fixture.guests(["Ada", "Bob", "Cyd", "Dan"]).await;
    let _pages = fixture.wait(&[&ada, &bob, &cyd, &dan], 2).await;
    fixture.challenge(&dan, &[&bob]).await.unwrap();
    fixture.leave(&dan).await;
    fixture.reaches(&bob, ChallengeState::Cancelled).await;

    let first = fixture.challenge(&ada, &[&bob]).await.unwrap();
    let second = fixture.challenge(&cyd, &[&bob]).await.unwrap();
    let (one, other) = tokio::join!(
        fixture.accept_challenge(&bob, &first.id),
        fixture.accept_challenge(&bob, &second.id)
    );
    assert_ne!(one.is_ok(), other.is_ok());
    assert_eq!(fixture.room_codes(&bob).await.len(), 1);
    fixture.reaches(if one.is_ok() { &cyd } else { &ada }, ChallengeState::Cancelled).await;
}

#[tokio::test]
async fn crossing_challenges_from_two_tabs_on_two_replicas_make_one_match() {
    let fixture = Fixture::new().await;
    let mut replicas = Vec::new();
    for _ in 0..2 {
        let routes = fixture.site.replica(Service::Lobby, &Shutdown::new()).await;
        replicas.push(LobbyServiceClient::new(routes));
    }
    for _ in 0..5 {
        let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
        let _pages = fixture.wait(&[&ada, &bob], 2).await;
        let calls = replicas.iter().flat_map(|replica| {
            [challenging(&ada, &[&bob]), challenging(&bob, &[&ada])].map(|request| {
                let mut replica = replica.clone();
                async move { replica.send_challenge(request).await }
            })
        });
        futures_util::future::try_join_all(calls).await.unwrap();
        let code = fixture.reaches(&ada, ChallengeState::Seated).await.room_code;
        assert_eq!(
            [fixture.room_codes(&ada).await, fixture.room_codes(&bob).await],
            [[&*code], [&*code]]
        );
    }
}

#[tokio::test]
async fn no_two_parties_may_have_a_block() {
    let fixture = Fixture::new().await;
    let (bob, [ada, cyd]) =
        (fixture.site.member("Bob").await, fixture.guests(["Ada", "Cyd"]).await);
    let _pages = fixture.wait(&[&ada, &bob, &cyd], 3).await;
    let id = fixture.challenge(&ada, &[&bob, &cyd]).await.unwrap().id;
    fixture.accept_challenge(&bob, &id).await.unwrap();

    fixture.block(&bob, &cyd).await;
    fixture.accept_challenge(&cyd, &id).await.unwrap_err();
    fixture.reaches(&ada, ChallengeState::Cancelled).await;
    assert_eq!(refusal(fixture.challenge(&ada, &[&bob, &cyd]).await), "PermissionDenied BLOCKED");
}

#[tokio::test]
async fn a_challenge_that_makes_no_sense_is_refused() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd, dan, eve] = fixture.guests(["Ada", "Bob", "Cyd", "Dan", "Eve"]).await;
    let _pages = (fixture.wait(&[&ada, &bob, &cyd], 2).await, fixture.wait(&[&dan], 3).await);
    let id = fixture.challenge(&ada, &[&bob]).await.unwrap().id;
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
        assert_eq!(refusal(fixture.challenge(who, whom).await), expected);
    }
    for outcome in [
        fixture.accept_challenge(&cyd, &id).await,
        fixture.decline_challenge(&ada, &id).await,
        fixture.cancel_challenge(&bob, &id).await,
        fixture.accept_challenge(&bob, "nonsense").await,
    ] {
        assert_eq!(refusal(outcome), "NotFound OFFER_NOT_FOUND");
    }
}

#[tokio::test]
async fn nobody_sends_more_than_ten_challenges_a_minute() {
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let _pages = fixture.wait(&[&ada, &bob], 2).await;
    for _ in 0..10 {
        let id = fixture.challenge(&ada, &[&bob]).await.unwrap().id;
        fixture.decline_challenge(&bob, &id).await.unwrap();
    }
    assert_eq!(refusal(fixture.challenge(&ada, &[&bob]).await), "ResourceExhausted TOO_MANY");
    fixture.pass(20);
    assert_eq!(retry_delay(fixture.challenge(&ada, &[&bob]).await).as_secs_f64().round(), 40.0);
    fixture.pass(40);
    fixture.challenge(&ada, &[&bob]).await.unwrap();
}
