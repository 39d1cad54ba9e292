//! Everything that a call can fail with, and the one place that turns it into a status.

use std::time::Duration;

use parlour_api::Refused;
use parlour_api::messaging::Refusal;
use parlour_platform::status::{self, Details};
use parlour_platform::text::TextError;
use tonic::{Code, Response, Status};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
pub(crate) type Reply<T> = Result<Response<T>, Status>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("write something first")]
    EmptyText,
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("{field} must be {expected}")]
    BadField { field: &'static str, expected: &'static str },
    #[error("that request id was used before, for something else")]
    IdTaken,
    #[error("there is no such player")]
    PlayerNotFound,
    #[error("that player is a guest, and has no inbox")]
    NoInbox,
    #[error("that player is you")]
    Yourself,
    #[error("you may send {most} of these in {seconds} seconds; wait a little")]
    TooFast { most: u32, seconds: u64, wait: Duration },
    #[error("only those with a seat may write at a table")]
    NotSeated,
    #[error("this unsubscribe link is unknown or has expired")]
    BadUnsubscribeLink,
    #[error("a quote is gone, or is not something that the two of you wrote there")]
    BadQuote,
    #[error("there is no such feedback or report")]
    SubmissionNotFound,
    /// Another service's refusal or failure, which is passed on.
    #[error(transparent)]
    Peer(#[from] Status),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl From<Refused> for Error {
    fn from(refused: Refused) -> Self {
        Status::from(refused).into()
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        use Code::*;
        let (code, reason) = match error {
            Error::Peer(status) => return status,
            Error::Database(error) => return status::from_database(error),
            Error::EmptyText => (InvalidArgument, Refusal::EmptyText),
            Error::Text(TextError::TooLong { .. }) => (InvalidArgument, Refusal::TextTooLong),
            Error::Text(TextError::ControlCharacter(_)) => {
                (InvalidArgument, Refusal::ControlCharacter)
            }
            Error::BadField { .. } => (InvalidArgument, Refusal::BadField),
            Error::IdTaken => (AlreadyExists, Refusal::IdTaken),
            Error::PlayerNotFound => (NotFound, Refusal::PlayerNotFound),
            Error::NoInbox => (FailedPrecondition, Refusal::NoInbox),
            Error::Yourself => (InvalidArgument, Refusal::Yourself),
            Error::TooFast { .. } => (ResourceExhausted, Refusal::TooFast),
            Error::NotSeated => (PermissionDenied, Refusal::NotSeated),
            Error::BadUnsubscribeLink => (NotFound, Refusal::BadUnsubscribeLink),
            Error::BadQuote => (InvalidArgument, Refusal::BadQuote),
            Error::SubmissionNotFound => (NotFound, Refusal::SubmissionNotFound),
        };
        let reason = reason.as_str_name();
        let status = status::refusal(code, reason, error.to_string());
        match error {
            Error::EmptyText | Error::Text(_) => status.in_field("text"),
            Error::BadField { field, .. } => status.in_field(field),
            Error::Yourself => status.in_field("player_id"),
            Error::BadQuote => status.in_field("quote_ids"),
            Error::TooFast { wait, .. } => status.retry_after(wait),
            _ => status,
        }
    }
}
