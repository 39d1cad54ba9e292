//! Moves and their text.

use std::fmt;

use parlour_engine::{Invalid, text};

use crate::{grid::Cell, shape::Shape};

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// Opens a covered cell.
    Open,
    /// Sets or lifts a flag.
    Flag,
    /// Opens the rest around a number that has all its flags.
    Chord,
}

/// A click on a cell, written `o8,12`, `f8,12` or `c8,12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// What to do.
    pub click: Click,
    /// Where.
    pub cell: Cell,
}

impl Click {
    pub(crate) const ALL: [Self; 3] = [Self::Open, Self::Flag, Self::Chord];

    fn letter(self) -> char {
        match self {
            Self::Open => 'o',
            Self::Flag => 'f',
            Self::Chord => 'c',
        }
    }
}

impl Move {
    pub(crate) fn parse(typed: &str, shape: Shape) -> Result<Self, Invalid> {
        let folded = text::fold(typed);
        let read = |click: Click| {
            Some(Self { click, cell: parse_cell(folded.strip_prefix(click.letter())?, shape)? })
        };
        Click::ALL.into_iter().find_map(read).ok_or_else(|| {
            let (typed, row, column) = (text::quote(typed), shape.height - 1, shape.width - 1);
            Invalid(format!(
                "{typed} is not a move on this board; a move is o (open), f (flag) or c (chord) \
                 and ROW,COLUMN, from o0,0 to o{row},{column}"
            ))
        })
    }
}

/// Reads `ROW,COLUMN`.
pub(crate) fn parse_cell(text: &str, shape: Shape) -> Option<Cell> {
    let (row, column) = text.split_once(',')?;
    Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
        .filter(|&cell| shape.contains(cell))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.cell;
        write!(f, "{}{row},{column}", self.click.letter())
    }
}
