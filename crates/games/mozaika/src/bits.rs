//! Bit masks as sets of small numbers.

/// The width of the masks that [`count`] and [`nth`] take.
const WIDTH: usize = 10;

/// For each mask, how many ones it has and their places. Not every processor can count bits.
static ONES: [(u8, [u8; WIDTH]); 1 << WIDTH] = {
    let (mut table, mut mask) = ([(0, [0; WIDTH]); 1 << WIDTH], 0);
    while mask < table.len() {
        let (mut rest, (count, places)) = (mask, &mut table[mask]);
        while rest != 0 {
            places[*count as usize] = rest.trailing_zeros() as u8;
            *count += 1;
            rest &= rest - 1;
        }
        mask += 1;
    }
    table
};

/// How many ones a mask of up to ten bits has.
#[inline]
pub(crate) fn count(mask: u32) -> u32 {
    ONES[mask as usize].0.into()
}

/// The place of the one that has `rank` others below it, in a mask of up to ten bits.
#[inline]
pub(crate) fn nth(mask: u32, rank: u32) -> usize {
    ONES[mask as usize].1[rank as usize].into()
}

/// The places of a mask's ones, lowest first.
#[inline]
pub(crate) fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
