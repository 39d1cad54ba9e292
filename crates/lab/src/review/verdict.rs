//! What a way of judging moves has to tell.

use parlour_catalog::{Chances, Match};
use parlour_engine::Seat;
use serde::{Deserialize, Serialize};

use super::error::ReviewError;

/// The move that was made, beside a better one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The move that was made.
    pub played: MoveChance,
    /// The better one.
    pub better: MoveChance,
}

/// A move, and its seat's expected score with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveChance {
    /// The game's text for it.
    pub text: String,
    /// From 0 to 1.
    pub chance: f32,
}

impl Verdict {
    /// The played move and the better one, each with its chance.
    pub(super) fn new(texts: [&str; 2], chances: [f32; 2]) -> Self {
        let nth = |nth: usize| MoveChance { text: texts[nth].to_owned(), chance: chances[nth] };
        Self { played: nth(0), better: nth(1) }
    }

    /// How much of its chance the seat gave away.
    pub fn cost(&self) -> f32 {
        self.better.chance - self.played.chance
    }
}

pub(super) trait Method: Send + Sync {
    /// Each seat's chance in any position.
    fn chances(&self, at: &Match, seed: u64) -> Result<Chances, ReviewError>;

    /// How much of the position before is blended into a position's chances, where they scatter.
    fn smoothing(&self) -> f32 {
        0.0
    }

    /// The chances, and a verdict if `played` is a mistake of `seat`'s there.
    fn judge(
        &self,
        at: &Match,
        seat: Seat,
        played: &str,
        seed: u64,
    ) -> Result<(Chances, Option<Verdict>), ReviewError>;
}
