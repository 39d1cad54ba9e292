//! What the service can fail with.

use parlour_api::studio::Refusal;
use parlour_api::{Code, Refused};
use parlour_platform::status;
use tonic::Status;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// What a handler answers.
pub(crate) type Reply<T> = Result<tonic::Response<T>, Status>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Refused),
    #[error(transparent)]
    Status(#[from] Status),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refused) => refused.into(),
            Error::Status(status) => status,
            Error::Database(error) => status::from_database(error),
        }
    }
}

pub(crate) fn refusal(code: Code, reason: Refusal, message: impl ToString) -> Refused {
    Refused::new(code, reason.as_str_name(), message)
}

pub(crate) fn bad_field(field: &str, reason: Refusal, message: impl ToString) -> Refused {
    Refused::bad_field(field, reason.as_str_name(), message)
}

/// Also for somebody else's game, so that its id tells a stranger nothing.
pub(crate) fn game_not_found() -> Refused {
    refusal(Code::NotFound, Refusal::GameNotFound, "there is no such game in the studio")
}

/// A limit on what may be stored is reached.
pub(crate) fn full(message: impl ToString) -> Refused {
    refusal(Code::ResourceExhausted, Refusal::StudioFull, message)
}
