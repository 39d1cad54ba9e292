//! The games that Parlour comes with.

use crate::Catalog;

/// The catalog of built-in games.
#[rustfmt::skip]
pub fn standard() -> Catalog {
    Catalog::new()
        .with::<parlour_connectfour::ConnectFour>()
        .with::<parlour_lawine::Lawine>()
        .with::<parlour_schikane::Schikane>()
        .with::<parlour_klejnoty::Klejnoty>()
        .with::<parlour_mozaika::Mozaika>()
        .with::<parlour_mines::Mines>()
}
