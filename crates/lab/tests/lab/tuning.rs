use std::collections::HashSet;

use parlour_lab::{
    Experiment, Kind, Record, Report, Results, RunError, Spec, SpecError, Stage, TuneResults,
};

use crate::{catalog, draft, fair_report, kinds, report};

fn search(start: &str, games: u64, ranges: &str, aim: &str) -> Spec {
    Spec {
        ranges: ranges.split_whitespace().map(str::to_owned).collect(),
        aim: aim.to_owned(),
        ..draft(Kind::Tune, "random random", games, start)
    }
}

fn tuning(start: &str, games: u64, ranges: &str, aim: &str) -> Result<Experiment, SpecError> {
    Experiment::new(&catalog(), search(start, games, ranges, aim))
}

fn tune(start: &str, games: u64, ranges: &str, aim: &str) -> Report {
    report(search(start, games, ranges, aim))
}

fn tuned(report: &Report) -> &TuneResults {
    let Results::Tune(tuned) = &report.results else { panic!("not a search") };
    tuned
}

#[test]
fn it_finds_the_handicap_that_evens_the_seats() {
    let report = tune("first=3", 8000, "last=0..7", "Seats");
    let found = tuned(&report);
    assert_eq!(found.winner, "first=3;last=3");
    assert!(found.met && !found.start.unwrap().on_target);
    let games: Vec<u64> = found.candidates.iter().map(|candidate| candidate.games).collect();
    assert_eq!(games, [8000, 8000, 4000, 4000, 2000, 2000, 2000, 2000]);
    assert_eq!(serde_json::from_str::<Report>(&report.to_json()).unwrap(), report);
}

#[test]
fn an_aim_is_met_only_when_the_whole_interval_lies_within_the_margin() {
    let few = tune("first=3", 400, "last=2..4", "seats");
    assert!(!tuned(&few).met && tuned(&few).winner == "first=3;last=3");
    assert!(
        tuned(&report(Spec { margin: Some(10.0), ..search("first=3", 400, "last=2..4", "seats") }))
            .met
    );
}

#[test]
fn the_aim_items_brings_a_card_back_to_its_group() {
    let report = tune("offer=100;card1.points=26", 4000, "", "items");
    let found = tuned(&report);
    let points =
        found.winner.strip_prefix("offer=100;card1.points=").map_or(10, |it| it.parse().unwrap());
    assert!((7..=16).contains(&points), "{}", found.winner);
    assert!(found.reading.unwrap().value.abs() < found.start.unwrap().value.abs());
}

#[test]
fn the_aim_items_does_not_settle_on_a_card_that_nobody_takes() {
    let bots = vec!["greedy".to_owned(); 2];
    let report = fair_report(Spec { bots, ..search("apple.points=30", 400, "", "items") });
    assert_eq!(tuned(&report).winner, "");
}

#[test]
fn it_finds_a_length_and_a_taken_rate() {
    assert_eq!(tuned(&tune("", 100, "extra=0..12", "length=9")).winner, "extra=7");
    assert_eq!(tuned(&tune("", 1000, "offer=5|50|100", "item=7")).winner, "offer=100");
}

#[test]
fn an_aim_out_of_reach_is_said_to_be_missed() {
    let report = tune("", 100, "extra=0..3", "length=30");
    assert!(!tuned(&report).met && report.findings[0].text.contains("that is 25.0 moves off"));
    assert_eq!(tuned(&tune("", 100, "stall=80|100", "seats")).reading, None);
}

#[test]
fn the_winner_is_confirmed_on_fresh_seeds_and_the_work_is_known_beforehand() {
    let tuning = tuning("", 200, "first=0..4", "seats").unwrap();
    let (expected, mut seeds) = (tuning.matches(), [Vec::new(), Vec::new()]);
    let mut run = |stage: &Stage| {
        let keep = |unit: &[Record]| {
            seeds[unit.len() - 1].extend(unit.iter().map(|record| record.seed));
            std::ops::ControlFlow::Continue(())
        };
        Ok::<_, RunError>(stage.run_with(0..stage.total(), keep)?)
    };
    tuning.conduct(&mut run).unwrap();
    assert_eq!(seeds.concat().len() as u64, expected);
    let [search, confirmation] = seeds.map(HashSet::<u64>::from_iter);
    assert_eq!((search.len(), confirmation.len()), (200, 200));
    assert!(search.is_disjoint(&confirmation));
}

#[test]
fn a_large_space_is_sampled_and_says_so() {
    let report = tune("", 20, "first=0..20 last=0..20;extra=0..9", "seats");
    assert_eq!((tuned(&report).combinations, tuned(&report).candidates.len()), (4410, 128));
    assert_eq!(kinds(&report.findings)[..2], ["tuned", "partly_searched"]);
}

#[test]
fn wrong_ranges_and_aims_are_refused() {
    for (ranges, aim, words) in [
        ("first", "seats", "\"first\" is not a range"),
        ("first=5..2", "seats", "is not a range"),
        ("first=0..4294967295", "seats", "1 to 1000 values"),
        ("first=19..21", "seats", "first can't be \"21\""),
        ("frist=1|2", "seats", "did you mean first?"),
        ("first=1|2 FIRST=3", "seats", "first has two ranges"),
        ("", "seats", "give 1 to 6 ranges, not 0"),
        ("first=1|2", "fun", "allowed: seats, length=MOVES, item=ID"),
        ("first=1|2", "items", "finds its own ranges"),
        ("", "items=cost", "no variant key changes the cost"),
        ("first=1|2", "wins=40%", "an aim for a co-operative game"),
        ("first=1|2", "length=0", "from 1 to 40"),
        ("first=1|2", "item=8", "unknown item \"8\""),
    ] {
        let message = tuning("", 20, ranges, aim).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
