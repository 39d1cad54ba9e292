//! Ratings from results between pairs: the Bradley–Terry model, by maximum likelihood.

use std::f64::consts::LN_10;

use super::{Interval, Z95};

const ELO_PER_LOG: f64 = 400.0 / LN_10;
const MAX_STEPS: usize = 500;
/// In log strength. A full Newton step can overshoot in a lopsided field.
const LONGEST_STEP: f64 = 0.5;
const SETTLED: f64 = 1e-7;

/// The matches between two players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PairResult {
    /// Their numbers, from 0.
    pub players: [usize; 2],
    /// Each one's total score, with a draw as half a win.
    pub scores: [f64; 2],
}

/// Ratings on the Elo scale, with a mean of 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// Each player's rating and its 95% interval.
    pub ratings: Vec<(f64, Interval)>,
    /// If not, the results alone give no finite ratings, and every pair was granted one more draw.
    pub converged: bool,
}

/// Rates `players` players by their meetings.
pub fn bradley_terry(players: usize, meetings: &[PairResult]) -> Fit {
    let mut scores = vec![vec![0.0; players]; players];
    for &PairResult { players: [a, b], scores: [of_a, of_b] } in meetings {
        scores[a][b] += of_a;
        scores[b][a] += of_b;
    }
    let plain = is_connected(&scores).then(|| maximise(&scores));
    plain.filter(|fit| fit.converged).unwrap_or_else(|| {
        scores.iter_mut().flatten().for_each(|score| *score += 0.5);
        Fit { converged: false, ..maximise(&scores) }
    })
}

/// Ford's condition for a finite maximum: no group of players took every point from the rest.
fn is_connected(scores: &[Vec<f64>]) -> bool {
    let everyone = || 0..scores.len();
    let reaches_all = |scored: &dyn Fn(usize, usize) -> bool| {
        let mut reached = vec![0];
        while let Some(next) =
            everyone().find(|b| !reached.contains(b) && reached.iter().any(|&a| scored(a, *b)))
        {
            reached.push(next);
        }
        reached.len() == scores.len()
    };
    reaches_all(&|a, b| scores[a][b] > 0.0) && reaches_all(&|a, b| scores[b][a] > 0.0)
}

/// Newton's method on the log strengths.
fn maximise(scores: &[Vec<f64>]) -> Fit {
    let mut strengths = vec![0.0; scores.len()];
    let converged = (0..MAX_STEPS).any(|_| {
        let step = newton_step(scores, &strengths);
        let length = step.iter().fold(0.0_f64, |longest, part| longest.max(part.abs()));
        let scale = (LONGEST_STEP / length).min(1.0);
        strengths.iter_mut().zip(step).for_each(|(strength, part)| *strength += scale * part);
        length < SETTLED
    });
    let covariance = covariance(scores, &strengths);
    let rating = |(player, strength): (usize, &f64)| {
        let (elo, error) = (strength * ELO_PER_LOG, covariance[player][player].max(0.0).sqrt());
        (elo, Interval::around(elo, Z95 * error * ELO_PER_LOG))
    };
    Fit { ratings: strengths.iter().enumerate().map(rating).collect(), converged }
}

fn win_chance(strengths: &[f64], a: usize, b: usize) -> f64 {
    1.0 / (1.0 + libm::exp(strengths[b] - strengths[a]))
}

fn newton_step(scores: &[Vec<f64>], strengths: &[f64]) -> Vec<f64> {
    let everyone = || 0..scores.len();
    let surprise = |a: usize, b: usize| {
        scores[a][b] * win_chance(strengths, b, a) - scores[b][a] * win_chance(strengths, a, b)
    };
    let gradient: Vec<f64> = everyone().map(|a| everyone().map(|b| surprise(a, b)).sum()).collect();
    let times_gradient = |row: &Vec<f64>| row.iter().zip(&gradient).map(|(x, y)| x * y).sum();
    covariance(scores, strengths).iter().map(times_gradient).collect()
}

/// The pseudo-inverse of the Fisher information: the covariance of strengths that sum to 0.
fn covariance(scores: &[Vec<f64>], strengths: &[f64]) -> Vec<Vec<f64>> {
    let players = scores.len();
    // Only differences of strength are known. A constant fills in that one missing direction.
    let filler = 1.0 / players as f64;
    let mut matrix = vec![vec![filler; players]; players];
    for (a, row) in matrix.iter_mut().enumerate() {
        for b in (0..players).filter(|&b| b != a) {
            let variance = win_chance(strengths, a, b) * win_chance(strengths, b, a);
            let information = (scores[a][b] + scores[b][a]) * variance;
            row[a] += information;
            row[b] -= information;
        }
    }
    invert(&mut matrix);
    matrix.iter_mut().flatten().for_each(|entry| *entry -= filler);
    matrix
}

/// Gauss–Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
fn invert(matrix: &mut [Vec<f64>]) {
    for column in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[column][column], 1.0);
        matrix[column].iter_mut().for_each(|entry| *entry /= pivot);
        let pivot_row = matrix[column].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != column) {
            let factor = std::mem::take(&mut row[column]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
        }
    }
}
