//! Everything that a call can fail with, and the one place that turns it into a status.

use parlour_api::Refused;
use parlour_catalog::CatalogError;
use parlour_journal::Error as JournalError;
use parlour_platform::names::NameError;
use parlour_platform::status::{self, Details};
use parlour_table::Refusal;
use parlour_wire::{self as wire, refuse};
use tonic::{Code, Status};

pub(crate) const MOVED: &str = "ROOM_MOVED";
pub(crate) const RELOADING: &str = "RELOADING";

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Refused),
    #[error("there is no such room")]
    RoomNotFound,
    /// With the words that the game has for its players, if any.
    #[error("the game's code failed")]
    GameFailed(Option<String>),
    #[error("the room has too many calls waiting; try again shortly")]
    Busy,
    #[error("the room is being loaded afresh; try again")]
    Reloading,
    /// Unlike `Reloading`, it promises that the call has had no effect.
    #[error("the room is moving to another server; try again")]
    Moved,
    #[error(transparent)]
    Journal(#[from] JournalError),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

macro_rules! from_refusable {
    ($($error:ty),+) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::Refused(refuse(error))
            }
        }
    )+};
}

from_refusable!(CatalogError, NameError, Refusal);

impl Error {
    /// Whether no program will ever carry the room on.
    pub(crate) fn ends_the_room(&self) -> bool {
        use JournalError::{GameFailed, Outdated};
        matches!(self, Self::GameFailed(_) | Self::Journal(GameFailed | Outdated(_)))
    }

    /// What a game that has failed tells its players.
    pub(crate) fn reported(&self) -> Option<String> {
        if let Self::GameFailed(reported) = self { reported.clone() } else { None }
    }

    /// Whether this program can't carry the room on, however often it tries.
    pub(crate) fn is_beyond_repair(&self) -> bool {
        use JournalError::{Damaged, NotFound, Rules, RulesVersion, StoredGame};
        matches!(
            self,
            Self::Journal(
                Damaged(_) | NotFound(_) | Rules(_) | RulesVersion { .. } | StoredGame(_)
            )
        )
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let refusal = |code, reason| status::refusal(code, reason, error.to_string());
        match error {
            Error::Refused(refused) => refused.into(),
            Error::RoomNotFound => wire::room_not_found().into(),
            Error::GameFailed(reported) => wire::game_failed(reported.as_deref()).into(),
            Error::Busy => {
                refusal(Code::ResourceExhausted, "TOO_MANY").retry_after(status::SHORT_DELAY)
            }
            Error::Reloading => wire::reloading().into(),
            Error::Moved => refusal(Code::Unavailable, MOVED),
            Error::Database(error) | Error::Journal(JournalError::Database(error)) => {
                status::from_database(error)
            }
            Error::Journal(error) => {
                if matches!(error, JournalError::Damaged(_) | JournalError::IdTaken(_)) {
                    tracing::error!(%error, "a match can't be read");
                }
                refuse(error).into()
            }
        }
    }
}

/// What a caller is told whose job has no result.
pub(crate) fn job_failed(error: parlour_cpu::Error) -> Refused {
    match error {
        parlour_cpu::Error::Busy(_) => wire::busy(),
        parlour_cpu::Error::Stopped => wire::reloading(),
        parlour_cpu::Error::Panicked(cause) => {
            tracing::error!(%cause, "a game's code failed");
            let unexplained = "the game's code failed; the log has the cause";
            wire::game_failed(Some(cause.reported().as_deref().unwrap_or(unexplained)))
        }
    }
}
