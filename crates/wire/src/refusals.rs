//! The code and the reason of each thing that a call about rooms or matches can fail with.

use parlour_api::names::NameError;
use parlour_api::rooms::Refusal as Reason;
use parlour_api::{Code, Refused, SHORT_DELAY};
use parlour_catalog::CatalogError;
use parlour_journal::Error as JournalError;
use parlour_table::Refusal;

/// An error that a caller may be told of.
pub trait Refusable {
    /// What the caller is told.
    fn refused(&self) -> Refused;
}

/// For `map_err`.
pub fn refuse(error: impl Refusable) -> Refused {
    error.refused()
}

/// The contract's value for the reason in a refusal's details, such as `ROOM_FULL`.
pub fn reason_named(name: &str) -> Option<Reason> {
    Reason::from_str_name(&format!("REFUSAL_{name}"))
}

pub(crate) fn refusal(code: Code, reason: Reason, message: impl ToString) -> Refused {
    Refused::new(code, reason.as_str_name(), message)
}

pub(crate) fn not_found(reason: Reason, message: impl ToString) -> Refused {
    refusal(Code::NotFound, reason, message)
}

/// No open room has the id or the code.
pub fn room_not_found() -> Refused {
    not_found(Reason::RoomNotFound, "there is no such room; it may have expired")
}

/// The call may or may not have had its effect.
pub fn reloading() -> Refused {
    refusal(Code::Unavailable, Reason::Reloading, "the room is being loaded afresh; try again")
}

/// The caller has too much costly work waiting.
pub fn busy() -> Refused {
    let message = "you have too much work waiting on this server; try again shortly";
    refusal(Code::ResourceExhausted, Reason::Busy, message).retry_after(SHORT_DELAY)
}

/// For a call that asks for the game itself, where an unknown one is no wrong argument.
pub fn unknown_game(error: CatalogError) -> Refused {
    not_found(Reason::BadRules, error)
}

/// The player is in `limit` unfinished rooms.
pub fn too_many_rooms(limit: usize) -> Refused {
    let message =
        format!("you are in {limit} unfinished rooms, which is the limit; leave one first");
    refusal(Code::ResourceExhausted, Reason::TooMany, message)
}

/// The game's code failed at a table, perhaps with [words for its players](parlour_engine::fail).
/// Those of any other panic may give cards away, so only the log has them.
pub fn game_failed(reported: Option<&str>) -> Refused {
    let unexplained = "the game's code failed, so this match can't go on; the log has the cause";
    refusal(Code::FailedPrecondition, Reason::GameFailed, reported.unwrap_or(unexplained))
}

/// No version of a game has the picture that was asked for.
pub fn picture_not_found() -> Refused {
    not_found(Reason::BadRules, "this version of this game has no such picture")
}

impl Refusable for CatalogError {
    fn refused(&self) -> Refused {
        refusal(Code::InvalidArgument, Reason::BadRules, self).in_field(self.input())
    }
}

impl Refusable for NameError {
    fn refused(&self) -> Refused {
        refusal(Code::InvalidArgument, Reason::BadName, self).in_field("name")
    }
}

impl Refusable for JournalError {
    fn refused(&self) -> Refused {
        let (code, reason) = match self {
            Self::NotFound(_) | Self::PastTheEnd { .. } => (Code::NotFound, Reason::MatchNotFound),
            Self::Outdated(_) => (Code::FailedPrecondition, Reason::Outdated),
            Self::GameFailed => (Code::FailedPrecondition, Reason::GameFailed),
            Self::Busy => return busy(),
            Self::ReplayStopped => (Code::Unavailable, Reason::Reloading),
            Self::Rules(_) | Self::RulesVersion { .. } | Self::StoredGame(_) => {
                (Code::FailedPrecondition, Reason::BadRules)
            }
            _ => (Code::DataLoss, Reason::UnreadableMatch),
        };
        refusal(code, reason, self)
    }
}

impl Refusable for Refusal {
    fn refused(&self) -> Refused {
        let (code, reason) = classify(self);
        let refused = Refused::new(code, reason, self);
        match self {
            Self::NoSuchSeat { .. } => refused.in_field("seat"),
            Self::IllegalMove(_) => refused.in_field("move"),
            Self::BadBot(_) => refused.in_field("bot"),
            Self::BadRole(_) => refused.in_field("role"),
            Self::OutOfRange { setting, .. } => refused.in_field(&format!("settings.{setting}")),
            Self::DaysOutOfRange { .. } => refused.in_field("settings.move_days"),
            Self::IncrementWithoutBank => refused.in_field("settings.increment_seconds"),
            Self::MixedPaces => refused.in_field("settings"),
            Self::TooMany(_) => refused.retry_after(SHORT_DELAY),
            _ => refused,
        }
    }
}

fn classify(refusal: &Refusal) -> (Code, &'static str) {
    use Code::*;
    let (code, reason) = match refusal {
        // These two are the same in every service.
        Refusal::Blocked => return (PermissionDenied, "BLOCKED"),
        Refusal::Unchecked => return (Unavailable, "SERVICE_UNAVAILABLE"),
        Refusal::ClockNotAccepted(_) => (FailedPrecondition, Reason::ClockNotAccepted),
        Refusal::Withdrawn => (FailedPrecondition, Reason::GameWithdrawn),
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
        Refusal::StalePosition { .. } | Refusal::StaleTakeback { .. } | Refusal::OtherMatch => {
            (Aborted, Reason::StalePosition)
        }
        Refusal::IllegalMove(_) => (InvalidArgument, Reason::IllegalMove),
        Refusal::Paused => (Unavailable, Reason::Paused),
        Refusal::NotAbsent(_) | Refusal::ClockDecides | Refusal::DeadlineDecides => {
            (FailedPrecondition, Reason::NotAbsent)
        }
        Refusal::RatedTakeback
        | Refusal::NothingToTakeBack
        | Refusal::TakebackOpen
        | Refusal::TakebackDeclined
        | Refusal::AskedTooOften(_)
        | Refusal::TooManyTakebacks(_)
        | Refusal::TakebackNotOpen
        | Refusal::OwnTakeback => (FailedPrecondition, Reason::NoTakeback),
        Refusal::NoHint => (FailedPrecondition, Reason::NoHint),
        Refusal::BadOrigin(_) => (FailedPrecondition, Reason::BadOrigin),
        Refusal::OutdatedOrigin => (FailedPrecondition, Reason::Outdated),
        Refusal::BadBot(_) => (InvalidArgument, Reason::BadBot),
        Refusal::BadRole(_) => (InvalidArgument, Reason::BadRole),
        Refusal::GameFailed(_) => (FailedPrecondition, Reason::GameFailed),
        Refusal::OutOfRange { .. }
        | Refusal::DaysOutOfRange { .. }
        | Refusal::MixedPaces
        | Refusal::IncrementWithoutBank => (InvalidArgument, Reason::BadSettings),
        Refusal::ClockIsFixed => (FailedPrecondition, Reason::BadSettings),
        Refusal::TooMany(_) => (ResourceExhausted, Reason::TooMany),
    };
    (code, reason.as_str_name())
}
