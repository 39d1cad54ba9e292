//! The requests that ask a room's table for a change.

use parlour_api::rooms::*;
use parlour_api::{Refused, names};
use parlour_table::{Caller, Command, MoveRequest, PlayerId, TicketHash};
use uuid::Uuid;

use crate::{match_id, pace_shown, refuse, room_id, settings_from};

/// The host's commands are authorised by the token alone.
const NO_TICKET: &str = "";

/// A command, with whose it is and where it goes.
pub struct RoomCommand {
    /// The room's id.
    pub room: Uuid,
    /// Who gives it.
    pub caller: Caller,
    /// What they want.
    pub command: Command,
}

/// A request that stands for one [`Command`].
pub trait CommandRequest {
    /// Reads the request of the player with this id and name.
    fn command(self, player: PlayerId, name: &str) -> Result<RoomCommand, Refused>;
}

/// A player with the ticket of their request, which may be empty.
pub fn caller(player: PlayerId, ticket: &str) -> Caller {
    Caller { player, ticket: (!ticket.is_empty()).then(|| TicketHash::of(ticket)) }
}

impl RoomCommand {
    fn new(room: &str, player: PlayerId, ticket: &str, command: Command) -> Result<Self, Refused> {
        Ok(Self { room: room_id(room)?, caller: caller(player, ticket), command })
    }
}

impl CommandRequest for TakeSeatRequest {
    fn command(self, player: PlayerId, own_name: &str) -> Result<RoomCommand, Refused> {
        let name = match self.name.as_str() {
            "" => names::numbered(own_name, (self.seat as usize).saturating_add(1)),
            name => names::clean(name).map_err(refuse)?,
        };
        let command = Command::TakeSeat { seat: self.seat as usize, name };
        RoomCommand::new(&self.room_id, player, &self.ticket, command)
    }
}

impl CommandRequest for AddBotRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let command = Command::AddBot { seat: self.seat as usize, bot: self.bot };
        RoomCommand::new(&self.room_id, player, NO_TICKET, command)
    }
}

impl CommandRequest for ClearSeatRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        RoomCommand::new(&self.room_id, player, NO_TICKET, Command::ClearSeat(self.seat as usize))
    }
}

impl CommandRequest for ChooseStarterRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        RoomCommand::new(
            &self.room_id,
            player,
            NO_TICKET,
            Command::ChooseStarter(self.seat as usize),
        )
    }
}

impl CommandRequest for ChooseRoleRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let command = Command::ChooseRole { seat: self.seat as usize, role: self.role };
        RoomCommand::new(&self.room_id, player, &self.ticket, command)
    }
}

impl CommandRequest for UpdateSettingsRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let command = Command::UpdateSettings(settings_from(self.settings)?);
        RoomCommand::new(&self.room_id, player, NO_TICKET, command)
    }
}

impl CommandRequest for AcceptClockRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let command = Command::AcceptClock(pace_shown(self.pace, self.move_seconds)?);
        RoomCommand::new(&self.room_id, player, &self.ticket, command)
    }
}

impl CommandRequest for RenameSeatRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let name = names::clean(&self.name).map_err(refuse)?;
        let command = Command::RenameSeat { seat: self.seat as usize, name };
        RoomCommand::new(&self.room_id, player, &self.ticket, command)
    }
}

impl CommandRequest for StartMatchRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        RoomCommand::new(&self.room_id, player, NO_TICKET, Command::Start)
    }
}

impl CommandRequest for MakeMoveRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let match_id = (!self.match_id.is_empty()).then(|| match_id(&self.match_id)).transpose()?;
        let seat = self.seat.map(|seat| seat as usize);
        let request = MoveRequest { match_id, position: self.position, seat, text: self.r#move };
        RoomCommand::new(&self.room_id, player, &self.ticket, Command::Move(request))
    }
}

impl CommandRequest for ResignRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let command = Command::Resign(self.seat.map(|seat| seat as usize));
        RoomCommand::new(&self.room_id, player, &self.ticket, command)
    }
}

impl CommandRequest for RequestStandInRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let command = Command::RequestStandIn(self.seat as usize);
        RoomCommand::new(&self.room_id, player, &self.ticket, command)
    }
}

impl CommandRequest for AnswerTakebackRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        let id = Some(self.takeback_id).filter(|&id| id > 0);
        let command = Command::AnswerTakeback { id, accept: self.accept };
        RoomCommand::new(&self.room_id, player, &self.ticket, command)
    }
}

impl CommandRequest for WithdrawTakebackRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        RoomCommand::new(&self.room_id, player, &self.ticket, Command::WithdrawTakeback)
    }
}

impl CommandRequest for RequestRematchRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        RoomCommand::new(&self.room_id, player, &self.ticket, Command::RequestRematch)
    }
}

impl CommandRequest for LeaveRoomRequest {
    fn command(self, player: PlayerId, _: &str) -> Result<RoomCommand, Refused> {
        RoomCommand::new(&self.room_id, player, &self.ticket, Command::Leave)
    }
}
