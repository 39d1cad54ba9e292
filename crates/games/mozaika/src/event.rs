//! What everyone is told about a move.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Bonuses, Pick, Placement, Player, State, board::Board, figures::Figures};

/// A move and all that followed from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Event {
    /// The move itself.
    pub pick: Pick,
    /// Each seat's scoring, if the move ended a round.
    pub scoring: Option<Vec<Scoring>>,
    /// Each seat's bonuses, if the move ended the match.
    pub bonuses: Option<Vec<Bonuses>>,
}

/// The end of a round for one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Scoring {
    /// The seat's board after the round's last pick.
    pub before: Player,
    /// The tiles that went onto the wall, top row first.
    pub tiles: Vec<Placement>,
    /// What the floor cost. Less is taken from a score that would fall below 0.
    pub penalty: u16,
    /// The score after the tiles and the floor, before any bonus.
    pub score: u16,
}

impl Scoring {
    /// What the end of the round is about to bring each seat.
    pub(crate) fn due(figures: &Figures, state: &State) -> Vec<Self> {
        let score = |before: &Board| {
            let (mut after, mut tiles) = (*before, Vec::new());
            after.score_round(figures, |placement| tiles.push(placement));
            let penalty = figures.penalty(before.floor);
            Self { before: Player::of(before), tiles, penalty, score: after.score }
        };
        state.boards().iter().map(score).collect()
    }
}
