//! The rows of counted matches. Each statement stores those of a whole batch.

use parlour_journal::{Outline, Summary, Verdict};
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

/// A row of `rooms.summaries`.
pub(super) struct Counted<'a> {
    pub(super) outline: &'a Outline,
    pub(super) summary: Summary,
    pub(super) among_members: bool,
}

/// A row of `rooms.results`.
pub(super) struct PlayerResult<'a> {
    pub(super) outline: &'a Outline,
    pub(super) player: Uuid,
    pub(super) verdict: Verdict,
    pub(super) against_people: bool,
    pub(super) rating_change: Option<f64>,
}

/// Gives the ids of the matches that were new. One that comes late opens its day again, and the
/// days after it.
pub(super) async fn insert_summaries(
    transaction: &mut PgConnection,
    rows: &[Counted<'_>],
) -> sqlx::Result<Vec<Uuid>> {
    let insert = "
        with first as (select (min(at) at time zone 'UTC')::date as day
                       from unnest($2::timestamptz[]) as at),
             a as (delete from rooms.daily_play where day >= (select day from first)),
             b as (delete from rooms.daily_durations where day >= (select day from first))
        insert into rooms.summaries
        select id, ended_at, game, rules_version, variant, seats, reason, among_members, with_bots,
               array(select jsonb_array_elements(turn_seconds)::real), called_off, from_position
        from unnest($1::uuid[], $2, $3::text[], $4::bigint[], $5::text[], $6::jsonb[], $7::text[],
                    $8::boolean[], $9::boolean[], $10::jsonb[], $11::boolean[], $12::boolean[])
             as sent (id, ended_at, game, rules_version, variant, seats, reason, among_members,
                      with_bots, turn_seconds, called_off, from_position)
        on conflict do nothing returning match_id";
    sqlx::query_scalar(insert)
        .bind(column(rows, |row| row.outline.header.id))
        .bind(column(rows, |row| row.outline.ended_at))
        .bind(column(rows, |row| row.outline.header.game.as_str()))
        .bind(column(rows, |row| i64::from(row.outline.header.rules_version)))
        .bind(column(rows, |row| row.outline.header.variant.as_str()))
        .bind(column(rows, |row| Json(&row.outline.header.seats)))
        .bind(column(rows, |row| row.outline.ending.reason))
        .bind(column(rows, |row| row.among_members))
        .bind(column(rows, |row| row.summary.with_bots))
        .bind(column(rows, |row| Json(&row.summary.turn_seconds)))
        .bind(column(rows, |row| row.outline.ending.called_off))
        .bind(column(rows, |row| row.outline.header.origin.is_some()))
        .fetch_all(transaction)
        .await
}

/// Links each result to its player's last one, also where that is in the same batch or came late.
pub(super) async fn insert_results(
    transaction: &mut PgConnection,
    rows: &[PlayerResult<'_>],
) -> sqlx::Result<()> {
    let players = column(rows, |row| row.player);
    let ends = column(rows, |row| row.outline.ended_at);
    let matches = column(rows, |row| row.outline.header.id);
    let insert = "
        insert into rooms.results
        select *, rooms.last_end(player, ended_at, id), rooms.last_end(player, started_at, id)
        from unnest($1::uuid[], $2::timestamptz[], $3::uuid[], $4::timestamptz[], $5::text[],
                    $6::text[], $7::boolean[], $8::float8[])
             as sent (player, ended_at, id, started_at)";
    sqlx::query(insert)
        .bind(&players)
        .bind(&ends)
        .bind(&matches)
        .bind(column(rows, |row| row.outline.header.started_at))
        .bind(column(rows, |row| row.outline.header.game.as_str()))
        .bind(column(rows, |row| row.verdict))
        .bind(column(rows, |row| row.against_people))
        .bind(column(rows, |row| row.rating_change))
        .execute(&mut *transaction)
        .await?;
    let relink = "
        update rooms.results set previous_end = rooms.last_end(player_id, ended_at, match_id),
                                 idle_since = rooms.last_end(player_id, started_at, match_id)
        from unnest($1::uuid[], $2::timestamptz[], $3::uuid[]) as added (player, at, id)
        where player_id = added.player and (ended_at, match_id) > (added.at, added.id)";
    sqlx::query(relink).bind(players).bind(ends).bind(matches).execute(transaction).await.map(drop)
}

fn column<'a, Row, Value>(rows: &'a [Row], value: impl Fn(&'a Row) -> Value) -> Vec<Value> {
    rows.iter().map(value).collect()
}
