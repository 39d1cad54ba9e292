use parlour_lab::{
    Kind::Tournament,
    Spec,
    Verdict::{self, Dead, Fine, Strong, Weak},
};

use crate::{assert_near, draft, report, summary};

fn verdicts(spec: Spec) -> Vec<Verdict> {
    summary(&report(spec)).items.iter().map(|item| item.verdict).collect()
}

#[test]
fn planted_faults_are_found_and_nothing_else() {
    let spec = draft(Tournament, "random random", 4000, "card1.points=12;card2.points=8");
    assert_eq!(verdicts(spec), [Fine, Strong, Weak, Fine, Fine, Fine, Fine, Dead]);
}

#[test]
fn few_matches_accuse_nobody() {
    let spec = draft(Tournament, "random random", 20, "card1.points=30");
    assert_eq!(verdicts(spec), [Fine; 8]);
}

#[test]
fn an_item_is_judged_against_its_group_and_not_against_a_half() {
    // Every owner wins about a fifth of the time.
    let spec = draft(Tournament, "random random random random", 4000, "offer=100");
    assert_eq!(verdicts(spec), [Fine; 8]);
}

#[test]
fn an_item_that_two_seats_take_counts_once_as_taken() {
    let report = report(draft(Tournament, "always:0 always:0", 100, "first=20"));
    let card = &summary(&report).items[0];
    assert_eq!((card.taken, card.taken_rate, card.win_rate), (100, 1.0, Some(0.5)));
    assert_eq!(summary(&report).items[1].win_rate, None);
}

#[test]
fn a_suspicious_item_comes_with_the_comparison_that_tests_it() {
    let report = report(draft(Tournament, "random random", 2000, "card1.points=14;first=1"));
    let items = &summary(&report).items;
    assert_eq!(
        items[1].test.as_ref().unwrap().command,
        "parlour compare --game draft --bots random random --games 2000 --seed 1 \
         --variant 'first=1;card1.points=13' --base 'first=1;card1.points=14'"
    );
    assert_eq!(items[7].test.as_ref().unwrap().variant, "first=1;card1.points=14;card7.points=11");
    assert!(items.iter().all(|item| item.test.is_some() == (item.verdict != Fine)));
}

#[test]
fn an_item_that_no_key_touches_has_no_test() {
    let report = report(Spec::new("connectfour", Tournament, ["random", "random"], 10_000));
    let figures = summary(&report);
    assert_eq!((figures.items[3].verdict, &figures.items[3].test), (Strong, &None));
    assert_near(figures.groups[0].win_rate.unwrap(), figures.seats[0].win_rate, 1e-12);
}
