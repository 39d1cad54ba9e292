//! Small sets kept as bit masks.

/// The positions of a mask's set bits, lowest first.
#[inline]
pub fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The mask whose bit `n` is the `n`-th answer.
#[inline]
pub fn mask_of(answers: impl IntoIterator<Item = bool>) -> u64 {
    answers.into_iter().enumerate().fold(0, |mask, (bit, yes)| mask | (u64::from(yes) << bit))
}

/// The position of the set bit that has `rank` others below it.
#[inline]
pub fn nth_one(mask: u64, rank: u32) -> usize {
    (0..rank).fold(mask, |rest, _| rest & rest.wrapping_sub(1)).trailing_zeros() as usize
}
