//! Why a write is not known to be stored.

use parlour_journal::{AppendError, FenceError};

#[derive(Debug, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("another process has taken the room over")]
    Fenced,
    #[error("the journal holds something else in its place")]
    Conflict,
    /// The write may or may not be stored.
    #[error(transparent)]
    Failed(anyhow::Error),
}

impl From<AppendError> for WriteError {
    fn from(error: AppendError) -> Self {
        match error {
            AppendError::Conflict => Self::Conflict,
            AppendError::Fenced => Self::Fenced,
            AppendError::Unavailable(_) => Self::Failed(error.into()),
        }
    }
}

impl From<FenceError> for WriteError {
    fn from(error: FenceError) -> Self {
        match error {
            FenceError::Fenced => Self::Fenced,
            FenceError::Database(error) => error.into(),
        }
    }
}

impl From<sqlx::Error> for WriteError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.into())
    }
}
