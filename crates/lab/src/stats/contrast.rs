//! One figure minus another.

use super::{Interval, Proportion, Z95, level::least_z, ratio, student, two_sided_p};

/// Two estimates, with what it takes to judge the first minus the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contrast {
    /// Two rates. Newcombe's interval squares and adds their Wilson intervals.
    Rates {
        /// The rates.
        rates: [Proportion; 2],
        /// How the estimates move together: 0 for independent samples.
        correlation: f64,
    },
    /// Two means, judged by Student's t.
    Means {
        /// The means.
        means: [f64; 2],
        /// The standard error of their difference.
        error: f64,
        /// The degrees of freedom of that error.
        freedom: f64,
    },
}

impl Contrast {
    /// Rates from independent samples: Newcombe's method 10.
    pub fn independent(first: Proportion, second: Proportion) -> Self {
        Self::Rates { rates: [first, second], correlation: 0.0 }
    }

    /// Rates from `pairs` pairs of trials, of which `both` succeeded twice: Newcombe's method 10
    /// for paired data.
    pub fn paired(successes: [u64; 2], both: u64, pairs: u64) -> Self {
        let [first, second] = successes.map(|count| count as f64);
        let expected = |a: f64, b: f64| ratio(a * b, pairs as f64);
        let squares = [first, second].map(|count| count - expected(count, count));
        Self::Rates {
            rates: successes.map(|count| Proportion::of(count, pairs)),
            correlation: correlation(both as f64 - expected(first, second), squares),
        }
    }

    /// The first estimate and the second.
    pub fn values(self) -> [f64; 2] {
        match self {
            Self::Rates { rates, .. } => rates.map(|proportion| proportion.rate),
            Self::Means { means, .. } => means,
        }
    }

    /// The first minus the second.
    pub fn delta(self) -> f64 {
        let [first, second] = self.values();
        first - second
    }

    /// The 95% interval of the difference.
    pub fn interval(self) -> Interval {
        self.interval_at(Z95)
    }

    /// The error rate at which the interval just reaches 0, so that the two can never disagree.
    pub fn p_value(self) -> f64 {
        two_sided_p(least_z(|z| self.interval_at(z).contains(0.0)))
    }

    pub(crate) fn interval_at(self, z: f64) -> Interval {
        match self {
            Self::Rates { rates: [first, second], correlation } => {
                let (a, b) = (first.interval_at(z), second.interval_at(z));
                let add =
                    |x: f64, y: f64| (x * x - 2.0 * correlation * x * y + y * y).max(0.0).sqrt();
                Interval(
                    self.delta() - add(first.rate - a.0, b.1 - second.rate),
                    self.delta() + add(a.1 - first.rate, second.rate - b.0),
                )
            }
            Self::Means { error, freedom, .. } => {
                Interval::around(self.delta(), student(z, freedom) * error)
            }
        }
    }
}

/// The correlation of two paired rates, from the sums of their residuals' products and squares.
///
/// Newcombe's continuity correction shrinks a positive one, so that even two samples that agree in
/// every pair leave an interval of some width.
pub fn correlation(products: f64, squares: [f64; 2]) -> f64 {
    let corrected = if products > 0.0 { (products - 0.5).max(0.0) } else { products };
    ratio(corrected, (squares[0] * squares[1]).sqrt()).clamp(-1.0, 1.0)
}
