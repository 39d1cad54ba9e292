//! What each player wants by email, and the links that turn it off.

use std::time::Duration;

use parlour_api::messaging::{EmailCopies, SetEmailCopiesRequest};
use parlour_platform::secret;
use sqlx::{PgExecutor, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::error::{Error, Result};
use crate::store;

pub(crate) const LINK_LIFETIME: Duration = Duration::from_hours(365 * 24);

pub(crate) async fn get(database: impl PgExecutor<'_>, player: Uuid) -> Result<EmailCopies> {
    let query = sqlx::query_as(
        "SELECT mail_messages, mail_invitations, mail_turns, mail_reminders, mail_closing_warnings
         FROM messaging.mailboxes WHERE player_id = $1",
    );
    Ok(match query.bind(player).fetch_optional(database).await? {
        Some((messages, invitations, turns, reminders, closing_warnings)) => {
            EmailCopies { messages, invitations, turns, reminders, closing_warnings }
        }
        // Without these two, a match could be lost or closed with no word.
        None => EmailCopies { reminders: true, closing_warnings: true, ..EmailCopies::default() },
    })
}

pub(crate) async fn set(
    pool: &PgPool,
    player: Uuid,
    change: SetEmailCopiesRequest,
) -> Result<EmailCopies> {
    update(pool, player, |before| EmailCopies {
        messages: change.messages.unwrap_or(before.messages),
        invitations: change.invitations.unwrap_or(before.invitations),
        turns: change.turns.unwrap_or(before.turns),
        reminders: change.reminders.unwrap_or(before.reminders),
        closing_warnings: change.closing_warnings.unwrap_or(before.closing_warnings),
    })
    .await
}

async fn update(
    pool: &PgPool,
    player: Uuid,
    change: impl FnOnce(EmailCopies) -> EmailCopies,
) -> Result<EmailCopies> {
    let mut transaction = store::begin(pool, &[player]).await?;
    let copies = change(get(&mut *transaction, player).await?);
    sqlx::query(
        "INSERT INTO messaging.mailboxes (player_id, mail_messages, mail_invitations, mail_turns,
                                          mail_reminders, mail_closing_warnings)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (player_id) DO UPDATE
         SET mail_messages = $2, mail_invitations = $3, mail_turns = $4, mail_reminders = $5,
             mail_closing_warnings = $6",
    )
    .bind(player)
    .bind(copies.messages)
    .bind(copies.invitations)
    .bind(copies.turns)
    .bind(copies.reminders)
    .bind(copies.closing_warnings)
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(copies)
}

/// The token of a new unsubscribe link.
pub(super) async fn new_link(pool: &PgPool, player: Uuid, now: OffsetDateTime) -> Result<String> {
    let token = secret::random_token();
    let mut transaction = store::begin(pool, &[player]).await?;
    let query = sqlx::query(
        "INSERT INTO messaging.unsubscribe_links (token_digest, player_id, created_at)
         VALUES ($1, $2, $3)",
    );
    query.bind(secret::digest(&token)).bind(player).bind(now).execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(token)
}

pub(crate) async fn unsubscribe(pool: &PgPool, token: &str, now: OffsetDateTime) -> Result<()> {
    let query = sqlx::query_scalar(
        "SELECT player_id FROM messaging.unsubscribe_links
         WHERE token_digest = $1 AND created_at > $2",
    );
    let query = query.bind(secret::digest(token.trim())).bind(now - LINK_LIFETIME);
    let player = query.fetch_optional(pool).await?.ok_or(Error::BadUnsubscribeLink)?;
    update(pool, player, |_| EmailCopies::default()).await.map(drop)
}
