//! The matches of one pair in a league.

use parlour_catalog::Playout;
use serde::{Deserialize, Serialize};

use super::{DistinctSketch, ScoreTally, merge_fields};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Duel {
    pub finished: u64,
    /// The bot that was listed first, and the other.
    #[serde(rename = "accounts")]
    pub scores: [ScoreTally; 2],
    pub variety: DistinctSketch<64>,
}

merge_fields!(Duel: finished, scores, variety);

impl Duel {
    /// Counts a match in which `seating` has each seat's bot.
    pub fn add(&mut self, playout: &Playout, seating: &[usize]) {
        self.variety.add(&playout.moves);
        if !playout.hit_move_limit {
            self.finished += 1;
            let first_listed = usize::from(seating[1] < seating[0]);
            self.scores[0].add(playout.outcome, first_listed);
            self.scores[1].add(playout.outcome, 1 - first_listed);
        }
    }
}
