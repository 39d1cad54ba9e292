//! The games that Parlour comes with, and their models. `scripts/models` makes those again.

use crate::{Catalog, Shipped, models::CAN_LEARN};

/// The files `models/GAME-SEATS.model`, and the specs of the levels that play by them.
macro_rules! shipped {
    ($game:literal, [$($seats:literal),+] $(, $level:ident: $spec:literal)*) => {{
        const FILES: &[&[u8]] = &[$(include_bytes!(concat!("../models/", $game, "-", $seats, ".model"))),+];
        let mut shipped = Shipped::default();
        if CAN_LEARN {
            shipped.files = FILES;
            $(shipped.$level = Some($spec);)*
        }
        shipped
    }};
}

/// The catalog of built-in games.
#[rustfmt::skip]
pub fn standard() -> Catalog {
    Catalog::new()
        .with_trained::<parlour_connectfour::ConnectFour>(shipped!("connectfour", [2], hard: "learned:250", expert: "learned:20000"))
        .with_trained::<parlour_lawine::Lawine>(shipped!("lawine", [2]))
        .with_trained::<parlour_schikane::Schikane>(shipped!("schikane", [2, 3, 4]))
        .with_trained::<parlour_klejnoty::Klejnoty>(shipped!("klejnoty", [2, 3, 4], hard: "learned:100", expert: "learned:2500"))
        .with_trained::<parlour_mozaika::Mozaika>(shipped!("mozaika", [2, 3, 4], hard: "learned:70", expert: "learned:1400"))
        .with::<parlour_mines::Mines>()
}
