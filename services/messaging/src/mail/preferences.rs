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
        "SELECT mail_messages, mail_invitations FROM messaging.mailboxes WHERE player_id = $1",
    );
    let row = query.bind(player).fetch_optional(database).await?;
    let (messages, invitations) = row.unwrap_or_default();
    Ok(EmailCopies { messages, invitations })
}

pub(crate) async fn set(
    pool: &PgPool,
    player: Uuid,
    change: SetEmailCopiesRequest,
) -> Result<EmailCopies> {
    let mut transaction = store::begin(pool, &[player]).await?;
    let before = get(&mut *transaction, player).await?;
    let messages = change.messages.unwrap_or(before.messages);
    let invitations = change.invitations.unwrap_or(before.invitations);
    let query = sqlx::query(
        "INSERT INTO messaging.mailboxes (player_id, mail_messages, mail_invitations)
         VALUES ($1, $2, $3)
         ON CONFLICT (player_id) DO UPDATE SET mail_messages = $2, mail_invitations = $3",
    );
    query.bind(player).bind(messages).bind(invitations).execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(EmailCopies { messages, invitations })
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
    let nothing = SetEmailCopiesRequest { messages: Some(false), invitations: Some(false) };
    set(pool, player, nothing).await.map(drop)
}
