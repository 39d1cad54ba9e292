use std::collections::HashSet;

use parlour_lab::{Kind, Report, Results, SpecError, TuneResults, TuneSpec, Tuning};

use crate::{catalog, draft, kinds};

fn tuning(start: &str, games: u64, ranges: &str, aim: &str) -> Result<Tuning, SpecError> {
    let start = draft(Kind::Tournament, "random random", games, start);
    let ranges = ranges.split(' ').map(str::to_owned).collect();
    Tuning::new(&catalog(), TuneSpec { start, ranges, aim: aim.to_owned() })
}

fn tune(start: &str, games: u64, ranges: &str, aim: &str) -> Report {
    tuning(start, games, ranges, aim).unwrap().run(|plan, range| plan.run(range)).unwrap()
}

fn tuned(report: &Report) -> &TuneResults {
    let Results::Tune(tuned) = &report.results else { panic!("not a search") };
    tuned
}

#[test]
fn it_finds_the_handicap_that_evens_the_seats() {
    let report = tune("first=3", 2000, "last=0..7", "Seats");
    let found = tuned(&report);
    assert_eq!(found.winner, "first=3;last=3");
    assert!(found.reading.unwrap().on_target && !found.start.unwrap().on_target);
    let games: Vec<u64> = found.candidates.iter().map(|candidate| candidate.games).collect();
    assert_eq!(games, [2000, 2000, 1000, 1000, 500, 500, 500, 500]);
    assert_eq!(serde_json::from_str::<Report>(&report.to_json()).unwrap(), report);
}

#[test]
fn it_finds_a_length_and_a_taken_rate() {
    assert_eq!(tuned(&tune("", 100, "extra=0..12", "length=9")).winner, "extra=7");
    assert_eq!(tuned(&tune("", 1000, "offer=5|50|100", "item=7")).winner, "offer=100");
}

#[test]
fn an_aim_out_of_reach_is_said_to_be_missed() {
    let report = tune("", 100, "extra=0..3", "length=30");
    assert!(report.findings[0].text.contains("still misses the target of 30.0"));
    assert_eq!(tuned(&tune("", 100, "stall=100", "seats")).reading, None);
}

#[test]
fn the_winner_is_confirmed_on_fresh_seeds_and_the_work_is_known_beforehand() {
    let tuning = tuning("", 200, "first=0..4", "seats").unwrap();
    let (expected, mut seeds) = (tuning.matches(), [Vec::new(), Vec::new()]);
    let run = |plan: &parlour_lab::Plan, range| {
        plan.run_with(range, |unit| {
            seeds[unit.len() - 1].extend(unit.iter().map(|record| record.seed));
            std::ops::ControlFlow::Continue(())
        })
    };
    tuning.run(run).unwrap();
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
        ("first=1|2", "length=0", "from 1 to 40"),
        ("first=1|2", "item=8", "unknown item \"8\""),
    ] {
        let message = tuning("", 20, ranges, aim).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
