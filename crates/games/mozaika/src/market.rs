//! The workshops and the centre: the tiles that can be picked.

use crate::{
    Colour,
    tiles::{SIDE, Tiles},
};

pub(crate) const MOST_WORKSHOPS: usize = 9;
/// The centre's number among the sources, which follows those of the workshops.
pub(crate) const CENTRE: usize = MOST_WORKSHOPS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Market {
    sources: [Tiles; CENTRE + 1],
    /// For each colour, the sources that have it, as a mask.
    stocked: [u16; SIDE],
}

impl Market {
    #[inline]
    pub fn at(&self, source: usize) -> Tiles {
        self.sources[source]
    }

    #[inline]
    pub fn sources_of(&self, colour: Colour) -> u32 {
        self.stocked[colour.index()].into()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.stocked == [0; SIDE]
    }

    #[inline]
    pub fn all_tiles(&self) -> Tiles {
        self.sources.into_iter().sum()
    }

    #[inline]
    pub fn put(&mut self, source: usize, tiles: Tiles) {
        self.sources[source] += tiles;
        for (stocked, colour) in self.stocked.iter_mut().zip(Colour::ALL) {
            *stocked |= u16::from(tiles.count(colour) > 0) << source;
        }
    }

    /// Takes a colour from a source, moves the rest to the centre, and says how many were taken.
    #[inline]
    pub fn take(&mut self, source: usize, colour: Colour) -> u8 {
        let mut rest = std::mem::take(&mut self.sources[source]);
        let taken = rest.take_all(colour);
        self.stocked = self.stocked.map(|stocked| stocked & !(1 << source));
        self.put(CENTRE, rest);
        taken
    }
}
