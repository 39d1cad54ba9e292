//! Approved snapshots of each kind of report, and what must hold on every page.
#![allow(clippy::unwrap_used)]

use parlour_lab::{Effort, Experiment, Kind, Report, Results, Spec};
use parlour_report::Tables;

// The snapshots use random bots wherever they can, so that tuning an evaluator doesn't move them.
const RANDOM: [&str; 2] = ["random", "random"];

fn run(spec: Spec) -> Report {
    Experiment::new(&parlour_catalog::standard(), spec).unwrap().run().unwrap()
}

fn tournament() -> Report {
    run(Spec::new("connectfour", Kind::Tournament, RANDOM, 4000))
}

fn league() -> Report {
    run(Spec::new("connectfour", Kind::League, ["random", "mcts:10", "random"], 100))
}

fn comparison() -> Report {
    run(Spec { variant: "size=6".to_owned(), ..Spec::new("lawine", Kind::Compare, RANDOM, 600) })
}

fn tuning() -> Report {
    let (ranges, aim) = (vec!["stock=1..3".to_owned()], "length=99".to_owned());
    run(Spec { ranges, aim, ..Spec::new("schikane", Kind::Tune, RANDOM, 40) })
}

/// Its bots play by the shipped model, so a new model moves its snapshot.
fn audit() -> Report {
    run(Spec { effort: Some(Effort::Quick), ..Spec::new("connectfour", Kind::Audit, [""; 0], 0) })
}

/// A game with points, and with an item that a variant key can change.
fn cards() -> Report {
    let spec = Spec::new("klejnoty", Kind::Tournament, RANDOM, 200);
    run(Spec { variant: "card0.points=15".to_owned(), ..spec })
}

/// The page without its style sheet, with a line for each row, mark and paragraph.
fn markup(report: &Report) -> String {
    let page = parlour_report::html(report);
    let (head, rest) = page.split_once("<style>").unwrap();
    let page = format!("{head}{}", rest.split_once("</style>").unwrap().1);
    ["<section", "<p", "<li>", "<tr", "<figure", "<svg", "<g>", "<g ", "<rect", "<text", "<dt"]
        .into_iter()
        .fold(page, |page, tag| page.replace(tag, &format!("\n{tag}")))
}

#[test]
fn each_kind_of_report_looks_as_approved() {
    for (name, report) in [
        ("tournament", tournament()),
        ("league", league()),
        ("comparison", comparison()),
        ("tuning", tuning()),
    ] {
        insta::assert_snapshot!(format!("{name}_text"), parlour_report::text(&report));
        insta::assert_snapshot!(format!("{name}_html"), markup(&report));
    }
    insta::assert_snapshot!("cards_text", parlour_report::text(&cards()));
}

#[test]
fn an_audit_looks_as_approved() {
    let report = audit();
    insta::assert_snapshot!("audit_text", parlour_report::text(&report));
    assert!(!parlour_report::html(&report).contains("NaN"));
    let tables = Tables::of(&report.to_json()).unwrap();
    assert!(tables.table_to_csv("tables.skill").unwrap().starts_with("\u{feff}players,"));
}

#[test]
fn a_page_stands_alone_and_ends_with_its_command() {
    let smallest = run(Spec::new("klejnoty", Kind::Tournament, RANDOM, 2));
    for report in [cards(), smallest, league(), comparison(), tuning()] {
        let page = parlour_report::html(&report);
        for foreign in ["<script", "http", "src=", "href=", "url(", "@import", "NaN", "inf%"] {
            assert!(!page.contains(foreign), "{foreign} in {}", report.command);
        }
        assert!(page.contains("prefers-color-scheme: dark") && page.contains("<svg"));
        assert!(
            page.ends_with(&format!("{}</pre></section></main></body></html>", report.command))
        );
        assert!(parlour_report::text(&report).ends_with(&report.command));
    }
}

#[test]
fn names_stay_text() {
    let hostile = "<img onerror=\"x\">&";
    let mut report = cards();
    let Results::Tournament(figures) = &mut report.results else { panic!("not a tournament") };
    let (bot, item) = (&mut figures.bots[0].name, &mut figures.items[0].name);
    let (finding, noun) = (&mut report.findings[0].text, &mut figures.groups[0].noun);
    for text in
        [&mut report.game_name, &mut report.variant, &mut report.command, finding, bot, item, noun]
    {
        hostile.clone_into(text);
    }
    let page = parlour_report::html(&report);
    assert!(!page.contains("<img") && !page.contains("onerror=\""));
    assert!(page.contains("&lt;img onerror=&quot;x&quot;&gt;&amp;"));
}

#[test]
fn text_in_a_table_is_no_formula_and_numbers_stay_numbers() {
    let json = r#"{"game": "x", "items": [
        {"name": "=SUM(A1)", "value": -0.5, "value_interval": [-1, 0]},
        {"name": "Łódź, \"old\"", "text": "+1 card", "value": null}]}"#;
    let tables = Tables::of(json).unwrap();
    assert_eq!(tables.names(), ["report", "items"]);
    assert_eq!(
        tables.table_to_csv("items").unwrap(),
        "\u{feff}name,value,value_interval.low,value_interval.high,text\n\
         '=SUM(A1),-0.5,-1,0,\n\"Łódź, \"\"old\"\"\",,,,'+1 card\n"
    );
}
