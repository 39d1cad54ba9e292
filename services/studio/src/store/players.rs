//! All that the studio holds about one player.

use parlour_platform::Merge;
use sqlx::PgPool;
use uuid::Uuid;

use super::games;
use crate::error::Result;

/// The newest 1,000 of each kind keep an export within the contract's size. A game may be larger
/// than that, so it has the address of its download, and only a script of usual length.
const EXPORT: &str = "select json_build_object(
    'games', array(
        select json_build_object(
            'id', id, 'title', title, 'visibility', visibility, 'open_source', open_source,
            'taken_down_for', takedown_reason, 'made', created_at, 'changed', updated_at,
            'page', '/studio/' || id, 'download', '/api/studio/games/' || id || '/archive',
            'script', (select convert_from(content, 'UTF8')
                       from studio.files join studio.contents using (game, hash)
                       where game = id and version = 0 and path = 'game.luau'
                         and octet_length(content) <= 32768))
        from studio.games where owner_id = $1 order by serial desc),
    'versions', array(
        select json_build_object('game', game, 'number', number, 'note', note,
                                 'made', versions.created_at)
        from studio.versions join studio.games on id = game where owner_id = $1
        order by versions.created_at desc, number desc limit 1000),
    'links_opened', array(select game from studio.testers where player_id = $1 limit 1000),
    'answers', array(
        select json_build_object('game', game, 'version', version, 'match', match_id,
                                 'fun', nullif(fun, 0), 'clarity', nullif(clarity, 0),
                                 'change', change, 'written', written_at)
        from studio.answers where player_id = $1 order by serial desc limit 1000),
    'remarks', array(
        select json_build_object('game', game, 'version', version, 'match', match_id,
                                 'position', position, 'text', text, 'written', written_at)
        from studio.remarks where player_id = $1 order by serial desc limit 1000),
    'reports', array(
        select json_build_object('game', game, 'comment', comment, 'sent', sent_at)
        from studio.reports where reporter_id = $1 order by sent_at desc limit 1000)
)::text";

/// A guest owns no games. Where both have a row, the account's stays.
const MERGE: [&str; 4] = [
    "update studio.testers as its set player_id = $2 where player_id = $1 and not exists (
         select from studio.testers where player_id = $2 and game = its.game)",
    "update studio.answers as its set player_id = $2 where player_id = $1 and not exists (
         select from studio.answers where player_id = $2 and match_id = its.match_id)",
    "update studio.remarks as its set player_id = $2 where player_id = $1 and not exists (
         select from studio.remarks
         where player_id = $2 and match_id = its.match_id and position = its.position)",
    "update studio.reports as its set reporter_id = $2 where reporter_id = $1 and not exists (
         select from studio.reports where reporter_id = $2 and game = its.game)",
];

const ERASE: [&str; 5] = [
    "delete from studio.games where owner_id = $1",
    "delete from studio.testers where player_id = $1",
    "delete from studio.answers where player_id = $1",
    "delete from studio.remarks where player_id = $1",
    "delete from studio.reports where reporter_id = $1",
];

/// One JSON object.
pub(crate) async fn export(database: &PgPool, player: Uuid) -> Result<String> {
    Ok(sqlx::query_scalar(EXPORT).bind(player).fetch_one(database).await?)
}

pub(crate) async fn merge(database: &PgPool, merge: Merge) -> Result<()> {
    let mut tx = database.begin().await?;
    merge.run(&mut tx, &MERGE).await?;
    Ok(tx.commit().await?)
}

pub(crate) async fn erase(database: &PgPool, player: Uuid) -> Result<()> {
    let mut tx = database.begin().await?;
    games::lock_owner(&mut tx, player).await?;
    for statement in ERASE {
        sqlx::query(statement).bind(player).execute(&mut *tx).await?;
    }
    Ok(tx.commit().await?)
}
