//! Which model a learned bot plays by, and how that model is made.

mod recipe;
mod shipped;
mod training;

pub use recipe::Recipe;
pub(crate) use shipped::Shelf;
pub use shipped::Shipped;
pub use training::{Obtain, Training};

/// The offline demo has no learned bots, since their models would double its download.
pub(crate) const CAN_LEARN: bool = !cfg!(target_family = "wasm");
