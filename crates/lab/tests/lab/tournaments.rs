use std::collections::{HashMap, HashSet};

use parlour_lab::{Fact, Kind::Tournament, Spec};

use crate::{assert_near, catalog, draft, kinds, plan, records, report, summary};

/// The expected values are from 200 million matches of a separate program.
#[test]
fn random_connect_four_has_its_known_figures() {
    let report = report(Spec::new("connectfour", Tournament, ["random", "Random"], 20_000));
    let figures = summary(&report);
    assert!(figures.seats[0].interval.contains(0.5557), "{:?}", figures.seats);
    assert_near(figures.draws as f64 / 20_000.0, 0.00256, 0.001);
    let length = figures.length.as_ref().unwrap();
    assert_near(length.mean, 21.313, 0.15);
    assert_near(length.deviation, 7.37, 0.15);
    assert_eq!((length.min, length.median, length.max), (7, 21, 42));
    assert_eq!([&figures.bots[0].name, &figures.bots[1].name], ["random", "random#2"]);
    assert!(matches!(report.findings[0].fact, Fact::Seat { seat: 0, .. }));
    assert!(figures.distinct > 18_000 && figures.points.is_none());
}

#[test]
fn copies_of_one_bot_are_never_said_to_differ() {
    let report = report(Spec::new("connectfour", Tournament, ["random", "random"], 10_000));
    let lucky = &summary(&report).bots[0];
    assert!(!lucky.score_interval.contains(0.5) && !lucky.significant, "{lucky:?}");
    assert!(!kinds(&report.findings).iter().any(|kind| kind.starts_with("bot")));
}

#[test]
fn everyone_has_each_seat_equally_often_and_every_order_comes_up() {
    for (seats, orders) in [(2, 2), (3, 6), (4, 24)] {
        let played = records(draft(Tournament, &vec!["random"; seats].join(" "), 24, ""));
        for rotation in played.chunks(seats) {
            let places = rotation.iter().flat_map(|record| record.bots.iter().enumerate());
            assert_eq!(places.collect::<HashSet<_>>().len(), seats * seats);
        }
        assert_eq!(HashSet::<_>::from_iter(played.iter().map(|r| &r.bots)).len(), orders);
        assert_eq!(HashSet::<_>::from_iter(played.iter().map(|r| r.seed)).len(), 24);
    }
}

#[test]
fn the_figures_are_those_of_the_records() {
    let spec = draft(Tournament, "always:0 random random", 300, "card0.points=13;stall=20");
    let (report, played) = (report(spec.clone()), records(spec));
    let figures = summary(&report);
    let finished: Vec<_> = played.iter().filter(|record| !record.cut_off).collect();
    assert_eq!(
        (figures.finished, figures.cut_off),
        (finished.len() as u64, 300 - figures.finished)
    );
    assert_eq!(report.findings[0].fact, Fact::CutOff { matches: figures.cut_off, games: 300 });
    assert_eq!(figures.length.as_ref().unwrap().max, 3);

    let mut scores: HashMap<String, Vec<f64>> = HashMap::new();
    let mut margins = Vec::new();
    for record in &finished {
        for (seat, &score) in record.scores.iter().enumerate() {
            scores.entry(record.bots[seat].clone()).or_default().push(score);
            scores.entry(format!("seat {}", seat + 1)).or_default().push(score);
        }
        let mut points = record.points.clone().unwrap();
        points.sort_unstable();
        margins.extend(Some(i64::from(points[2] - points[1])).filter(|&margin| margin > 0));
    }
    for standing in figures.bots.iter().chain(&figures.seats) {
        let own = &scores[&standing.name];
        assert_eq!(standing.wins, own.iter().filter(|&&score| score == 1.0).count() as u64);
        assert_near(standing.mean_score, own.iter().sum::<f64>() / own.len() as f64, 1e-12);
    }
    margins.sort_unstable();
    let margin = figures.points.as_ref().unwrap().margin.as_ref().unwrap();
    assert_eq!(margin.p90, margins[(margins.len() * 9).div_ceil(10) - 1]);
    assert_eq!(margin.histogram.iter().map(|bin| bin.count).sum::<u64>(), margins.len() as u64);
    assert_eq!(figures.draws as usize, finished.len() - margins.len());
}

#[test]
fn a_record_replays_to_its_scores() {
    for record in records(Spec::new("klejnoty", Tournament, ["greedy", "random", "greedy"], 6)) {
        let rules = catalog().game(&record.game).unwrap().rules(record.players, "").unwrap();
        let mut game = rules.start(record.seed);
        for text in &record.moves {
            game.play(text).unwrap();
        }
        assert_eq!(game.outcome().unwrap().scores(3), record.scores);
    }
}

#[test]
fn a_run_in_which_nothing_finishes_claims_nothing() {
    let report = report(draft(Tournament, "random random", 20, "stall=100"));
    assert_eq!(kinds(&report.findings), ["cut_off"]);
    assert_eq!(summary(&report).length, None);
}

#[test]
fn bots_that_repeat_themselves_get_a_warning() {
    let report = report(draft(Tournament, "always:0 always:1", 100, ""));
    let bots = vec!["always:0".to_owned(), "always:1".to_owned()];
    assert_eq!(report.findings[0].fact, Fact::Repetitive { bots, distinct: 2, games: 100 });
}

#[test]
fn the_count_of_different_matches_holds_beyond_what_is_remembered() {
    let spec = draft(Tournament, "random random", 10_000, "extra=2");
    let exact = HashSet::<_>::from_iter(records(spec.clone()).into_iter().map(|r| r.moves)).len();
    assert!(exact > 2000);
    assert_near(summary(&report(spec)).distinct as f64 / exact as f64, 1.0, 0.12);
}

#[test]
fn only_shallow_bots_are_quick() {
    let is_quick = |bot| plan(Spec::new("connectfour", Tournament, ["random", bot], 2)).is_quick();
    assert_eq!(["greedy", "mcts:100", "negamax:2"].map(is_quick), [true; 3]);
    assert_eq!(["expert", "mcts:101", "negamax:9"].map(is_quick), [false; 3]);
}
