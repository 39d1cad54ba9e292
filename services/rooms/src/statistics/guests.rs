//! Guests who have logged in to an account. The journal keeps the guest's id, so it is replaced as
//! a match is read.

use std::collections::HashMap;

use parlour_journal::{Header, Occupant, PlayerId};
use sqlx::PgExecutor;

use super::{LOCK, Statistics};

/// The account of each guest.
#[derive(PartialEq, Eq)]
pub(super) struct MergedGuests(HashMap<PlayerId, PlayerId>);

impl MergedGuests {
    pub(super) async fn among(
        database: impl PgExecutor<'_>,
        players: &[PlayerId],
    ) -> sqlx::Result<Self> {
        let select = "select guest_id, player_id from rooms.merged_guests where guest_id = any($1)";
        Ok(Self(
            sqlx::query_as(select).bind(players).fetch_all(database).await?.into_iter().collect(),
        ))
    }

    pub(super) fn replace_in(&self, header: &mut Header) {
        for seat in &mut header.seats {
            *seat = seat.map(|player| *self.0.get(player).unwrap_or(player));
        }
    }
}

pub(super) fn players(header: &Header) -> impl Iterator<Item = PlayerId> {
    header.seats.iter().filter_map(Occupant::person).copied()
}

impl Statistics {
    /// Puts each merged guest's account in their seat.
    pub(crate) async fn replace_guests(&self, header: &mut Header) -> sqlx::Result<()> {
        let seated: Vec<_> = players(header).collect();
        MergedGuests::among(&self.pool, &seated).await.map(|merged| merged.replace_in(header))
    }

    /// Gives a guest's results to an account. A guest has no rated match, so no rating changes.
    pub(crate) async fn merge(&self, guest: PlayerId, account: PlayerId) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query(LOCK).execute(&mut *transaction).await?;
        let statements = [
            // A device link may have merged another guest into this one.
            "update rooms.merged_guests set player_id = $2 where player_id = $1",
            "insert into rooms.merged_guests values ($1, $2) on conflict do nothing",
            "update rooms.summaries set seats = replace(seats::text, $1::uuid::text, $2::uuid::text)::jsonb
             where match_id in (select match_id from rooms.results where player_id = $1)",
            // Where the two sat at one table, the account has now held several seats.
            "with shared as (
                 delete from rooms.results as own where player_id = $1 and exists (
                     select from rooms.results
                     where (player_id, ended_at, match_id) = ($2, own.ended_at, own.match_id))
                 returning ended_at, match_id)
             update rooms.results set verdict = 'uncounted'
             where player_id = $2 and (ended_at, match_id) in (select * from shared)",
            "update rooms.results set player_id = $2 where player_id = $1",
        ];
        for statement in statements {
            sqlx::query(statement).bind(guest).bind(account).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }
}
