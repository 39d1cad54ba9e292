//! Sets of cells as the bits of a `u64`.
//!
//! Each column takes seven bits, from the bottom up. The seventh stays empty, so that no line runs
//! from the top of one column into the next.

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;
pub const STRIDE: usize = ROWS + 1;

pub const BOTTOM_ROW: u64 = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
pub const ALL_CELLS: u64 = BOTTOM_ROW * column(0);

/// The distance in bits between neighbours: upwards, sideways and along both diagonals.
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

/// One cell, counted as screens count: from the top left.
pub const fn cell(row: usize, column: usize) -> u64 {
    1 << (column * STRIDE + ROWS - 1 - row)
}

#[inline]
pub const fn column(index: usize) -> u64 {
    ((1 << ROWS) - 1) << (index * STRIDE)
}

/// The first cell of each line of four within `cells` that runs along `step`.
#[inline]
pub const fn line_starts(cells: u64, step: usize) -> u64 {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

#[inline]
pub fn has_line(cells: u64) -> bool {
    STEPS.iter().fold(0, |starts, &step| starts | line_starts(cells, step)) != 0
}

/// Those of `cells` that belong to a line of four.
pub fn in_lines(cells: u64) -> u64 {
    STEPS
        .iter()
        .flat_map(|&step| (0..4).map(move |nth| line_starts(cells, step) << (nth * step)))
        .fold(0, |all, some| all | some)
}
