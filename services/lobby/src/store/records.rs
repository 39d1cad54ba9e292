//! What is kept of the past: the admin's figures, and each player's own data.

use parlour_api::common::DurationSeries;
use parlour_platform::duration_source;
use parlour_platform::figures::{DurationSource, Period};
use parlour_platform::paging::{Page, Rank};
use sqlx::PgPool;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::lock::LobbyLock;
use crate::error::Result;

const KEPT_FOR: Duration = Duration::days(730);
/// Time for a wait that ended just before midnight to be committed.
const SETTLES_IN: Duration = Duration::minutes(1);

// A place that is kept for days is nobody's wait, and would swamp the others.
const MATCHED: DurationSource = duration_source! {
    table: "lobby.daily_durations",
    series: "matched",
    rows: "select ended_at as at, date_part('epoch', ended_at - entered_at) as seconds
           from lobby.stays where matched and kept_until is null",
};
const GAVE_UP: DurationSource = duration_source! {
    table: "lobby.daily_durations",
    series: "gave_up",
    rows: "select ended_at as at, date_part('epoch', ended_at - entered_at) as seconds
           from lobby.stays where not matched and kept_until is null",
};

/// The waits that ended in a match, and those that did not.
pub(crate) async fn waits(database: &PgPool, period: Period) -> Result<[DurationSeries; 2]> {
    Ok(tokio::try_join!(MATCHED.read(database, period), GAVE_UP.read(database, period))?.into())
}

/// Stores the figures of each day on which no more waits can end. A place that has lost its
/// connection will end when it was last seen.
pub(crate) async fn close_days(database: &PgPool, now: OffsetDateTime) -> Result<()> {
    let next = "select day from (select coalesce(
                    (select max(day) + 1 from lobby.daily_durations),
                    (select min(ended_at) at time zone 'UTC' from lobby.stays)::date) as day) as next
                where (day + 1)::timestamp at time zone 'UTC'
                    <= least($1, (select min(seen_at) from lobby.stays
                                  where ended_at is null and kept_until is null))";
    let next = || sqlx::query_scalar(next).bind(now - SETTLES_IN).fetch_optional(database);
    while let Some(day) = next().await? {
        let mut transaction = database.begin().await?;
        MATCHED.store(&mut transaction, day).await?;
        GAVE_UP.store(&mut transaction, day).await?;
        transaction.commit().await?;
    }
    Ok(())
}

/// Invitations declined and unanswered, then challenges declined and unanswered.
pub(crate) type IgnoreCounts = [i64; 4];

/// Players with the ignores that they made and received, the most ignored first.
pub(crate) async fn ignores(
    database: &PgPool,
    period: Period,
    page: Page<Rank>,
) -> Result<Vec<(Uuid, IgnoreCounts, IgnoreCounts)>> {
    // Postgres would soon give a kept statement one plan for all periods, which suits short ones.
    let query = sqlx::query_as(include_str!("ignores.sql")).persistent(false);
    let query = query.bind(period.start).bind(period.end).bind(page.limit()).bind(page.offset());
    Ok(query.fetch_all(database).await?)
}

/// A player's data as JSON.
pub(crate) async fn export(database: &PgPool, player: Uuid) -> Result<String> {
    let query = "select json_build_object(
        'waits', array(select to_json(s) from (
            select game, seats, variant, pace, quick, entered_at, kept_until, ended_at, matched
            from lobby.stays where player_id = $1 order by id) s),
        'challenges', array(select to_json(c) from (
            select game, seats, variant, pace, challenger_id, state, answer, created_at
            from lobby.challenges join lobby.parties on challenge_id = id
            where player_id = $1 order by created_at) c),
        'invitations', array(select to_json(i) from (
            select game, pace, sender_id, recipient_id, answer, created_at
            from lobby.invitations where $1 in (sender_id, recipient_id) order by created_at) i)
        )::text";
    Ok(sqlx::query_scalar(query).bind(player).fetch_one(database).await?)
}

pub(crate) async fn sweep(database: &PgPool, now: OffsetDateTime) -> Result<()> {
    let query = "with challenges as (delete from lobby.challenges where ended_at < $1),
                      invitations as (delete from lobby.invitations where ended_at < $1),
                      days as (delete from lobby.daily_durations
                               where day < ($1 at time zone 'UTC')::date)
                 delete from lobby.stays where ended_at < $1";
    sqlx::query(query).bind(now - KEPT_FOR).execute(database).await?;
    Ok(())
}

impl LobbyLock {
    /// Erases a player, and gives those who shared an open offer with them. The lengths of their
    /// waits stay in the figures, each under an id that is nobody's.
    pub(crate) async fn erase(&mut self, player: Uuid) -> Result<Vec<Uuid>> {
        self.leave(player).await?;
        let query = sqlx::query_scalar(
            "with stays as (update lobby.stays set player_id = gen_random_uuid() where player_id = $1),
                  challenges as (delete from lobby.challenges where id in (
                      select challenge_id from lobby.parties where player_id = $1) returning *),
                  invitations as (delete from lobby.invitations
                      where $1 in (sender_id, recipient_id) returning *)
             select player_id from lobby.parties join challenges on id = challenge_id
             where ended_at is null
             union select unnest(array[sender_id, recipient_id]) from invitations
             where ended_at is null",
        );
        Ok(query.bind(player).fetch_all(self.connection()).await?)
    }
}
