//! What a script can do to a match.

mod cards;
mod host;
mod turn;

pub use cards::Target;
pub use host::{Host, Reader};
pub use turn::Play;
