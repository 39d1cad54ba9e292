//! How much work each move of a match gets. Work is counted and not timed, so that a review is the
//! same on every machine. It is in nanoseconds of an ordinary core.

use parlour_catalog::Rules;

const USUAL_WORK: f64 = 10e9;
/// A long match may take so many times the usual work. Beyond that, only some of its moves are judged.
const LONG_MATCH: f64 = 3.0;
/// A shorter match is reviewed sooner, and no deeper.
const FEWEST_MOVES: usize = 30;

/// The searches of one move, in all and on average, as a multiple of the first.
const SEARCHES: f64 = 3.5;
const ITERATIONS: (f64, f64) = (100.0, 40_000.0);

/// A continuation has so many moves before a model is asked.
pub(super) const HORIZON: u32 = 12;
/// The share of a move's work that goes into finding a better one.
const FOR_THE_RIVAL: f64 = 0.4;
const RIVAL_ITERATIONS: (f64, f64) = (10.0, 5000.0);
/// Most moves are cleared early, so a doubtful one may have so many times its share of the redeals.
const FOR_A_DOUBTFUL_MOVE: f64 = 2.0;
/// Fewer redeals than the least can't tell how much they scatter.
pub(super) const REDEALS: (u32, u32) = (24, 2000);

/// With no model there is no workload either. These are about right for the built-in games.
const GREEDY_MOVE: f64 = 8000.0;
const MCTS_ITERATION: f64 = 1000.0;
const ISMCTS_ITERATION: f64 = 30_000.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct SearchEffort {
    /// For a position whose move is judged.
    pub iterations: u32,
    /// For any other.
    pub glance: u32,
    /// The share of the moves that are judged.
    pub share: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SampleEffort {
    /// For the search that finds a move's rival.
    pub iterations: u32,
    /// The most for one move.
    pub redeals: u32,
    /// The share of the moves that are judged.
    pub share: f64,
}

/// The work that a move may have, and that of the things which it is spent on.
pub(super) struct Costs {
    allowed: f64,
    open_iteration: f64,
    hidden_iteration: f64,
    continuation: f64,
}

impl Costs {
    pub fn new(rules: &Rules, has_model: bool, moves: usize, effort: f64) -> Self {
        let allowed = effort * USUAL_WORK / moves.max(FEWEST_MOVES) as f64;
        if !has_model {
            let (open_iteration, hidden_iteration) = (MCTS_ITERATION, ISMCTS_ITERATION);
            let continuation = GREEDY_MOVE * moves.max(FEWEST_MOVES) as f64 / 2.0;
            return Self { allowed, open_iteration, hidden_iteration, continuation };
        }
        let workload = rules.workload();
        let of_move = |iterations| workload.learned(iterations) as f64 / workload.moves() as f64;
        let iteration = (of_move(1) - of_move(0)).max(1.0);
        let continuation = of_move(0) * workload.moves().min((HORIZON + 1).into()) as f64;
        Self { allowed, open_iteration: iteration, hidden_iteration: iteration, continuation }
    }

    pub fn of_searching(&self) -> SearchEffort {
        let each = SEARCHES * self.open_iteration;
        let glance = (self.allowed / each).clamp(1.0, ITERATIONS.1);
        let iterations = glance.max(ITERATIONS.0);
        let share = self.share(iterations * each);
        SearchEffort { iterations: iterations as u32, glance: glance as u32, share }
    }

    pub fn of_sampling(&self) -> SampleEffort {
        let (least, most) = RIVAL_ITERATIONS;
        let iterations = (FOR_THE_RIVAL * self.allowed / self.hidden_iteration).clamp(least, most);
        let redeal = 2.0 * self.continuation;
        let redeals = FOR_A_DOUBTFUL_MOVE * (1.0 - FOR_THE_RIVAL) * self.allowed / redeal;
        let least_work = least * self.hidden_iteration + f64::from(REDEALS.0) * redeal;
        SampleEffort {
            iterations: iterations as u32,
            redeals: (redeals as u32).clamp(REDEALS.0, REDEALS.1),
            share: self.share(least_work),
        }
    }

    fn share(&self, work_of_a_move: f64) -> f64 {
        (LONG_MATCH * self.allowed / work_of_a_move).min(1.0)
    }
}
