//! One room as a state machine: commands and time in, work and views out.
//!
//! A [`Table`] does no I/O and reads no clock. Its driver gives it commands with [`Table::submit`],
//! asks it for [`Work`] with [`Table::poll`], does that work and reports back. A change shows in
//! [`Table::view`] only after the driver has reported it [`Table::stored`].

mod awaiting;
mod caller;
mod change;
mod clock;
mod code;
mod command;
mod consent;
mod current_match;
mod identity;
mod lineup;
mod pace;
mod presence;
mod refusal;
mod room;
mod run;
mod seating;
mod settings;
mod table;
mod takeback;
mod unix_time;
mod view;
mod waiting;
mod work;

pub use caller::{Caller, PartyId, Player, TicketHash};
pub use code::RoomCode;
pub use command::{Accepted, AdminCommand, Command, JoinRequest, MoveRequest, Viewer};
pub use current_match::{Deal, MOVES_REMEMBERED};
pub use lineup::{CasualReason, Clearance, Lineup};
pub use pace::{Pace, PaceFields};
pub use parlour_journal::PlayerId;
pub use refusal::Refusal;
pub use room::{Person, Room, RoomOrigin, Stage, StudioVersion};
pub use run::{OPEN_RUNS, Run, RunKind, RunRefusal, RunRequest, gives_secrets_away, ranked_rules};
pub use settings::{Policy, Settings};
pub use table::{Dealer, Table};
pub use takeback::{TakebackRequest, TurnToUndo};
pub use unix_time::UnixTime;
pub use view::{OwnView, RoomView, SeatView, Status, TakebackView};
pub use waiting::{CLOSING_WARNING, Waiting, WaitingTurn};
pub use work::{BotJob, ComputedMove, MoveJob, PositionId, RoomWrite, Work, Write};

/// A moment, as the time since any origin that the driver keeps fixed.
pub type Time = std::time::Duration;
