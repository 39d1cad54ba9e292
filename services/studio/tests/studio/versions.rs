use parlour_api::studio::*;
use parlour_engine::{Definition, Source};
use parlour_script::Script;
use parlour_testsite::{TestSite, refusal};
use tonic::{Code, Status};

use crate::fixture::{QUICK, Tab, fetch, refused, to_play};

async fn open(site: &TestSite, example: &str) -> Tab {
    Tab::example(site, &site.designer("Ada").await, example).await
}

async fn apply(tab: &mut Tab, variant: &str) -> Result<Version, Status> {
    let (game, revision) = (tab.game.clone(), tab.draft.revision);
    let request =
        ApplyVariantRequest { game, revision, variant: variant.into(), note: String::new() };
    let applied = tab.client.apply_variant(tab.owner.asks(request)).await?.into_inner();
    tab.draft = applied.draft.unwrap();
    Ok(applied.version.unwrap())
}

#[tokio::test]
async fn a_version_stays_as_it_was_and_can_be_restored() {
    let site = TestSite::start().await;
    let mut tab = open(&site, "potluck").await;
    let (first, original) = (tab.draft.files.clone(), tab.text(0, "game.luau").await);
    tab.save("game.luau", QUICK).await.unwrap();
    tab.delete("cards.csv").await;
    let second = tab.version(" Far <b>shorter</b> ").await.unwrap();
    assert_eq!((second.number, &*second.note, &*second.name), (2, "Far <b>shorter</b>", "Quick"));
    assert_eq!(tab.text(1, "game.luau").await, original);
    assert_eq!(refusal(tab.read(2, "cards.csv").await).1, "FILE_NOT_FOUND");
    assert_eq!(refusal(tab.read(3, "game.luau").await).1, "VERSION_NOT_FOUND");

    let (game, revision) = (tab.game.clone(), tab.draft.revision);
    let request =
        tab.owner.asks(RestoreVersionRequest { game: game.clone(), revision, version: 1 });
    tab.draft = tab.client.restore_version(request).await.unwrap().into_inner().draft.unwrap();
    assert_eq!((&tab.draft.files, tab.draft.version), (&first, 0));
    tab.version("Back").await.unwrap();
    let request = tab.owner.asks(GetVersionRequest { game: game.clone(), version: 0 });
    assert_eq!(tab.client.get_version(request).await.unwrap().into_inner().files, first);

    let request = tab.owner.asks(ListVersionsRequest { game, ..Default::default() });
    let listed = tab.client.list_versions(request).await.unwrap().into_inner().versions;
    assert_eq!(listed.iter().map(|it| it.number).collect::<Vec<_>>(), [3, 2, 1]);
    assert_ne!(listed[0].rules_version, listed[2].rules_version);
}

#[tokio::test]
async fn saving_one_draft_again_or_twice_at_once_makes_one_version() {
    let site = TestSite::start().await;
    let mut tab = open(&site, "potluck").await;
    tab.save("rules.md", "New").await.unwrap();
    let mut twin = tab.clone();
    let (one, other) = tokio::try_join!(tab.version("Words"), twin.version("Words")).unwrap();
    assert_eq!((one.number, &one), (2, &other));
    assert_eq!(tab.version("Again").await.unwrap(), one);
}

#[tokio::test]
async fn a_draft_that_cannot_begin_a_match_is_no_version() {
    let site = TestSite::start().await;
    let mut tab = open(&site, "potluck").await;
    for (script, words) in [
        ("\nlocal = 1".to_owned(), "game.luau:2: "),
        (format!("{QUICK}while true do end"), "game.luau:4: "),
        (format!("{QUICK}function game.setup() error('no') end"), "when setting up for 2"),
    ] {
        tab.save("game.luau", script).await.unwrap();
        let answer = tab.version("").await;
        assert!(
            answer.as_ref().is_err_and(|status| status.message().contains(words)),
            "{answer:?}"
        );
        assert_eq!(refusal(answer), refused(Code::FailedPrecondition, "GAME_BROKEN"));
    }
    assert_eq!(tab.reload().await.latest_version, 1);
}

#[tokio::test]
async fn other_services_get_a_version_that_loads_and_only_once() {
    let site = TestSite::start().await;
    let mut tab = open(&site, "potluck").await;
    let asked = to_play(&tab.game, &tab.owner);
    let first = fetch(&site, asked.clone()).await.unwrap();
    let source: Source =
        first.source.iter().map(|(path, it)| (path.clone(), it[..].into())).collect();
    assert_eq!(
        Script::restore(&tab.game, &source).unwrap().info().rules_version,
        first.rules_version
    );
    let known = FetchVersionRequest { known_digest: first.digest.clone(), ..asked.clone() };
    assert!(fetch(&site, known.clone()).await.unwrap().source.is_empty());

    tab.save("rules.md", "New").await.unwrap();
    tab.version("").await.unwrap();
    assert_eq!(fetch(&site, known).await.unwrap().source["rules.md"], b"New");
    let by_rules = FetchVersionRequest { rules_version: first.rules_version, ..asked };
    assert_eq!(fetch(&site, by_rules).await.unwrap(), first);
}

#[tokio::test]
async fn a_variant_is_written_into_the_sheet_and_the_script() {
    let site = TestSite::start().await;
    let mut tab = open(&site, "potluck").await;
    let (script, sheet) = (tab.text(0, "game.luau").await, tab.text(0, "cards.csv").await);
    let (mut repeat, variant) = (tab.clone(), "trifle.points=3;pie.count=4;hand=2");
    let version = apply(&mut tab, variant).await.unwrap();
    assert_eq!((version.number, &*version.note, tab.draft.version), (2, variant, 2));
    assert_eq!(tab.text(2, "game.luau").await, script.replace("hand = {3,", "hand = {2,"));
    let changed = sheet.replace("trifle,6,7", "trifle,6,3").replace("pie,6", "pie,4");
    assert_eq!(tab.text(2, "cards.csv").await, format!("\u{feff}{changed}"));
    assert_eq!(apply(&mut repeat, variant).await.unwrap(), version);
    assert_eq!(refusal(apply(&mut tab, "soop.points=1").await).1, "BAD_VARIANT");
}

#[tokio::test]
async fn an_option_of_any_type_is_changed_where_it_is_declared_or_else_not_at_all() {
    let site = TestSite::start().await;
    let mut tab = open(&site, "dice").await;
    let script = |options: &str| {
        format!("local size = 3 -- size = 3{QUICK}game.options {{ {options}, twice = size * 2 }}")
    };
    let old = r#"size = 3, open = false, mode = {'Easy', choices = {"Easy", "Hard"}}, bias = -0.5"#;
    tab.save("game.luau", script(old)).await.unwrap();
    apply(&mut tab, "size=12;open=yes;mode=hard;bias=1.5").await.unwrap();
    let new = r#"size = 12, open = true, mode = {"hard", choices = {"Easy", "Hard"}}, bias = 1.5"#;
    assert_eq!(tab.text(0, "game.luau").await, script(new));

    let refusal = apply(&mut tab, "size=4;twice=7").await.unwrap_err();
    assert_eq!(
        refusal.message(),
        "twice=7 can't be written into the files; make that change by hand"
    );
    assert_eq!(tab.text(0, "game.luau").await, script(new));
}
