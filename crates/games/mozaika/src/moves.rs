//! Moves, their notation, and which are legal.

use std::{fmt, str::FromStr};

use parlour_engine::{Invalid, Pcg32, text};

use crate::{
    Colour, State,
    bits::{self, members},
    market::CENTRE,
    tiles::SIDE,
};

/// The floor's number among the targets, which follows those of the pattern rows.
const FLOOR: usize = SIDE;

/// A whole turn, written as source, colour and target: `3R2`, or `cRf` from centre to floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    source: u8,
    colour: Colour,
    target: u8,
}

impl Move {
    #[inline]
    fn new(source: usize, colour: Colour, target: usize) -> Self {
        Self { source: source as u8, colour, target: target as u8 }
    }

    /// The workshop, counted from 0, or `None` for the centre.
    #[inline]
    pub fn workshop(self) -> Option<usize> {
        Some(self.source()).filter(|&source| source != CENTRE)
    }

    /// The colour that is taken.
    #[inline]
    pub fn colour(self) -> Colour {
        self.colour
    }

    /// The pattern row, counted from 0, or `None` for the floor.
    #[inline]
    pub fn row(self) -> Option<usize> {
        Some(self.target.into()).filter(|&target| target != FLOOR)
    }

    #[inline]
    pub(crate) fn source(self) -> usize {
        self.source.into()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |index: Option<usize>, otherwise| {
            index.map_or(otherwise, |index| char::from(b'1' + index as u8))
        };
        write!(f, "{}{}{}", sign(self.workshop(), 'c'), self.colour.letter(), sign(self.row(), 'f'))
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let refuse = |reason| Invalid(format!("{} is not a move: {reason}", text::quote(typed)));
        let [source, colour, target] = text::fold(typed).chars().collect::<Vec<_>>()[..] else {
            return Err(refuse("moves look like 3R2 (workshop, colour, row) and cRf"));
        };
        Ok(Self::new(
            ("123456789c".find(source))
                .ok_or_else(|| refuse("take from a workshop, 1 to 9, or from the centre, c"))?,
            Colour::from_letter(colour)
                .ok_or_else(|| refuse("the colours are B, Y, R, G and V"))?,
            ("12345f".find(target))
                .ok_or_else(|| refuse("tiles go to a row, 1 to 5, or to the floor, f"))?,
        ))
    }
}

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
