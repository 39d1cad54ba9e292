//! A board's measurements, and how a variant sets them.

use parlour_engine::{
    Key, Pcg32, Variant, VariantError,
    variant::{Kind, Value},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::grid::{Cell, Grid};

/// The most cells along a side.
pub const LONGEST_SIDE: usize = 100;
/// On a narrower board, mirror images that no number tells apart are too hard to avoid.
const SHORTEST_BUILT_SIDE: usize = 3;
/// Repairs push mines away from the opening. On a denser board they end up as one solid wall.
const DENSEST_BUILT_PERCENT: usize = 40;

/// The named sizes, the standard first.
pub const SIZES: [Size; 4] = [
    Size::new("small", 9, 9, 10),
    Size::new("medium", 16, 16, 41),
    Size::new("large", 24, 16, 81),
    Size::new("expert", 30, 16, 99),
];
const SIZE_NAMES: [&str; 4] = [SIZES[0].name, SIZES[1].name, SIZES[2].name, SIZES[3].name];

/// A board's measurements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Shape {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The number of mines.
    pub mines: usize,
}

/// A shape with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Size {
    /// The value of the variant key `size`.
    pub name: &'static str,
    /// Its measurements.
    #[serde(flatten)]
    pub shape: Shape,
}

impl Size {
    const fn new(name: &'static str, width: usize, height: usize, mines: usize) -> Self {
        Self { name, shape: Shape { width, height, mines } }
    }
}

impl Shape {
    /// The usual first click.
    pub fn middle(self) -> Cell {
        [self.height / 2, self.width / 2]
    }

    /// Any cell, each as likely as the next.
    pub fn random_cell(self, rng: &mut Pcg32) -> Cell {
        [self.height, self.width].map(|side| rng.below(side as u32) as usize)
    }

    /// Whether the board has this cell.
    pub fn contains(self, [row, column]: Cell) -> bool {
        row < self.height && column < self.width
    }

    /// The most mines that leave room for the opening, wherever it is.
    pub fn most_random_mines(self) -> usize {
        self.width * self.height - self.width.min(3) * self.height.min(3)
    }

    /// The most mines with which the generator quickly builds a board, wherever the opening is.
    pub fn most_built_mines(self) -> usize {
        if self.width.min(self.height) < SHORTEST_BUILT_SIDE {
            return 0;
        }
        self.most_random_mines().min(self.width * self.height * DENSEST_BUILT_PERCENT / 100)
    }

    pub(crate) fn grid(self) -> Grid {
        Grid { width: self.width, height: self.height }
    }

    pub(crate) fn safe_cells(self) -> usize {
        self.width * self.height - self.mines
    }

    pub(crate) fn keys() -> [Key; 4] {
        let optional = |name, help, max: usize| {
            let kind = Kind::Integer { min: 1, max: max as u32 };
            Key::new(name, help, kind, Vec::new())
        };
        [
            Key::choice(
                "size",
                "9×9 with 10 mines, 16×16 with 41, 24×16 with 81 or 30×16 with 99",
                &SIZE_NAMES,
            ),
            optional("width", "columns, in place of the size's", LONGEST_SIDE),
            optional("height", "rows, in place of the size's", LONGEST_SIDE),
            optional("mines", "mines, in place of the size's", LONGEST_SIDE * LONGEST_SIDE - 9),
        ]
    }

    pub(crate) fn of(variant: &Variant) -> Result<Self, VariantError> {
        let name = variant.choice("size")?;
        let size = SIZES.iter().find(|size| size.name == name);
        let Self { width, height, mines } =
            size.ok_or_else(|| VariantError::Undescribed("size".to_owned()))?.shape;
        let read = |key, standard| match variant.get(key) {
            Some(&Value::Integer(number)) => number as usize,
            _ => standard,
        };
        Ok(Self {
            width: read("width", width),
            height: read("height", height),
            mines: read("mines", mines),
        })
    }

    /// Refuses a shape that can't be laid at all, or with `noguess` can't be built.
    pub(crate) fn check(self, noguess: bool) -> Result<(), VariantError> {
        let Self { width, height, mines } = self;
        let (random, built) = (self.most_random_mines(), self.most_built_mines());
        let refusal = if noguess && built == 0 && mines <= random {
            format!(
                "a board without guessing needs a width and height of {SHORTEST_BUILT_SIDE} or \
                 more, not {width}×{height}; mode=random has no such limit"
            )
        } else if noguess && built > 0 && mines > built {
            format!(
                "{mines} mines are too dense: a {width}×{height} board without guessing takes \
                 {built} at most, and with mode=random {random}"
            )
        } else if mines > random {
            format!(
                "{mines} mines leave no room for the first click and its ring: a \
                 {width}×{height} board takes {random} at most"
            )
        } else {
            return Ok(());
        };
        Err(VariantError::Unplayable(refusal))
    }
}
