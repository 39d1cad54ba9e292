//! Each game's ratings, the best first.

use parlour_platform::paging::{Key, Page};
use parlour_table::PlayerId;
use uuid::Uuid;

use super::{Rating, Statistics};

/// A line of a leaderboard.
#[derive(sqlx::FromRow)]
pub(crate) struct Standing {
    #[sqlx(flatten)]
    pub(crate) rating: Rating,
    /// Ratings that show as the same number share it.
    pub(crate) place: i64,
    sort_key: f64,
}

/// Where a page of a leaderboard ends.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    sort_key: f64,
    player: Uuid,
}

impl Standing {
    pub(crate) fn cursor(&self) -> Cursor {
        Cursor { sort_key: self.sort_key, player: self.rating.player_id }
    }
}

impl Key for Cursor {
    fn to_bytes(self) -> Vec<u8> {
        [self.player.as_bytes(), &self.sort_key.to_be_bytes()[..]].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (player, sort_key) = bytes.split_first_chunk()?;
        let sort_key = f64::from_be_bytes(sort_key.try_into().ok()?);
        sort_key.is_finite().then_some(Self { sort_key, player: Uuid::from_bytes(*player) })
    }
}

impl Statistics {
    pub(crate) async fn standings(
        &self,
        game: &str,
        page: Page<Cursor>,
    ) -> sqlx::Result<Vec<Standing>> {
        // A tie with the page's first line may have begun on an earlier page.
        let select = "
            with listed as not materialized (
                select *, rooms.sort_key(rating, deviation) from rooms.ratings
                where game = $1 and player_id not in (select player_id from rooms.unlisted_players)
            ), page as (
                select *, floor(sort_key + 0.5) as shown from listed
                where (sort_key, player_id) < ($2, $3)
                order by sort_key desc, player_id desc limit $4
            ), top as (select max(shown) as first from page),
            earlier as (
                select count(*) filter (where sort_key >= (select first from top) + 0.5) as ahead,
                       count(*) as lines
                from listed where (sort_key, player_id) >= ($2, $3)
            )
            select page.*, case when shown = first then ahead + 1
                                else lines + rank() over (order by shown desc) end as place
            from page, top, earlier order by sort_key desc, player_id desc";
        let top = Cursor { sort_key: f64::INFINITY, player: Uuid::nil() };
        let Cursor { sort_key, player } = page.after.unwrap_or(top);
        let query = sqlx::query_as(select).bind(game).bind(sort_key).bind(player);
        query.bind(page.limit()).fetch_all(&self.pool).await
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
