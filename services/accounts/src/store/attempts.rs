//! Slows down whatever is tried again and again, on all replicas together.

use parlour_platform::secret;
use sqlx::{PgExecutor, PgPool};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::outbox::Kind;
use crate::{Error, Result};

/// After this many attempts, the next must wait a second, and each further one twice as long.
const FREE_ATTEMPTS: i32 = 5;
const LONGEST_WAIT: Duration = Duration::minutes(15);
/// Attempts are forgotten once there has been none for this long.
const RETENTION: Duration = Duration::hours(1);

/// What is being tried. It is counted whether or not an account stands behind it.
#[derive(Clone, Copy)]
pub enum Attempt<'a> {
    /// A wrong password for a folded username or an address.
    Login(&'a str),
    /// A wrong password from someone who is logged in.
    Password(Uuid),
    /// A mail asked for by its address. Each kind is counted apart, so that requests which send
    /// nothing can't use up the owner's password resets.
    MailTo(Kind, &'a str),
    /// A mail asked for by someone who is logged in.
    MailFor(Uuid),
    Export(Uuid),
}

impl Attempt<'_> {
    /// Refuses if it is too soon for another.
    pub async fn check(self, db: &PgPool, now: OffsetDateTime) -> Result<()> {
        let query = "SELECT count, last_at FROM accounts.attempts WHERE key = $1";
        let found: Option<(i32, OffsetDateTime)> =
            sqlx::query_as(query).bind(self.key()).fetch_optional(db).await?;
        match found
            .filter(|&(count, _)| count >= FREE_ATTEMPTS)
            .map(|(n, last)| last + wait(n) - now)
        {
            Some(left) if left.is_positive() => {
                Err(Error::TooManyAttempts { seconds: left.as_seconds_f64().ceil() as u64 })
            }
            _ => Ok(()),
        }
    }

    pub async fn count(self, db: &PgPool, now: OffsetDateTime) -> Result<()> {
        let query = "INSERT INTO accounts.attempts (key, count, last_at) VALUES ($1, 1, $2)
                     ON CONFLICT (key) DO UPDATE SET last_at = $2, count =
                         CASE WHEN attempts.last_at > $3 THEN attempts.count + 1 ELSE 1 END";
        sqlx::query(query).bind(self.key()).bind(now).bind(now - RETENTION).execute(db).await?;
        Ok(())
    }

    /// Checks and counts a request that costs something even when it succeeds.
    pub async fn spend(self, db: &PgPool, now: OffsetDateTime) -> Result<()> {
        self.check(db, now).await?;
        self.count(db, now).await
    }

    pub async fn forget(self, db: impl PgExecutor<'_>) -> Result<()> {
        let query = "DELETE FROM accounts.attempts WHERE key = $1";
        sqlx::query(query).bind(self.key()).execute(db).await?;
        Ok(())
    }

    /// A digest, since people type passwords into the wrong field.
    fn key(self) -> [u8; 32] {
        secret::digest(&match self {
            Self::Login(login) => format!("login {login}"),
            Self::Password(player) => format!("password {player}"),
            Self::MailTo(kind, address) => format!("mail {kind:?} to {address}"),
            Self::MailFor(player) => format!("mail for {player}"),
            Self::Export(player) => format!("export {player}"),
        })
    }
}

fn wait(count: i32) -> Duration {
    Duration::seconds(2_i64.saturating_pow((count - FREE_ATTEMPTS).unsigned_abs()))
        .min(LONGEST_WAIT)
}

pub async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.attempts WHERE last_at <= $1";
    sqlx::query(query).bind(now - RETENTION).execute(db).await.map(drop)
}
