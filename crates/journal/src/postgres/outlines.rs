//! Reading the outlines of many matches at once.

use sqlx::postgres::PgRow;
use sqlx::{PgExecutor, Row};
use time::OffsetDateTime;
use uuid::Uuid;

use super::read::{ending_from, header_from, numbers};
use crate::{Mover, Outline, Step};

pub(crate) async fn read(
    executor: impl PgExecutor<'_>,
    ids: &[Uuid],
) -> sqlx::Result<Vec<Outline>> {
    let select = "
        select id, header.*, steps.*, ending.*
        from unnest($1::uuid[]) with ordinality as wanted (id, place),
        lateral (select game, rules_version, variant, seed, seats, rated, roles, started_at
                 from rooms.matches where id = wanted.id limit 1) as header,
        lateral (select stored_at as ended_at, reason, scores, resigned, timed_out, called_off,
                        ranks, teams, failure
                 from rooms.entries where match_id = wanted.id order by number desc limit 1) as ending,
        lateral (select coalesce(array_agg(seat), '{}') as moved,
                        coalesce(array_agg(mover), '{}') as movers,
                        coalesce(array_agg(stored_at), '{}') as times,
                        coalesce(array_agg(private_move is not null), '{}') as privates
                 from (select seat, mover, stored_at, private_move from rooms.entries
                       where match_id = wanted.id and reason is null order by number) as moves
                ) as steps
        where ending.reason is not null
        order by place";
    sqlx::query(select).bind(ids).try_map(|row| outline(&row)).fetch_all(executor).await
}

fn outline(row: &PgRow) -> sqlx::Result<Outline> {
    let (movers, times): (Vec<Mover>, Vec<OffsetDateTime>) =
        (row.try_get("movers")?, row.try_get("times")?);
    let privates: Vec<bool> = row.try_get("privates")?;
    let steps = numbers(row, "moved")?.into_iter().zip(movers).zip(times).zip(privates);
    Ok(Outline {
        header: header_from(row, row.try_get("id")?)?,
        steps: steps
            .map(|(((seat, by), at), is_private)| Step { seat, by, at, is_private })
            .collect(),
        ended_at: row.try_get("ended_at")?,
        ending: ending_from(row)?,
    })
}
