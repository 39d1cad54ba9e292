//! The one statement that checks fences and stores entries.

use sqlx::PgConnection;
use uuid::Uuid;

use super::Append;
use crate::{EndReason, Entry, EntryKind, Mover};

/// Appends are numbered from 1 in the order of `$1` and `$2`; the other arrays hold each entry's
/// value. A fence that is being raised is skipped, since waiting would hold up every room.
macro_rules! store {
    ($filter:literal) => {
        concat!(
            "with held as materialized (
                 select claim.append, claim.epoch
                 from unnest($1::uuid[], $2::bigint[]) with ordinality as claim (id, epoch, append),
                 lateral (select from rooms.fences where id = claim.id and epoch = claim.epoch
                          for share skip locked) as fence
             ), stored as (
                 insert into rooms.entries (match_id, number, writer, seat, hash, move, mover,
                                            chance, reason, scores, resigned, snapshot, timed_out,
                                            called_off, private_move, ranks, teams, failure,
                                            back_to, moves_made, bank_ms)
                 select match_id, number, epoch, seat, hash, move, mover,
                        chance, reason, scores::float8[], resigned::integer[], snapshot::jsonb,
                        timed_out::integer[], called_off,
                        private_move, ranks::integer[], teams::integer[], failure,
                        back_to, moves_made, bank_ms
                 from unnest($3::bigint[], $4::uuid[], $5::bigint[], $6::bigint[], $7::bigint[],
                             $8::text[], $9::text[], $10::text[], $11::text[], $12::text[],
                             $13::text[], $14::text[], $15::text[], $16::boolean[],
                             $17::text[], $18::text[], $19::text[], $20::text[],
                             $21::bigint[], $22::bigint[], $23::bigint[])
                      as sent (append, match_id, number, seat, hash, move, mover,
                               chance, reason, scores, resigned, snapshot, timed_out, called_off,
                               private_move, ranks, teams, failure, back_to, moves_made,
                               bank_ms)
                 join held using (append) ",
            $filter,
            ") select array(select append from held)"
        )
    };
}

const STORE_NEW: &str = store!("");
const STORE_MISSING: &str = store!(
    "where (select (old.writer, old.seat, old.hash, old.move, old.mover, old.chance, old.reason,
                    old.scores, old.resigned, old.snapshot, old.timed_out, old.called_off,
                    old.private_move, old.ranks, old.teams, old.failure, old.back_to,
                    old.moves_made, old.bank_ms)
                   is not distinct from
                   (held.epoch, sent.seat, sent.hash, sent.move, sent.mover, sent.chance,
                    sent.reason, sent.scores::float8[], sent.resigned::integer[],
                    sent.snapshot::jsonb, sent.timed_out::integer[], sent.called_off,
                    sent.private_move, sent.ranks::integer[], sent.teams::integer[], sent.failure,
                    sent.back_to, sent.moves_made, sent.bank_ms)
            from rooms.entries as old
            where old.match_id = sent.match_id and old.number = sent.number) is not true"
);

#[derive(Clone, Copy, Debug)]
pub(super) enum Mode {
    /// Any entry that is already there fails the statement.
    New,
    /// Entries that the same writer has stored in the same form are passed over.
    MaybeSentBefore,
}

