use crate::fixture::*;

#[tokio::test]
async fn the_switch_accepts_a_challenge_made_before_or_after() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    let _pages = fixture.wait(&[&ada, &bob, &cyd], 3).await;
    fixture.enter(&bob, 3, true).await.unwrap();
    let challenge = fixture.challenge(&ada, &[&bob, &cyd]).await.unwrap();
    let pending = challenge.parties.iter().filter(|party| party.answer() == Answer::Pending);
    assert!(pending.map(|party| &party.player.as_ref().unwrap().name).eq(["Cyd"]));

    fixture.enter(&cyd, 3, true).await.unwrap();
    assert_eq!(fixture.reaches(&ada, ChallengeState::Seated).await.id, challenge.id);
}

#[tokio::test]
async fn two_replicas_give_each_quick_player_one_match() {
    let fixture = Fixture::new().await;
    let _replica = fixture.site.replica(Service::Lobby, &Shutdown::new()).await;
    let people = fixture.guests(["Gil"; 8]).await;
    let twice = people.iter().chain(&people).map(|who| fixture.enter(who, 2, false));
    futures_util::future::try_join_all(twice).await.unwrap();
    let switches = people.iter().map(|who| fixture.enter(who, 2, true));
    futures_util::future::try_join_all(switches).await.unwrap();
    for who in &people {
        let seated = fixture.reaches(who, ChallengeState::Seated).await;
        assert_ne!(seated.parties[0].player, seated.parties[1].player);
        assert_eq!(fixture.room_codes(who).await, [seated.room_code]);
    }
}

#[tokio::test]
async fn quick_match_passes_over_blocks_other_queues_and_those_who_did_not_ask() {
    let fixture = Fixture::new().await;
    let ada = fixture.site.member("Ada").await;
    let [bob, cyd, dan, eve] = fixture.guests(["Bob", "Cyd", "Dan", "Eve"]).await;
    fixture.block(&ada, &bob).await;
    for (who, seats, quick) in
        [(&cyd, 2, false), (&dan, 3, true), (&ada, 2, true), (&bob, 2, true), (&eve, 2, true)]
    {
        fixture.enter(who, seats, quick).await.unwrap();
    }
    let code = fixture.reaches(&eve, ChallengeState::Seated).await.room_code;
    assert_eq!(fixture.room_codes(&ada).await, [code]);
    assert_eq!(others(&fixture.sees(&eve, |_| true).await), ["Cyd", "Dan", "Bob"]);
}
