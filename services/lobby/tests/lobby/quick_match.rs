use crate::scene::*;

#[tokio::test]
async fn the_switch_accepts_a_challenge_made_before_or_after() {
    let scene = Scene::new().await;
    let [ada, bob, cyd] = scene.guests(["Ada", "Bob", "Cyd"]).await;
    let _pages = scene.wait(&[&ada, &bob, &cyd], 3).await;
    scene.enter(&bob, 3, true).await.unwrap();
    let challenge = scene.challenge(&ada, &[&bob, &cyd]).await.unwrap();
    let pending = challenge.parties.iter().filter(|party| party.answer() == Answer::Pending);
    assert!(pending.map(|party| &party.player.as_ref().unwrap().name).eq(["Cyd"]));

    scene.enter(&cyd, 3, true).await.unwrap();
    assert_eq!(scene.reaches(&ada, ChallengeState::Seated).await.id, challenge.id);
}

#[tokio::test]
async fn two_replicas_give_each_quick_player_one_match() {
    let scene = Scene::new().await;
    let _replica = scene.site.replica(Service::Lobby, &Shutdown::new()).await;
    let people = scene.guests(["Gil"; 8]).await;
    let twice = people.iter().chain(&people).map(|who| scene.enter(who, 2, false));
    futures_util::future::try_join_all(twice).await.unwrap();
    let switches = people.iter().map(|who| scene.enter(who, 2, true));
    futures_util::future::try_join_all(switches).await.unwrap();
    for who in &people {
        let seated = scene.reaches(who, ChallengeState::Seated).await;
        assert_ne!(seated.parties[0].player, seated.parties[1].player);
        assert_eq!(scene.room_codes(who).await, [seated.room_code]);
    }
}

#[tokio::test]
async fn quick_match_passes_over_blocks_other_queues_and_those_who_did_not_ask() {
    let scene = Scene::new().await;
    let ada = scene.site.member("Ada").await;
    let [bob, cyd, dan, eve] = scene.guests(["Bob", "Cyd", "Dan", "Eve"]).await;
    scene.block(&ada, &bob).await;
    for (who, seats, quick) in
        [(&cyd, 2, false), (&dan, 3, true), (&ada, 2, true), (&bob, 2, true), (&eve, 2, true)]
    {
        scene.enter(who, seats, quick).await.unwrap();
    }
    let code = scene.reaches(&eve, ChallengeState::Seated).await.room_code;
    assert_eq!(scene.room_codes(&ada).await, [code]);
    assert_eq!(others(&scene.sees(&eve, |_| true).await), ["Cyd", "Dan", "Bob"]);
}
