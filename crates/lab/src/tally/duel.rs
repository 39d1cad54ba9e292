//! The matches of one pair in a league.

use parlour_catalog::Playout;
use parlour_engine::Outcome;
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
            let (outcome, first_listed) = (playout.outcome, seating.iter().min());
            let shares = [true, false].map(|is_first| {
                let seats = (0..seating.len())
                    .filter(|&seat| (Some(&seating[seat]) == first_listed) == is_first);
                seats.map(|seat| outcome.share(seat)).sum::<u32>()
            });
            // Partners each get their team's score, so the seats' scores may add up to more than 1.
            let first = (Outcome::WHOLE * shares[0]).checked_div(shares[0] + shares[1]);
            let first = first.unwrap_or(Outcome::WHOLE / 2);
            self.scores[0].add_share(first);
            self.scores[1].add_share(Outcome::WHOLE - first);
        }
    }
}
