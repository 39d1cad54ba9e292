use crate::scene::*;

/// Ada and Bob, who have agreed to a match while rooms is down.
async fn stranded(scene: &mut Scene) -> (Person, Person, impl Sized + use<>) {
    let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
    let pages = scene.wait(&[&ada, &bob], 2).await;
    let id = scene.challenge(&ada, &[&bob]).await.unwrap().id;
    scene.site.stop(Service::Rooms).await;
    assert_eq!(refusal(scene.accept_challenge(&bob, &id).await), "Unavailable ROOMS_UNAVAILABLE");
    scene.reaches(&ada, ChallengeState::Delayed).await;
    (ada, bob, pages)
}

#[tokio::test]
async fn an_agreed_match_starts_when_rooms_is_back_even_on_a_new_replica() {
    let mut scene = Scene::new().await;
    let (ada, bob, _pages) = stranded(&mut scene).await;
    scene.site.restart(Service::Lobby).await;
    scene.site.restart(Service::Rooms).await;
    let code = scene.reaches(&ada, ChallengeState::Seated).await.room_code;
    assert_eq!(scene.room_codes(&bob).await, [code]);
}

#[tokio::test]
async fn places_outlast_a_long_outage_of_rooms() {
    let mut scene = Scene::new().await;
    let (ada, bob, _pages) = stranded(&mut scene).await;
    let place = scene.place(&ada).await.unwrap();
    scene.pass(60);
    scene.reaches(&ada, ChallengeState::Failed).await;
    assert_eq!(refusal(scene.enter(&ada, 3, false).await), "Unavailable ROOMS_UNAVAILABLE");
    scene.enter(&ada, 2, false).await.unwrap();
    assert_eq!(scene.sees(&bob, |_| true).await.others, [place]);
}

#[tokio::test]
async fn leaving_frees_the_others_from_a_delayed_match() {
    let mut scene = Scene::new().await;
    let (ada, bob, _pages) = stranded(&mut scene).await;
    scene.leave(&bob).await;
    scene.reaches(&ada, ChallengeState::Cancelled).await;
    assert_eq!(others(&scene.sees(&bob, |_| true).await), ["Ada"]);
}

#[tokio::test]
async fn there_is_no_new_contact_while_friends_is_down() {
    let mut scene = Scene::new().await;
    let [ada, bob, cyd] = scene.guests(["Ada", "Bob", "Cyd"]).await;
    let _pages = scene.wait(&[&ada, &bob, &cyd], 2).await;
    let id = scene.challenge(&ada, &[&bob]).await.unwrap().id;
    let room = scene.open_table(&ada, 2).await;
    scene.site.stop(Service::Friends).await;

    let down = "Unavailable SERVICE_UNAVAILABLE";
    assert_eq!(refusal(scene.accept_challenge(&bob, &id).await), down);
    assert_eq!(refusal(scene.challenge(&cyd, &[&bob]).await), down);
    assert_eq!(refusal(scene.invite(&ada, &bob, &room).await), down);
    let lobby = scene.sees(&ada, |_| true).await;
    assert!(lobby.place.is_some() && lobby.others.is_empty() && lobby.others_hidden);

    scene.site.restart(Service::Friends).await;
    assert_eq!(scene.accept_challenge(&bob, &id).await.unwrap().state(), ChallengeState::Seated);
}
