//! Rows in, values out.

use std::num::TryFromIntError;
use std::ops::RangeInclusive;

use parlour_engine::Seat;
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{PgExecutor, Row};
use uuid::Uuid;

use crate::{
    EndReason, Ending, EndingEntry, EntryKind, Error, Header, LastOwn, Move, Occupant, Stored,
    StoredHeader, Takeback, TakebackEntry, Undoable,
};

pub(crate) async fn header(executor: impl PgExecutor<'_>, id: Uuid) -> Result<StoredHeader, Error> {
    let select =
        "select game, rules_version, variant, seed, seats, rated, roles, origin, over_days,
                         started_at
                  from rooms.matches where id = $1";
    let row = sqlx::query(select).bind(id).fetch_optional(executor).await?;
    Ok(header_from(&row.ok_or(Error::NotFound(id))?, id)?)
}

pub(crate) fn header_from(row: &PgRow, id: Uuid) -> sqlx::Result<StoredHeader> {
    let header = Header {
        id,
        game: row.try_get("game")?,
        rules_version: unsigned(row.try_get("rules_version")?)?,
        variant: row.try_get("variant")?,
        seed: row.try_get::<i64, _>("seed")?.cast_unsigned(),
        seats: row.try_get::<Json<Vec<Occupant>>, _>("seats")?.0,
        rated: row.try_get("rated")?,
        roles: row.try_get::<Option<Json<_>>, _>("roles")?.map(|it| it.0).unwrap_or_default(),
        origin: row.try_get::<Option<Json<_>>, _>("origin")?.map(|it| it.0),
        over_days: row.try_get("over_days")?,
    };
    Ok(StoredHeader { header, started_at: row.try_get("started_at")? })
}

/// The number of the last move or takeback, or 0.
pub(crate) async fn length(executor: impl PgExecutor<'_>, id: Uuid) -> sqlx::Result<u32> {
    let select = "select number from rooms.entries where match_id = $1 and reason is null
                  order by number desc limit 1";
    unsigned(sqlx::query_scalar(select).bind(id).fetch_optional(executor).await?.unwrap_or(0))
}

pub(crate) async fn has_ended(executor: impl PgExecutor<'_>, id: Uuid) -> sqlx::Result<bool> {
    let select = "select reason is not null from rooms.entries where match_id = $1
                  order by number desc limit 1";
    Ok(sqlx::query_scalar(select).bind(id).fetch_optional(executor).await?.unwrap_or(false))
}

/// A seat's latest move among the first `length` entries.
pub(crate) async fn last_own(
    executor: impl PgExecutor<'_>,
    id: Uuid,
    seat: Seat,
    length: u32,
) -> sqlx::Result<Option<LastOwn>> {
    let select = "with own as not materialized (
                      select number, mover, bank_ms from rooms.entries
                      where match_id = $1 and seat = $2 and number <= $3 and back_to is null)
                  select number, bank_ms,
                         coalesce((select max(number) from own where mover = 'player'), 0) as by_player
                  from own order by number desc limit 1";
    let last_own = |row: PgRow| {
        Ok(LastOwn {
            number: unsigned(row.try_get("number")?)?,
            bank_ms: optional(&row, "bank_ms")?,
            by_player: unsigned(row.try_get("by_player")?)?,
        })
    };
    let query = sqlx::query(select).bind(id).bind(seat as i32).bind(i64::from(length));
    query.try_map(last_own).fetch_optional(executor).await
}

/// What the first `length` entries leave to take back.
pub(crate) async fn undoable(
    executor: impl PgExecutor<'_>,
    id: Uuid,
    length: u32,
) -> sqlx::Result<Undoable> {
    let select = "select number, seat, back_to from rooms.entries
                  where match_id = $1 and number <= $2 order by number";
    let action = |row: PgRow| {
        let (number, seat) = (row.try_get("number")?, row.try_get("seat")?);
        Ok((unsigned(number)?, unsigned(seat)?, optional(&row, "back_to")?))
    };
    let query = sqlx::query(select).bind(id).bind(i64::from(length));
    Ok(Undoable::after(query.try_map(action).fetch_all(executor).await?))
}

