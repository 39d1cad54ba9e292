//! What ordering an experiment and ordering a review have in common.

use std::time::Duration;

use parlour_api::{Code, Refused};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::error::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Experiment,
    Review,
}

/// Orders take turns until their transactions end, so that none slips past a count.
pub(super) async fn take_turn(transaction: &mut PgConnection) -> sqlx::Result<()> {
    let lock = sqlx::query("select pg_advisory_xact_lock(hashtext('experiments.orders'))");
    lock.execute(transaction).await.map(drop)
}

/// Results are kept for good, so an owner may order only so many of each kind in a day.
pub(super) async fn check_quota(
    transaction: &mut PgConnection,
    owner: Uuid,
    order: Order,
) -> Result<(), Error> {
    let (most, what): (i64, _) = match order {
        Order::Experiment => (500, "experiments"),
        Order::Review => (100, "reviews"),
    };
    let select = "select ceil(extract(epoch from created_at + interval '1 day' - now()))::bigint
                  from experiments.orders
                  where owner = $1 and created_at > now() - interval '1 day'
                        and (match_id is not null) = $3
                  order by created_at desc offset $2 limit 1";
    let select = sqlx::query_scalar(select).bind(owner).bind(most - 1).bind(order == Order::Review);
    let Some(seconds): Option<i64> = select.fetch_optional(transaction).await? else {
        return Ok(());
    };
    let message = format!("you may order {most} {what} a day; try again in {seconds} s");
    let refused = Refused::new(Code::ResourceExhausted, "RATE_LIMITED", message);
    Err(refused.retry_after(Duration::from_secs(seconds.unsigned_abs())).into())
}
