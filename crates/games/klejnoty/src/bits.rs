//! Small sets kept as bit masks.

use parlour_engine::Pcg32;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// For each byte, the positions of its set bits, lowest first.
static ONES_OF_BYTE: [[u8; 8]; 256] = {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < table.len() {
        let (mut rest, mut rank) = (byte, 0);
        while rest != 0 {
            table[byte][rank] = rest.trailing_zeros() as u8;
            (rest, rank) = (rest & (rest - 1), rank + 1);
        }
        byte += 1;
    }
    table
};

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
pub fn mask_of(answers: impl IntoIterator<Item = bool, IntoIter: DoubleEndedIterator>) -> u64 {
    answers.into_iter().rfold(0, |mask, yes| 2 * mask + u64::from(yes))
}

/// The position of one of a mask's set bits, drawn uniformly with no branch to mispredict.
#[inline]
pub fn random_one(mask: u64, rng: &mut Pcg32) -> usize {
    let pairs = mask - ((mask >> 1) & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
    let bytes = (nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE);
    // Each byte of this counts the ones up to its own end.
    let running = bytes.wrapping_mul(EACH_BYTE);
    let rank = u64::from(rng.quick_below((running >> 56) as u32));
    let beyond_rank = (running + (0x7f - rank) * EACH_BYTE) & (0x80 * EACH_BYTE);
    let start = beyond_rank.trailing_zeros() & 56;
    let rank_in_byte = (rank - ((running << 8 >> start) & 0xff)) as usize;
    start as usize + usize::from(ONES_OF_BYTE[(mask >> start) as usize & 0xff][rank_in_byte % 8])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_random_one_is_the_one_whose_rank_was_drawn() {
        let mut dice = Pcg32::seeded(1);
        for round in 0..10_000 {
            let thinned = (0..round % 5).fold(u64::MAX, |mask, _| mask & dice.next_u64());
            let mask = thinned | (1 << (round % 64));
            let rank = { dice }.quick_below(mask.count_ones()) as usize;
            assert_eq!(Some(random_one(mask, &mut dice)), ones(mask).nth(rank), "{mask:b}");
        }
    }
}
