//! The cards of a design.

use std::ops::Range;

use parlour_sheets::Column;

use crate::value::{Id, Value, Word};

/// A sheet as a script has declared it, with the variant's changes.
#[derive(Debug, PartialEq)]
pub struct SheetUse {
    /// The name by which the script asked for it, unless the script lists the cards itself.
    pub file: Option<String>,
    pub columns: Vec<Column>,
    pub kinds: Range<Id>,
    pub look: Look,
}

/// Which columns make up a card's face, as indices in its sheet's columns.
#[derive(Debug, Default, PartialEq)]
pub struct Look {
    pub text: Option<usize>,
    pub colour: Option<usize>,
    pub picture: Option<usize>,
    pub hidden: Vec<usize>,
}

/// One row of a sheet. Its copies can't be told apart.
#[derive(Debug, PartialEq)]
pub struct Kind {
    /// Its name in moves and variant keys.
    pub id: String,
    pub name: String,
    /// The copies that each zone which takes it starts with.
    pub count: u32,
    /// One for each column of its sheet.
    pub cells: Vec<parlour_sheets::Cell>,
    /// Its copies in the whole game.
    pub cards: Vec<Id>,
    /// The group of zones in which its first copy starts.
    pub home: Option<Id>,
}

/// One column of all sheets, by kind. It is [`Value::Nil`] where a kind's sheet lacks it.
#[derive(Debug, PartialEq)]
pub struct Property {
    pub name: Word,
    pub values: Vec<Value>,
}
