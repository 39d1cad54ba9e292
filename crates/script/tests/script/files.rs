//! Folders as designers make them, and versions as they are stored.

use std::fs;

use parlour_engine::{Definition, Game};
use parlour_script::{PICTURE_FOLDER, Script, StoredFiles, version_number};
use serde_json::json;

use crate::support::{CARDS, START, running, source};

fn rules() -> String {
    format!("{START}{}\n", running("game.draw()"))
}

#[track_caller]
fn version(files: &[(&str, &[u8])]) -> u32 {
    Script::read("test", source(files))
        .unwrap_or_else(|error| panic!("{error}"))
        .info()
        .rules_version
}

#[test]
fn a_version_is_what_decides_play() {
    let rules = rules();
    let (script, cards) = (("game.luau", rules.as_bytes()), ("cards.csv", CARDS.as_bytes()));
    let first = version(&[script, cards]);
    let from_windows = format!("\u{feff}{}", rules.replace('\n', "\r\n"));
    let from_excel = format!("My cards;;;\r\n{}", CARDS.replace(',', ";").replace("count", "Qty"));
    assert_eq!(
        version(&[("Game.luau", from_windows.as_bytes()), ("Cards.CSV", from_excel.as_bytes())]),
        first
    );
    assert_eq!(version(&[script, ("cards.tsv", CARDS.replace(',', "\t").as_bytes())]), first);
    assert_eq!(
        version(&[
            script,
            cards,
            ("rules.md", b"Hello"),
            ("plum.png", b"x"),
            ("notes.csv", b"\xff")
        ]),
        first
    );
    assert_ne!(
        version(&[script, ("cards.csv", CARDS.replace("Plum,1", "Plum,2").as_bytes())]),
        first
    );
    assert_ne!(
        version(&[("game.luau", rules.replace("game.draw()", "game.win(1)").as_bytes()), cards]),
        first
    );
}

#[test]
fn a_stored_version_is_the_same_game_without_its_folder() {
    let rules = rules();
    let files = [
        ("game.luau", rules.as_bytes()),
        ("cards.csv", CARDS.as_bytes()),
        ("rules.md", b"# Hi"),
        ("art/Plum.PNG", b"x"),
    ];
    let script = Script::read("test", source(&files)).unwrap();
    let stored = script.source().unwrap();
    let restored = Script::restore("test", &stored).unwrap();
    assert_eq!((restored.info(), restored.source()), (script.info(), script.source()));

    let sheet = json!(restored.standard_rules(2).unwrap().rules_sheet());
    assert_eq!(sheet["rules"], "# Hi");
    assert_eq!(
        *stored[&format!("{PICTURE_FOLDER}{}", sheet["cards"][2]["picture"].as_str().unwrap())],
        *b"x"
    );
}

#[test]
fn a_missing_picture_is_a_warning() {
    let rules = rules();
    let script = Script::read(
        "test",
        source(&[("game.luau", rules.as_bytes()), ("cards.csv", b"name,picture\nOak,oak.svg\n")]),
    )
    .unwrap();
    assert_eq!(
        script.warnings(),
        [r#"Oak has no picture: there is no PNG, JPEG, WebP or GIF file "oak.svg""#]
    );
}

#[test]
fn a_script_reads_nothing_outside_its_folder() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("Mój Ogród");
    fs::create_dir(&folder).unwrap();
    fs::write(root.path().join("outside.csv"), CARDS).unwrap();
    std::os::unix::fs::symlink("../outside.csv", folder.join("link.csv")).unwrap();
    let open = |sheet: &str| {
        fs::write(folder.join("game.luau"), rules().replace("cards.csv", sheet)).unwrap();
        Script::open(&folder).map(|script| script.info().id).map_err(|error| error.to_string())
    };
    for sheet in ["../outside.csv", "link.csv", root.path().join("outside.csv").to_str().unwrap()] {
        assert!(open(sheet).unwrap_err().contains("there is no sheet"), "{sheet}");
    }
    fs::write(folder.join("cards.csv"), CARDS).unwrap();
    assert_eq!(open("cards.csv"), Ok("mojogrod"));
}

#[test]
fn files_that_cant_be_used_are_refused_with_the_cause() {
    let error =
        |files: &[(&str, &[u8])]| Script::read("test", source(files)).err().unwrap().to_string();
    assert_eq!(error(&[("game.lua", b"")]), "there is no game.luau in this folder");
    assert!(error(&[("game.luau", b"-- caf\xe9")]).contains("not saved as UTF-8"));
    assert!(error(&[("game.luau", &vec![b' '; 300_000])]).contains("256 KiB at most"));
    let rules = rules();
    assert!(
        error(&[("game.luau", rules.as_bytes()), ("cards.tsv", b""), ("cards.xlsx", b"")])
            .contains("cards.tsv or cards.xlsx")
    );
}

#[test]
fn each_number_makes_a_version_of_its_own_that_can_be_restored() {
    let plain = crate::support::frozen("draft");
    let [first, second] = [1, 2].map(|number| plain.numbered(number));
    let version = |script: &Script| script.info().rules_version;
    assert!(version(&first) != version(&plain) && version(&first) != version(&second));
    let source = StoredFiles::from(&second.source().unwrap()).into();
    assert_eq!(version(&Script::restore("draft", &source).unwrap()), version(&second));
    assert_eq!(
        (version_number(&source), version_number(&plain.source().unwrap())),
        (Some(2), None)
    );
}
