//! How long a search may go on, and how much room it gets.

use std::time::Duration;

use parlour_engine::{BotError, Stopwatch, checkpoint};

/// Reading a clock costs about as much as a short playout.
const ITERATIONS_PER_GLANCE: u32 = 16;
/// Room for a tree whose root has fewer moves than the positions below it.
const SPARE_NODES: usize = 1 << 16;
const MAX_NODES: usize = 1 << 22;
/// The room in a search's lists of moves. Only a longer list makes it allocate on the way.
pub(crate) const LIST_ROOM: usize = 1024;

/// When a search stops. It always makes at least one iteration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// After this many iterations, which gives the same decision on every machine.
    Iterations(u32),
    /// When the turn's stopwatch shows this much.
    Time(Duration),
}

impl Budget {
    /// The most iterations that a search makes, whatever its budget.
    pub const MAX_ITERATIONS: u32 = 10_000_000;

    pub(crate) fn start(self, stopwatch: Option<&dyn Stopwatch>) -> Result<Meter<'_>, BotError> {
        let (iterations, deadline) = match self {
            Self::Iterations(count) => (count.clamp(1, Self::MAX_ITERATIONS), None),
            Self::Time(time) => {
                (Self::MAX_ITERATIONS, Some((stopwatch.ok_or(BotError::NoStopwatch)?, time)))
            }
        };
        Ok(Meter { done: 0, iterations, deadline })
    }
}

/// A budget that is being spent.
pub(crate) struct Meter<'a> {
    done: u32,
    iterations: u32,
    deadline: Option<(&'a dyn Stopwatch, Duration)>,
}

impl Meter<'_> {
    /// Pays for one more iteration, if the budget allows it.
    #[inline]
    pub fn spend(&mut self) -> bool {
        if self.done == self.iterations {
            return false;
        }
        if self.done > 0 && self.done.is_multiple_of(ITERATIONS_PER_GLANCE) {
            checkpoint();
            if self.deadline.is_some_and(|(stopwatch, time)| stopwatch.elapsed() >= time) {
                return false;
            }
        }
        self.done += 1;
        true
    }

    /// The nodes to set aside before the search. A full tree stops growing; the search goes on.
    pub fn node_limit(&self, root_moves: usize) -> usize {
        let wanted = root_moves.saturating_mul(self.iterations as usize);
        wanted.saturating_add(SPARE_NODES).min(MAX_NODES)
    }
}
