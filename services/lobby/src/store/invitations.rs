//! Invitations, and their outbox.

use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::Answer;
use crate::error::{Error, Result};
use crate::pace::Pace;

const MAX_PENDING: i64 = 20;
/// So that one sender can't fill somebody's screen with cards.
const MAX_PENDING_TO_ONE: i64 = 3;
const MAX_PER_HOUR: i64 = 30;
const MAX_RECEIVED_SHOWN: i64 = 20;
const MAX_SENT_SHOWN: i64 = 100;
/// How many tables are looked at in one run.
const BATCH: i64 = 100;
/// How often the table of an invitation is looked at after its first hour.
const CHECK_OLD_EVERY: Duration = Duration::minutes(1);
const RETRY_AFTER: Duration = Duration::seconds(5);

#[derive(Clone, Debug, sqlx::FromRow)]
pub(crate) struct Invitation {
    pub(crate) id: Uuid,
    pub(crate) sender_id: Uuid,
    pub(crate) recipient_id: Uuid,
    pub(crate) room_id: Uuid,
    pub(crate) room_code: String,
    pub(crate) game: String,
    #[sqlx(json)]
    pub(crate) pace: Pace,
    pub(crate) answer: Answer,
    pub(crate) created_at: OffsetDateTime,
    pub(crate) expires_at: OffsetDateTime,
}

macro_rules! columns {
    () => {
        " id, sender_id, recipient_id, room_id, room_code, game, pace, answer::text, created_at,
          created_at + lifetime as expires_at "
    };
}

/// Stores an invitation, or gives the same one if it is still pending or was declined.
pub(crate) async fn create(
    database: &PgPool,
    new: Invitation,
    to_inbox: bool,
) -> Result<Invitation> {
    let mut transaction = database.begin().await?;
    let lock =
        sqlx::query("select pg_advisory_xact_lock(hashtextextended('lobby' || $1::text, 0))");
    lock.bind(new.sender_id).execute(&mut *transaction).await?;

    let same = sqlx::query_as(concat!(
        "select",
        columns!(),
        "from lobby.invitations where (room_id, sender_id, recipient_id) = ($1, $2, $3)
         and answer in ('pending', 'declined')"
    ));
    let same = same.bind(new.room_id).bind(new.sender_id).bind(new.recipient_id);
    if let Some(same) = same.fetch_optional(&mut *transaction).await? {
        return Ok(same);
    }

    check_limits(&mut transaction, &new).await?;

    let insert = sqlx::query(
        "insert into lobby.invitations
             (id, sender_id, recipient_id, room_id, room_code, game, created_at, deliver_at,
              pace, lifetime)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10::timestamptz - $7)",
    );
    let insert = insert.bind(new.id).bind(new.sender_id).bind(new.recipient_id);
    let insert = insert.bind(new.room_id).bind(&new.room_code).bind(&new.game);
    let insert = insert.bind(new.created_at).bind(to_inbox.then_some(new.created_at));
    insert.bind(Json(new.pace)).bind(new.expires_at).execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(new)
}

/// Refuses one more invitation from a sender who has too many.
async fn check_limits(transaction: &mut PgConnection, new: &Invitation) -> Result<()> {
    let recent = sqlx::query_as(
        "select count(*), min(created_at) from lobby.invitations
         where sender_id = $1 and created_at > $2",
    );
    let recent = recent.bind(new.sender_id).bind(new.created_at - Duration::HOUR);
    let recent: (i64, Option<OffsetDateTime>) = recent.fetch_one(&mut *transaction).await?;
    if let (MAX_PER_HOUR.., Some(oldest)) = recent {
        let wait = oldest + Duration::HOUR - new.created_at;
        return Err(Error::TooMany { limit: MAX_PER_HOUR, what: "invitations an hour", wait });
    }

    let pending = sqlx::query_as(
        "select count(*), count(*) filter (where recipient_id = $2) from lobby.invitations
         where sender_id = $1 and answer = 'pending' and created_at + lifetime > $3",
    );
    let pending = pending.bind(new.sender_id).bind(new.recipient_id).bind(new.created_at);
    let (limit, what) = match pending.fetch_one(transaction).await? {
        (MAX_PENDING.., _) => (MAX_PENDING, "open invitations"),
        (_, MAX_PENDING_TO_ONE..) => (MAX_PENDING_TO_ONE, "open invitations to one player"),
        _ => return Ok(()),
    };
    // An answer may free a place at any moment.
    Err(Error::TooMany { limit, what, wait: Duration::MINUTE })
}

