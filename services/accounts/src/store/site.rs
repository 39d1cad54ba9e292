//! The operator's choices.

use parlour_api::accounts::{Registration, Site};
use sqlx::PgExecutor;

pub async fn get(db: impl PgExecutor<'_>) -> sqlx::Result<Site> {
    let query = "SELECT registration, guests_allowed, imprint_url, privacy_url, studio_open
                 FROM accounts.site";
    let (registration, guests_allowed, imprint_url, privacy_url, studio_open): (
        String,
        _,
        _,
        _,
        _,
    ) = sqlx::query_as(query).fetch_one(db).await?;
    // A mode that only a newer version knows lets nobody in by mistake.
    let registration = Registration::from_str_name(&registration).unwrap_or(Registration::Closed);
    let registration = registration.into();
    Ok(Site { registration, guests_allowed, imprint_url, privacy_url, studio_open })
}

pub async fn set(db: impl PgExecutor<'_>, site: &Site) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE accounts.site
         SET (registration, guests_allowed, imprint_url, privacy_url, studio_open)
             = ($1, $2, $3, $4, $5)",
    )
    .bind(site.registration().as_str_name())
    .bind(site.guests_allowed)
    .bind(&site.imprint_url)
    .bind(&site.privacy_url)
    .bind(site.studio_open)
    .execute(db)
    .await?;
    Ok(())
}
