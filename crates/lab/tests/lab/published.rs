//! Figures from outside this project.

use parlour_lab::stats::{
    Contrast, Interval, PairResult, Proportion, benjamini_hochberg, bradley_terry, holm,
    mean_interval,
};

use crate::assert_near;

#[track_caller]
fn assert_interval(actual: Interval, [low, high]: [f64; 2], tolerance: f64) {
    assert_near(actual.0, low, tolerance);
    assert_near(actual.1, high, tolerance);
}

/// The examples of R. G. Newcombe, Statistics in Medicine 17 (1998), 857–872, by statsmodels.
#[test]
fn wilson_intervals() {
    for (successes, trials, expected) in [
        (81, 263, [0.2552885199, 0.366209577]),
        (15, 148, [0.0623863995, 0.1604872417]),
        (0, 20, [0.0, 0.1611251581]),
        (1, 29, [0.0061132143, 0.1717552188]),
    ] {
        assert_interval(Proportion::of(successes, trials).interval(), expected, 1e-9);
    }
    assert_eq!(Proportion::of(0, 0).interval(), Interval(0.0, 1.0));
}

/// The examples of Newcombe, the same volume, 873–890, method 10, by statsmodels.
#[test]
fn differences_of_independent_rates() {
    for ([a, of_a, b, of_b], expected) in [
        ([56, 70, 48, 80], [0.0524314724, 0.333872654]),
        ([9, 10, 3, 10], [0.1705227239, 0.8090179735]),
        ([6, 7, 2, 7], [0.0582279275, 0.8062496375]),
        ([5, 56, 0, 29], [-0.0381371479, 0.1925600139]),
        ([0, 10, 0, 20], [-0.1611251581, 0.2775327999]),
        ([0, 10, 0, 10], [-0.2775327999, 0.2775327999]),
        ([10, 10, 0, 20], [0.6790860371, 1.0]),
        ([10, 10, 0, 10], [0.6075093504, 1.0]),
    ] {
        let contrast = Contrast::independent(Proportion::of(a, of_a), Proportion::of(b, of_b));
        assert_interval(contrast.interval(), expected, 1e-9);
        assert_eq!(contrast.p_value() < 0.05, expected[0] > 0.0);
    }
}

/// Newcombe, the same volume, 2635–2650, table III, method 10, as public test suites quote it.
#[test]
fn differences_of_paired_rates() {
    for ([both, first, second, neither], expected) in [
        ([36, 12, 2, 0], [0.0569, 0.3404]),
        ([20, 12, 2, 16], [0.0562, 0.3292]),
        ([35, 14, 0, 1], [0.1461, 0.4175]),
        ([0, 29, 1, 0], [0.6666, 0.9882]),
        ([0, 30, 0, 0], [0.8395, 1.0]),
        ([54, 0, 0, 0], [-0.0664, 0.0664]),
        ([27, 0, 0, 27], [-0.0351, 0.0351]),
    ] {
        let pairs = both + first + second + neither;
        let contrast = Contrast::paired([both + first, both + second], both, pairs);
        assert_interval(contrast.interval(), expected, 1e-4);
    }
}

/// Made-up leagues, solved by choix 0.4.1. A row is two players, then wins, draws and losses.
#[test]
fn bradley_terry_ratings() {
    check_league(&[[0, 1, 75, 0, 25]], &[95.4243, -95.4243]);
    check_league(
        &[
            [0, 1, 60, 10, 30],
            [0, 2, 75, 4, 21],
            [0, 3, 95, 0, 5],
            [1, 2, 55, 10, 35],
            [1, 3, 85, 2, 13],
            [2, 3, 70, 6, 24],
        ],
        &[191.9811, 67.7445, -25.5239, -234.2017],
    );
    check_league(
        &[[0, 1, 7, 0, 3], [0, 3, 20, 0, 0], [1, 2, 24, 2, 14], [2, 3, 4, 1, 1]],
        &[275.9927, 75.4033, -24.6166, -326.7794],
    );
    check_league(&[[0, 1, 8, 0, 2], [1, 2, 8, 0, 2], [2, 0, 8, 0, 2]], &[0.0; 3]);
}

fn check_league(results: &[[usize; 5]], expected: &[f64]) {
    let meeting = |&[a, b, wins, draws, losses]: &[usize; 5]| PairResult {
        players: [a, b],
        scores: [wins, losses].map(|won| won as f64 + draws as f64 / 2.0),
    };
    let fit = bradley_terry(expected.len(), &Vec::from_iter(results.iter().map(meeting)));
    assert!(fit.converged);
    for (&(elo, _), &expected) in fit.ratings.iter().zip(expected) {
        assert_near(elo, expected, 1e-3);
    }
}

#[test]
fn two_ratings_have_half_the_error_of_their_log_odds() {
    let fit = bradley_terry(2, &[PairResult { players: [0, 1], scores: [75.0, 25.0] }]);
    let reach = 1.959964 * (1.0_f64 / 75.0 + 1.0 / 25.0).sqrt() / 2.0 * 400.0 / 10_f64.ln();
    assert_interval(fit.ratings[0].1, [95.4243 - reach, 95.4243 + reach], 1e-3);
}

#[test]
fn intervals_of_means_follow_the_tables_of_students_t() {
    for (count, t) in [(10, 2.262), (30, 2.045), (1001, 1.962)] {
        assert_interval(mean_interval(0.0, (count as f64).sqrt(), count), [-t, t], 2e-3);
    }
}

#[test]
fn corrections_follow_their_definitions() {
    let p_values = [0.04, 0.01, 0.5, 0.03];
    let adjusted = holm(&p_values).into_iter().chain(benjamini_hochberg(&p_values));
    let expected = [0.09, 0.04, 0.5, 0.09, 0.16 / 3.0, 0.04, 0.5, 0.16 / 3.0];
    adjusted.zip(expected).for_each(|(actual, expected)| assert_near(actual, expected, 1e-12));
}
