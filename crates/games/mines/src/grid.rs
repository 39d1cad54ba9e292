//! Where cells are, and which of them touch.

/// A row and a column, counted from 0 at the top left.
pub type Cell = [usize; 2];

/// A cell's place in a vector of [`Grid::len`] entries.
pub(crate) type Index = usize;

/// The rows and columns of padding, so that looking two cells away needs no test for the edge.
const MARGIN: usize = 2;

/// The cells of a board, numbered with a margin around them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    /// The distance from a cell to the one below. One row's right margin is the next one's left.
    pub fn stride(self) -> usize {
        self.width + MARGIN
    }

    /// The length of a vector with an entry for each cell and for the margin.
    pub fn len(self) -> usize {
        (self.height + 2 * MARGIN) * self.stride() + MARGIN
    }

    pub fn index(self, [row, column]: Cell) -> Index {
        (row + MARGIN) * self.stride() + column + MARGIN
    }

    pub fn cell(self, index: Index) -> Cell {
        let offset = index - self.index([0, 0]);
        [offset / self.stride(), offset % self.stride()]
    }

    /// The cells of one row.
    pub fn row(self, row: usize) -> std::ops::Range<Index> {
        self.index([row, 0])..self.index([row, self.width])
    }

    /// Every cell, row by row.
    pub fn indices(self) -> impl Iterator<Item = Index> + Clone {
        (0..self.height).flat_map(move |row| self.row(row))
    }

    /// The eight places around a cell, row by row. Some may be in the margin.
    #[inline]
    pub fn around(self, index: Index) -> [Index; 8] {
        let (above, below) = (index - self.stride(), index + self.stride());
        [above - 1, above, above + 1, index - 1, index + 1, below - 1, below, below + 1]
    }

    /// The number of king's moves between two cells.
    pub fn distance(self, one: Index, other: Index) -> usize {
        let ([row, column], [other_row, other_column]) = (self.cell(one), self.cell(other));
        row.abs_diff(other_row).max(column.abs_diff(other_column))
    }

    /// A vector with `inside` for each cell and `margin` around them.
    pub fn filled<T: Copy>(self, inside: T, margin: T) -> Vec<T> {
        let mut values = vec![margin; self.len()];
        (0..self.height).for_each(|row| values[self.row(row)].fill(inside));
        values
    }

    /// Something for each cell, a collection for each row.
    pub fn rows<T, Row: FromIterator<T>>(self, value: impl Fn(Index) -> T) -> Vec<Row> {
        (0..self.height).map(|row| self.row(row).map(&value).collect()).collect()
    }

    /// Each cell with its character in `rows`, unless those have another width or height.
    pub fn read(self, rows: &[impl AsRef<str>]) -> Option<impl Iterator<Item = (Index, char)>> {
        let fits = rows.len() == self.height
            && rows.iter().all(|row| row.as_ref().chars().count() == self.width);
        fits.then(|| self.indices().zip(rows.iter().flat_map(|row| row.as_ref().chars())))
    }
}
