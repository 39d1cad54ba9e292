//! Deals that are each played several times.

use parlour_engine::Outcome;
use serde::{Deserialize, Serialize};

use super::{Merge, merge_fields, slot};
use crate::stats::{Estimate, ratio};

/// How often each deal is played.
pub(crate) const REPLAYS: u64 = 4;
/// The deals are kept in so many batches, from whose spread the error follows.
const BATCHES: u64 = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct LuckTally {
    batches: Vec<Batch>,
}

merge_fields!(LuckTally: batches);

/// Scores are in parts of [`Outcome::WHOLE`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Batch {
    deals: u64,
    /// For each seat.
    scores: Vec<u64>,
    squares: u64,
    /// Of each two scores that a seat had in one deal, in both orders.
    products: u64,
}

merge_fields!(Batch: deals, scores, squares, products);

impl LuckTally {
    pub fn is_empty(&self) -> bool {
        self.batches.is_empty()
    }

    pub fn add(&mut self, index: u64, outcomes: &[Outcome], seats: usize) {
        let batch = slot(&mut self.batches, (index % BATCHES) as usize);
        batch.deals += 1;
        for seat in 0..seats {
            let scores = outcomes.iter().map(|outcome| u64::from(outcome.share(seat)));
            let (sum, squares): (u64, u64) = (scores.clone().sum(), scores.map(|it| it * it).sum());
            *slot(&mut batch.scores, seat) += sum;
            batch.squares += squares;
            batch.products += sum * sum - squares;
        }
    }

    /// The intraclass correlation of a seat's scores, with the jackknife's error.
    pub fn correlation(&self) -> Option<Estimate> {
        let without = |left_out: Option<usize>| {
            let mut rest = Batch::default();
            let others = self.batches.iter().enumerate().filter(|it| Some(it.0) != left_out);
            others.for_each(|(_, batch)| rest.merge(batch));
            rest
        };
        let (all, count) = (without(None), self.batches.len() as f64);
        let value = all.correlation();
        let shifts = (0..self.batches.len()).map(|nth| without(Some(nth)).correlation() - value);
        let error = (shifts.map(|shift| shift * shift).sum::<f64>() * (count - 1.0) / count).sqrt();
        (count > 1.0).then_some(Estimate::Mean { value, error, matches: all.deals * REPLAYS })
    }
}

impl Batch {
    /// It is 0 where every match ends alike, since then the deal changes nothing.
    fn correlation(&self) -> f64 {
        let matches = (self.deals * REPLAYS) as f64;
        let means: f64 =
            self.scores.iter().map(|&sum| sum as f64 / matches).map(|mean| mean * mean).sum();
        let covariance = self.products as f64 / (matches * (REPLAYS - 1) as f64) - means;
        ratio(covariance, self.squares as f64 / matches - means)
    }
}
