use parlour_lab::{Difference, Kind::Compare, Report, Spec};

use crate::{assert_near, comparison, draft, kinds, records, report};

fn row<'a>(report: &'a Report, what: &str) -> &'a Difference {
    comparison(report).differences.iter().find(|row| row.what == what).unwrap()
}

#[test]
fn a_difference_is_the_variant_minus_the_base() {
    let spec = draft(Compare, "random random", 2000, "first=2;extra=3");
    let report = report(Spec { base: "extra=1".to_owned(), ..spec });
    // Two more points win 64 of the 100 throws of two dice, where 45 did.
    let seat = row(&report, "seat 1");
    assert!(seat.significant && seat.interval.contains(0.19), "{seat:?}");
    assert_eq!(seat.delta, seat.value - seat.base_value);
    assert_eq!(
        seat.meaning,
        "the win rate of seat 1 under first=2;extra=3, minus that under extra=1"
    );
    let length = row(&report, "length");
    assert_eq!((length.delta, length.significant), (2.0, true));
    assert!(!row(&report, "card 0 taken").significant);
}

#[test]
fn long_rules_go_by_their_role() {
    let variant = "card0.points=1;card1.points=1;card2.points=1";
    let report = report(draft(Compare, "random random", 2, variant));
    let meaning = "the share of draws under the variant, minus that under the standard rules";
    assert_eq!(row(&report, "draws").meaning, meaning);
}

#[test]
fn both_sides_play_the_same_deal_with_the_same_seating() {
    let spec = draft(Compare, "random random", 40, "first=1");
    let same_moves = |independent_bots| {
        let played = records(Spec { independent_bots, ..spec.clone() });
        for pair in played.chunks(2) {
            assert_eq!((pair[0].seed, &pair[0].bots), (pair[1].seed, &pair[1].bots));
            assert_eq!([&pair[0].variant, &pair[1].variant], ["first=1", ""]);
        }
        played.chunks(2).filter(|pair| pair[0].moves == pair[1].moves).count()
    };
    assert_eq!(same_moves(false), 40);
    assert!(same_moves(true) < 5);
}

#[test]
fn shared_deals_show_a_change_that_independent_samples_would_miss() {
    let report = report(draft(Compare, "random random", 600, "card0.points=11"));
    let card = row(&report, "card 0 owner wins");
    let alone = comparison(&report).variant_summary.items[0].interval;
    assert!(card.significant && card.interval.1 - card.interval.0 < alone.1 - alone.0, "{card:?}");
}

#[test]
fn the_same_rules_differ_in_nothing() {
    let report = report(draft(Compare, "random random", 200, "first=0;extra=0"));
    assert_eq!(kinds(&report.findings), ["same_rules", "repetitive", "differences"]);
    for row in &comparison(&report).differences {
        assert_eq!((row.delta, row.p_value), (0.0, 1.0), "{row:?}");
    }
}

#[test]
fn a_deal_that_is_cut_off_on_one_side_is_left_out_of_both() {
    let report = report(draft(Compare, "random random", 400, "stall=25"));
    let (figures, cut_off) = (comparison(&report), row(&report, "cut off"));
    assert_eq!(figures.finished, 400 - figures.variant_summary.cut_off);
    assert!(cut_off.significant);
    assert_near(cut_off.delta, 0.25, 0.06);
    assert_eq!((row(&report, "seat 1").delta, row(&report, "length").delta), (0.0, 0.0));
}

#[test]
fn only_items_of_the_same_name_and_group_are_compared() {
    let spec = Spec::new("lawine", Compare, ["random", "random"], 20);
    let report = report(Spec { variant: "size=6".to_owned(), ..spec });
    let has = |what| comparison(&report).differences.iter().any(|row| row.what == what);
    assert!(has("opening cell a1 taken") && has("opening cell c3 taken"));
    assert!(!has("opening cell d4 taken") && !has("opening cell f6 taken"));
}
