//! Lists of rooms, a page at a time.

use parlour_platform::paging::{Page, Stamp};
use parlour_table::Room;
use sqlx::types::Json;
use time::OffsetDateTime;

use super::Store;

/// Which rooms a list holds.
#[derive(Clone, Copy)]
pub(crate) enum Selection {
    All,
    /// The public ones with an empty seat.
    Open,
}

macro_rules! select_page {
    ($condition:literal) => {
        concat!(
            "select created_at, record from rooms.rooms
             where ",
            $condition,
            " and ($1::timestamptz is null or (created_at, id) < ($1, $2))
             order by created_at desc, id desc limit $3"
        )
    };
}

impl Store {
    /// A page of rooms, the newest first, and the next page's token.
    pub(crate) async fn page(
        &self,
        selection: Selection,
        page: Page<Stamp>,
    ) -> sqlx::Result<(Vec<Room>, String)> {
        let select = match selection {
            Selection::All => select_page!("true"),
            Selection::Open => select_page!("(listed or listed_for_newer)"),
        };
        let (time, id) = page.after.unzip();
        let query = sqlx::query_as(select).bind(time).bind(id).bind(page.limit());
        let mut rows: Vec<(OffsetDateTime, Json<Room>)> = query.fetch_all(&self.pool).await?;
        let token = page.cut(&mut rows, |(created_at, room)| (*created_at, room.id));
        Ok((rows.into_iter().map(|(_, Json(room))| room).collect(), token))
    }
}
