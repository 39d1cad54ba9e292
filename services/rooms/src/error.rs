//! Everything that a call can fail with, and the one place that turns it into a status.

use parlour_api::rooms::Refusal as Reason;
use parlour_catalog::CatalogError;
use parlour_engine::text::quote;
use parlour_journal::Error as JournalError;
use parlour_platform::names::NameError;
use parlour_platform::status::{self, Details};
use parlour_table::Refusal;
use tonic::{Code, Status};

pub(crate) const MOVED: &str = "ROOM_MOVED";
pub(crate) const RELOADING: &str = "RELOADING";

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("there is no such room; it may have expired")]
    RoomNotFound,
    #[error("{} is not a room's code, which has four letters or digits, never 0, 1, I, L, O, U or V", quote(.0))]
    BadCode(String),
    #[error("{} is not a {what}'s id", quote(text))]
    BadId { what: &'static str, text: String },
    #[error(transparent)]
    Rules(#[from] CatalogError),
    /// Where the game itself is what was asked for.
    #[error(transparent)]
    UnknownGame(CatalogError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("you are in {0} unfinished rooms, which is the limit; leave one first")]
    TooManyRooms(usize),
    #[error("no room code is free at the moment; try again later")]
    NoFreeCode,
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

impl Error {
    /// Whether a stored match can't be played on, however often it is tried.
    pub(crate) fn is_beyond_repair(&self) -> bool {
        use JournalError::{Damaged, NotFound, Rules, RulesVersion};
        matches!(self, Self::Journal(Damaged(_) | NotFound(_) | Rules(_) | RulesVersion { .. }))
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let (code, reason) = match error {
            Error::Database(error) | Error::Journal(JournalError::Database(error)) => {
                return status::from_database(error);
            }
            Error::Refused(ref refusal) => classify(refusal),
            Error::RoomNotFound => (Code::NotFound, Reason::RoomNotFound),
            Error::BadCode(_) | Error::BadId { what: "room", .. } => {
                (Code::NotFound, Reason::RoomNotFound)
            }
            Error::BadId { .. }
            | Error::Journal(JournalError::NotFound(_) | JournalError::PastTheEnd { .. }) => {
                (Code::NotFound, Reason::MatchNotFound)
            }
            Error::Journal(JournalError::Rules(_) | JournalError::RulesVersion { .. }) => {
                (Code::FailedPrecondition, Reason::BadRules)
            }
            Error::Journal(ref error) => {
                tracing::error!(%error, "a match can't be read");
                return status::refusal(Code::DataLoss, "UNREADABLE_MATCH", error.to_string());
            }
            Error::UnknownGame(_) => (Code::NotFound, Reason::BadRules),
            Error::Rules(_) => (Code::InvalidArgument, Reason::BadRules),
            Error::Name(_) => (Code::InvalidArgument, Reason::BadName),
            Error::TooManyRooms(_) | Error::NoFreeCode | Error::Busy => {
                (Code::ResourceExhausted, Reason::TooMany)
            }
            Error::Reloading => {
                return status::refusal(Code::Unavailable, RELOADING, error.to_string());
            }
            Error::Moved => return status::refusal(Code::Unavailable, MOVED, error.to_string()),
        };
        let reason = reason.as_str_name().trim_start_matches("REFUSAL_");
        let status = status::refusal(code, reason, error.to_string());
        match &error {
            Error::Rules(error) => status.in_field(error.input()),
            Error::Name(_) => status.in_field("name"),
            Error::Refused(Refusal::NoSuchSeat { .. }) => status.in_field("seat"),
            Error::Refused(Refusal::IllegalMove(_)) => status.in_field("move"),
            Error::Refused(Refusal::BadBot(_)) => status.in_field("bot"),
            Error::Refused(Refusal::OutOfRange { setting, .. }) => {
                status.in_field(format!("settings.{setting}").as_str())
            }
            Error::NoFreeCode | Error::Busy | Error::Refused(Refusal::TooMany(_)) => {
                status.retry_after(status::SHORT_DELAY)
            }
            _ => status,
        }
    }
}

fn classify(refusal: &Refusal) -> (Code, Reason) {
    use Code::*;
    match refusal {
        Refusal::Closed => (NotFound, Reason::RoomNotFound),
        Refusal::RoomFull => (FailedPrecondition, Reason::RoomFull),
        Refusal::Removed => (PermissionDenied, Reason::Removed),
        Refusal::BadTicket => (PermissionDenied, Reason::BadTicket),
        Refusal::NotHost => (PermissionDenied, Reason::NotHost),
        Refusal::NotYourSeat(_) => (PermissionDenied, Reason::BadSeat),
        Refusal::SeatTaken(_) => (AlreadyExists, Reason::SeatTaken),
        Refusal::NoSuchSeat { .. } => (InvalidArgument, Reason::BadSeat),
        Refusal::HostsLastSeat(_) => (FailedPrecondition, Reason::BadSeat),
        Refusal::AlreadyStarted => (FailedPrecondition, Reason::AlreadyStarted),
        Refusal::NotPlaying | Refusal::Resigned => (FailedPrecondition, Reason::NotPlaying),
        Refusal::NotFinished => (FailedPrecondition, Reason::NotFinished),
        Refusal::NotYourTurn(_) => (FailedPrecondition, Reason::NotYourTurn),
        Refusal::StalePosition { .. } | Refusal::OtherMatch => (Aborted, Reason::StalePosition),
        Refusal::IllegalMove(_) => (InvalidArgument, Reason::IllegalMove),
        Refusal::Paused => (Unavailable, Reason::Paused),
        Refusal::NotAbsent(_) => (FailedPrecondition, Reason::NotAbsent),
        Refusal::BadBot(_) => (InvalidArgument, Reason::BadBot),
        Refusal::OutOfRange { .. } => (InvalidArgument, Reason::BadSettings),
        Refusal::ClockIsFixed => (FailedPrecondition, Reason::BadSettings),
        Refusal::TooMany(_) => (ResourceExhausted, Reason::TooMany),
    }
}
