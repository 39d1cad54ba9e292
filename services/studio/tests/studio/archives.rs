use image::ImageFormat;
use parlour_api::studio::*;
use parlour_engine::{Definition, Source};
use parlour_script::Script;
use parlour_testsite::{TestSite, refusal};

use crate::fixture::{QUICK, Tab, download, picture, studio, unzip, zip};

#[tokio::test]
async fn a_folder_is_found_in_an_archive_as_people_make_them() {
    let site = TestSite::start().await;
    let ada = site.designer("Ada").await;
    let archive = zip(&[
        ("My game/Game.luau", QUICK.as_bytes()),
        ("My game\\art\\Żaba.png", &picture(2, 2, ImageFormat::Png)),
        ("My game/notes.docx", b""),
        ("My game/old/game.luau", b""),
        ("My game/parlour.d.luau", b""),
        ("My game/.DS_Store", b""),
        ("My game/~$cards.xlsx", b""),
        ("My game/../outside.csv", b""),
        ("__MACOSX/My game/._Game.luau", b""),
    ]);
    let request = ada.asks(CreateGameRequest { archive: archive.into(), ..Default::default() });
    let made = studio(&site).create_game(request).await.unwrap().into_inner();
    let (game, draft) = (made.game.unwrap(), made.draft.unwrap());
    let paths: Vec<_> = draft.files.iter().map(|file| &file.path).collect();
    assert_eq!(paths, ["art/Żaba.png", "game.luau"]);
    assert_eq!(made.skipped, ["notes.docx", "old/game.luau"]);
    assert_eq!((&*game.title, game.latest_version), ("Quick", 1));
}

#[tokio::test]
async fn a_download_is_the_folder_that_the_command_line_takes_and_uploads_unchanged() {
    let site = TestSite::start().await;
    let mut tab = Tab::example(&site, &site.designer("Ada").await, "potluck").await;
    tab.save("pie.jpg", picture(40, 40, ImageFormat::Jpeg)).await.unwrap();
    let version = tab.version("").await.unwrap();
    let got = download(&site, &tab.owner, &tab.game, 2).await.unwrap();
    assert_eq!(got.file_name, "potluck-2.zip");
    let inside =
        |(path, content): (String, _)| (path.strip_prefix("potluck/").unwrap().into(), content);
    let folder: Source = unzip(&got.archive).into_iter().map(inside).collect();
    assert!(folder.contains_key("parlour.d.luau"));
    let script = Script::read("potluck", folder).unwrap();
    assert_eq!(script.numbered(2).info().rules_version, version.rules_version);

    let (game, revision) = (tab.game.clone(), tab.draft.revision);
    let request =
        tab.owner.asks(SaveArchiveRequest { game, revision, archive: got.archive.into() });
    let saved = tab.client.save_archive(request).await.unwrap().into_inner();
    assert_eq!((saved.draft.unwrap().version, saved.skipped.len()), (2, 0));
}

#[tokio::test]
async fn a_game_that_does_not_load_becomes_a_draft_to_mend() {
    let site = TestSite::start().await;
    let archive = zip(&[("game.luau", b"local = 1")]);
    let mut tab = Tab::upload(&site, &site.designer("Ada").await, archive).await.unwrap();
    let game = tab.reload().await;
    assert_eq!((&*game.title, game.latest_version), ("Untitled", 0));
    tab.save("game.luau", QUICK).await.unwrap();
    assert_eq!(tab.version("").await.unwrap().number, 1);
}

#[tokio::test]
async fn a_bad_archive_is_refused_with_the_cause_and_makes_no_game() {
    let site = TestSite::start().await;
    let ada = site.designer("Ada").await;
    let script = ("game.luau", QUICK.as_bytes());
    let names: Vec<_> = (0..2000).map(|number| format!("{number}.csv")).collect();
    let many: Vec<_> = names.iter().map(|name| (name.as_str(), &b""[..])).chain([script]).collect();
    for (archive, reason, words) in [
        (b"Rar!".to_vec(), "BAD_ARCHIVE", "can't be read as a zip file"),
        (zip(&[("cards.csv", b"")]), "BAD_ARCHIVE", "there is no game.luau"),
        (zip(&[("a/game.luau", b""), ("b/game.luau", b"")]), "BAD_ARCHIVE", "in a/ and b/"),
        (zip(&[script, ("pie.png", b"none")]), "BAD_FILE", "pie.png can't be read"),
        (zip(&[script, ("rules.md", &[b' '; 1 << 20])]), "FILE_TOO_LARGE", "rules.md is too large"),
        (zip(&many), "STUDIO_FULL", "2000 files"),
    ] {
        let answer = Tab::upload(&site, &ada, archive).await.map(drop);
        assert!(
            answer.as_ref().is_err_and(|status| status.message().contains(words)),
            "{answer:?}"
        );
        assert_eq!(refusal(answer).1, reason);
    }
    let listed = studio(&site).list_games(ada.asks(ListGamesRequest::default())).await.unwrap();
    assert_eq!(listed.into_inner().games, []);
}
