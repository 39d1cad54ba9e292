//! Keeps the models that have been trained, and trains those that a server lacks.
//!
//! A model follows from its [`Recipe`](parlour_catalog::Recipe) alone, so the cache only saves time:
//! losing it changes no result.

mod cache;
mod requests;

pub use cache::{Cache, write_model};
pub use requests::{Requests, Unavailable};
