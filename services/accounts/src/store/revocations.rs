//! The feed of access tokens that are no longer good.

use parlour_api::accounts::revocation::Tokens;
use parlour_api::accounts::{ListRevocationsResponse, Revocation};
use parlour_platform::Caller;
use parlour_platform::auth::REVOCATION_MEMORY;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::{api_tokens, players, sessions};
use crate::player::Player;

const PAGE: usize = 1000;

#[derive(Default, sqlx::FromRow)]
struct Row {
    position: i64,
    player_id: Uuid,
    session_id: Option<Uuid>,
    ended_before: Option<i32>,
    outdated_before: Option<i32>,
}

/// Ends one session, with its tokens, streams and sockets.
pub async fn end_session(tx: &mut PgConnection, player_id: Uuid, id: Uuid) -> sqlx::Result<()> {
    sessions::delete(tx, id).await?;
    add(tx, Row { player_id, session_id: Some(id), ..Row::default() }).await
}

/// Ends all of the caller's sessions but the one that they call from.
pub async fn end_other_sessions(tx: &mut PgConnection, caller: &Caller) -> sqlx::Result<()> {
    for session in sessions::of_player(&mut *tx, caller.id).await? {
        if session.id != caller.session {
            end_session(tx, caller.id, session.id).await?;
        }
    }
    Ok(())
}

/// Ends one of a player's API tokens, if it exists. Its id is the session of what it was exchanged for.
pub async fn end_api_token(tx: &mut PgConnection, player_id: Uuid, id: Uuid) -> sqlx::Result<()> {
    if api_tokens::delete(tx, player_id, id).await? {
        add(tx, Row { player_id, session_id: Some(id), ..Row::default() }).await?;
    }
    Ok(())
}

/// Ends all of a player's API tokens, which an intruder may have made.
pub async fn end_api_tokens(tx: &mut PgConnection, player_id: Uuid) -> sqlx::Result<()> {
    for token in api_tokens::of_player(&mut *tx, player_id).await? {
        end_api_token(tx, player_id, token.id).await?;
    }
    Ok(())
}

/// Saves a player, and ends their tokens, streams and sockets. Their sessions stay.
pub async fn save_and_revoke(tx: &mut PgConnection, player: &mut Player) -> sqlx::Result<()> {
    let ended_before = Some(next_generation(tx, player).await?);
    add(tx, Row { player_id: player.id, ended_before, ..Row::default() }).await
}

/// Saves a player whose name or standing has changed, and makes their clients refresh.
pub async fn save_and_outdate(tx: &mut PgConnection, player: &mut Player) -> sqlx::Result<()> {
    let outdated_before = Some(next_generation(tx, player).await?);
    add(tx, Row { player_id: player.id, outdated_before, ..Row::default() }).await
}

async fn next_generation(tx: &mut PgConnection, player: &mut Player) -> sqlx::Result<i32> {
    player.generation += 1;
    players::save(tx, player).await.map(|()| player.generation)
}

async fn add(tx: &mut PgConnection, row: Row) -> sqlx::Result<()> {
    sqlx::query(
        "WITH next AS (
             UPDATE accounts.last_revocation SET position = position + 1 RETURNING position)
         INSERT INTO accounts.revocations
             (position, player_id, session_id, ended_before, outdated_before)
         SELECT position, $1, $2, $3, $4 FROM next",
    )
    .bind(row.player_id)
    .bind(row.session_id)
    .bind(row.ended_before)
    .bind(row.outdated_before)
    .execute(tx)
    .await?;
    Ok(())
}

pub async fn list(db: &PgPool, after: u64) -> sqlx::Result<ListRevocationsResponse> {
    let query = "SELECT position, NOT guests_allowed, studio_open
                 FROM accounts.last_revocation, accounts.site";
    let (last, guests_off, studio_open): (i64, bool, bool) =
        sqlx::query_as(query).fetch_one(db).await?;
    // A reader who is ahead knew the database before it was restored from a backup.
    let after = i64::try_from(after).ok().filter(|&after| after <= last).unwrap_or(0);
    let mut rows: Vec<Row> = Vec::new();
    if after < last {
        let query = "SELECT * FROM accounts.revocations WHERE position > $1 AND position <= $2
                     ORDER BY position LIMIT $3";
        rows = sqlx::query_as(query).bind(after).bind(last).bind(PAGE as i64).fetch_all(db).await?;
    }
    let position = rows.get(PAGE - 1).map_or(last, |row| row.position);
    Ok(ListRevocationsResponse {
        revocations: rows.into_iter().map(to_message).collect(),
        position: position.unsigned_abs(),
        more: position < last,
        guests_off,
        studio_open,
    })
}

fn to_message(row: Row) -> Revocation {
    let tokens = (row.session_id.map(|id| Tokens::SessionId(id.to_string())))
        .or(row.ended_before.map(i32::unsigned_abs).map(Tokens::EndedBefore))
        .or(row.outdated_before.map(i32::unsigned_abs).map(Tokens::OutdatedBefore));
    Revocation { player_id: row.player_id.to_string(), tokens }
}

pub async fn sweep(db: &PgPool) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.revocations WHERE made_at < now() - $1::interval";
    sqlx::query(query).bind(REVOCATION_MEMORY).execute(db).await.map(drop)
}
