//! Rooms in Postgres, and loading them.

mod inserts;
mod leases;
mod lists;
mod mails;
mod owners;
mod pages;
mod records;
mod seat_names;
mod variants;
mod waits;
mod write_error;
mod writes;

use parlour_catalog::Listing;
use parlour_journal::{Fence, Journal, Resumed};
use parlour_platform::Clock;
use parlour_table::Room;
use sqlx::PgPool;
use sqlx::types::Json;
use uuid::Uuid;

pub(crate) use self::inserts::Quota;
pub(crate) use self::leases::Leases;
pub(crate) use self::mails::{DueMail, MailKind};
pub(crate) use self::pages::Selection;
use self::records::Records;
pub(crate) use self::waits::COUNT_WAITING;
pub(crate) use self::write_error::WriteError;
use crate::error::Error;
use crate::statistics::Statistics;
use crate::transaction::begin;

#[derive(Clone)]
pub(crate) struct Store {
    pool: PgPool,
    journal: Journal,
    statistics: Statistics,
    records: Records,
}

/// A room, and the sole right to write to it.
pub(crate) struct Loaded {
    pub(crate) fence: Fence,
    pub(crate) loads: u32,
    pub(crate) room: Room,
    pub(crate) stored_match: Option<Resumed>,
    /// A studio game's version, which the catalog has for as long as this is held.
    pub(crate) studio_game: Option<Listing>,
}

impl Store {
    pub(crate) fn new(
        pool: PgPool,
        journal: Journal,
        statistics: Statistics,
        clock: Clock,
    ) -> Self {
        let records = Records::new(pool.clone(), journal.clone(), clock);
        Self { pool, journal, statistics, records }
    }

    /// Takes a room from whichever process had it, and then reads it. A `replica` takes only one
    /// that no other owns.
    pub(crate) async fn load(&self, id: Uuid, replica: Option<Uuid>) -> Result<Loaded, Error> {
        // Claimed first, so that the loser of a race never touches the winner's fence.
        if let Some(replica) = replica {
            self.claim(id, replica).await?;
        }
        let mut transaction = begin(&self.pool).await?;
        let fence = Fence::raise(&mut *transaction, id).await?;
        let count = "update rooms.rooms set loads = loads + 1, wake_at = null
                     where id = $1 and ($2::uuid is null or owner = $2) returning record, loads";
        let row = sqlx::query_as(count).bind(id).bind(replica).fetch_optional(&mut *transaction);
        let missing = if replica.is_some() { Error::Moved } else { Error::RoomNotFound };
        let (Json(room), loads): (Json<Room>, i32) = row.await?.ok_or(missing)?;
        transaction.commit().await?;

        let stored_match = match room.match_id {
            Some(id) => Some(self.journal.resume(id).await?),
            None => None,
        };
        let studio_game = match &room.studio {
            Some(studio) => self.journal.version(&room.game, studio.rules_version).await?,
            None => None,
        };
        Ok(Loaded { fence, loads: loads.unsigned_abs(), room, stored_match, studio_game })
    }
}
