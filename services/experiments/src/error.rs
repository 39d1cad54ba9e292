//! Everything that a call can fail with, and the one place that turns it into a status.

use std::time::Duration;

use parlour_api::experiments::Refusal;
use parlour_catalog::CatalogError;
use parlour_lab::SpecError;
use parlour_platform::names::NameError;
use parlour_platform::status::{self, Details};
use tonic::{Code, Status};

/// Nobody can say when a place in the queue comes free, so this is only a pace for asking.
const QUEUE_DELAY: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Spec(#[from] SpecError),
    #[error("people's matches can be set beside a tournament only")]
    PeopleNeedTournament,
    /// The spec's field that asks for too much, and the limit in words.
    #[error("{1}")]
    OverLimit(&'static str, String),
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
            Error::Spec(_) | Error::PeopleNeedTournament => {
                (Code::InvalidArgument, Refusal::BadExperiment)
            }
            Error::OverLimit(..) => (Code::InvalidArgument, Refusal::OverLimit),
            Error::OwnQueueFull(_) | Error::QueueFull => {
                (Code::ResourceExhausted, Refusal::QueueFull)
            }
            Error::NotFound => (Code::NotFound, Refusal::ExperimentNotFound),
            Error::NotYours => (Code::PermissionDenied, Refusal::NotYourExperiment),
            Error::Variant(_) | Error::Name(_) => (Code::InvalidArgument, Refusal::BadVariant),
            Error::TooManyVariants(_) => (Code::ResourceExhausted, Refusal::TooManyVariants),
        };
        let reason = reason.as_str_name().trim_start_matches("REFUSAL_");
        let status = status::refusal(code, reason, error.to_string());
        match &error {
            Error::Spec(error) => status.in_field(spec_field(error)),
            Error::PeopleNeedTournament => status.in_field("spec.people"),
            Error::OverLimit(field, _) => status.in_field(*field),
            Error::Variant(error) => status.in_field(error.input()),
            Error::Name(_) => status.in_field("name"),
            Error::OwnQueueFull(_) | Error::QueueFull => status.retry_after(QUEUE_DELAY),
            _ => status,
        }
    }
}

fn spec_field(error: &SpecError) -> &'static str {
    use SpecError::*;
    match error {
        Catalog(CatalogError::UnknownGame(_)) | Solitaire(_) => "spec.game",
        Catalog(CatalogError::Variant(_)) => "spec.variant",
        Catalog(CatalogError::Seats { .. }) | LeagueSeats(_) => "spec.players",
        Catalog(CatalogError::Bot(_)) | BotCount { .. } | LeagueSize(_) | TimeBudget(_) => {
            "spec.bots"
        }
        Kind(_) | Tuning(_) => "spec.kind",
        Rotation { .. } | TooLarge => "spec.games",
        OnlyForCompare(_) | Base(_) => "spec.base",
    }
}
