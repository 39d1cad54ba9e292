//! The operator's choices.

use parlour_api::accounts::{Registration, Site};
use sqlx::PgExecutor;

pub async fn get(db: impl PgExecutor<'_>) -> sqlx::Result<Site> {
    let query = "SELECT registration, guests_allowed, imprint_url, privacy_url FROM accounts.site";
    let (registration, guests_allowed, imprint_url, privacy_url): (String, _, _, _) =
        sqlx::query_as(query).fetch_one(db).await?;
    // A mode that only a newer version knows lets nobody in by mistake.
    let registration = Registration::from_str_name(&registration).unwrap_or(Registration::Closed);
    Ok(Site { registration: registration.into(), guests_allowed, imprint_url, privacy_url })
}

pub async fn set(db: impl PgExecutor<'_>, site: &Site) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE accounts.site
         SET (registration, guests_allowed, imprint_url, privacy_url) = ($1, $2, $3, $4)",
    )
    .bind(site.registration().as_str_name())
    .bind(site.guests_allowed)
    .bind(&site.imprint_url)
    .bind(&site.privacy_url)
    .execute(db)
    .await?;
    Ok(())
}
