use parlour_lab::{
    Fact, Kind, League, Report, Results, Spec,
    stats::{PairResult, bradley_terry},
};

use crate::{assert_near, draft, kinds, report};

fn league(report: &Report) -> &League {
    let Results::League(league) = &report.results else { panic!("not a league") };
    league
}

#[test]
fn the_better_card_is_rated_higher_and_dominates() {
    let variant = "card1.points=12;card2.points=14";
    let report = report(draft(Kind::League, "always:1 always:2 always:0", 400, variant));
    let League { ratings, matrix, pairs, converged, .. } = league(&report);
    let names: Vec<_> = ratings.iter().map(|rating| &rating.name).collect();
    assert_eq!(names, ["always:2", "always:1", "always:0"]);
    assert_near(ratings.iter().map(|rating| rating.elo).sum(), 4500.0, 1e-6);
    assert!(*converged && ratings[0].interval.0 > ratings[1].interval.1);
    assert_eq!((matrix[0][0], matrix[1][0]), (None, Some(pairs[0].score / 400.0)));
    assert!(pairs[0].interval.contains(0.32), "{:?}", pairs[0]);
    assert!(matches!(&report.findings[0].fact, Fact::Dominant { name, .. } if name == "always:2"));
}

#[test]
fn a_league_works_at_any_number_of_seats() {
    for players in [3, 4] {
        let spec = draft(Kind::League, "always:0 always:1 always:0", 480, "card1.points=13");
        let report = report(Spec { players: Some(players), ..spec });
        let League { ratings, pairs, .. } = league(&report);
        assert_eq!(ratings[0].name, "always:1");
        assert!(pairs[0].significant && pairs[1].interval.contains(0.5), "{pairs:?}");
    }
}

#[test]
fn a_cycle_is_named_in_its_order() {
    let report = report(draft(Kind::League, "always:0 always:1 always:2", 20, "cycle=20"));
    assert_eq!(kinds(&report.findings), ["none_dominant", "cycle", "repetitive"]);
    let names = ["always:0", "always:2", "always:1"].map(str::to_owned);
    assert_eq!(report.findings[1].fact, Fact::Cycle { names });
}

#[test]
fn adding_or_reordering_bots_changes_no_other_pairs_matches() {
    let between_two = |bots| {
        let records = crate::records(draft(Kind::League, bots, 10, "")).into_iter();
        let ours = records.filter(|record| !record.bots.contains(&"always:2".to_owned()));
        ours.map(|record| (record.seed, record.bots, record.moves)).collect::<Vec<_>>()
    };
    let alone = between_two("random always:1");
    assert_eq!(alone.iter().filter(|(_, bots, _)| bots[0] == "random").count(), 5);
    assert_eq!(between_two("always:2 always:1 random"), alone);
}

#[test]
fn a_sweep_says_that_it_has_no_finite_ratings() {
    let report = report(draft(Kind::League, "always:0 always:1 always:2", 50, "card1.points=30"));
    let League { ratings, converged, .. } = league(&report);
    assert!(!converged && kinds(&report.findings).contains(&"not_converged".to_owned()));
    assert_eq!(ratings[0].name, "always:1");
    assert!(ratings.iter().all(|rating| rating.interval.0 > 0.0 && rating.interval.1 < 3000.0));
}

#[test]
fn a_league_in_which_nothing_finishes_rates_all_alike() {
    let report = report(draft(Kind::League, "random random", 10, "stall=100"));
    assert_eq!(kinds(&report.findings), ["none_dominant", "not_converged", "cut_off"]);
    assert_eq!(league(&report).ratings[0].elo, 1500.0);
}

#[test]
fn a_very_lopsided_ladder_converges() {
    let rung = |a| PairResult { players: [a, a + 1], scores: [1e6, 1.0] };
    let fit = bradley_terry(16, &Vec::from_iter((0..15).map(rung)));
    assert!(fit.converged);
    assert_near(fit.ratings[0].0 - fit.ratings[1].0, 2400.0, 1e-3);
}
