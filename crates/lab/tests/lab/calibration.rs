//! Where there is nothing to find, the lab must seldom find something.

use std::collections::BTreeMap;

use parlour_lab::{Kind, Spec};

use crate::{comparison, draft, report, summary};

const REPORTS: u64 = 200;
/// 5% of the reports, and two standard deviations for luck.
const MAX_FALSE_ALARMS: usize = 16;

/// The rules are equal and the bots' chance is not, so every true difference is 0.
fn check_comparisons(spec: Spec) {
    let (mut starred, mut covered) = (0, BTreeMap::<&str, Vec<bool>>::new());
    for seed in 0..REPORTS {
        let report = report(Spec { seed, independent_bots: true, ..spec.clone() });
        let rows = &comparison(&report).differences;
        starred += usize::from(rows.iter().any(|row| row.significant));
        for row in rows {
            let kind = ["seat", "bot", "length", "taken", "owner wins"]
                .into_iter()
                .find(|kind| row.what.contains(kind));
            if let Some(kind) = kind.filter(|_| row.interval.0 < row.interval.1) {
                covered.entry(kind).or_default().push(row.interval.contains(0.0));
            }
        }
    }
    println!("{}: {starred} of {REPORTS} reports have a star", spec.game);
    assert!(starred <= MAX_FALSE_ALARMS);
    assert!(covered.len() >= 4);
    for (kind, hits) in covered {
        let coverage = hits.iter().filter(|&&hit| hit).count() as f64 / hits.len() as f64;
        println!("{}: {kind} intervals cover {coverage:.3}", spec.game);
        assert!((0.92..=0.99).contains(&coverage));
    }
}

#[test]
fn comparisons_are_calibrated_where_deals_do_not_matter() {
    check_comparisons(Spec::new("connectfour", Kind::Compare, ["random", "random"], 300));
}

#[test]
fn comparisons_are_calibrated_where_deals_matter_and_seats_share_items() {
    let variant = "offer=100;card0.points=14;card1.points=6";
    let spec = draft(Kind::Compare, "random random random", 240, variant);
    check_comparisons(Spec { base: variant.to_owned(), ..spec });
}

#[test]
fn a_fair_game_is_seldom_accused() {
    let (mut seats, mut items) = (0, 0);
    for seed in 0..REPORTS {
        let spec = draft(Kind::Tournament, "random random random", 240, "offer=100");
        let report = report(Spec { seed, ..spec });
        seats += usize::from(summary(&report).seats.iter().any(|seat| seat.significant));
        items += usize::from(summary(&report).items.iter().any(|i| i.verdict.is_flag()));
    }
    assert!(seats <= MAX_FALSE_ALARMS && items <= MAX_FALSE_ALARMS, "{seats}, {items}");
}

#[test]
fn the_intervals_of_values_are_calibrated() {
    let mut hits = Vec::new();
    for seed in 0..REPORTS / 2 {
        let spec = draft(Kind::Tournament, "random random", 800, "offer=100;card1.points=30");
        let report = report(Spec { seed, ..spec });
        hits.push(summary(&report).items[1].value_interval.unwrap().contains(0.5 / 8.0));
    }
    assert!(hits.iter().filter(|&&hit| hit).count() >= 90);
}
