//! The lab, against published figures and against a game whose truth is known.
#![allow(clippy::unwrap_used)]

mod audits;
mod calibration;
mod comparisons;
mod draft;
mod items;
mod kinds;
mod leagues;
mod learning;
mod next_steps;
mod people;
mod published;
mod refusals;
mod reviews;
mod shards;
mod stopping;
mod tournaments;
mod tuning;

use std::ops::ControlFlow;

use parlour_catalog::Catalog;
use parlour_lab::{
    Comparison, Experiment, Finding, Kind, Plan, Record, Report, Results, Spec, Summary,
};
use parlour_script::Script;

fn catalog() -> Catalog {
    parlour_catalog::standard().with::<draft::Draft>()
}

/// An experiment on the test game.
fn draft(kind: Kind, bots: &str, games: u64, variant: &str) -> Spec {
    Spec { variant: variant.to_owned(), ..Spec::new("draft", kind, bots.split(' '), games) }
}

fn plan(spec: Spec) -> Plan {
    Plan::new(&catalog(), spec).unwrap()
}

fn report(spec: Spec) -> Report {
    Experiment::new(&catalog(), spec).unwrap().run().unwrap()
}

/// The report on the script game `tests/games/fair`.
fn fair_report(spec: Spec) -> Report {
    let script = Script::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games/fair")).unwrap();
    let catalog = Catalog::new();
    catalog.add(script).unwrap();
    Experiment::new(&catalog, Spec { game: "fair".to_owned(), ..spec }).unwrap().run().unwrap()
}

fn records(spec: Spec) -> Vec<Record> {
    let (plan, mut records) = (plan(spec), Vec::new());
    let keep = |unit: &[Record]| {
        records.extend_from_slice(unit);
        ControlFlow::Continue(())
    };
    plan.run_with(0..plan.total(), keep).unwrap();
    records
}

fn summary(report: &Report) -> &Summary {
    let Results::Tournament(summary) = &report.results else { panic!("not a tournament") };
    summary
}

fn comparison(report: &Report) -> &Comparison {
    let Results::Compare(comparison) = &report.results else { panic!("not a comparison") };
    comparison
}

/// Each finding's `kind` in JSON.
fn kinds(findings: &[Finding]) -> Vec<String> {
    let kind =
        |finding| serde_json::to_value(finding).unwrap()["kind"].as_str().unwrap().to_owned();
    findings.iter().map(kind).collect()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}
