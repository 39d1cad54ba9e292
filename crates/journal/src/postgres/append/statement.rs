//! The one statement that stores entries.

use sqlx::postgres::{PgHasArrayType, PgTypeInfo};
use sqlx::{PgConnection, Postgres};
use uuid::Uuid;

use super::Append;
use crate::{EndReason, Entry, EntryKind, Mover};

/// It gives a row if the writer's own row exists, and otherwise stores nothing.
macro_rules! store {
    ($filter:literal) => {
        concat!(
            "with held as (select from rooms.writers where id = $1 for key share skip locked),
             stored as (
                 insert into rooms.entries (match_id, number, writer, seat, hash, move, mover,
                                            private_move, chance, bank_ms, back_to, moves_made,
                                            snapshot, reason, scores, ranks, teams, resigned,
                                            timed_out, called_off, failure)
                 select match_id, number, writer, seat, hash, move, mover,
                        private_move, chance, bank_ms, back_to, moves_made,
                        snapshot::jsonb, reason, scores, ranks, teams, resigned,
                        timed_out, called_off, failure
                 from unnest($2::rooms.sent_entry[]) as sent
                 where exists (select from held) ",
            $filter,
            ") select from held"
        )
    };
}

const STORE_NEW: &str = store!("");
const STORE_MISSING: &str = store!(
    "and not exists (
         select from rooms.entries as old
         where old.match_id = sent.match_id and old.number = sent.number
           and to_jsonb(old) = to_jsonb(old) || to_jsonb(sent)
                               || jsonb_build_object('snapshot', sent.snapshot::jsonb))"
);

#[derive(Clone, Copy, Debug)]
pub(super) enum Mode {
    /// Any entry that is already there fails the statement.
    New,
    /// Entries that the same writer has stored in the same form are passed over.
    MaybeSentBefore,
}

/// Stores appends whose fences `writer` has claimed, and says whether it still held them all.
pub(super) async fn store(
    connection: &mut PgConnection,
    writer: i64,
    appends: Vec<&Append>,
    mode: Mode,
) -> sqlx::Result<bool> {
    let mut rows = Vec::with_capacity(appends.len());
    for Append { fence, entries, .. } in appends {
        rows.extend(entries.iter().map(|entry| Row::new(entry, fence.epoch)));
    }
    let sql = match mode {
        Mode::New => STORE_NEW,
        Mode::MaybeSentBefore => STORE_MISSING,
    };
    // Not `fetch_one`: the row comes before the commit, which may still fail.
    let done = sqlx::query(sql).bind(writer).bind(rows).execute(connection).await?;
    Ok(done.rows_affected() == 1)
}

/// Whether an entry's place is taken.
pub(super) fn is_duplicate(error: &sqlx::Error) -> bool {
    error.as_database_error().and_then(|error| error.constraint()) == Some("entries_pkey")
}

/// Whether the fault lies with the entries, so that they would be refused again.
pub(super) fn is_conflict(error: &sqlx::Error) -> bool {
    const BAD_VALUE_CLASS: &str = "22";
    is_duplicate(error)
        || error.as_database_error().is_some_and(|error| {
            matches!(error.constraint(), Some("entries_order" | "entries_shape"))
                || error.code().is_some_and(|code| code.starts_with(BAD_VALUE_CLASS))
        })
}

/// A `rooms.sent_entry`, whose fields are in this order.
#[derive(Default, sqlx::Encode)]
struct Row<'a> {
    match_id: Uuid,
    number: i64,
    writer: i64,
    seat: Option<i64>,
    hash: Option<i64>,
    text: Option<&'a str>,
    mover: Option<Mover>,
    private_move: Option<&'a str>,
    chance: Option<&'a str>,
    bank_ms: Option<i64>,
    back_to: Option<i64>,
    moves_made: Option<i64>,
    snapshot: Option<&'a str>,
    reason: Option<EndReason>,
    scores: Option<&'a [f64]>,
    ranks: Option<Vec<i64>>,
    teams: Option<Vec<i64>>,
    resigned: Option<Vec<i64>>,
    timed_out: Option<Vec<i64>>,
    called_off: Option<bool>,
    failure: Option<&'a str>,
}

impl<'a> Row<'a> {
    fn new(entry: &'a Entry, writer: i64) -> Self {
        let Entry { match_id, number, ref kind } = *entry;
        let row = Self { match_id, number: number.into(), writer, ..Self::default() };
        let seats = |seats: &[usize]| Some(seats.iter().map(|&seat| seat as i64).collect());
        let unless_empty =
            |all: &[u32]| (!all.is_empty()).then(|| all.iter().map(|&one| one.into()).collect());
        match kind {
            EntryKind::Move(made) => Self {
                seat: Some(made.seat as i64),
                hash: Some(made.hash.cast_signed()),
                text: Some(made.shown_text(false)),
                mover: Some(made.by),
                private_move: made.public_form.is_some().then_some(&made.text),
                chance: made.chance.as_deref(),
                bank_ms: made.bank_ms.map(i64::from),
                moves_made: made.moves_made.map(i64::from),
                snapshot: made.snapshot.as_deref(),
                ..row
            },
            EntryKind::Takeback(back) => Self {
                seat: Some(back.seat as i64),
                hash: Some(back.hash.cast_signed()),
                back_to: Some(back.to.into()),
                moves_made: Some(back.moves_made.into()),
                snapshot: Some(&back.snapshot),
                ..row
            },
            EntryKind::Ending(ending) => Self {
                snapshot: Some(&ending.snapshot),
                reason: Some(ending.reason),
                scores: Some(&ending.scores),
                ranks: unless_empty(&ending.ranks),
                teams: unless_empty(&ending.teams),
                resigned: seats(&ending.resigned),
                timed_out: seats(&ending.timed_out),
                called_off: Some(ending.called_off),
                failure: ending.failure.as_deref(),
                ..row
            },
        }
    }
}

impl sqlx::Type<Postgres> for Row<'_> {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_name("rooms.sent_entry")
    }
}

impl PgHasArrayType for Row<'_> {
    fn array_type_info() -> PgTypeInfo {
        PgTypeInfo::array_of("rooms.sent_entry")
    }
}
