//! The mail that a room's record calls for. It is stored with the record, so a move or a visit
//! cancels it in the same transaction.

use std::time::Duration;

use parlour_platform::secret;
use parlour_table::{CLOSING_WARNING, Person, PlayerId, Room, Stage};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use super::Store;

/// How long a player must stay away before any mail, so that a reload brings none.
const GRACE: Duration = Duration::from_secs(20);
const LONGEST_REMINDER: Duration = Duration::from_hours(24);
/// How long a mail is left to the replica that has claimed it, and so the time between two tries.
const CLAIM: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum MailKind {
    Turn,
    Reminder,
    Closing,
}

#[derive(sqlx::FromRow)]
pub(crate) struct DueMail {
    pub(crate) id: Uuid,
    pub(crate) kind: MailKind,
    pub(crate) player_id: PlayerId,
    pub(crate) deadline: Option<OffsetDateTime>,
    /// Whether another mail about the same turn has been sent.
    pub(crate) turn_had_mail: bool,
    #[sqlx(json)]
    pub(crate) room: Room,
}

pub(super) struct Planned {
    pub(super) id: Uuid,
    kind: MailKind,
    room: Uuid,
    player: PlayerId,
    deadline: Option<OffsetDateTime>,
    /// `None` while the player is at the table.
    due_at: Option<OffsetDateTime>,
}

/// Adds the mails that are new. What has been dealt with stays so.
pub(super) async fn save(transaction: &mut PgConnection, mails: &[Planned]) -> sqlx::Result<()> {
    if mails.is_empty() {
        return Ok(());
    }
    let save = "insert into rooms.mails (id, kind, room_id, player_id, deadline, due_at)
                select * from unnest($1::uuid[], $2::text[], $3::uuid[], $4::uuid[],
                                     $5::timestamptz[], $6::timestamptz[])
                on conflict (id, kind) do update set due_at = excluded.due_at
                where (mails.due_at is null) <> (excluded.due_at is null)";
    sqlx::query(save)
        .bind(Vec::from_iter(mails.iter().map(|mail| mail.id)))
        .bind(Vec::from_iter(mails.iter().map(|mail| mail.kind)))
        .bind(Vec::from_iter(mails.iter().map(|mail| mail.room)))
        .bind(Vec::from_iter(mails.iter().map(|mail| mail.player)))
        .bind(Vec::from_iter(mails.iter().map(|mail| mail.deadline)))
        .bind(Vec::from_iter(mails.iter().map(|mail| mail.due_at)))
        .execute(transaction)
        .await
        .map(drop)
}

/// The mails that a record calls for.
pub(super) fn plan(room: &Room, now: OffsetDateTime) -> Vec<Planned> {
    let mut mails = Vec::new();
    if room.stage != Stage::Playing || !room.settings.pace.is_slow() || room.run.is_some() {
        return mails;
    }
    let mut add = |kind, person: &Person, about, deadline, due_at: Option<OffsetDateTime>| {
        let (id, due_at) = (mail_id(room, person, about), due_at.map(|at| at.max(now + GRACE)));
        mails.push(Planned { id, kind, room: room.id, player: person.player, deadline, due_at });
    };
    for (person, turn) in
        room.turns().chain(room.answers()).filter(|(person, _)| reads_mail(person))
    {
        let (since, deadline) = (turn.since.into(), turn.deadline.map(OffsetDateTime::from));
        let if_away = |at| (!turn.is_present).then_some(at);
        add(MailKind::Turn, person, since, deadline, if_away(since));
        if let Some(end) = deadline {
            let due_at = warning_time(since, end, LONGEST_REMINDER);
            add(MailKind::Reminder, person, since, deadline, if_away(due_at));
        }
    }
    if let Some(end) = room.waiting.closes_at.map(OffsetDateTime::from) {
        let due_at = warning_time(now, end, CLOSING_WARNING);
        for person in room.seats.iter().filter_map(|seat| seat.person()) {
            if reads_mail(person) {
                add(MailKind::Closing, person, end, Some(end), Some(due_at));
            }
        }
    }
    // A player may hold several seats that are to act.
    mails.sort_by_key(|mail| (mail.id, mail.kind));
    mails.dedup_by_key(|mail| (mail.id, mail.kind));
    mails
}

fn reads_mail(person: &Person) -> bool {
    person.party.is_some() && !person.resigned && !person.guest && !person.bot_account
}

/// When a quarter of the time is left, but no more than `most`.
fn warning_time(start: OffsetDateTime, end: OffsetDateTime, most: Duration) -> OffsetDateTime {
    end - most.min((end - start).unsigned_abs() / 4)
}

/// The same for every record of one turn, or of one wait, whichever replica writes it.
fn mail_id(room: &Room, person: &Person, about: OffsetDateTime) -> Uuid {
    let (match_id, about) = (room.match_id.unwrap_or_default(), about.unix_timestamp_nanos());
    let digest = secret::digest(&format!("{match_id} {} {about}", person.player));
    Uuid::from_bytes(std::array::from_fn(|index| digest[index]))
}

impl Store {
    /// Takes mails that are due. One that is not [settled](Self::settle_mail) soon is due again.
    pub(crate) async fn claim_due_mails(
        &self,
        now: OffsetDateTime,
        limit: i64,
    ) -> sqlx::Result<Vec<DueMail>> {
        let claim = "update rooms.mails set due_at = $2
                     where (id, kind) in (select id, kind from rooms.mails
                                          where was_sent is null and due_at <= $1
                                          order by due_at limit $3 for update skip locked)
                     returning id, kind, player_id, deadline,
                         exists (select from rooms.mails as other
                                 where other.id = mails.id and other.was_sent) as turn_had_mail,
                         (select record from rooms.rooms where rooms.id = room_id) as room";
        sqlx::query_as(claim).bind(now).bind(now + CLAIM).bind(limit).fetch_all(&self.pool).await
    }

    /// Notes what became of a mail, unless that is known already.
    pub(crate) async fn settle_mail(&self, mail: &DueMail, was_sent: bool) -> sqlx::Result<()> {
        let settle =
            "update rooms.mails set was_sent = $3 where id = $1 and kind = $2 and was_sent is null";
        let settle = sqlx::query(settle).bind(mail.id).bind(mail.kind).bind(was_sent);
        settle.execute(&self.pool).await.map(drop)
    }
}
