use parlour_lab::{
    Basis,
    Kind::{Compare, Tournament},
    Measure, Spec,
    Verdict::{self, Dead, Fine, Strong, Unknown, Weak},
};

use crate::{assert_near, comparison, draft, fair_report, report, summary};

fn verdicts(spec: Spec) -> Vec<Verdict> {
    summary(&report(spec)).items.iter().map(|item| item.verdict).collect()
}

#[test]
fn planted_faults_are_found_and_nothing_else() {
    let spec = draft(Tournament, "random random", 8000, "card1.points=18;card2.points=2");
    assert_eq!(verdicts(spec), [Fine, Strong, Weak, Fine, Fine, Fine, Fine, Dead]);
}

#[test]
fn a_value_is_what_a_seat_loses_without_the_item() {
    // The seat with card 1 always wins, unless both have it. Refused, it takes an equal of the rival's.
    let report = report(draft(Tournament, "random random", 8000, "card1.points=30;offer=100"));
    let card = &summary(&report).items[1];
    assert!(card.value_interval.unwrap().contains(0.5 / 8.0), "{card:?}");
    assert_near(card.chosen_rate.unwrap(), 1.0 / 8.0, 0.01);
}

#[test]
fn few_matches_give_no_verdict_and_say_how_many_would() {
    let report = report(draft(Tournament, "random random", 20, "card1.points=30;offer=100"));
    for item in &summary(&report).items {
        assert!(item.verdict == Unknown && item.matches_needed > Some(20), "{item:?}");
    }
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
fn a_suspicious_item_comes_with_a_comparison_on_other_deals() {
    let report = report(draft(Tournament, "random random", 4000, "card1.points=20;first=1"));
    let items = &summary(&report).items;
    assert_eq!(
        items[1].test.as_ref().unwrap().command,
        "parlour compare --game draft --bots random random --games 4000 --seed 2 \
         --variant 'first=1;card1.points=19' --base 'first=1;card1.points=20'"
    );
    assert_eq!(items[7].test.as_ref().unwrap().variant, "first=1;card1.points=20;card7.points=11");
    assert!(items.iter().all(|item| item.test.is_some() == item.verdict.is_flag()));
}

#[test]
fn a_comparison_values_the_item_that_it_changes() {
    let report = report(draft(Compare, "random random", 2000, "card1.points=30"));
    let rows = comparison(&report).differences.iter();
    let values = Vec::from_iter(rows.filter(|it| matches!(it.measure, Measure::ItemValue { .. })));
    assert!(matches!(values[..], [row] if row.significant && row.delta > 0.0), "{values:?}");
}

#[test]
fn copies_are_pooled_and_dealt_cards_are_valued_by_the_deal() {
    let report = fair_report(draft(Tournament, "random random", 1200, "oak.points=16"));
    let figures = summary(&report);
    let card = |name: &str| figures.items.iter().find(|item| item.name == name).unwrap();
    let basis = |name| figures.group_of(card(name)).unwrap().basis;
    assert_eq!((figures.items.len(), card("Oak").copies), (9, 3));
    assert_eq!([basis("Apple"), basis("Oak")], [Some(Basis::Choice), Some(Basis::Deal)]);
    assert_eq!([card("Apple").verdict, card("Oak").verdict], [Fine, Strong]);
}

#[test]
fn a_card_that_is_never_chosen_is_dead_and_one_that_always_is_kills_no_other() {
    let verdicts = |variant| {
        let report = fair_report(draft(Tournament, "greedy greedy", 4000, variant));
        Vec::from_iter(summary(&report).items[..5].iter().map(|item| item.verdict))
    };
    assert_eq!(verdicts("apple.points=-2"), [Dead, Fine, Fine, Fine, Fine]);
    assert_eq!(verdicts("apple.points=30"), [Strong, Fine, Fine, Fine, Fine]);
}

#[test]
fn a_strong_card_is_not_dead_for_being_seldom_on_offer() {
    let spec = draft(Tournament, "random random", 40_000, "card7.points=40;offer=10");
    assert_eq!(verdicts(spec)[7], Strong);
}

/// Its owner's win rate says otherwise for all three, since it shows who can afford a card.
#[test]
fn klejnoty_cards_are_judged_by_their_worth_and_not_by_their_owners() {
    let variant = "card70.cost=U2G2;card0.cost=U1;card41.cost=W3U3G2R2K3".to_owned();
    let report = report(Spec { variant, ..Spec::new("klejnoty", Tournament, ["greedy"; 2], 2000) });
    let figures = summary(&report);
    let [bargain, cheap, dear] = [70, 0, 41].map(|card| &figures.items[card]);
    let median = |card| figures.group_of(card).unwrap().median;
    assert_eq!((bargain.verdict, bargain.text.contains("U2G2")), (Strong, true));
    assert!(cheap.value > median(cheap) && !matches!(cheap.verdict, Weak | Dead), "{cheap:?}");
    assert!(dear.value < median(dear) && dear.verdict != Strong, "{dear:?}");
}
