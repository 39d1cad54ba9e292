//! Each game's ratings, the best first.

use parlour_platform::paging::{Key, Page};
use parlour_table::PlayerId;
use uuid::Uuid;

use super::{Rating, Statistics};

/// A line of a leaderboard.
pub(crate) struct Standing {
    pub(crate) rating: Rating,
    pub(crate) cursor: Cursor,
}

/// Where a line stands. A page's token carries it, so that no page has to count those before it.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    player: Uuid,
    sort_key: f64,
    line: u32,
    /// Ratings that show as the same number share it.
    pub(crate) place: u32,
}

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(flatten)]
    rating: Rating,
    sort_key: f64,
}

impl Cursor {
    const TOP: Self = Self { player: Uuid::nil(), sort_key: f64::INFINITY, line: 0, place: 0 };

    fn next(self, player: Uuid, sort_key: f64) -> Self {
        let line = self.line.saturating_add(1);
        let place = if sort_key.round() == self.sort_key.round() { self.place } else { line };
        Self { player, sort_key, line, place }
    }
}

impl Key for Cursor {
    fn to_bytes(self) -> Vec<u8> {
        let (line, place) = (self.line.to_be_bytes(), self.place.to_be_bytes());
        [&self.player.as_bytes()[..], &self.sort_key.to_be_bytes(), &line, &place].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (player, bytes) = bytes.split_first_chunk()?;
        let (sort_key, bytes) = bytes.split_first_chunk()?;
        let (line, place) = bytes.split_first_chunk()?;
        Some(Self {
            player: Uuid::from_bytes(*player),
            sort_key: Some(f64::from_be_bytes(*sort_key)).filter(|key| key.is_finite())?,
            line: u32::from_be_bytes(*line),
            place: u32::from_be_bytes(place.try_into().ok()?),
        })
    }
}

impl Statistics {
    pub(crate) async fn standings(
        &self,
        game: &str,
        page: Page<Cursor>,
    ) -> sqlx::Result<Vec<Standing>> {
        let select = "
            select *, rooms.sort_key(rating, deviation) from rooms.ratings
            where game = $1 and (rooms.sort_key(rating, deviation), player_id) < ($2, $3)
                and player_id not in (select player_id from rooms.unlisted_players)
            order by sort_key desc, player_id desc limit $4";
        let mut cursor = page.after.unwrap_or(Cursor::TOP);
        let query = sqlx::query_as(select).bind(game).bind(cursor.sort_key).bind(cursor.player);
        let rows: Vec<Row> = query.bind(page.limit()).fetch_all(&self.pool).await?;
        let standings = rows.into_iter().map(|Row { rating, sort_key }| {
            cursor = cursor.next(rating.player_id, sort_key);
            Standing { rating, cursor }
        });
        Ok(standings.collect())
    }

    /// Puts a player on the leaderboards or takes them off.
    pub(crate) async fn set_listed(&self, player: PlayerId, listed: bool) -> sqlx::Result<()> {
        let statement = match listed {
            true => "delete from rooms.unlisted_players where player_id = $1",
            false => "insert into rooms.unlisted_players values ($1) on conflict do nothing",
        };
        sqlx::query(statement).bind(player).execute(&self.pool).await.map(drop)
    }
}
