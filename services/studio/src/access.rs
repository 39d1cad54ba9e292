//! Who may play a game, and who may read it. Every call but an owner's own asks here.

use parlour_api::studio::Refusal;
use parlour_api::{Code, Refused};
use parlour_platform::{Caller, Standing};
use uuid::Uuid;

use crate::error::{Result, game_not_found, refusal};
use crate::store::games::{self, Game, Visibility};
use crate::store::{reports, versions};
use crate::studio::Studio;

/// Who asks about a game.
#[derive(Clone, Copy)]
pub(crate) struct Visitor {
    pub player: Option<Uuid>,
    pub is_admin: bool,
}

impl Visitor {
    pub fn of(caller: Option<&Caller>) -> Self {
        let is_admin = caller.is_some_and(|caller| caller.standing == Standing::Admin);
        Self { player: caller.map(|caller| caller.id), is_admin }
    }
}

/// What a visitor is to a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Owner,
    /// An admin, while somebody else has reported the game.
    Moderator,
    Player,
}

/// A game that a visitor may know of.
pub(crate) struct Access {
    pub game: Game,
    role: Role,
}

impl Studio {
    pub async fn access(&self, Visitor { player, is_admin }: Visitor, id: &str) -> Result<Access> {
        let database = &self.database;
        let game = games::find(database, id).await?.ok_or_else(game_not_found)?;
        let role = match player {
            Some(id) if id == game.owner_id => Role::Owner,
            Some(id) if is_admin && reports::by_others(database, &game.id, id).await? => {
                Role::Moderator
            }
            _ if game.visibility == Visibility::Listed => Role::Player,
            Some(id) if games::is_tester(database, &game.id, id).await? => Role::Player,
            _ => return Err(game_not_found().into()),
        };
        Ok(Access { game, role })
    }
}

impl Access {
    pub fn is_owner(&self) -> bool {
        self.role == Role::Owner
    }

    /// The number of the version that they may play, where 0 asks for the newest.
    pub fn to_play(&self, asked: u32) -> Result<u32, Refused> {
        let newest = newest_to_play(&self.game)?;
        match asked {
            0 => Ok(newest),
            _ if asked == newest || (asked < newest && self.is_owner()) => Ok(asked),
            _ => Err(versions::not_found()),
        }
    }

    /// As [`Self::to_play`], for a use that shows more of the game than a table does.
    pub fn to_read(&self, asked: u32) -> Result<u32, Refused> {
        let number = self.to_play(asked)?;
        if self.role == Role::Player && !self.game.open_source {
            let message = "the game's owner has not opened its source";
            return Err(refusal(Code::PermissionDenied, Refusal::SourceClosed, message));
        }
        Ok(number)
    }
}

/// The number of the version that new tables play.
pub(crate) fn newest_to_play(game: &Game) -> Result<u32, Refused> {
    let (reason, message) = match game {
        Game { takedown_reason: Some(_), .. } => {
            (Refusal::TakenDown, "an admin has taken the game down")
        }
        Game { latest_version: 0, .. } => (Refusal::NoVersion, "the game has no version yet"),
        _ => return Ok(game.latest_version),
    };
    Err(refusal(Code::FailedPrecondition, reason, message))
}
