//! What an audit has found before it ends.

use super::{Audit, verdicts};
use crate::{Fact, Finding, StageTally, WrongTally, stage::Conductor};

/// The stored tallies go no further.
struct Unfinished;

impl From<WrongTally> for Unfinished {
    fn from(_: WrongTally) -> Self {
        Self
    }
}

impl Audit {
    /// The findings for the numbers of seats whose stages are all among `done`.
    pub fn findings_so_far(&self, done: &[StageTally]) -> Vec<Finding> {
        let mut done = done.iter().cloned();
        let mut stored = |_: &_| done.next().ok_or(Unfinished);
        let conductor = &mut Conductor::new(&mut stored);
        let examined = self.tables.iter().map_while(|table| table.examine(conductor).ok());
        let problems = verdicts::worst_first(examined.flat_map(|(_, found)| found).collect());
        problems.into_iter().map(|it| Fact::Problem(it.into()).into()).collect()
    }
}
