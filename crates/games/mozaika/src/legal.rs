//! Which moves are legal.

use parlour_engine::Pcg32;

use crate::{
    Colour, Move, State,
    bits::{self, members},
    moves::FLOOR,
    tiles::SIDE,
};

/// The legal moves: for each colour, every source that has it with every target that takes it.
pub(crate) struct Legal {
    sources: [u32; SIDE],
    targets: [u32; SIDE],
}

impl Legal {
    #[inline]
    pub fn of(state: &State) -> Self {
        let board = &state.boards[usize::from(state.turn)];
        Self {
            sources: Colour::ALL.map(|colour| state.market.sources_of(colour)),
            targets: Colour::ALL.map(|colour| board.rows_for(colour) | (1 << FLOOR)),
        }
    }

    #[inline]
    pub fn list(&self, moves: &mut Vec<Move>) {
        for colour in Colour::ALL {
            for source in members(self.sources[colour.index()]) {
                let targets = members(self.targets[colour.index()]);
                moves.extend(targets.map(|target| Move::new(source, colour, target)));
            }
        }
    }

    #[inline]
    pub fn contains(&self, choice: Move) -> bool {
        let colour = choice.colour.index();
        (self.sources[colour] >> choice.source) & (self.targets[colour] >> choice.target) & 1 == 1
    }

    /// Draws a move uniformly without listing them. There must be one.
    #[inline]
    pub fn random(&self, rng: &mut Pcg32) -> Move {
        let mut total = 0;
        let ends: [u32; SIDE] = std::array::from_fn(|colour| {
            total += bits::count(self.sources[colour]) * bits::count(self.targets[colour]);
            total
        });
        let index = rng.quick_below(total);
        let colour = ends[..SIDE - 1].iter().filter(|&&end| end <= index).count();
        let mut pick = |mask| bits::nth(mask, rng.quick_below(bits::count(mask)));
        Move::new(pick(self.sources[colour]), Colour::ALL[colour], pick(self.targets[colour]))
    }
}
