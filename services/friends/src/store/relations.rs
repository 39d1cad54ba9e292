//! Reading friendships and requests, and all that is held about one player.

use sqlx::PgPool;
use uuid::Uuid;

use super::Result;

/// What another player is to a player: a row of the view `friends.ties`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum Relation {
    Friend,
    /// The other has asked.
    Incoming,
    /// The other has been asked.
    Outgoing,
}

/// A player's friends and requests, the newest first.
pub(crate) async fn of(database: &PgPool, player: Uuid) -> Result<Vec<(Uuid, Relation)>> {
    let query = "select other_id, kind from friends.ties where player_id = $1
                 order by since desc, other_id";
    Ok(sqlx::query_as(query).bind(player).fetch_all(database).await?)
}

/// Everyone who is a friend of one of `players`.
pub(crate) async fn friends_of(database: &PgPool, players: &[Uuid]) -> Result<Vec<Uuid>> {
    let query = "select distinct other_id from friends.ties
                 where player_id = any($1) and kind = 'friend'";
    Ok(sqlx::query_scalar(query).bind(players).fetch_all(database).await?)
}

/// Everyone who has one of `players` among their friends or requests.
pub(crate) async fn listing(database: &PgPool, players: &[Uuid]) -> Result<Vec<Uuid>> {
    let query = "select distinct other_id from friends.ties where player_id = any($1)";
    Ok(sqlx::query_scalar(query).bind(players).fetch_all(database).await?)
}

/// A player's data as JSON. Who has blocked them is the blockers' secret.
pub(crate) async fn export(database: &PgPool, player: Uuid) -> Result<String> {
    let query = "select json_build_object(
        'ties', array(select json_build_object('player_id', other_id, 'kind', kind, 'since', since)
                      from friends.ties where player_id = $1 order by since),
        'blocks', array(select json_build_object('player_id', blocked_id, 'blocked_at', blocked_at,
                                                 'lifted_at', lifted_at, 'name', blocked_name)
                        from friends.blocks where blocker_id = $1 order by blocked_at),
        'online_since', (select arrived_at from friends.presence where player_id = $1))::text";
    Ok(sqlx::query_scalar(query).bind(player).fetch_one(database).await?)
}

/// Erases a player, and gives those in whose lists they were.
pub(crate) async fn erase(database: &PgPool, player: Uuid) -> Result<Vec<Uuid>> {
    let query =
        "with links as (delete from friends.links where $1 in (asker_id, asked_id) returning *),
                      blocks as (delete from friends.blocks where $1 in (blocker_id, blocked_id)
                                 returning *),
                      presence as (delete from friends.presence where player_id = $1)
                 select asker_id from links union select asked_id from links
                 union select blocker_id from blocks";
    Ok(sqlx::query_scalar(query).bind(player).fetch_all(database).await?)
}
