//! Bots that know no game.
//!
//! Each one implements [`parlour_engine::Bot`] for every game, looks ahead only on states from
//! [`parlour_engine::Turn::determinize`], and draws all of its chance from the turn's seed.
//!
//! ```
//! use parlour_bots::{Budget, Greedy, Ismcts};
//! use parlour_engine::{Bot, Game};
//!
//! fn rivals<G: Game>() -> [Box<dyn Bot<G>>; 2] {
//!     [Box::new(Ismcts::new(Budget::Iterations(300))), Box::new(Greedy::new().with_profile(0))]
//! }
//! ```

mod budget;
mod greedy;
mod ismcts;
mod learned;
mod mcts;
mod mixing;
mod negamax;
mod playout;
mod random;
mod reward;
mod scorer;

pub use budget::Budget;
pub use greedy::Greedy;
pub use ismcts::Ismcts;
pub use learned::{Forecast, Learned, Model, ModelError, SelfPlay, Trainer, Workers, Workload};
pub use mcts::Mcts;
pub use negamax::Negamax;
pub use playout::play_randomly;
pub use random::Random;
