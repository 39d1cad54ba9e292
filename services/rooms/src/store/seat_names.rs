//! The names that seats had at a shared screen, for replays.

use std::collections::BTreeMap;

use parlour_engine::Seat;
use parlour_table::{PlayerId, Room};
use sqlx::PgConnection;
use uuid::Uuid;

use super::Store;

pub(super) async fn save(transaction: &mut PgConnection, room: &Room) -> sqlx::Result<()> {
    let Some(match_id) = room.match_id else { return Ok(()) };
    let upsert = "insert into rooms.seat_names values ($1, $2, $3, $4)
                  on conflict (match_id, seat) do update set player_id = $3, name = $4";
    for (seat, person) in room.shared_seats() {
        let upsert = sqlx::query(upsert).bind(match_id).bind(seat as i32).bind(person.player);
        upsert.bind(&person.name).execute(&mut *transaction).await?;
    }
    Ok(())
}

impl Store {
    pub(crate) async fn seat_names(&self, match_id: Uuid) -> sqlx::Result<BTreeMap<Seat, String>> {
        let select = sqlx::query_as("select seat, name from rooms.seat_names where match_id = $1");
        let rows: Vec<(i32, String)> = select.bind(match_id).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(seat, name)| (seat as Seat, name)).collect())
    }

    pub(crate) async fn seat_names_of(&self, player: PlayerId) -> sqlx::Result<Vec<String>> {
        let select =
            "select distinct name from rooms.seat_names where player_id = $1 order by name";
        sqlx::query_scalar(select).bind(player).fetch_all(&self.pool).await
    }

    pub(crate) async fn merge_seat_names(
        &self,
        guest: PlayerId,
        account: PlayerId,
    ) -> sqlx::Result<()> {
        let update = sqlx::query("update rooms.seat_names set player_id = $2 where player_id = $1");
        update.bind(guest).bind(account).execute(&self.pool).await.map(drop)
    }

    pub(crate) async fn erase_seat_names(&self, player: PlayerId) -> sqlx::Result<()> {
        let delete = sqlx::query("delete from rooms.seat_names where player_id = $1");
        delete.bind(player).execute(&self.pool).await.map(drop)
    }
}
