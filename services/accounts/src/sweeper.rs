//! Removes what has expired.

use std::time::Duration;

use parlour_platform::{Context, Schedule};
use sqlx::PgPool;
use time::OffsetDateTime;

use crate::sessions::{GUEST_SESSION_LIFETIME, SESSION_LIFETIME};
use crate::store::{
    attempts, device_links, former_names, invitation_codes, outbox, players, revocations, sessions,
};

const INTERVAL: Duration = Duration::from_mins(10);

/// After this long, an account that is still unverified gives up its username.
const TIME_TO_VERIFY: Duration = Duration::from_hours(30 * 24);

/// Rows deleted by one statement, which keeps it well within the statement time-out.
const BATCH: u16 = 500;

pub fn start(context: &Context, db: &PgPool) {
    let schedule = Schedule::every(INTERVAL, "sweep expired accounts and sessions");
    schedule.spawn(
        &context.shutdown,
        (db.clone(), context.clock.clone()),
        |(db, clock)| async move { sweep(&db, clock.now()).await },
    );
}

async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    attempts::sweep(db, now).await?;
    device_links::sweep(db, now).await?;
    former_names::sweep(db, now).await?;
    invitation_codes::sweep(db, now).await?;
    revocations::sweep(db).await?;
    players::expire_registrations(db, now - TIME_TO_VERIFY).await?;
    let (cutoff, guest_cutoff) = (now - SESSION_LIFETIME, now - GUEST_SESSION_LIFETIME);
    while sessions::delete_unused(db, cutoff, guest_cutoff, BATCH.into()).await? > 0 {}
    while erase_sessionless_guests(db).await? > 0 {}
    Ok(())
}

async fn erase_sessionless_guests(db: &PgPool) -> sqlx::Result<usize> {
    let mut tx = db.begin().await?;
    let guests = players::delete_sessionless_guests(&mut tx, BATCH.into()).await?;
    outbox::add_erasures(&mut tx, &guests).await?;
    tx.commit().await.map(|()| guests.len())
}
