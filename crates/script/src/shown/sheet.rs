//! The rules sheet: all that a client needs to draw a script game, besides its views.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::design::{BoardForm, CounterShow, SeenBy, ZoneShow};

/// What a script game is made of, for one number of seats and one variant.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct RulesSheet {
    /// The game's id.
    pub game: String,
    /// Its rules version.
    pub version: u32,
    /// Its title.
    pub name: String,
    /// What it is, in a sentence.
    pub about: String,
    /// The designer's `rules.md`, which is Markdown.
    pub rules: String,
    /// The number of seats.
    pub seats: usize,
    /// Each option's value, in words.
    pub options: BTreeMap<String, String>,
    /// Each different card.
    pub cards: Vec<Face>,
    /// The groups of zones, as the script declares them.
    pub zones: Vec<Group<ZoneShow>>,
    /// The groups of counters. A board's pieces are one of them, with the board's id.
    pub counters: Vec<Group<CounterShow>>,
    /// The boards.
    pub boards: Vec<BoardSheet>,
    /// What each role's player is told, by the role's name.
    pub roles: BTreeMap<String, String>,
    /// The actions of all phases.
    pub actions: Vec<ActionSheet>,
    /// The ids of groups, row by row, if the designer has placed them.
    pub layout: Vec<Vec<String>>,
    /// The designer's colours for words, which are without case, accents and spaces.
    pub colours: BTreeMap<String, String>,
}

/// What is printed on a card.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Face {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its copies in the game.
    pub count: usize,
    /// Its text.
    pub text: Option<String>,
    /// A colour, or a word that stands for one.
    pub colour: Option<String>,
    /// The name of its picture's file.
    pub picture: Option<String>,
    /// Its other filled cells, in the sheet's order.
    pub values: Vec<Printed>,
}

/// One cell of a card.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Printed {
    /// The column's name for people.
    pub label: String,
    /// The cell in words. It is empty for a yes, and a no is left out.
    pub value: String,
    /// Whether it is a number.
    pub is_number: bool,
}

/// The zones or counters of one declaration. A member's id is the group's id, the number of its
/// owner from 1 if it has one, and its key's id if it has one, with dots between: `tokens.2.red`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "{Show}Group")]
pub struct Group<Show> {
    /// Its id.
    pub id: String,
    /// Its name for people.
    pub label: String,
    /// How many seats or teams have their own, or null if all share it. Seats take them in turn.
    pub owners: Option<usize>,
    /// What each owner has one for.
    pub per: Per,
    /// The keys, if it is per key.
    pub keys: Vec<Named>,
    /// Who sees it.
    pub seen_by: SeenBy,
    /// How it is drawn.
    pub show: Show,
    /// Whether it is each seat's score.
    pub is_score: bool,
    /// Whether its counters hold cells, on which their owners' pawns stand.
    pub holds_cells: bool,
}

/// What a group has a member for.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Per {
    /// There is just one.
    One,
    /// Each of the group's keys.
    Key,
    /// Each card, in whose view it is.
    Card,
    /// Each cell of a board, whose id is the key.
    Cell {
        /// The board's id.
        board: String,
    },
}

/// A key or a choice.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Named {
    /// Its id.
    pub id: String,
    /// Its name for people.
    pub name: String,
}

/// A board and its cells.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct BoardSheet {
    /// Its id.
    pub id: String,
    /// How its cells lie.
    pub form: BoardForm,
    /// Its cells.
    pub cells: Vec<CellSheet>,
}

/// One cell.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct CellSheet {
    /// Its id.
    pub id: String,
    /// Its name for people.
    pub name: String,
    /// Where it lies, as x and y. A map's place may have none.
    pub position: Option<[f64; 2]>,
    /// A colour, or a word that stands for one.
    pub colour: Option<String>,
    /// On a map, the ids of the places that a path leads to.
    pub paths: Vec<String>,
}

/// An action. A move is its id, and after a colon each step's picks, with `+` between several.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ActionSheet {
    /// Its id.
    pub id: String,
    /// Its name for people.
    pub label: String,
    /// Its steps.
    pub steps: Vec<StepSheet>,
}

/// One choice within a move.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct StepSheet {
    /// What is picked.
    pub picks: Picking,
    /// What the player is asked.
    pub prompt: Option<String>,
    /// Whether it takes any number of picks, and not exactly one.
    pub many: bool,
}

/// What a step picks, and how a move writes it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Picking {
    /// A card's id, `#` and its place from 1, or `?` for any unseen card of a hand. `@` and the
    /// zone's id follow, unless the zone is listed here or the game has one copy of the card.
    Card {
        /// For each seat, the id of the zone, if there is always just one.
        zones: Vec<Option<String>>,
    },
    /// The id of a zone, for its top card.
    Top,
    /// The id of a cell or of a zone.
    Place,
    /// The id of one of the choices.
    Choice {
        /// The choices.
        choices: Vec<Named>,
        /// The id of the counters whose keys they are.
        counters: Option<String>,
    },
    /// A whole number.
    Number,
    /// `seat` and a seat's number from 1.
    Seat,
}
