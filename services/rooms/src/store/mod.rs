//! Rooms in Postgres: finding, listing, creating and loading them.

mod vocabulary;
mod writes;

use parlour_catalog::{Catalog, Rules};
use parlour_journal::{Fence, Journal};
use parlour_table::{Play, PlayerId, Room, RoomCode, Stage};
use sqlx::PgPool;
use sqlx::types::Json;
use uuid::Uuid;

use self::vocabulary::play_from;
pub(crate) use self::vocabulary::{ending_from, mover_from};
pub(crate) use self::writes::WriteError;
use crate::error::Error;

/// The most rooms in a list.
pub(crate) const LIST_LIMIT: usize = 100;

#[derive(Clone)]
pub(crate) struct Store {
    pool: PgPool,
    journal: Journal,
    catalog: Catalog,
}

/// A room, and the sole right to write to it.
pub(crate) struct Loaded {
    pub(crate) fence: Fence,
    pub(crate) loads: u32,
    pub(crate) rules: Rules,
    pub(crate) room: Room,
    pub(crate) play: Option<Play>,
}

impl Store {
    pub(crate) fn new(pool: PgPool, journal: Journal, catalog: Catalog) -> Self {
        Self { pool, journal, catalog }
    }

    /// Stores a new room, unless its code is in use.
    pub(crate) async fn insert(&self, room: &Room) -> sqlx::Result<bool> {
        let insert = "insert into rooms.rooms (id, code, record, listed, players)
                      values ($1, $2, $3, $4, $5) on conflict (code) do nothing";
        let query = sqlx::query(insert).bind(room.id).bind(room.code.as_str()).bind(Json(room));
        let done = query.bind(room.is_listed()).bind(awaited_players(room)).execute(&self.pool);
        Ok(done.await?.rows_affected() == 1)
    }

    /// Takes a room from whichever process had it, and then reads it.
    pub(crate) async fn load(&self, id: Uuid) -> Result<Loaded, Error> {
        let mut transaction = self.pool.begin().await?;
        let fence = Fence::raise(&mut *transaction, id).await?;
        let count =
            "update rooms.rooms set loads = loads + 1 where id = $1 returning record, loads";
        let row = sqlx::query_as(count).bind(id).fetch_optional(&mut *transaction).await?;
        let (Json(room), loads): (Json<Room>, i32) = row.ok_or(Error::RoomNotFound)?;
        transaction.commit().await?;

        let listing = self.catalog.game(&room.game).map_err(parlour_journal::Error::from)?;
        let rules =
            listing.rules(room.seats.len(), &room.variant).map_err(parlour_journal::Error::from)?;
        let play = match room.match_id {
            Some(id) => Some(play_from(self.journal.resume(id).await?)),
            None => None,
        };
        Ok(Loaded { fence, loads: loads.unsigned_abs(), rules, room, play })
    }

    pub(crate) async fn room_ids(&self) -> sqlx::Result<Vec<Uuid>> {
        sqlx::query_scalar("select id from rooms.rooms").fetch_all(&self.pool).await
    }

    pub(crate) async fn find(&self, typed_code: &str) -> Result<Uuid, Error> {
        let code = RoomCode::parse(typed_code).ok_or_else(|| Error::BadCode(typed_code.into()))?;
        let find = sqlx::query_scalar("select id from rooms.rooms where code = $1");
        find.bind(code.as_str()).fetch_optional(&self.pool).await?.ok_or(Error::RoomNotFound)
    }

    pub(crate) async fn listed(&self) -> sqlx::Result<Vec<Room>> {
        let select =
            "select record from rooms.rooms where listed order by created_at desc limit $1";
        let rows = sqlx::query_scalar(select).bind(LIST_LIMIT as i64).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|Json(room)| room).collect())
    }

    /// The player's rooms whose match is running or yet to start.
    pub(crate) async fn rooms_of(&self, player: PlayerId) -> sqlx::Result<Vec<Room>> {
        let select = "select record from rooms.rooms where players @> array[$1]
                      order by created_at desc limit $2";
        let query = sqlx::query_scalar(select).bind(player).bind(LIST_LIMIT as i64);
        Ok(query.fetch_all(&self.pool).await?.into_iter().map(|Json(room)| room).collect())
    }
}

fn awaited_players(room: &Room) -> Vec<PlayerId> {
    room.players().filter(|_| matches!(room.stage, Stage::Waiting | Stage::Playing)).collect()
}
