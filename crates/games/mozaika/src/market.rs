//! The workshops and the centre: the tiles that can be picked.

use crate::{Colour, tiles::Tiles};

pub(crate) const MOST_WORKSHOPS: usize = 9;
/// The centre's number among the sources, which follows those of the workshops.
pub(crate) const CENTRE: usize = MOST_WORKSHOPS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Market {
    sources: [Tiles; CENTRE + 1],
    /// For each colour, the sources that have it, as a mask in the place of its count in [`Tiles`].
    stocked: u64,
}

impl Market {
    #[inline]
    pub fn at(&self, source: usize) -> Tiles {
        self.sources[source]
    }

    #[inline]
    pub fn sources_of(&self, colour: Colour) -> u32 {
        (self.stocked >> (colour.index() * Tiles::BITS)) as u32 % (1 << self.sources.len())
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.stocked == 0
    }

    #[inline]
    pub fn all_tiles(&self) -> Tiles {
        self.sources.into_iter().sum()
    }

    #[inline]
    pub fn put(&mut self, source: usize, tiles: Tiles) {
        self.sources[source] += tiles;
        self.stocked |= tiles.above(0) << source;
    }

    /// Takes a colour from a source, moves the rest to the centre, and says how many were taken.
    #[inline]
    pub fn take(&mut self, source: usize, colour: Colour) -> u8 {
        let mut rest = std::mem::take(&mut self.sources[source]);
        let taken = rest.take_all(colour);
        self.stocked &= !(Tiles::LOW_BITS << source);
        self.put(CENTRE, rest);
        taken
    }
}
