use parlour_platform::names::NameError;
use parlour_platform::{auth, status};
use tonic::{Code, Status};

/// Why a call is refused.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    BadName(#[from] NameError),
    #[error("player_ids[{index}] is not a player's id")]
    BadPlayerId { index: usize },
    #[error("ask for at most {limit} players at a time")]
    TooManyPlayers { limit: usize },
    #[error("the refresh token is unknown or has expired")]
    NoSession,
    #[error("the token's player does not exist")]
    NoPlayer,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let invalid = |reason| status::refusal(Code::InvalidArgument, reason, &message);
        match error {
            Error::BadName(_) => invalid("BAD_NAME"),
            Error::BadPlayerId { .. } => invalid("BAD_PLAYER_ID"),
            Error::TooManyPlayers { .. } => invalid("TOO_MANY_PLAYERS"),
            Error::NoSession | Error::NoPlayer => auth::bad_token(&message),
            Error::Database(cause) => status::from_database(cause),
        }
    }
}
