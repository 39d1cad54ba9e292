//! Games written as a Luau script and card sheets.
//!
//! The kit owns all state. A script only declares zones, counters and phases, and says what each
//! action does, so views, redeals, snapshots and variant keys are derived and can't be got wrong.
//! `docs/internals/scripts.md` explains the design, and `docs/reference/kit.md` what scripts can use.
//!
//! ```
//! use parlour_engine::{Definition, Game, Source};
//! use parlour_script::Script;
//!
//! let script = r#"
//!     local game = parlour.game { name = "Ten", seats = 2 }
//!     local total = game.counter("total")
//!     game.phase("count", { after = game.next_turn, actions = {
//!       add = { number = {1, 3}, run = function(seat, number)
//!         total.value += number
//!         if total.value >= 10 then game.win(seat) end
//!       end } } })
//! "#;
//! let files = Source::from([("game.luau".to_owned(), script.as_bytes().into())]);
//! let game = Script::read("ten", files)?.standard_rules(2)?;
//! let mut state = game.setup(1);
//! for text in ["add:3", "add:3", "add:3", "add:1"] {
//!     game.play(&mut state, game.parse_move(text)?);
//! }
//! assert_eq!(game.outcome(&state).and_then(|outcome| outcome.sole_winner()), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audience;
mod check;
mod content;
mod declare;
mod design;
mod error;
mod examples;
mod files;
mod flow;
mod limits;
mod moves;
mod natives;
mod play;
mod printing;
mod program;
mod reading;
mod rules;
mod script;
mod shown;
mod slug;
mod spelling;
mod state;
mod value;
mod vm;

pub use check::{Check, Checked, Fault};
pub use content::{PICTURE_FOLDER, StoredFiles, version_number};
pub use error::{SCRIPT, ScriptError};
pub use examples::{EXAMPLES, Example};
pub use files::{Files, Folder};
pub use moves::token::Move;
pub use printing::printed_during;
pub use reading::PICTURE_TYPES;
pub use rules::ScriptGame;
pub use script::{Script, SheetCards};
pub use shown::{event::Event, sheet::RulesSheet, view::View};
pub use state::State;
