//! A position, who knows what of it, and honest redeals. Nothing here runs the script.

mod knowledge;
mod position;
mod redeal;
mod slot;
mod validate;

pub use position::{Ending, Frame, State};
pub use slot::Slot;
