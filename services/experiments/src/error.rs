//! Everything that a call can fail with, and the one place that turns it into a status.

use parlour_api::experiments::Refusal;
use parlour_catalog::CatalogError;
use parlour_lab::SpecError;
use parlour_platform::names::NameError;
use parlour_platform::status;
use tonic::{Code, Status};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Spec(#[from] SpecError),
    #[error("people's matches can be set beside a tournament only")]
    PeopleNeedTournament,
    #[error("the request's id must be a UUID, or empty")]
    BadRequestId,
    #[error("{0}")]
    OverLimit(String),
    #[error("you have {0} experiments queued or running, which is the limit; wait, or cancel one")]
    OwnQueueFull(u32),
    #[error("the lab's queue is full; try again later")]
    QueueFull,
    #[error("there is no such experiment")]
    NotFound,
    #[error("this experiment is somebody else's")]
    NotYours,
    #[error(transparent)]
    Variant(#[from] CatalogError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("you have saved {0} variants, which is the limit; delete one first")]
    TooManyVariants(i64),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let (code, reason) = match error {
            Error::Database(error) => return status::from_database(error),
            Error::Spec(_) | Error::PeopleNeedTournament | Error::BadRequestId => {
                (Code::InvalidArgument, Refusal::BadExperiment)
            }
            Error::OverLimit(_) => (Code::InvalidArgument, Refusal::OverLimit),
            Error::OwnQueueFull(_) | Error::QueueFull => {
                (Code::ResourceExhausted, Refusal::QueueFull)
            }
            Error::NotFound => (Code::NotFound, Refusal::ExperimentNotFound),
            Error::NotYours => (Code::PermissionDenied, Refusal::NotYourExperiment),
            Error::Variant(_) | Error::Name(_) => (Code::InvalidArgument, Refusal::BadVariant),
            Error::TooManyVariants(_) => (Code::ResourceExhausted, Refusal::TooManyVariants),
        };
        status::refusal(
            code,
            reason.as_str_name().trim_start_matches("REFUSAL_"),
            error.to_string(),
        )
    }
}
