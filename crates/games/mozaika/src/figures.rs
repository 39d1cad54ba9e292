//! The numbers that a variant may change. They double as the rules sheet.

use parlour_engine::{
    Key, Variant, VariantError,
    variant::{Kind, Value},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    floor::{Floor, LONGEST_FLOOR},
    tiles::{SIDE, TILES_PATTERN},
    wall::Wall,
};

/// A variant's numbers.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Sheet")]
pub(crate) struct Figures {
    /// The number of workshops.
    pub workshops: usize,
    /// The tiles on a workshop.
    pub tiles: u8,
    /// The penalty of each place on the floor.
    floor: Vec<u16>,
    /// The bonus for a full row.
    pub row: u16,
    /// The bonus for a full column.
    pub column: u16,
    /// The bonus for all five tiles of a colour.
    pub colour: u16,
    /// A full wall, which shows where each colour goes.
    #[schemars(inner(pattern(TILES_PATTERN)))]
    wall: [String; SIDE],
    /// The whole penalty, by the number of pieces on the floor.
    #[serde(skip)]
    penalties: [u16; LONGEST_FLOOR + 1],
}

/// What a wall earns when the match ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Bonuses {
    /// For full rows.
    pub rows: Bonus,
    /// For full columns.
    pub columns: Bonus,
    /// For colours with all five tiles on the wall.
    pub colours: Bonus,
}

/// One kind of bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Bonus {
    /// How often it was earned.
    pub count: u16,
    /// The points for all of them together.
    pub points: u16,
}

pub(crate) fn keys() -> Vec<Key> {
    let floor = Key::new(
        "floor",
        "the penalty of each place on the floor",
        Kind::List { longest: LONGEST_FLOOR, max: 20 },
        vec![Value::Numbers(vec![1, 1, 2, 2, 2, 3, 3])],
    );
    vec![
        Key::integer("tiles", "tiles on a workshop", 1..=9, 4),
        floor,
        Key::integer("row", "bonus for a full wall row", 0..=50, 2),
        Key::integer("column", "bonus for a full wall column", 0..=50, 7),
        Key::integer("color", "bonus for all five tiles of a colour", 0..=50, 10),
    ]
}

impl Figures {
    pub fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        let floor: Vec<u16> = variant.numbers("floor")?;
        Ok(Self {
            workshops: 2 * seats + 1,
            tiles: variant.integer("tiles")?,
            row: variant.integer("row")?,
            column: variant.integer("column")?,
            colour: variant.integer("color")?,
            wall: Wall::FULL.picture(),
            penalties: std::array::from_fn(|pieces| floor.iter().take(pieces).sum()),
            floor,
        })
    }

    #[inline]
    pub fn floor_places(&self) -> u8 {
        self.floor.len() as u8
    }

    #[inline]
    pub fn penalty(&self, floor: Floor) -> u16 {
        self.penalties[usize::from(floor.len())]
    }

    #[inline]
    pub fn bonuses(&self, wall: Wall) -> Bonuses {
        let bonus = |tiles: [u8; SIDE], each: u16| {
            let count =
                tiles.into_iter().filter(|&tiles| usize::from(tiles) == SIDE).count() as u16;
            Bonus { count, points: count * each }
        };
        let tally = wall.tally();
        Bonuses {
            rows: bonus(tally.rows, self.row),
            columns: bonus(tally.columns, self.column),
            colours: bonus(tally.colours, self.colour),
        }
    }
}

impl Bonuses {
    /// The points of all three kinds.
    pub fn points(self) -> u16 {
        self.rows.points + self.columns.points + self.colours.points
    }
}
