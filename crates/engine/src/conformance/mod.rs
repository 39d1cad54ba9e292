//! The conformance kit: one call that holds a game to the [`Game`] contract.
//!
//! It plays seeded random matches and checks each [`Promise`] along the way. Cheap checks run on
//! every move. Costly ones run on the first and last positions and on a sample that thins out as a
//! match goes on. A [`Failure`] names the seed, the shortest move list found and the broken promise.
//!
//! # A whole game and its test
//!
//! Players take one or two of seven sticks in turn, and whoever takes the last one wins.
//!
//! ```
//! use parlour_engine::{
//!     Game, GameInfo, Information, Invalid, Outcome, Seat, Variant, VariantError, conformance,
//! };
//!
//! struct Sticks;
//!
//! #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
//! struct Table {
//!     sticks: u8,
//!     turn: Seat,
//! }
//!
//! impl Game for Sticks {
//!     type State = Table;
//!     type Move = u8;
//!     type View = Table;
//!     type Event = ();
//!     type Snapshot = Table;
//!
//!     const INFO: GameInfo = GameInfo {
//!         id: "sticks",
//!         name: "Sticks",
//!         rules_version: 1,
//!         seats: 2..=2,
//!         information: Information::Perfect,
//!         move_limit: 100,
//!     };
//!
//!     fn new(_seats: usize, _variant: &Variant) -> Result<Self, VariantError> {
//!         Ok(Self)
//!     }
//!     fn seats(&self) -> usize {
//!         2
//!     }
//!     fn setup(&self, _seed: u64) -> Table {
//!         Table { sticks: 7, turn: 0 }
//!     }
//!     fn to_move(&self, table: &Table) -> Option<Seat> {
//!         (table.sticks > 0).then_some(table.turn)
//!     }
//!     fn legal_moves(&self, table: &Table, moves: &mut Vec<u8>) {
//!         moves.extend(1..=table.sticks.min(2));
//!     }
//!     fn play(&self, table: &mut Table, take: u8) {
//!         *table = Table { sticks: table.sticks - take, turn: 1 - table.turn };
//!     }
//!     fn outcome(&self, table: &Table) -> Option<Outcome> {
//!         (table.sticks == 0).then(|| Outcome::win(1 - table.turn))
//!     }
//!     fn view(&self, table: &Table, _viewer: Option<Seat>) -> Table {
//!         *table
//!     }
//!     fn format_move(&self, take: u8) -> String {
//!         take.to_string()
//!     }
//!     fn parse_move(&self, text: &str) -> Result<u8, Invalid> {
//!         text.parse().map_err(|_| Invalid::new("a move is a number of sticks"))
//!     }
//!     fn snapshot(&self, table: &Table) -> Table {
//!         *table
//!     }
//!     fn restore(&self, table: Table) -> Result<Table, Invalid> {
//!         (table.turn < 2).then_some(table).ok_or(Invalid::new("there are only two seats"))
//!     }
//! }
//!
//! conformance::check::<Sticks>("");
//!
//! let summary = conformance::Kit::<Sticks>::new().seats(2).matches(100).run()?;
//! assert_eq!(summary.matches, 100);
//! # Ok::<(), conformance::Failure>(())
//! ```

mod declaration;
mod failure;
mod json;
mod kit;
mod moves;
mod promise;
mod secrecy;
mod shrink;
mod storage;
mod transcript;
mod walk;

pub use failure::Failure;
pub use kit::{Kit, Summary};
pub use promise::Promise;
pub use transcript::transcript;

use crate::Game;

/// Checks a variant of `G` with every number of seats. Empty text is the standard rules.
///
/// # Panics
/// With the words of the [`Failure`], if the game breaks a promise.
#[track_caller]
pub fn check<G: Game>(variant: &str) {
    if let Err(failure) = Kit::<G>::new().variant(variant).run() {
        panic!("{failure}");
    }
}
