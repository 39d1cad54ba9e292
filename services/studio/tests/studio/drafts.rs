use parlour_api::studio::*;
use parlour_platform::secret;
use parlour_testsite::{TestSite, refusal};
use tonic::Code;

use crate::fixture::{Tab, refused, studio};

#[tokio::test]
async fn every_example_starts_as_a_private_game_with_a_first_version() {
    let site = TestSite::start().await;
    let ada = site.designer("Ada").await;
    let offered =
        studio(&site).get_studio(ada.asks(GetStudioRequest {})).await.unwrap().into_inner();
    assert_eq!(offered.examples.len(), 8);
    for example in offered.examples {
        let mut tab = Tab::example(&site, &ada, &example.name).await;
        let game = tab.reload().await;
        assert!(parlour_api::is_studio_game(&game.id));
        assert_eq!(
            (game.visibility(), game.latest_version, tab.draft.version),
            (Visibility::Private, 1, 1)
        );
    }
    let page = |page_token| ada.asks(ListGamesRequest { page_size: 7, page_token });
    let first = studio(&site).list_games(page(String::new())).await.unwrap().into_inner();
    let rest = studio(&site).list_games(page(first.next_page_token)).await.unwrap().into_inner();
    assert_eq!(
        (first.games.len(), &*rest.games[0].title, &*rest.next_page_token),
        (7, "Potluck", "")
    );
}

#[tokio::test]
async fn only_a_designer_comes_in_and_only_to_their_own_games() {
    let site = TestSite::start().await;
    let (ada, bob) = (site.designer("Ada").await, site.designer("Bob").await);
    let nonsense =
        CreateGameRequest { example: "none".into(), request_id: "?".into(), ..Default::default() };
    for person in [site.guest("Guest").await, site.member("Member").await] {
        let answer = studio(&site).create_game(person.asks(nonsense.clone())).await;
        assert_eq!(refusal(answer), refused(Code::PermissionDenied, "NOT_DESIGNER"));
    }

    let (mut hers, mut his) =
        (Tab::example(&site, &ada, "").await, Tab::example(&site, &bob, "").await);
    assert_eq!(hers.reload().await.title, his.reload().await.title);
    assert_ne!(hers.game, his.game);
    hers.share(Visibility::Listed, true).await;
    for owner in [bob, site.admin("Root").await] {
        let mut stranger = Tab { owner, ..hers.clone() };
        let missing = refused(Code::NotFound, "GAME_NOT_FOUND");
        assert_eq!(refusal(stranger.read(0, "game.luau").await), missing);
        assert_eq!(refusal(stranger.save("rules.md", "Mine").await), missing);
        let delete = stranger.owner.asks(DeleteGameRequest { game: hers.game.clone() });
        assert_eq!(refusal(stranger.client.delete_game(delete).await), missing);
    }
}

#[tokio::test]
async fn a_repeated_request_makes_one_game() {
    let site = TestSite::start().await;
    let ada = site.designer("Ada").await;
    let request =
        CreateGameRequest { request_id: secret::random_id().into(), ..Default::default() };
    let create = || Tab::create(&site, &ada, request.clone());
    let (one, other) = tokio::try_join!(create(), create()).unwrap();
    assert_eq!((&one.game, &one.draft, one.draft.version), (&other.game, &other.draft, 1));
}

#[tokio::test]
async fn two_tabs_never_overwrite_each_other() {
    let site = TestSite::start().await;
    let mut one = Tab::example(&site, &site.designer("Ada").await, "potluck").await;
    let mut other = one.clone();
    let (first, second) =
        tokio::join!(one.save("rules.md", "One"), other.save("rules.md", "Other"));
    let (winner, loser) = if first.is_ok() { ("One", second) } else { ("Other", first) };
    assert_eq!(refusal(loser), refused(Code::Aborted, "STALE_REVISION"));
    assert_eq!(one.text(0, "rules.md").await, winner);
}