/// Stores the appends whose fences hold, and says for each whether it did.
pub(super) async fn store(
    connection: &mut PgConnection,
    appends: &[Append],
    mode: Mode,
) -> sqlx::Result<Vec<bool>> {
    let mut columns = Columns::default();
    for (number, append) in (1..).zip(appends) {
        append.entries.iter().for_each(|entry| columns.push(number, entry));
    }
    let sql = match mode {
        Mode::New => STORE_NEW,
        Mode::MaybeSentBefore => STORE_MISSING,
    };
    // Not `fetch_one`: the row comes before the commit, which may still fail.
    let held: Vec<Vec<i64>> = sqlx::query_scalar(sql)
        .bind(appends.iter().map(|append| append.fence.id).collect::<Vec<_>>())
        .bind(appends.iter().map(|append| append.fence.epoch).collect::<Vec<_>>())
        .bind(columns.append)
        .bind(columns.match_id)
        .bind(columns.number)
        .bind(columns.seat)
        .bind(columns.hash)
        .bind(columns.text)
        .bind(columns.mover)
        .bind(trimmed(columns.chance))
        .bind(trimmed(columns.reason))
        .bind(trimmed(columns.scores))
        .bind(trimmed(columns.resigned))
        .bind(trimmed(columns.snapshot))
        .bind(trimmed(columns.timed_out))
        .bind(trimmed(columns.called_off))
        .bind(trimmed(columns.private_move))
        .bind(trimmed(columns.ranks))
        .bind(trimmed(columns.teams))
        .bind(trimmed(columns.failure))
        .bind(trimmed(columns.back_to))
        .bind(trimmed(columns.moves_made))
        .bind(trimmed(columns.bank_ms))
        .fetch_all(connection)
        .await?;
    let mut held = held.concat();
    held.sort_unstable();
    Ok((1..).zip(appends).map(|(number, _)| held.binary_search(&number).is_ok()).collect())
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

#[derive(Default)]
struct Columns<'a> {
    append: Vec<i64>,
    match_id: Vec<Uuid>,
    number: Vec<i64>,
    seat: Vec<Option<i64>>,
    hash: Vec<Option<i64>>,
    text: Vec<Option<&'a str>>,
    mover: Vec<Option<Mover>>,
    chance: Vec<Option<&'a str>>,
    reason: Vec<Option<EndReason>>,
    scores: Vec<Option<String>>,
    resigned: Vec<Option<String>>,
    snapshot: Vec<Option<&'a str>>,
    timed_out: Vec<Option<String>>,
    called_off: Vec<Option<bool>>,
    private_move: Vec<Option<&'a str>>,
    ranks: Vec<Option<String>>,
    teams: Vec<Option<String>>,
    failure: Vec<Option<&'a str>>,
    back_to: Vec<Option<i64>>,
    moves_made: Vec<Option<i64>>,
    bank_ms: Vec<Option<i64>>,
}

impl<'a> Columns<'a> {
    fn push(&mut self, append: i64, entry: &'a Entry) {
        let (made, takeback, ending, snapshot) = match &entry.kind {
            EntryKind::Move(made) => (Some(made), None, None, made.snapshot.as_deref()),
            EntryKind::Takeback(back) => (None, Some(back), None, Some(&*back.snapshot)),
            EntryKind::Ending(ending) => (None, None, Some(ending), Some(&*ending.snapshot)),
        };
        let seat = made.map(|made| made.seat).or(takeback.map(|back| back.seat));
        let hash = made.map(|made| made.hash).or(takeback.map(|back| back.hash));
        let moves = made.and_then(|made| made.moves_made).or(takeback.map(|back| back.moves_made));
        self.append.push(append);
        self.match_id.push(entry.match_id);
        self.number.push(entry.number.into());
        self.seat.push(seat.map(|seat| seat as i64));
        self.hash.push(hash.map(u64::cast_signed));
        self.text.push(made.map(|made| made.shown_text(false)));
        self.mover.push(made.map(|made| made.by));
        self.chance.push(made.and_then(|made| made.chance.as_deref()));
        self.reason.push(ending.map(|ending| ending.reason));
        self.scores.push(ending.map(|ending| array_literal(&ending.scores)));
        self.resigned.push(ending.map(|ending| array_literal(&ending.resigned)));
        self.snapshot.push(snapshot);
        self.timed_out.push(ending.map(|ending| array_literal(&ending.timed_out)));
        self.called_off.push(ending.map(|ending| ending.called_off));
        let private = made.filter(|made| made.public_form.is_some());
        self.private_move.push(private.map(|made| made.text.as_str()));
        let unless_empty = |numbers: &[u32]| (!numbers.is_empty()).then(|| array_literal(numbers));
        self.ranks.push(ending.and_then(|ending| unless_empty(&ending.ranks)));
        self.teams.push(ending.and_then(|ending| unless_empty(&ending.teams)));
        self.failure.push(ending.and_then(|ending| ending.failure.as_deref()));
        self.back_to.push(takeback.map(|back| back.to.into()));
        self.moves_made.push(moves.map(i64::from));
        self.bank_ms.push(made.and_then(|made| made.bank_ms).map(i64::from));
    }
}

/// `unnest` pads a short array with nulls, so a column that no entry uses costs next to nothing.
fn trimmed<T>(mut column: Vec<Option<T>>) -> Vec<Option<T>> {
    column.truncate(column.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    column
}

/// Postgres has no arrays of arrays of different lengths, so these travel as text.
fn array_literal(numbers: &[impl ToString]) -> String {
    format!("{{{}}}", numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(","))
}