/// The entries with these numbers, in order.
pub(crate) async fn entries(
    executor: impl PgExecutor<'_>,
    id: Uuid,
    numbers: RangeInclusive<u32>,
) -> sqlx::Result<Vec<Stored<EntryKind>>> {
    let select = "select number, stored_at, seat, hash, move, mover, chance, private_move,
                         ranks, teams, failure, back_to, moves_made, bank_ms,
                         reason, scores, resigned, timed_out, called_off, snapshot::text
                  from rooms.entries where match_id = $1 and number between $2 and $3
                  order by number";
    let (first, last) = numbers.into_inner();
    let query = sqlx::query(select).bind(id).bind(i64::from(first)).bind(i64::from(last));
    query.try_map(|row| entry(&row)).fetch_all(executor).await
}

/// Up to `limit` entries with numbers above `after`, in order.
pub(crate) async fn entries_after(
    executor: impl PgExecutor<'_>,
    id: Uuid,
    after: u32,
    limit: u32,
    snapshots: Snapshots,
) -> sqlx::Result<Vec<Stored<EntryKind>>> {
    let select = "select number, stored_at, seat, hash, move, mover, chance, private_move,
                         ranks, teams, failure, back_to, moves_made, bank_ms,
                         reason, scores, resigned, timed_out, called_off,
                         case when $4::boolean or reason is not null then snapshot::text end
                             as snapshot
                  from rooms.entries where match_id = $1 and number > $2::bigint
                  order by number limit $3";
    let query = sqlx::query(select).bind(id).bind(i64::from(after)).bind(i64::from(limit));
    let query = query.bind(snapshots == Snapshots::All);
    query.try_map(|row| entry(&row)).fetch_all(executor).await
}

/// Which snapshots to read. They are most of a long match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Snapshots {
    All,
    OfTheEnding,
}

fn entry(row: &PgRow) -> sqlx::Result<Stored<EntryKind>> {
    let snapshot: Option<String> = row.try_get("snapshot")?;
    let optional = |column| optional(row, column);
    let content = match (row.try_get::<Option<EndReason>, _>("reason")?, optional("back_to")?) {
        (None, None) => {
            let (text, public_form) = match (row.try_get("private_move")?, row.try_get("move")?) {
                (Some(private), public) => (private, Some(public)),
                (None, public) => (public, None),
            };
            EntryKind::Move(Move {
                seat: unsigned(row.try_get("seat")?)?,
                text,
                public_form,
                by: row.try_get("mover")?,
                hash: row.try_get::<i64, _>("hash")?.cast_unsigned(),
                chance: row.try_get("chance")?,
                snapshot,
                moves_made: optional("moves_made")?,
                bank_ms: optional("bank_ms")?,
            })
        }
        (None, Some(to)) => EntryKind::Takeback(TakebackEntry {
            takeback: Takeback { seat: unsigned(row.try_get("seat")?)?, to },
            moves_made: optional("moves_made")?.unwrap_or_default(),
            hash: row.try_get::<i64, _>("hash")?.cast_unsigned(),
            snapshot: snapshot.unwrap_or_default(),
        }),
        (Some(_), _) => EntryKind::Ending(EndingEntry {
            ending: ending_from(row)?,
            // Only tampering leaves none, and it is for verification to say so.
            snapshot: snapshot.unwrap_or_default(),
        }),
    };
    Ok(Stored { number: unsigned(row.try_get("number")?)?, at: row.try_get("stored_at")?, content })
}

pub(crate) fn ending_from(row: &PgRow) -> sqlx::Result<Ending> {
    Ok(Ending {
        reason: row.try_get("reason")?,
        scores: row.try_get("scores")?,
        resigned: numbers(row, "resigned")?,
        timed_out: numbers(row, "timed_out")?,
        ranks: numbers(row, "ranks")?,
        teams: numbers(row, "teams")?,
        failure: row.try_get("failure")?,
        called_off: row.try_get::<Option<bool>, _>("called_off")?.unwrap_or_default(),
    })
}

pub(crate) fn numbers<T>(row: &PgRow, column: &str) -> sqlx::Result<Vec<T>>
where
    T: TryFrom<i32, Error = TryFromIntError>,
{
    row.try_get::<Option<Vec<i32>>, _>(column)?.into_iter().flatten().map(unsigned).collect()
}

fn optional(row: &PgRow, column: &str) -> sqlx::Result<Option<u32>> {
    row.try_get::<Option<i32>, _>(column)?.map(unsigned).transpose()
}

fn unsigned<T: TryFrom<i32, Error = TryFromIntError>>(number: i32) -> sqlx::Result<T> {
    T::try_from(number).map_err(|error| sqlx::Error::Decode(error.into()))
}
