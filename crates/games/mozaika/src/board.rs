//! One seat's pattern rows, wall, floor and score.

use crate::{
    Colour, Placement,
    bits::members,
    figures::Figures,
    floor::Floor,
    tiles::{SIDE, Tiles},
    wall::{EVERY_FIFTH, LINE, Wall},
};

/// A pattern row. An empty one has the default colour, so that equal boards compare equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    pub colour: Colour,
    pub tiles: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board {
    pub wall: Wall,
    pub floor: Floor,
    pub score: u16,
    rows: [Row; SIDE],
    /// For each colour, five bits for the rows that can't take it. It follows from rows and wall.
    closed: u32,
}

impl Board {
    pub fn with_wall(wall: Wall) -> Self {
        let mut board = Self { wall, ..Self::default() };
        (0..SIDE).for_each(|row| board.clear(row));
        board
    }

    #[inline]
    pub fn rows(&self) -> &[Row; SIDE] {
        &self.rows
    }

    /// How many more tiles fit into a pattern row.
    #[inline]
    pub fn room(&self, row: usize) -> u8 {
        row as u8 + 1 - self.rows[row].tiles
    }

    /// The pattern rows that can take a colour, as a mask.
    #[inline]
    pub fn rows_for(&self, colour: Colour) -> u32 {
        !(self.closed >> (colour.index() * SIDE)) & LINE
    }

    /// Lays as many of `count` tiles as fit into a row that takes them, and says how many did.
    #[inline]
    pub fn fill(&mut self, row: usize, colour: Colour, count: u8) -> u8 {
        let fitting = count.min(self.room(row));
        self.rows[row] = Row { colour, tiles: self.rows[row].tiles + fitting };
        let still_open = u32::from(self.room(row) > 0) << (colour.index() * SIDE);
        self.closed |= (EVERY_FIFTH ^ still_open) << row;
        fitting
    }

    /// Tiles the wall from the full rows and pays for the floor. Returns what goes into the box.
    #[inline]
    pub fn score_round(&mut self, figures: &Figures, mut report: impl FnMut(Placement)) -> Tiles {
        let mut discarded = self.floor.tiles();
        let full_rows = (0..SIDE).fold(0, |full, row| full | u32::from(self.room(row) == 0) << row);
        for row in members(full_rows) {
            let Row { colour, tiles } = self.rows[row];
            let placement = self.wall.place(row, colour);
            self.score = self.score.saturating_add(placement.points.into());
            discarded += Tiles::of(colour, tiles - 1);
            self.clear(row);
            report(placement);
        }
        self.score = self.score.saturating_sub(figures.penalty(std::mem::take(&mut self.floor)));
        discarded
    }

    #[inline]
    fn clear(&mut self, row: usize) {
        self.rows[row] = Row::default();
        self.closed &= !(EVERY_FIFTH << row);
        for colour in Colour::ALL {
            self.closed |= u32::from(self.wall.has(row, colour)) << (colour.index() * SIDE + row);
        }
    }
}
