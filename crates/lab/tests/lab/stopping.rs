//! Runs that stop once their answer is sure.

use parlour_lab::{Fact, Kind, Report, Spec};

use crate::{draft, report, summary};

fn until_sure(variant: &str, games: u64, seed: u64) -> Report {
    let spec = draft(Kind::Tournament, "random random", games, variant);
    report(Spec { until_sure: true, seed, ..spec })
}

fn stop(report: &Report) -> (u64, bool) {
    match report.findings.last().unwrap().fact {
        Fact::Stopped { games, is_sure, .. } => (games, is_sure),
        _ => panic!("it does not say where it stopped"),
    }
}

#[test]
fn a_clear_lead_needs_few_matches_and_even_seats_need_more() {
    let [lead, even] = ["first=5", ""].map(|variant| until_sure(variant, 102_400, 1));
    assert_eq!((stop(&lead), summary(&lead).games), ((100, true), 100));
    assert!(matches!(stop(&even), (3200..=51_200, true)), "{:?}", stop(&even));
    assert_eq!(stop(&until_sure("", 200, 1)), (200, false));
}

#[test]
fn looking_often_does_not_spoil_the_intervals() {
    let covers = |&seed: &u64| {
        summary(&until_sure("first=1", 3200, seed)).seats[0].score_interval.contains(0.595)
    };
    assert!((0..200).filter(covers).count() >= 186);
}
