//! What people ask of a room.

use parlour_engine::Seat;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Pace, PartyId, Player, PlayerId, Settings, TakebackRequest, TicketHash};

/// Whose view of a room is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Someone with no seat.
    Spectator,
    /// The holder of a ticket, who becomes a spectator on losing its seats.
    Party(PartyId),
}

/// A request to change a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Command {
    /// Takes an empty seat under a fresh ticket, or adds that ticket to the caller's own seat.
    /// A ticket that the caller holds already marks a repeat, which changes nothing.
    Join(JoinRequest),
    /// Adds an empty seat to the caller's ticket.
    TakeSeat { seat: Seat, name: String },
    /// Seats a bot.
    AddBot { seat: Seat, bot: String },
    /// Removes a bot or a person.
    ClearSeat(Seat),
    /// Turns the table so that this seat moves first.
    ChooseStarter(Seat),
    /// Settles the role of one of the caller's seats or, for the host, of a seat with no person.
    /// An empty name leaves it to be dealt.
    ChooseRole { seat: Seat, role: String },
    /// Replaces the host's choices.
    UpdateSettings(Settings),
    /// Agrees to a pace.
    AcceptClock(Pace),
    /// Changes the name at one of the caller's seats.
    RenameSeat { seat: Seat, name: String },
    /// Fills the empty seats with bots and starts the match.
    Start,
    /// Makes a move.
    Move(MoveRequest),
    /// Gives up a seat's match: by default the caller's seat to move, or else its first.
    Resign(Option<Seat>),
    /// Asks for a bot to play for an absent person or, in a rated match, claims their loss.
    RequestStandIn(Seat),
    /// Asks to take the caller's last turn back.
    RequestTakeback(Box<TakebackRequest>),
    /// Agrees to the request with this id, or by default to the open one, or declines it.
    AnswerTakeback { id: Option<u32>, accept: bool },
    /// Withdraws the caller's request for a takeback.
    WithdrawTakeback,
    /// Asks for another match.
    RequestRematch,
    /// Gives up the caller's seats.
    Leave,
}

impl Command {
    pub(crate) fn is_for_the_host(&self) -> bool {
        matches!(
            self,
            Self::AddBot { .. }
                | Self::ClearSeat(_)
                | Self::ChooseStarter(_)
                | Self::UpdateSettings(_)
                | Self::Start
        )
    }
}

/// A command from the site itself, which needs no seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum AdminCommand {
    /// Abandons a running match and closes the room.
    Close,
    /// Makes a player leave, and removes their name.
    Erase(PlayerId),
    /// Brings a player's seats up to date with their account.
    Update { player: Player, rename: bool },
    /// Gives a guest's seats and tickets to an account.
    Merge { guest: PlayerId, account: PlayerId },
    /// Notes that the room's studio game is no longer listed for everyone.
    Unlist,
}

/// Somebody who comes to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRequest {
    /// Their name.
    pub name: String,
    /// The ticket that is to hold their seat.
    pub ticket: TicketHash,
    /// Whether they want a seat beside any that they have.
    pub new_seat: bool,
    /// Whether a program plays for the account.
    pub bot_account: bool,
    /// Whether they have no verified account.
    #[serde(default)]
    pub guest: bool,
    /// The pace that they were shown, if they say.
    #[serde(default, rename = "move_seconds")]
    pub pace: Option<Pace>,
}

impl JoinRequest {
    /// For a player who takes the room's clock as it is, and any seat that they have.
    pub fn new(player: &Player, ticket: TicketHash) -> Self {
        let Player { name, is_guest: guest, is_bot: bot_account, .. } = player.clone();
        Self { name, ticket, new_seat: false, bot_account, guest, pace: None }
    }
}

/// A move, with the position that it answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveRequest {
    /// The match that it is meant for, if the caller says.
    pub match_id: Option<Uuid>,
    /// The position that it answers. In a simultaneous step, others may have moved since.
    pub position: u32,
    /// The seat that it is for: by default, the caller's first that is to act.
    #[serde(default)]
    pub seat: Option<Seat>,
    /// The move in the game's notation.
    pub text: String,
}

/// A command that was not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accepted {
    /// Whose view answers the caller.
    pub viewer: Viewer,
    /// Whether the command takes effect only once the next write is stored. If not, it had been
    /// done already.
    pub awaits_write: bool,
    /// For a move, the position that it leads to.
    pub position: Option<u32>,
}
