//! Ratings, and who beats whom.

use serde::{Deserialize, Serialize};

use crate::{
    stats::{Interval, Level, PairResult, Z95, bradley_terry, holm},
    tally::{Duel, entry},
};

const MEAN_ELO: f64 = 1500.0;

/// The figures of a league.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct League {
    /// The matches of each pair.
    pub games: u64,
    /// If not, the results alone give no finite ratings, and every pair was granted one more draw.
    pub converged: bool,
    /// The bots, the best first.
    pub ratings: Vec<Rating>,
    /// Each row's mean score against each column, both in the order of `ratings`.
    pub matrix: Vec<Vec<Option<f64>>>,
    /// Each pair, with the bot that was listed first as `a`.
    pub pairs: Vec<Pair>,
}

/// One bot's strength.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// The bot's name.
    pub name: String,
    /// Its Bradley–Terry rating. The league's mean is 1500.
    pub elo: f64,
    /// The 95% interval of the rating.
    pub interval: Interval,
}

/// The matches between two bots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    /// One bot.
    pub a: String,
    /// The other.
    pub b: String,
    /// All of their matches.
    pub games: u64,
    /// Those that the move limit did not cut off. Only they score.
    pub finished: u64,
    /// Finished matches that neither bot won alone.
    pub draws: u64,
    /// How many different sequences of moves there were. From 64 on it is an estimate.
    pub distinct: u64,
    /// The total score of `a`.
    pub score: f64,
    /// The 95% interval of the mean score of `a`.
    pub interval: Interval,
    /// Whether one is better than the other, allowing for the number of pairs.
    pub significant: bool,
}

impl League {
    pub(crate) fn of(
        games: u64,
        names: &[String],
        pairs: &[[usize; 2]],
        duels: &[Duel],
        level: Level,
    ) -> Self {
        let duels: Vec<Duel> = (0..pairs.len()).map(|index| entry(duels, index)).collect();
        let meetings: Vec<PairResult> = (pairs.iter().zip(&duels))
            .map(|(&players, duel)| PairResult { players, scores: duel.scores.map(|a| a.score()) })
            .collect();
        let fit = bradley_terry(names.len(), &meetings);
        let mut ratings: Vec<Rating> = names
            .iter()
            .zip(fit.ratings)
            .map(|(name, fitted)| Rating::new(name, fitted, level))
            .collect();
        ratings.sort_by(|a, b| b.elo.total_cmp(&a.elo));

        let pairs = Pair::all(games, names, pairs, &duels, level);
        let mut league =
            Self { games, converged: fit.converged, ratings, matrix: Vec::new(), pairs };
        let row = |a: &Rating| {
            league.ratings.iter().map(|b| league.mean_score(&a.name, &b.name)).collect()
        };
        league.matrix = league.ratings.iter().map(row).collect();
        league
    }

    /// Whether one bot is significantly better than another.
    pub fn beats(&self, winner: &str, loser: &str) -> bool {
        self.pair(winner, loser).is_some_and(|pair| pair.significant)
            && self.mean_score(winner, loser) > Some(0.5)
    }

    fn pair(&self, one: &str, other: &str) -> Option<&Pair> {
        let is = |pair: &Pair, a, b| pair.a == a && pair.b == b;
        self.pairs.iter().find(|pair| is(pair, one, other) || is(pair, other, one))
    }

    fn mean_score(&self, bot: &str, against: &str) -> Option<f64> {
        let pair = self.pair(bot, against).filter(|pair| pair.finished > 0)?;
        let finished = pair.finished as f64;
        Some(if pair.a == bot { pair.score } else { finished - pair.score } / finished)
    }
}

impl Rating {
    fn new(name: &str, (elo, usual): (f64, Interval), level: Level) -> Self {
        let interval = Interval::around(MEAN_ELO + elo, (usual.1 - elo) * level.z / Z95);
        Self { name: name.to_owned(), elo: MEAN_ELO + elo, interval }
    }
}

impl Pair {
    fn all(
        games: u64,
        names: &[String],
        pairs: &[[usize; 2]],
        duels: &[Duel],
        level: Level,
    ) -> Vec<Self> {
        let mean_score = |duel: &Duel| duel.scores[0].mean_score(duel.finished);
        let p_values: Vec<f64> = duels.iter().map(|duel| mean_score(duel).p_value(0.5)).collect();
        let pair = |((&[a, b], duel), p_value): ((&[usize; 2], &Duel), f64)| Self {
            a: names[a].clone(),
            b: names[b].clone(),
            games,
            finished: duel.finished,
            draws: duel.finished - duel.scores[0].wins - duel.scores[1].wins,
            distinct: duel.variety.distinct(games),
            score: duel.scores[0].score(),
            interval: mean_score(duel).interval_at(level.z),
            significant: p_value <= level.alpha,
        };
        pairs.iter().zip(duels).zip(holm(&p_values)).map(pair).collect()
    }
}
