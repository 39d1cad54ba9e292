//! Reading rooms' records without taking the rooms over.

use parlour_table::{PlayerId, Room, RoomCode};
use sqlx::Postgres;
use sqlx::postgres::PgArguments;
use sqlx::query::QueryScalar;
use sqlx::types::Json;
use uuid::Uuid;

use super::Store;
use crate::error::Error;

/// The most rooms in a list.
const LIST_LIMIT: usize = 100;
/// The most rooms in a player's own list. Only opening rooms is limited, not joining them.
const OWN_LIMIT: i64 = 1000;
/// The most rooms that a search for many players' tables looks at.
const SEARCH_LIMIT: i64 = 2000;

type Records<'q> = QueryScalar<'q, Postgres, Json<Room>, PgArguments>;

#[derive(sqlx::FromRow)]
pub(crate) struct StoredRoom {
    #[sqlx(json, rename = "record")]
    pub(crate) room: Room,
    /// Whether it only waits, with no process running it.
    pub(crate) is_waiting: bool,
}

impl Store {
    pub(crate) async fn get(&self, id: Uuid) -> Result<Room, Error> {
        let select = sqlx::query_scalar("select record from rooms.rooms where id = $1");
        self.records(select.bind(id)).await?.pop().ok_or(Error::RoomNotFound)
    }

    pub(crate) async fn with_code(&self, code: &RoomCode) -> sqlx::Result<Option<Room>> {
        let select = sqlx::query_scalar("select record from rooms.rooms where code = $1");
        Ok(self.records(select.bind(code.as_str())).await?.pop())
    }

    pub(crate) async fn listed(&self) -> sqlx::Result<Vec<Room>> {
        let select = "select record from rooms.rooms where listed or listed_for_newer
                      order by created_at desc limit $1";
        self.records(sqlx::query_scalar(select).bind(LIST_LIMIT as i64)).await
    }

    /// The player's rooms whose match is running or yet to start, the newest first. Of too many,
    /// those are left out that can wait longest.
    pub(crate) async fn awaiting(&self, player: PlayerId) -> sqlx::Result<Vec<StoredRoom>> {
        self.own(player, false).await
    }

    /// The same, and the rooms whose result the player has yet to see.
    pub(crate) async fn concerning(&self, player: PlayerId) -> sqlx::Result<Vec<StoredRoom>> {
        self.own(player, true).await
    }

    async fn own(&self, player: PlayerId, with_results: bool) -> sqlx::Result<Vec<StoredRoom>> {
        let select = "select record, wake_at is not null as is_waiting
                      from (select id, created_at, record, wake_at from rooms.rooms
                            where named @> array[$1::uuid]
                              and (awaited @> array[$1]
                                   or $3 and record->'parties' @> jsonb_build_array(
                                       jsonb_build_object('player', $1, 'missed_result', true)))
                            order by wake_at nulls first, created_at desc, id limit $2) as own
                      order by created_at desc, id desc";
        let select = sqlx::query_as(select).bind(player).bind(OWN_LIMIT).bind(with_results);
        select.fetch_all(&self.pool).await
    }

    /// The unfinished rooms of any of these players in which somebody may be present.
    pub(crate) async fn loaded_with_any(&self, players: &[PlayerId]) -> sqlx::Result<Vec<Room>> {
        let select = "select record from rooms.rooms
                      where named && $1 and awaited && $1 and wake_at is null
                      order by created_at desc limit $2";
        self.records(sqlx::query_scalar(select).bind(players).bind(SEARCH_LIMIT)).await
    }

    /// Every room with the player's name at a seat.
    pub(crate) async fn naming(&self, player: PlayerId) -> sqlx::Result<Vec<Room>> {
        let select = "select record from rooms.rooms where named @> array[$1::uuid]";
        self.records(sqlx::query_scalar(select).bind(player)).await
    }

    async fn records(&self, query: Records<'_>) -> sqlx::Result<Vec<Room>> {
        Ok(query.fetch_all(&self.pool).await?.into_iter().map(|Json(room)| room).collect())
    }
}
