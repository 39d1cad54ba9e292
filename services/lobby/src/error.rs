//! Everything that a call can fail with, and the one place that turns it into a status.

use parlour_api::lobby::Refusal;
use parlour_platform::status::{self, Details};
use tonic::{Code, Status};

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("the lobby is for matches of 2 to 8 seats, not {0}")]
    BadSeats(u32),
    #[error("you are not waiting in the lobby")]
    NotWaiting,
    #[error("name one other player for each other seat, each of them once")]
    BadOpponents,
    #[error("a player whom you named is not waiting for the same game any more")]
    OpponentGone,
    #[error("your last challenge is still open; cancel it first")]
    AlreadyChallenging,
    #[error("you have no such {0}")]
    NotFound(&'static str),
    #[error("that {0} can't be answered any more")]
    Over(&'static str),
    #[error("these players can't be brought together")]
    Blocked,
    #[error("tables can't be reached just now; a place in the lobby is kept, so try again")]
    RoomsUnavailable,
    #[error("you have no seat at that table")]
    NotAtTable,
    #[error("that table is full, or its match has begun")]
    NoFreeSeat,
    #[error("that player is at the table already")]
    AlreadySeated,
    #[error("that player is neither your friend nor online")]
    NotReachable,
    #[error("the limit is {limit} {what}")]
    TooMany { limit: i64, what: &'static str, wait: time::Duration },
    #[error(transparent)]
    Peer(#[from] Status),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        use Code::*;
        let message = error.to_string();
        let (field, delay) = match error {
            Error::BadSeats(_) => (Some("seats"), None),
            Error::BadOpponents => (Some("player_ids"), None),
            Error::TooMany { wait, .. } => (None, Some(wait.unsigned_abs())),
            _ => (None, None),
        };
        let (code, refusal) = match error {
            Error::Peer(status) => return status,
            Error::Database(error) => return status::from_database(error),
            Error::BadSeats(_) => (InvalidArgument, Refusal::BadSeats),
            Error::NotWaiting => (FailedPrecondition, Refusal::NotWaiting),
            Error::BadOpponents => (InvalidArgument, Refusal::BadOpponents),
            Error::OpponentGone => (FailedPrecondition, Refusal::OpponentGone),
            Error::AlreadyChallenging => (AlreadyExists, Refusal::AlreadyChallenging),
            Error::NotFound(_) => (NotFound, Refusal::OfferNotFound),
            Error::Over(_) => (FailedPrecondition, Refusal::OfferOver),
            Error::Blocked => (PermissionDenied, Refusal::Blocked),
            Error::RoomsUnavailable => (Unavailable, Refusal::RoomsUnavailable),
            Error::NotAtTable => (PermissionDenied, Refusal::NotAtTable),
            Error::NoFreeSeat => (FailedPrecondition, Refusal::NoFreeSeat),
            Error::AlreadySeated => (AlreadyExists, Refusal::AlreadySeated),
            Error::NotReachable => (FailedPrecondition, Refusal::NotReachable),
            Error::TooMany { .. } => (ResourceExhausted, Refusal::TooMany),
        };
        status::refusal(code, refusal.as_str_name(), message).in_field(field).retry_after(delay)
    }
}
