//! What a call about runs can fail with, beyond what any call can.

use parlour_api::rooms::Refusal as Reason;
use parlour_engine::text::quote;
use parlour_platform::status::{self, Details};
use parlour_table::RunRefusal;
use tonic::{Code, Status};

use super::Day;
use crate::error::Error;
use crate::pool::PoolError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    #[error("you have no run with that id")]
    NotFound,
    #[error(transparent)]
    Refused(#[from] RunRefusal),
    #[error("{cause}")]
    BadField { field: &'static str, cause: String },
    #[error("an account that is a bot plays only casual runs")]
    PeopleOnly,
    #[error("a ranked or daily run gets no help before it ends")]
    NoHelp,
    #[error("this is a daily run of {0}, and is sealed until that day ends in UTC")]
    Sealed(Day),
    #[error("the tool failed: {0}")]
    ToolFailed(String),
    #[error(transparent)]
    Pool(#[from] PoolError),
}

impl RunError {
    pub(crate) fn unreadable(field: &'static str, text: &str, expected: &str) -> Self {
        Self::BadField { field, cause: format!("{} is not {expected}", quote(text)) }
    }
}

impl From<RunError> for Status {
    fn from(error: RunError) -> Self {
        use RunRefusal::*;
        let bad = |reason, field| (Code::InvalidArgument, reason, Some(field));
        let (code, reason, field) = match error {
            RunError::Refused(Rules(error)) => return Error::from(error).into(),
            RunError::Refused(NotForOne(_) | NoDaily(_)) => bad(Reason::NoSuchContest, "game"),
            RunError::Refused(NotRanked { .. }) => bad(Reason::NoSuchContest, "variant"),
            RunError::Refused(SeedChosen) => bad(Reason::BadRun, "seed"),
            RunError::Refused(DailyIsFixed(field)) | RunError::BadField { field, .. } => {
                bad(Reason::BadRun, field)
            }
            RunError::Refused(BadOpening(_)) => bad(Reason::BadRun, "opening"),
            RunError::NotFound => (Code::NotFound, Reason::RunNotFound, None),
            RunError::PeopleOnly => (Code::PermissionDenied, Reason::PeopleOnly, None),
            RunError::NoHelp => (Code::FailedPrecondition, Reason::NoHelp, None),
            RunError::Sealed(_) => (Code::FailedPrecondition, Reason::Sealed, None),
            RunError::Pool(PoolError::Full) => (Code::ResourceExhausted, Reason::Busy, None),
            RunError::Pool(PoolError::Failed(_)) | RunError::ToolFailed(_) => {
                tracing::error!(%error, "a game's code failed");
                return status::refusal(Code::Internal, "INTERNAL", "the game's code failed");
            }
        };
        let delay = (reason == Reason::Busy).then_some(status::SHORT_DELAY);
        let reason = reason.as_str_name().trim_start_matches("REFUSAL_");
        status::refusal(code, reason, error.to_string()).in_field(field).retry_after(delay)
    }
}
