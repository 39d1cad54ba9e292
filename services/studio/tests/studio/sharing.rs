use image::ImageFormat;
use parlour_api::studio::studio_admin_service_client::StudioAdminServiceClient;
use parlour_api::studio::*;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite, refusal};
use tonic::{Code, Status};

use crate::fixture::{Tab, download, fetch, picture, refused, shared, to_play};

async fn open(site: &TestSite) -> Tab {
    Tab::example(site, &site.designer("Ada").await, "potluck").await
}

async fn open_link(site: &TestSite, person: &Person, key: &str) -> Result<SharedGame, Status> {
    let request = person.asks(OpenLinkRequest { link_key: key.into() });
    Ok(shared(site).open_link(request).await?.into_inner().game.unwrap())
}

async fn on_home(site: &TestSite) -> Vec<SharedGame> {
    shared(site)
        .list_shared_games(ListSharedGamesRequest::default())
        .await
        .unwrap()
        .into_inner()
        .games
}

async fn may_play(site: &TestSite, tab: &Tab, person: &Person) -> bool {
    let described = person.asks(GetSharedGameRequest { game: tab.game.clone() });
    let described = shared(site).get_shared_game(described).await.map(drop).map_err(|it| it.code());
    let fetched = fetch(site, to_play(&tab.game, person)).await.map(drop).map_err(|it| it.code());
    assert_eq!(described, fetched);
    fetched.is_ok()
}

async fn report(site: &TestSite, person: &Person, game: &str, comment: &str) {
    let request = ReportGameRequest { game: game.into(), comment: comment.into() };
    shared(site).report_game(person.asks(request)).await.unwrap();
}

#[tokio::test]
async fn a_link_lets_a_guest_play_until_it_is_revoked() {
    let site = TestSite::start().await;
    let (mut tab, friend) = (open(&site).await, site.guest("Friend").await);
    assert!(may_play(&site, &tab, &tab.owner).await && !may_play(&site, &tab, &friend).await);
    assert_eq!(refusal(open_link(&site, &friend, "").await).1, "LINK_NOT_FOUND");

    let old = tab.share(Visibility::Link, false).await.link_key;
    assert!(!may_play(&site, &tab, &friend).await);
    let game = open_link(&site, &friend, &old).await.unwrap();
    assert_eq!((&*game.title, &*game.owner.unwrap().name, game.max_seats), ("Potluck", "Ada", 4));
    assert!(may_play(&site, &tab, &friend).await);
    assert_eq!(on_home(&site).await, []);

    let mut keys = Vec::new();
    for _ in 0..2 {
        let request =
            tab.owner.asks(RevokeLinkRequest { game: game.id.clone(), link_key: old.clone() });
        keys.push(
            tab.client.revoke_link(request).await.unwrap().into_inner().game.unwrap().link_key,
        );
    }
    assert_eq!(keys[0], keys[1]);
    assert!(!may_play(&site, &tab, &friend).await);
    assert_eq!(refusal(open_link(&site, &friend, &old).await).1, "LINK_NOT_FOUND");

    open_link(&site, &friend, &keys[0]).await.unwrap();
    assert_eq!(tab.share(Visibility::Private, false).await.link_key, "");
    assert_ne!(tab.share(Visibility::Link, false).await.link_key, keys[0]);
    assert!(!may_play(&site, &tab, &friend).await);
}

#[tokio::test]
async fn players_get_the_newest_version_and_its_source_only_if_the_owner_says_so() {
    let site = TestSite::start().await;
    let (mut tab, guest) = (open(&site).await, site.guest("Guest").await);
    tab.save("rules.md", "Second").await.unwrap();
    tab.version("").await.unwrap();
    tab.save("rules.md", "Unfinished").await.unwrap();
    tab.share(Visibility::Private, true).await;
    assert_eq!(refusal(download(&site, &guest, &tab.game, 0).await).1, "GAME_NOT_FOUND");

    tab.share(Visibility::Listed, false).await;
    assert_eq!(on_home(&site).await[0].version, 2);
    let play = to_play(&tab.game, &guest);
    let study = FetchVersionRequest { purpose: Purpose::Study.into(), ..play.clone() };
    let closed = refused(Code::PermissionDenied, "SOURCE_CLOSED");
    assert_eq!(refusal(download(&site, &guest, &tab.game, 0).await), closed);
    assert_eq!(refusal(fetch(&site, study.clone()).await), closed);
    let older = FetchVersionRequest { version: 1, ..play };
    assert_eq!(refusal(fetch(&site, older).await).1, "VERSION_NOT_FOUND");

    tab.share(Visibility::Listed, true).await;
    assert_eq!(fetch(&site, study).await.unwrap().version, 2);
    assert_eq!(download(&site, &guest, &tab.game, 0).await.unwrap().file_name, "potluck-2.zip");
    assert_eq!(refusal(download(&site, &guest, &tab.game, 1).await).1, "VERSION_NOT_FOUND");
}

#[tokio::test]
async fn an_admin_reads_a_reported_game_takes_it_down_and_puts_it_back() {
    let site = TestSite::start().await;
    let (mut tab, guest, root) =
        (open(&site).await, site.guest("Guest").await, site.admin("Root").await);
    let mut admin = StudioAdminServiceClient::new(site.channel(Service::Studio));
    tab.save("pie.png", picture(2, 2, ImageFormat::Png)).await.unwrap();
    let game = tab.share(Visibility::Listed, false).await.id;
    report(&site, &root, &game, "To look inside").await;
    assert_eq!(refusal(download(&site, &root, &game, 0).await).1, "SOURCE_CLOSED");
    admin
        .dismiss_game_reports(root.asks(DismissGameReportsRequest { game: game.clone() }))
        .await
        .unwrap();

    report(&site, &guest, &game, "Rude").await;
    report(&site, &guest, &game, "Very rude").await;
    let reported = || root.asks(ListModeratedGamesRequest { reported: true, ..Default::default() });
    let listed = admin.list_moderated_games(reported()).await.unwrap().into_inner();
    let comments: Vec<_> = listed.games[0].reports.iter().map(|it| it.comment.as_str()).collect();
    assert_eq!((listed.reported_count, comments), (1, vec!["Very rude"]));
    download(&site, &root, &game, 0).await.unwrap();

    let take = |taken_down| {
        root.asks(TakeDownGameRequest { game: game.clone(), taken_down, reason: "Rude".into() })
    };
    admin.take_down_game(take(true)).await.unwrap();
    assert_eq!(admin.list_moderated_games(reported()).await.unwrap().into_inner().games, []);
    assert_eq!(tab.share(Visibility::Listed, true).await.takedown_reason(), "Rude");
    assert_eq!(on_home(&site).await, []);
    for person in [&guest, &tab.owner] {
        assert_eq!(refusal(fetch(&site, to_play(&game, person)).await).1, "TAKEN_DOWN");
    }
    let pie =
        GetPictureRequest { game: game.clone(), name: tab.file("pie.png").picture_name.clone() };
    assert_eq!(refusal(shared(&site).get_picture(pie).await).0, Code::NotFound);
    assert_eq!(refusal(download(&site, &guest, &game, 0).await).1, "TAKEN_DOWN");
    download(&site, &tab.owner, &game, 0).await.unwrap();

    admin.take_down_game(take(false)).await.unwrap();
    assert!(may_play(&site, &tab, &guest).await);
}
