use crate::fixture::*;

#[tokio::test]
async fn people_see_each_other_come_and_go_with_their_own_queue_first() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    let mut page = fixture.wait(&[&ada], 2).await.remove(0);
    assert!(until(&mut page, |lobby| lobby.place.is_some()).await.others.is_empty());

    let _pages = (fixture.wait(&[&bob], 3).await, fixture.wait(&[&cyd], 2).await);
    until(&mut page, |lobby| others(lobby) == ["Cyd", "Bob"]).await;
    fixture.leave(&cyd).await;
    until(&mut page, |lobby| others(lobby) == ["Bob"]).await;
    assert_eq!(fixture.place(&cyd).await, None);
}

#[tokio::test]
async fn a_refresh_or_a_second_tab_keeps_the_place_and_its_start() {
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let first_tab = fixture.wait(&[&ada], 2).await;
    let place = fixture.place(&ada).await.unwrap();

    fixture.pass(600);
    drop(fixture.wait(&[&ada], 2).await);
    assert_eq!(fixture.sees(&bob, |_| true).await.others, std::slice::from_ref(&place));

    drop(first_tab);
    fixture.sees(&bob, |lobby| lobby.others.is_empty()).await;
    fixture.pass(14);
    let _refreshed = fixture.watch(&ada).await;
    assert_eq!(fixture.sees(&bob, |lobby| !lobby.others.is_empty()).await.others, [place]);
}

#[tokio::test]
async fn a_dead_replica_takes_its_players_out() {
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let life = Shutdown::new();
    let mut replica = LobbyServiceClient::new(fixture.site.replica(Service::Lobby, &life).await);
    let _page = replica.watch_lobby(ada.asks(WatchLobbyRequest {})).await.unwrap();
    fixture.enter(&ada, 2, false).await.unwrap();
    assert!(life.drain(TIMEOUT).await);
    assert_eq!(others(&fixture.sees(&bob, |_| true).await), ["Ada"]);

    fixture.pass(15);
    fixture.sees(&bob, |lobby| lobby.others.is_empty()).await;
    assert_eq!(fixture.place(&ada).await, None);
}

#[tokio::test]
async fn a_block_hides_places_both_ways() {
    let fixture = Fixture::new().await;
    let (ada, [bob, cyd]) =
        (fixture.site.member("Ada").await, fixture.guests(["Bob", "Cyd"]).await);
    let _pages = fixture.wait(&[&ada, &bob, &cyd], 2).await;
    fixture.block(&ada, &bob).await;
    for viewer in [&ada, &bob] {
        assert_eq!(others(&fixture.sees(viewer, |_| true).await), ["Cyd"]);
    }
}

#[tokio::test]
async fn a_queue_must_be_playable_and_a_bad_one_costs_no_place() {
    let fixture = Fixture::new().await;
    let [ada] = fixture.guests(["Ada"]).await;
    fixture.enter(&ada, 0, false).await.unwrap();
    for (game, seats, variant, expected) in [
        (&*fixture.game, 1, "", "InvalidArgument BAD_SEATS"),
        (&fixture.game, u32::MAX, "", "InvalidArgument BAD_SEATS"),
        (&fixture.game, 2, "no=such\0", "InvalidArgument BAD_RULES"),
        ("", 2, "", "InvalidArgument BAD_RULES"),
    ] {
        let queue = Some(Queue { game: game.into(), seats, variant: variant.into(), pace: None });
        let request = ada.asks(EnterLobbyRequest { queue, quick_match: false });
        assert_eq!(refusal(fixture.lobby().enter_lobby(request).await), expected);
    }
    assert_eq!(fixture.place(&ada).await.unwrap().queue.unwrap().seats, 2);
}

#[tokio::test]
async fn a_client_that_only_polls_keeps_its_place_and_hears_of_a_challenge() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    let mut page = fixture.wait(&[&bob], 2).await.remove(0);
    for who in [&ada, &cyd] {
        fixture.enter(who, 2, false).await.unwrap();
    }
    until(&mut page, |lobby| others(lobby) == ["Ada", "Cyd"]).await;
    let offers = async || {
        let answer = fixture.lobby().get_offers(ada.asks(GetOffersRequest {})).await;
        answer.unwrap().into_inner().offers.unwrap()
    };
    fixture.pass(10);
    assert_eq!(offers().await.challenges, []);
    fixture.pass(10);
    until(&mut page, |lobby| others(lobby) == ["Ada"]).await;
    let lobby = fixture.lobby().get_lobby(ada.asks(GetLobbyRequest {})).await.unwrap().into_inner();
    assert_eq!(others(&lobby.lobby.unwrap()), ["Bob"]);

    fixture.pass(10);
    let challenge = fixture.challenge(&bob, &[&ada]).await.unwrap();
    assert_eq!(offers().await.challenges[0].id, challenge.id);
}
