//! The zones, counters and boards of a design.

use std::ops::{Range, RangeInclusive};

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use super::shape::{Domain, SeenBy, Shape};
use crate::{
    audience::Audience,
    value::{Id, Word},
};

/// The zones of one declaration.
#[derive(Debug, PartialEq)]
pub struct ZoneGroup {
    pub name: String,
    pub label: String,
    pub shape: Shape,
    pub seen_by: SeenBy,
    pub show: ZoneShow,
}

/// How a zone's cards are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ZoneShow {
    /// Side by side.
    Row,
    /// On top of each other, with their number.
    Pile,
    /// Equal cards on top of each other, and different ones side by side.
    Sets,
    /// Not at all.
    None,
}

/// One place for cards.
#[derive(Debug, PartialEq)]
pub struct Zone {
    /// Its name in moves, views and events, such as `hand.2`.
    pub id: String,
    pub group: Id,
    pub owner: Option<Seat>,
    pub audience: Audience,
    /// Whether some seats see it and may hold its cards in any order, so that others can't.
    pub is_hand: bool,
    pub refill_from: Option<Id>,
    /// The card under which it lies.
    pub host: Option<Id>,
    /// Its cards at the start, from the bottom up.
    pub start: Vec<Id>,
}

impl Zone {
    /// Whether everyone can follow each of its places, and so see what lies on a card there.
    pub fn shows_places(&self) -> bool {
        !self.is_hand && self.audience != Audience::NOBODY
    }
}

/// The counters of one declaration.
#[derive(Debug, PartialEq)]
pub struct CounterGroup {
    pub name: String,
    pub label: String,
    pub shape: Shape,
    pub seen_by: SeenBy,
    pub show: CounterShow,
    pub holds: Holds,
    /// The stored numbers. A value beyond them is brought within.
    pub range: RangeInclusive<i32>,
    pub start: i32,
    /// For counters on cards: the column whose value one holds if it is set.
    pub clue: Option<Word>,
}

/// What a counter's stored number stands for.
#[derive(Debug, PartialEq)]
pub enum Holds {
    Number,
    Flag,
    /// An index from 1, or 0 for nothing.
    OneOf(Domain),
}

/// How a counter is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CounterShow {
    /// As it is.
    Plain,
    /// As a piece of the seat with that number, counted from 1.
    Seat,
    /// As a die.
    Die,
    /// As a card that is turned sideways while it is set.
    Turned,
    /// Not at all.
    None,
}

/// Cells with neighbours.
#[derive(Debug, PartialEq)]
pub struct Board {
    /// The group of counters that holds what stands on each cell. It has the board's name.
    pub counters: Id,
    pub form: BoardForm,
    pub cells: Range<Id>,
}

/// How a board's cells lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoardForm {
    /// Squares, with `x` to the right and `y` down.
    Grid,
    /// Hexagons with a point up. Each row lies half a cell further right than the one above.
    Hex,
    /// Places with paths between them.
    Map,
}

/// One place on a board.
#[derive(Debug, PartialEq)]
pub struct Cell {
    /// Its name in moves, views and events.
    pub id: String,
    pub name: String,
    /// A map's places need none.
    pub position: Option<(f64, f64)>,
    pub colour: Option<String>,
    pub neighbours: Vec<Id>,
}
