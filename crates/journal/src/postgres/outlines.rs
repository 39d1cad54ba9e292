//! Reading the outlines of many matches at once.

use sqlx::postgres::PgRow;
use sqlx::{PgExecutor, Row};
use time::OffsetDateTime;
use uuid::Uuid;

use super::read::{ending_from, header_from, numbers};
use crate::takeback::Standing;
use crate::{Mover, Outline, Step};

pub(crate) async fn read(
    executor: impl PgExecutor<'_>,
    ids: &[Uuid],
) -> sqlx::Result<Vec<Outline>> {
    let select = "
        select id, header.*, steps.*, ending.*
        from unnest($1::uuid[]) with ordinality as wanted (id, place),
        lateral (select game, rules_version, variant, seed, seats, rated, roles, origin, over_days,
                        started_at
                 from rooms.matches where id = wanted.id limit 1) as header,
        lateral (select stored_at as ended_at, reason, scores, resigned, timed_out, called_off,
                        ranks, teams, failure
                 from rooms.entries where match_id = wanted.id order by number desc limit 1) as ending,
        lateral (select coalesce(array_agg(seat), '{}') as moved,
                        coalesce(array_agg(mover), '{}') as movers,
                        coalesce(array_agg(stored_at), '{}') as times,
                        coalesce(array_agg(private_move is not null), '{}') as privates,
                        coalesce(array_agg(back_to), '{}') as returns
                 from (select seat, mover, stored_at, private_move, back_to from rooms.entries
                       where match_id = wanted.id and reason is null order by number) as moves
                ) as steps
        where ending.reason is not null
        order by place";
    sqlx::query(select).bind(ids).try_map(|row| outline(&row)).fetch_all(executor).await
}

fn outline(row: &PgRow) -> sqlx::Result<Outline> {
    Ok(Outline {
        header: header_from(row, row.try_get("id")?)?,
        steps: steps(row)?,
        ended_at: row.try_get("ended_at")?,
        ending: ending_from(row)?,
    })
}

fn steps(row: &PgRow) -> sqlx::Result<Vec<Step>> {
    let (movers, times): (Vec<Option<Mover>>, Vec<OffsetDateTime>) =
        (row.try_get("movers")?, row.try_get("times")?);
    let (privates, returns): (Vec<bool>, Vec<Option<i32>>) =
        (row.try_get("privates")?, row.try_get("returns")?);
    let mut standing = Standing::new();
    for (index, seat) in numbers(row, "moved")?.into_iter().enumerate() {
        let (number, at, is_private) = (index as u32 + 1, times[index], privates[index]);
        if let Some(to) = returns[index] {
            standing.take_back(to.unsigned_abs());
        } else if let Some(by) = movers[index] {
            standing.push(number, Step { number, seat, by, at, is_private });
        }
    }
    Ok(standing.into_moves())
}
