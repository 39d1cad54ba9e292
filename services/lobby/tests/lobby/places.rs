use crate::scene::*;

#[tokio::test]
async fn people_see_each_other_come_and_go_with_their_own_queue_first() {
    let scene = Scene::new().await;
    let [ada, bob, cyd] = scene.guests(["Ada", "Bob", "Cyd"]).await;
    let mut page = scene.wait(&[&ada], 2).await.remove(0);
    assert!(until(&mut page, |lobby| lobby.place.is_some()).await.others.is_empty());

    let _pages = (scene.wait(&[&bob], 3).await, scene.wait(&[&cyd], 2).await);
    until(&mut page, |lobby| others(lobby) == ["Cyd", "Bob"]).await;
    scene.leave(&cyd).await;
    until(&mut page, |lobby| others(lobby) == ["Bob"]).await;
    assert_eq!(scene.place(&cyd).await, None);
}

#[tokio::test]
async fn a_refresh_or_a_second_tab_keeps_the_place_and_its_start() {
    let scene = Scene::new().await;
    let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
    let first_tab = scene.wait(&[&ada], 2).await;
    let place = scene.place(&ada).await.unwrap();

    scene.pass(600);
    drop(scene.wait(&[&ada], 2).await);
    assert_eq!(scene.sees(&bob, |_| true).await.others, std::slice::from_ref(&place));

    drop(first_tab);
    scene.sees(&bob, |lobby| lobby.others.is_empty()).await;
    scene.pass(14);
    let _refreshed = scene.watch(&ada).await;
    assert_eq!(scene.sees(&bob, |lobby| !lobby.others.is_empty()).await.others, [place]);
}

#[tokio::test]
async fn a_dead_replica_takes_its_players_out() {
    let scene = Scene::new().await;
    let [ada, bob] = scene.guests(["Ada", "Bob"]).await;
    let life = Shutdown::new();
    let mut replica = LobbyServiceClient::new(scene.site.replica(Service::Lobby, &life).await);
    let _page = replica.watch_lobby(ada.asks(WatchLobbyRequest {})).await.unwrap();
    scene.enter(&ada, 2, false).await.unwrap();
    assert!(life.drain(PATIENCE).await);
    assert_eq!(others(&scene.sees(&bob, |_| true).await), ["Ada"]);

    scene.pass(15);
    scene.sees(&bob, |lobby| lobby.others.is_empty()).await;
    assert_eq!(scene.place(&ada).await, None);
}

#[tokio::test]
async fn a_block_hides_places_both_ways() {
    let scene = Scene::new().await;
    let (ada, [bob, cyd]) = (scene.site.member("Ada").await, scene.guests(["Bob", "Cyd"]).await);
    let _pages = scene.wait(&[&ada, &bob, &cyd], 2).await;
    scene.block(&ada, &bob).await;
    for viewer in [&ada, &bob] {
        assert_eq!(others(&scene.sees(viewer, |_| true).await), ["Cyd"]);
    }
}

#[tokio::test]
async fn a_queue_must_be_playable_and_a_bad_one_costs_no_place() {
    let scene = Scene::new().await;
    let [ada] = scene.guests(["Ada"]).await;
    scene.enter(&ada, 0, false).await.unwrap();
    for (game, seats, variant, expected) in [
        (&*scene.game, 1, "", "InvalidArgument BAD_SEATS"),
        (&scene.game, u32::MAX, "", "InvalidArgument BAD_SEATS"),
        (&scene.game, 2, "no=such\0", "InvalidArgument BAD_RULES"),
        ("", 2, "", "InvalidArgument BAD_RULES"),
    ] {
        let queue = Some(Queue { game: game.into(), seats, variant: variant.into() });
        let request = ada.asks(EnterLobbyRequest { queue, quick_match: false });
        assert_eq!(refusal(scene.lobby().enter_lobby(request).await), expected);
    }
    assert_eq!(scene.place(&ada).await.unwrap().queue.unwrap().seats, 2);
}

#[tokio::test]
async fn a_client_that_only_polls_keeps_its_place_and_hears_of_a_challenge() {
    let scene = Scene::new().await;
    let [ada, bob, cyd] = scene.guests(["Ada", "Bob", "Cyd"]).await;
    let mut page = scene.wait(&[&bob], 2).await.remove(0);
    for who in [&ada, &cyd] {
        scene.enter(who, 2, false).await.unwrap();
    }
    until(&mut page, |lobby| others(lobby) == ["Ada", "Cyd"]).await;
    let offers = async || {
        let answer = scene.lobby().get_offers(ada.asks(GetOffersRequest {})).await;
        answer.unwrap().into_inner().offers.unwrap()
    };
    scene.pass(10);
    assert_eq!(offers().await.challenges, []);
    scene.pass(10);
    until(&mut page, |lobby| others(lobby) == ["Ada"]).await;
    let lobby = scene.lobby().get_lobby(ada.asks(GetLobbyRequest {})).await.unwrap().into_inner();
    assert_eq!(others(&lobby.lobby.unwrap()), ["Bob"]);

    scene.pass(10);
    let challenge = scene.challenge(&bob, &[&ada]).await.unwrap();
    assert_eq!(offers().await.challenges[0].id, challenge.id);
}