pub(crate) async fn get(database: &PgPool, id: Uuid, recipient: Uuid) -> Result<Invitation> {
    let query =
        concat!("select", columns!(), "from lobby.invitations where id = $1 and recipient_id = $2");
    let found = sqlx::query_as(query).bind(id).bind(recipient).fetch_optional(database).await?;
    found.ok_or(Error::NotFound("invitation"))
}

/// Those that wait for a player's answer and those that they sent lately, the newest first.
pub(crate) async fn of(
    database: &PgPool,
    player: Uuid,
    now: OffsetDateTime,
) -> Result<Vec<Invitation>> {
    let query = sqlx::query_as(concat!(
        "select",
        columns!(),
        "from ((select * from lobby.invitations where recipient_id = $1 and answer = 'pending'
                order by created_at desc limit $3)
               union all
               (select * from lobby.invitations where sender_id = $1
                order by created_at desc limit $4)) found
         where created_at + lifetime > $2 order by created_at desc, id"
    ));
    let query = query.bind(player).bind(now).bind(MAX_RECEIVED_SHOWN).bind(MAX_SENT_SHOWN);
    Ok(query.fetch_all(database).await?)
}

/// Stores a new pace, and the end that goes with it.
pub(crate) async fn save_pace(database: &PgPool, invitation: &Invitation) -> Result<()> {
    let query = "update lobby.invitations set pace = $2, lifetime = $3 - created_at where id = $1";
    let query = sqlx::query(query).bind(invitation.id).bind(Json(invitation.pace));
    query.bind(invitation.expires_at).execute(database).await?;
    Ok(())
}

/// Gives a pending invitation its answer. One that has an answer keeps it.
pub(crate) async fn end(
    database: &PgPool,
    id: Uuid,
    answer: Answer,
    at: OffsetDateTime,
) -> Result<()> {
    let query = "update lobby.invitations set answer = $2, ended_at = $3
                 where id = $1 and ended_at is null";
    sqlx::query(query).bind(id).bind(answer).bind(at).execute(database).await?;
    Ok(())
}

/// The pending invitations whose tables have gone longest without a look.
pub(crate) async fn claim_unchecked(
    database: &PgPool,
    now: OffsetDateTime,
) -> Result<Vec<Invitation>> {
    let query = sqlx::query_as(concat!(
        "update lobby.invitations set checked_at = $2 where id in (
             select id from lobby.invitations
             where ended_at is null and (checked_at is null or checked_at <= $3
                                         or checked_at < created_at + interval '1 hour')
             order by checked_at nulls first limit $1 for update skip locked)
         returning",
        columns!()
    ));
    Ok(query.bind(BATCH).bind(now).bind(now - CHECK_OLD_EVERY).fetch_all(database).await?)
}

/// The next invitation that is due for an inbox. It comes due again until [`mark_delivered`].
pub(crate) async fn claim_undelivered(
    database: &PgPool,
    now: OffsetDateTime,
) -> sqlx::Result<Option<Invitation>> {
    let query = sqlx::query_as(concat!(
        "update lobby.invitations set deliver_at = $2 where id = (
             select id from lobby.invitations where deliver_at <= $1
             order by deliver_at limit 1 for update skip locked)
         returning",
        columns!()
    ));
    query.bind(now).bind(now + RETRY_AFTER).fetch_optional(database).await
}

pub(crate) async fn mark_delivered(database: &PgPool, id: Uuid) -> sqlx::Result<()> {
    let query = sqlx::query("update lobby.invitations set deliver_at = null where id = $1");
    query.bind(id).execute(database).await.map(drop)
}
