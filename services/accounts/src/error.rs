//! Everything that a call can fail with, and the one place that turns it into a status.

use std::time::Duration;

use parlour_api::accounts::Refusal;
use parlour_platform::names::NameError;
use parlour_platform::status::Details;
use parlour_platform::{auth, status};
use tonic::{Code, Status};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was refused.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum Error {
    #[error(transparent)]
    BadName(#[from] NameError),
    #[error("a username can't contain @")]
    AtInUsername,
    #[error("that username, or one that looks like it, is taken")]
    UsernameTaken,
    #[error("that is not an email address such as ada@example.org")]
    BadEmail,
    #[error("a password has {shortest} to {longest} characters")]
    BadPassword { shortest: usize, longest: usize },
    #[error("the language must be en, de or pl")]
    BadLanguage,
    #[error("the username, address or password is wrong")]
    WrongLogin,
    #[error("the password is wrong")]
    WrongPassword,
    #[error("too many attempts; try again in {seconds} s")]
    TooManyAttempts { seconds: u64 },
    #[error("too many passwords are waiting to be checked; try again shortly")]
    Busy,
    #[error("this player is suspended")]
    Suspended,
    #[error("this site lets no guests in; log in or register")]
    GuestsOff,
    #[error("the account's address must be verified first, with the link that was mailed to it")]
    NotVerified,
    #[error("this site takes no new accounts")]
    RegistrationClosed,
    #[error("registering needs an invitation code that is neither used up nor expired")]
    BadInvitation,
    #[error("you have an account already")]
    AlreadyRegistered,
    #[error("a guest has no password or address; register first")]
    NotRegistered,
    #[error("no address is waiting to be verified")]
    NothingToVerify,
    #[error("ask for at most {limit} players at a time")]
    TooManyPlayers { limit: usize },
    #[error("there is no such player")]
    PlayerNotFound,
    #[error("{0}")]
    BadQuery(&'static str),
    #[error("another account has verified that address")]
    EmailTaken,
    #[error("an admin can't be suspended; take the role away first with `parlour admin revoke`")]
    IsAdmin,
    /// A field, and what is wrong with it.
    #[error("{1}")]
    BadSetting(&'static str, String),
    #[error("there are {0} codes; delete one first")]
    TooManyCodes(i64),
    #[error("{0} is not a scope")]
    UnknownScope(i32),
    #[error("an API token lasts at most {0} days")]
    TooManyDays(u32),
    #[error("that is not an API token's id")]
    BadApiTokenId,
    #[error("you have {0} API tokens, which is the limit; revoke one first")]
    TooManyApiTokens(usize),
    #[error("the API token is unknown, revoked or expired")]
    NoApiToken,
    #[error("the link has been used, or the address or password has changed since it was sent")]
    BadLink,
    #[error(
        "the link is unknown, used or expired; `parlour up` prints one while there is no admin"
    )]
    BadSetupLink,
    #[error("the link is unknown, used or expired; make a new one on the first device")]
    BadDeviceLink,
    #[error("only a guest needs a link; log in on the other device instead")]
    LinkNeedsGuest,
    #[error("only an account with a verified address can have a role")]
    RoleNeedsMember,
    #[error("the refresh token is unknown, replaced or expired")]
    NoSession,
    #[error("hashing a password failed: {0}")]
    Hashing(String),
    #[error(transparent)]
    Database(sqlx::Error),
}

impl Error {
    /// What most requests call the field that is at fault.
    fn field(&self) -> Option<&'static str> {
        Some(match self {
            Self::BadName(_) | Self::AtInUsername => "name",
            Self::BadEmail => "email",
            Self::BadPassword { .. } => "password",
            Self::BadLanguage => "language",
            Self::TooManyPlayers { .. } => "player_ids",
            Self::BadQuery(_) => "query",
            Self::BadSetting(field, _) => field,
            Self::BadLink | Self::BadSetupLink | Self::BadDeviceLink => "token",
            Self::UnknownScope(_) => "scopes",
            Self::TooManyDays(_) => "days",
            Self::BadApiTokenId => "id",
            _ => return None,
        })
    }

    fn delay(&self) -> Option<Duration> {
        match *self {
            Self::TooManyAttempts { seconds } => Some(Duration::from_secs(seconds)),
            Self::Busy => Some(status::SHORT_DELAY),
            _ => None,
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error().and_then(|error| error.constraint()) {
            Some("username_folded_skeleton" | "username_written_skeleton") => Self::UsernameTaken,
            Some("verified_email") => Self::EmailTaken,
            _ => Self::Database(error),
        }
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        use Code::*;
        let (message, field, delay) = (error.to_string(), error.field(), error.delay());
        let (code, reason) = match error {
            Error::Database(cause) => return status::from_database(cause),
            Error::NoSession | Error::NoApiToken => return auth::bad_token(&message),
            Error::Hashing(cause) => {
                tracing::error!(cause, "hashing a password failed");
                return status::refusal(Internal, "INTERNAL", "the password can't be checked");
            }
            Error::BadName(_) | Error::AtInUsername => (InvalidArgument, Refusal::BadName),
            Error::UsernameTaken => (AlreadyExists, Refusal::UsernameTaken),
            Error::BadEmail => (InvalidArgument, Refusal::BadEmail),
            Error::BadPassword { .. } => (InvalidArgument, Refusal::BadPassword),
            Error::BadLanguage => (InvalidArgument, Refusal::BadLanguage),
            Error::WrongLogin => (Unauthenticated, Refusal::WrongLogin),
            Error::WrongPassword => (PermissionDenied, Refusal::WrongPassword),
            Error::TooManyAttempts { .. } => (ResourceExhausted, Refusal::TooManyAttempts),
            Error::Busy => (ResourceExhausted, Refusal::Busy),
            Error::Suspended => (PermissionDenied, Refusal::Suspended),
            Error::GuestsOff => (Unauthenticated, Refusal::GuestsOff),
            Error::NotVerified => (Unauthenticated, Refusal::NotVerified),
            Error::RegistrationClosed => (PermissionDenied, Refusal::RegistrationClosed),
            Error::BadInvitation => (PermissionDenied, Refusal::BadInvitation),
            Error::AlreadyRegistered | Error::LinkNeedsGuest => {
                (FailedPrecondition, Refusal::AlreadyRegistered)
            }
            Error::NotRegistered => (FailedPrecondition, Refusal::NotRegistered),
            Error::NothingToVerify => (FailedPrecondition, Refusal::NothingToVerify),
            Error::TooManyPlayers { .. } => (InvalidArgument, Refusal::TooManyPlayers),
            Error::PlayerNotFound => (NotFound, Refusal::PlayerNotFound),
            Error::BadQuery(_) => (InvalidArgument, Refusal::BadQuery),
            Error::EmailTaken => (AlreadyExists, Refusal::EmailTaken),
            Error::IsAdmin => (FailedPrecondition, Refusal::IsAdmin),
            Error::BadSetting(..) => (InvalidArgument, Refusal::BadSetting),
            Error::TooManyCodes(_) => (ResourceExhausted, Refusal::BadSetting),
            Error::UnknownScope(_) | Error::TooManyDays(_) | Error::BadApiTokenId => {
                (InvalidArgument, Refusal::BadApiTokenField)
            }
            Error::TooManyApiTokens(_) => (ResourceExhausted, Refusal::TooManyApiTokens),
            Error::RoleNeedsMember => (FailedPrecondition, Refusal::NotVerified),
            Error::BadLink | Error::BadSetupLink | Error::BadDeviceLink => {
                (InvalidArgument, Refusal::BadLink)
            }
        };
        status::refusal(code, reason.as_str_name(), message).in_field(field).retry_after(delay)
    }
}
