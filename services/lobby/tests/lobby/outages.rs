use crate::fixture::*;

/// Ada and Bob, who have agreed to a match while rooms is down.
async fn stranded(fixture: &mut Fixture) -> (Person, Person, impl Sized + use<>) {
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let pages = fixture.wait(&[&ada, &bob], 2).await;
    let id = fixture.challenge(&ada, &[&bob]).await.unwrap().id;
    fixture.site.stop(Service::Rooms).await;
    assert_eq!(refusal(fixture.accept_challenge(&bob, &id).await), "Unavailable ROOMS_UNAVAILABLE");
    fixture.reaches(&ada, ChallengeState::Delayed).await;
    (ada, bob, pages)
}

#[tokio::test]
async fn an_agreed_match_starts_when_rooms_is_back_even_on_a_new_replica() {
    let mut fixture = Fixture::new().await;
    let (ada, bob, _pages) = stranded(&mut fixture).await;
    fixture.site.restart(Service::Lobby).await;
    fixture.site.restart(Service::Rooms).await;
    let code = fixture.reaches(&ada, ChallengeState::Seated).await.room_code;
    assert_eq!(fixture.room_codes(&bob).await, [code]);
}

#[tokio::test]
async fn places_outlast_a_long_outage_of_rooms() {
    let mut fixture = Fixture::new().await;
    let (ada, bob, _pages) = stranded(&mut fixture).await;
    let place = fixture.place(&ada).await.unwrap();
    fixture.pass(60);
    fixture.reaches(&ada, ChallengeState::Failed).await;
    assert_eq!(refusal(fixture.enter(&ada, 3, false).await), "Unavailable ROOMS_UNAVAILABLE");
    fixture.enter(&ada, 2, false).await.unwrap();
    assert_eq!(fixture.sees(&bob, |_| true).await.others, [place]);
}

#[tokio::test]
async fn leaving_frees_the_others_from_a_delayed_match() {
    let mut fixture = Fixture::new().await;
    let (ada, bob, _pages) = stranded(&mut fixture).await;
    fixture.leave(&bob).await;
    fixture.reaches(&ada, ChallengeState::Cancelled).await;
    assert_eq!(others(&fixture.sees(&bob, |_| true).await), ["Ada"]);
}

#[tokio::test]
async fn there_is_no_new_contact_while_friends_is_down() {
    let mut fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    let _pages = fixture.wait(&[&ada, &bob, &cyd], 2).await;
    let id = fixture.challenge(&ada, &[&bob]).await.unwrap().id;
    let room = fixture.open_table(&ada, 2).await;
    fixture.site.stop(Service::Friends).await;

    let down = "Unavailable SERVICE_UNAVAILABLE";
    assert_eq!(refusal(fixture.accept_challenge(&bob, &id).await), down);
    assert_eq!(refusal(fixture.challenge(&cyd, &[&bob]).await), down);
    assert_eq!(refusal(fixture.invite(&ada, &bob, &room).await), down);
    let lobby = fixture.sees(&ada, |_| true).await;
    assert!(lobby.place.is_some() && lobby.others.is_empty() && lobby.others_hidden);

    fixture.site.restart(Service::Friends).await;
    assert_eq!(fixture.accept_challenge(&bob, &id).await.unwrap().state(), ChallengeState::Seated);
}