#[tokio::test]
async fn a_save_can_be_repeated_but_does_not_bring_a_stale_tab_up_to_date() {
    let site = TestSite::start().await;
    let mut tab = Tab::example(&site, &site.designer("Ada").await, "potluck").await;
    let (mut repeat, mut stale) = (tab.clone(), tab.clone());
    tab.save("rules.md", "New").await.unwrap();
    repeat.save("rules.md", "New").await.unwrap();
    assert_eq!((&repeat.draft, tab.draft.revision, tab.draft.version), (&tab.draft, 2, 0));

    let script = stale.read(0, "game.luau").await.unwrap();
    assert_eq!(refusal(stale.save("game.luau", script.clone()).await).0, Code::Aborted);
    assert_eq!(refusal(stale.version("").await).0, Code::Aborted);
    tab.save("game.luau", script).await.unwrap();
    assert_eq!(tab.draft.revision, 2);
}

#[tokio::test]
async fn what_a_draft_no_longer_has_takes_no_room() {
    let site = TestSite::start().await;
    let mut tab = Tab::example(&site, &site.designer("Ada").await, "potluck").await;
    let before = tab.stored_bytes().await;
    for digit in 0..5 {
        tab.save("extra.csv", format!("name\nCard {digit}\n")).await.unwrap();
    }
    assert_eq!(tab.stored_bytes().await, before + 12);
    tab.delete("extra.csv").await;
    assert_eq!((tab.stored_bytes().await, tab.draft.version), (before, 1));

    let delete = tab.owner.asks(DeleteGameRequest { game: tab.game.clone() });
    tab.client.delete_game(delete).await.unwrap();
    assert_eq!(tab.stored_bytes().await, 0);
}

#[tokio::test]
async fn a_file_that_no_game_could_have_is_refused_with_the_cause() {
    let site = TestSite::start().await;
    let mut tab = Tab::example(&site, &site.designer("Ada").await, "potluck").await;
    let long = format!("{}.csv", "x".repeat(200));
    for path in
        ["", "../a.csv", "/a.csv", "a/b/c/d.csv", ".a.csv", "a?.csv", "a\n.csv", "a.svg", &long]
    {
        assert_eq!(refusal(tab.save(path, "name\nA").await).1, "BAD_PATH", "{path}");
    }
    let latin = tab.save("game.luau", b"-- caf\xe9").await.unwrap_err();
    assert!(latin.message().starts_with("game.luau is not saved as UTF-8"), "{latin}");
    let large = tab.save("rules.md", " ".repeat(256 * 1024 + 1)).await.unwrap_err();
    assert_eq!(large.message(), "rules.md is too large: it may have 256 KiB at most");

    tab.save("Rules.MD", " ".repeat(256 * 1024)).await.unwrap();
    tab.save("sets\\Cafe\u{301}.csv", "name\nA").await.unwrap();
    assert_eq!(tab.paths(), ["cards.csv", "game.luau", "rules.md", "sets/Café.csv"]);
}

#[tokio::test]
async fn an_owner_has_a_limited_number_of_games() {
    let site = TestSite::start().await;
    let ada = site.designer("Ada").await;
    let fill = "insert into studio.games (id, owner_id, title, created_at, updated_at)
                select 'other' || n, $1, 'Other', now(), now() from generate_series(1, 99) as n";
    sqlx::query(fill).bind(ada.id).execute(site.database()).await.unwrap();
    let create = || Tab::create(&site, &ada, CreateGameRequest::default());
    let (one, other) = tokio::join!(create(), create());
    let last = if one.is_ok() { other } else { one };
    assert_eq!(refusal(last.map(drop)), refused(Code::ResourceExhausted, "STUDIO_FULL"));
}

#[tokio::test]
async fn a_draft_has_a_limited_size_and_can_always_shrink() {
    let site = TestSite::start().await;
    let mut tab = Tab::example(&site, &site.designer("Ada").await, "dice").await;
    let fill = "with big as (insert into studio.contents
                             values ($1, 'big', repeat('x', 90 * 1024 * 1024)::bytea))
                insert into studio.files values ($1, 0, 'folder', 'big.png', 'big')";
    sqlx::query(fill).bind(&tab.game).execute(site.database()).await.unwrap();
    let full = tab.save("rules.md", "More").await.unwrap_err();
    assert!(full.message().starts_with("a game's files may have 90 MiB together;"), "{full}");
    tab.delete("big.png").await;
    tab.save("rules.md", "More").await.unwrap();
}
