//! What the table shows. Every seat and every spectator sees the same.

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Bonuses, State,
    board::Board,
    figures::Figures,
    market::CENTRE,
    tiles::{SIDE, TILES_PATTERN, Tiles},
};

/// A position without its seed. Tiles are written as letters, such as `BBRV`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct View {
    /// The round, counted from 1.
    pub round: u16,
    /// The seat to move, until the match is over.
    pub turn: Option<Seat>,
    /// The seat that took the first-player marker, unless it lies in the centre.
    pub marker: Option<u8>,
    /// The tiles on each workshop.
    #[schemars(inner(pattern(TILES_PATTERN)))]
    pub workshops: Vec<String>,
    /// The tiles in the centre.
    #[schemars(pattern(TILES_PATTERN))]
    pub centre: String,
    /// The tiles in the bag, sorted. Anyone could count them from what has been dealt.
    #[schemars(pattern(TILES_PATTERN))]
    pub bag: String,
    /// The tiles in the box.
    #[serde(rename = "box")]
    #[schemars(pattern(TILES_PATTERN))]
    pub discarded: String,
    /// Each seat's board.
    pub players: Vec<Player>,
    /// The bonuses that are part of each score, once the match is over.
    pub bonuses: Option<Vec<Bonuses>>,
}

/// One seat's board, in views, events and snapshots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// The points so far.
    pub score: u16,
    /// The tiles in each pattern row, such as `RR`.
    #[schemars(inner(pattern(TILES_PATTERN)))]
    pub rows: [String; SIDE],
    /// Each row of the wall, such as `B.R..`.
    #[schemars(inner(pattern("^[BYRGV.]{5}$")))]
    pub wall: [String; SIDE],
    /// The pieces on the floor in the order in which they fell, with `1` for the marker.
    #[schemars(pattern("^[BYRGV1]*$"))]
    pub floor: String,
}

impl View {
    pub(crate) fn of(figures: &Figures, state: &State) -> Self {
        Self {
            round: state.round,
            turn: state.seat_to_move(),
            marker: state.marker,
            workshops: (0..figures.workshops).map(|at| state.market.at(at).to_string()).collect(),
            centre: state.market.at(CENTRE).to_string(),
            bag: state.bag.to_string(),
            discarded: state.discarded.to_string(),
            players: state.boards().iter().map(Player::of).collect(),
            bonuses: final_bonuses(figures, state),
        }
    }
}

impl Player {
    pub(crate) fn of(board: &Board) -> Self {
        Self {
            score: board.score,
            rows: board.rows().map(|row| Tiles::of(row.colour, row.tiles).to_string()),
            wall: board.wall.picture(),
            floor: board.floor.to_string(),
        }
    }
}

/// Each seat's bonuses, if the match is over.
pub(crate) fn final_bonuses(figures: &Figures, state: &State) -> Option<Vec<Bonuses>> {
    let bonuses = state.boards().iter().map(|board| figures.bonuses(board.wall));
    state.market.is_empty().then(|| bonuses.collect())
}
