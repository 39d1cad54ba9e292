//! The admin's figures on newcomers.

use parlour_api::accounts::GetSignUpsResponse;
use parlour_api::common::CountSeries;
use parlour_platform::figures::{Period, count_series};
use parlour_platform::period_pieces;
use sqlx::{PgConnection, PgPool};
use time::{Date, OffsetDateTime};

#[derive(sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Step {
    Guest,
    Registration,
    Verification,
}

pub async fn note(tx: &mut PgConnection, step: Step, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "INSERT INTO accounts.sign_ups (step, at) VALUES ($1, $2)";
    sqlx::query(query).bind(step).bind(now).execute(tx).await.map(drop)
}

pub async fn figures(db: &PgPool, period: Period) -> sqlx::Result<GetSignUpsResponse> {
    Ok(GetSignUpsResponse {
        guests: Some(count(db, period, Step::Guest).await?),
        registrations: Some(count(db, period, Step::Registration).await?),
        verifications: Some(count(db, period, Step::Verification).await?),
    })
}

async fn count(db: &PgPool, period: Period, step: Step) -> sqlx::Result<CountSeries> {
    let query = concat!(
        "SELECT (since AT TIME ZONE 'UTC')::date,
             (SELECT count(*) FROM accounts.sign_ups WHERE step = $3 AND at >= since AND at < until)
         FROM ",
        period_pieces!(),
        " ORDER BY since"
    );
    let (starts, ends) = period.pieces(|_| false);
    let days: Vec<(Date, i64)> =
        sqlx::query_as(query).bind(starts).bind(ends).bind(step).fetch_all(db).await?;
    Ok(count_series(days.into_iter().map(|(day, count)| (day, count as u32))))
}
