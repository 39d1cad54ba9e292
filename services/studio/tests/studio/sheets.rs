use parlour_api::studio::*;
use parlour_testsite::{TestSite, refusal};
use tonic::Status;

use crate::fixture::Tab;

const WORKBOOK: &[u8] =
    include_bytes!("../../../../crates/sheets/tests/sheets/fixtures/cards.xlsx");

async fn open(site: &TestSite) -> Tab {
    Tab::example(site, &site.designer("Ada").await, "potluck").await
}

async fn grid(tab: &mut Tab, path: &str) -> GetSheetResponse {
    let request = GetSheetRequest { game: tab.game.clone(), version: 0, path: path.into() };
    tab.client.get_sheet(tab.owner.asks(request)).await.unwrap().into_inner()
}

/// Gives the sheet's problem.
async fn save(tab: &mut Tab, path: &str, rows: Vec<SheetRow>) -> Result<String, Status> {
    let (game, revision) = (tab.game.clone(), tab.draft.revision);
    let request = tab.owner.asks(SaveSheetRequest { game, revision, path: path.into(), rows });
    let saved = tab.client.save_sheet(request).await?.into_inner();
    tab.draft = saved.draft.unwrap();
    Ok(saved.problem)
}

async fn cards(tab: &mut Tab, path: &str) -> parlour_sheets::Sheet {
    parlour_sheets::read(path, &tab.read(0, path).await.unwrap()).unwrap()
}

fn rows(rows: &[&[&str]]) -> Vec<SheetRow> {
    rows.iter()
        .map(|row| SheetRow { cells: row.iter().map(|&cell| cell.into()).collect() })
        .collect()
}

#[tokio::test]
async fn a_file_in_any_format_gives_the_same_cards_after_a_trip_through_the_grid() {
    let site = TestSite::start().await;
    let mut tab = open(&site).await;
    let files: [(&str, &[u8]); 4] = [
        ("cards.xlsx", WORKBOOK),
        (
            "cards.csv",
            b"My game;;\r\n;;\r\nName;Qty;Weight\r\nCaf\xe9 cr\xe8me;6;0,5\r\nB;1;1,25\r\n",
        ),
        ("cards.tsv", b"name\tweight\ttext\nA\t2,5\tone; two, three\n"),
        ("cards.csv", b"name,cost,text\nA,-1,\"+1 card\nand \"\"more\"\"\"\n"),
    ];
    for (path, content) in files {
        tab.save(path, content).await.unwrap();
        assert_eq!(tab.paths(), [path, "game.luau", "rules.md"]);
        let (before, shown) = (cards(&mut tab, path).await, grid(&mut tab, path).await);
        assert_eq!(save(&mut tab, path, shown.rows.clone()).await.unwrap(), "");
        assert_eq!(tab.paths(), ["cards.csv", "game.luau", "rules.md"]);
        assert_eq!(
            (cards(&mut tab, "cards.csv").await, grid(&mut tab, "cards.csv").await),
            (before, shown)
        );
    }
}

#[tokio::test]
async fn cells_that_make_no_cards_are_kept_with_their_problem() {
    let site = TestSite::start().await;
    let mut tab = open(&site).await;
    tab.save("cards.csv", "name;weight\nA;0,5\n").await.unwrap();
    for (typed, problem) in [
        (rows(&[&["nam", "weight"], &["A", "0,5"]]), "cards.csv: "),
        (rows(&[&["name", "count"], &["", ""], &["A", "many"]]), "cards.csv, row 3, column B"),
    ] {
        let said = save(&mut tab, "cards.csv", typed.clone()).await.unwrap();
        assert!(said.starts_with(problem), "{said}");
        let shown = grid(&mut tab, "cards.csv").await;
        assert_eq!((shown.rows, shown.problem), (typed, said));
    }
}

#[tokio::test]
async fn no_cell_becomes_a_formula_in_a_spreadsheet() {
    let site = TestSite::start().await;
    let mut tab = open(&site).await;
    save(&mut tab, "cards.csv", rows(&[&["name", "cost"], &["=1+1", "-2"], &["@A"]]))
        .await
        .unwrap();
    assert_eq!(tab.text(0, "cards.csv").await, "\u{feff}name,cost\n =1+1,-2\n @A,\n");
}

#[tokio::test]
async fn what_no_grid_can_show_is_refused() {
    let site = TestSite::start().await;
    let mut tab = open(&site).await;
    assert_eq!(refusal(tab.save("cards.xlsx", "name\nA").await).1, "BAD_FILE");
    assert_eq!(refusal(save(&mut tab, "cards.csv", rows(&[&["x"; 101]])).await).1, "BAD_FILE");
    assert_eq!(refusal(save(&mut tab, "game.luau", rows(&[&["name"]])).await).1, "BAD_PATH");
    assert_eq!(tab.reload().await.latest_version, tab.draft.version);
}
