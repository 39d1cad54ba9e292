//! Judges a board by the score it would have if the round ended now, and by what it promises.

use parlour_engine::{Evaluator, Profile, Seat};

use crate::{
    Mozaika, State,
    board::{Board, Row},
    figures::Figures,
    tiles::{SIDE, Tiles},
    wall::Wall,
};

pub(crate) const PROFILES: &[Profile] = &[
    Profile { name: "balanced", aliases: &["wyrownany"] },
    Profile { name: "columns", aliases: &["kolumny"] },
    Profile { name: "colours", aliases: &["kolory", "colors"] },
    Profile { name: "careful", aliases: &["ostrozny"] },
];

/// The weights of each of [`PROFILES`].
const WEIGHTS: [Weights; PROFILES.len()] = [
    BALANCED,
    Weights { columns: 220, colours: 40, ..BALANCED },
    Weights { columns: 50, colours: 240, ..BALANCED },
    Weights { floor: 150, gap: 50, ..BALANCED },
];

const BALANCED: Weights = Weights { columns: 100, colours: 100, floor: 0, gap: 25 };

/// The unit of all weights.
const POINT: i32 = 100;
/// The first pick of the next round.
const MARKER: i32 = 80;
/// What a wall tile adds to later ones, for each round to come.
const GROWTH: i32 = 35;
/// The percentage of a bonus that counts, by the rounds to come and the tiles that it has.
const NEARNESS: [[i32; SIDE + 1]; SIDE] = [
    [0, 0, 0, 0, 0, 100],
    [0, 0, 3, 16, 50, 100],
    [0, 2, 11, 30, 62, 100],
    [0, 4, 16, 37, 66, 100],
    [0, 5, 18, 39, 68, 100],
];
/// The percentage of a tile's worth that an unfinished row has, by the tiles missing, if the
/// table still offers them.
const WITHIN_REACH: [i32; SIDE] = [100, 55, 38, 24, 14];
/// The same if the row has to wait for another round.
const OUT_OF_REACH: [i32; SIDE] = [100, 30, 20, 10, 4];

#[derive(Clone, Copy)]
struct Weights {
    /// A percentage on the progress towards full columns.
    columns: i32,
    /// A percentage on the progress towards complete colours.
    colours: i32,
    /// An extra dislike of each penalty point.
    floor: i32,
    /// The cost of each gap in a begun row, which is shut to other colours meanwhile.
    gap: i32,
}

pub(crate) struct WeightedEvaluator<'a> {
    figures: &'a Figures,
    weights: Weights,
}

impl<'a> WeightedEvaluator<'a> {
    #[inline]
    pub fn new(figures: &'a Figures, profile: usize) -> Option<Self> {
        WEIGHTS.get(profile).map(|&weights| Self { figures, weights })
    }

    #[inline]
    fn bonus_prospects(&self, wall: Wall, rounds: usize) -> i32 {
        let worth = |tiles: [u8; SIDE], bonus: u16| {
            let nearness = tiles.map(|tiles| NEARNESS[rounds][usize::from(tiles)]);
            nearness.iter().sum::<i32>() * i32::from(bonus)
        };
        let tally = wall.tally();
        let columns = worth(tally.columns, self.figures.column) * self.weights.columns;
        let colours = worth(tally.colours, self.figures.colour) * self.weights.colours;
        worth(tally.rows, self.figures.row) + (columns + colours) / 100
    }

    /// The worth of the begun rows, given the wall as this round leaves it.
    #[inline]
    fn row_prospects(&self, board: &Board, wall: Wall, on_offer: Tiles, rounds: usize) -> i32 {
        let mut worth = 0;
        for (row, &Row { colour, tiles }) in board.rows().iter().enumerate() {
            let missing = board.room(row);
            if tiles == 0 || missing == 0 {
                continue;
            }
            let share = match (on_offer.count(colour) >= missing, rounds) {
                (true, _) => WITHIN_REACH[usize::from(missing)],
                (false, 0) => 0,
                (false, _) => OUT_OF_REACH[usize::from(missing)],
            };
            worth += tile_worth({ wall }.place(row, colour).points, rounds) * share / 100;
            worth -= if rounds > 0 { self.weights.gap * i32::from(missing) } else { 0 };
        }
        worth
    }
}

impl Evaluator<Mozaika> for WeightedEvaluator<'_> {
    #[inline]
    fn strength(&self, state: &State, seat: Seat) -> i32 {
        let (board, rounds) = (&state.boards[seat], rounds_to_come(state));
        let (mut wall, mut score, mut promise) = (board.wall, i32::from(board.score), 0);
        for row in (0..SIDE).filter(|&row| board.room(row) == 0) {
            score += i32::from(wall.place(row, board.rows()[row].colour).points);
        }
        let penalty = i32::from(self.figures.penalty(board.floor));
        promise += wall.tiles() as i32 * tile_worth(0, rounds) - penalty * self.weights.floor;
        promise += self.bonus_prospects(wall, rounds);
        promise += self.row_prospects(board, wall, state.market.all_tiles(), rounds);
        promise += if rounds > 0 && state.marker == Some(seat as u8) { MARKER } else { 0 };
        (score - penalty).max(0) * POINT + promise
    }

    fn clear_lead(&self) -> i32 {
        8 * POINT
    }

    /// Longer playouts gain less than the iterations that they cost.
    fn playout_moves(&self) -> Option<u32> {
        Some(0)
    }
}

#[inline]
fn tile_worth(points: u8, rounds: usize) -> i32 {
    i32::from(points) * POINT + GROWTH * rounds as i32
}

/// The likely number of rounds after this one. Good play fills a wall row in five.
#[inline]
fn rounds_to_come(state: &State) -> usize {
    let finishes =
        |board: &Board| (0..SIDE).any(|row| board.room(row) == 0 && board.wall.lacks_one(row));
    match SIDE.checked_sub(state.round.into()) {
        Some(rounds @ 1..) => rounds,
        _ => usize::from(!state.boards().iter().any(finishes)),
    }
}
