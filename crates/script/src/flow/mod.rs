//! Making moves: what an action does, and who acts next.

mod act;
mod phases;

pub use phases::Flow;
