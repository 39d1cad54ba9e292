//! The admin's figures on newcomers.

use parlour_api::accounts::GetSignUpsResponse;
use parlour_platform::figures::Period;
use sqlx::{PgConnection, PgPool};
use time::OffsetDateTime;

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
    let count = async |rows| period.counts(db, rows).await.map(Some);
    Ok(GetSignUpsResponse {
        guests: count("SELECT at FROM accounts.sign_ups WHERE step = 'guest'").await?,
        registrations: count("SELECT at FROM accounts.sign_ups WHERE step = 'registration'")
            .await?,
        verifications: count("SELECT at FROM accounts.sign_ups WHERE step = 'verification'")
            .await?,
    })
}
