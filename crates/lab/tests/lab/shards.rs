//! However the work is cut up, the report is the same.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use parlour_lab::{Kind, Record, Report, Tally, WrongTally};
use proptest::prelude::*;

use crate::{catalog, draft, plan};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn shards_merge_in_any_order_through_json(
        kind in prop::sample::select(vec![Kind::Tournament, Kind::League, Kind::Compare]),
        cuts in prop::collection::vec((0..2000_u64, any::<u8>()), 0..8),
    ) {
        let spec = draft(kind, "random always:1 random", 600, "extra=3;stall=5;card1.points=14");
        let (plan, mut cuts) = (plan(spec), cuts);
        cuts.extend([(0, 128), (u64::MAX, 0)]);
        cuts.sort_unstable();
        let mut shards: Vec<_> = cuts.windows(2).map(|ends| (ends[0].1, ends[0].0..ends[1].0)).collect();
        shards.sort_by_key(|&(turn, _)| turn);

        let mut tally = Tally::default();
        for (_, range) in shards {
            let sent = serde_json::to_string(&plan.run(range).unwrap()).unwrap();
            tally.merge(&serde_json::from_str(&sent).unwrap());
        }
        let json = plan.finish(tally).unwrap().to_json();
        prop_assert_eq!(&json, &plan.finish(plan.run(0..plan.total()).unwrap()).unwrap().to_json());
        prop_assert_eq!(serde_json::from_str::<Report>(&json).unwrap().to_json(), json);
    }
}

#[test]
fn a_missing_or_doubled_shard_gives_no_report() {
    let plan = plan(draft(Kind::Tournament, "random random", 20, ""));
    let mut tally = plan.run(0..10).unwrap();
    assert_eq!(plan.finish(tally.clone()), Err(WrongTally { done: 10, total: 20 }));
    tally.merge(&tally.clone());
    assert_eq!(plan.finish(tally), Err(WrongTally { done: 20, total: 20 }));
}

#[test]
fn a_run_that_is_stopped_can_be_taken_up_again() {
    let plan = plan(draft(Kind::Compare, "random random", 20, "first=1"));
    let stop = |unit: &[Record]| match unit[0].index {
        6 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let mut tally = plan.run_with(0..20, stop).unwrap();
    assert_eq!(tally.units(), 7);
    tally.merge(&plan.run(7..20).unwrap());
    assert_eq!(tally, plan.run(0..20).unwrap());
}

#[test]
fn a_tally_does_not_grow_with_the_matches() {
    let plan = plan(draft(Kind::Tournament, "random random", 40_000, "extra=4"));
    let size = |games| serde_json::to_string(&plan.run(0..games).unwrap()).unwrap().len();
    assert!(size(40_000) <= size(2000));
}

#[test]
fn a_panic_is_a_failure_that_names_the_lowest_match_and_its_seed() {
    let plan = plan(draft(Kind::Tournament, "random random", 1000, "crash=3"));
    let failure = plan.run(0..1000).unwrap_err();
    assert_eq!(plan.run(0..failure.index).unwrap().units(), failure.index);
    let words = format!("match {} (seed {}; crash=3; seated ", failure.index, failure.seed);
    assert!(failure.to_string().starts_with(&words), "{failure}");
    assert_eq!(failure.cause, "the game or a bot panicked: the deck is on fire");

    let again =
        || catalog().game("draft").unwrap().rules(2, "crash=3").unwrap().start(failure.seed);
    assert!(std::panic::catch_unwind(again).is_err());
}

#[test]
fn an_illegal_choice_is_a_failure() {
    let plan = plan(draft(Kind::League, "random always:7", 10, "offer=0"));
    assert_eq!(
        plan.run(0..10).unwrap_err().cause,
        "the bot always:7 chose a move that is not legal"
    );
}

/// A running experiment's tally is in the database, and must outlast an upgrade.
#[test]
fn a_tally_keeps_its_stored_field_names() {
    let mut names = BTreeSet::new();
    for kind in [Kind::League, Kind::Compare] {
        let tally = plan(draft(kind, "random random", 20, "")).run(0..20).unwrap();
        let json = serde_json::to_string(&tally).unwrap();
        let words = json.split('"').filter(|word| word.starts_with(char::is_alphabetic));
        names.extend(words.map(String::from));
    }
    let stored = "accounts both bots choices cut_off deals draws duels each finished index_sum \
                  items length_changes length_sums lengths margins match_ups matches met moves \
                  paired points products rest roles samples seats shares sides squares subjects \
                  sums taken takings team_matches units variety winners_points wins";
    assert_eq!(Vec::from_iter(names).join(" "), stored);
}
