//! Deletes what has expired.

use std::time::Duration;

use parlour_platform::Schedule;

use crate::Messaging;
use crate::mail::preferences;
use crate::store::{self, delete_batch};

const INTERVAL: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

pub(crate) fn start(service: &Messaging) {
    let expiries = [
        (delete_batch!("chat_lines", "sent_at <= $1"), DAY * service.settings.chat_days),
        (delete_batch!("mails", "due_at IS NULL AND started_at <= $1"), DAY),
        (delete_batch!("unsubscribe_links", "created_at <= $1"), preferences::LINK_LIFETIME),
        (delete_batch!("erased_players", "erased_at <= $1"), DAY),
        (
            delete_batch!(
                "submissions",
                "expires_at <= $1 OR expires_at IS NOT NULL AND handled_at IS NOT NULL"
            ),
            Duration::ZERO,
        ),
    ];
    for (delete, lifetime) in expiries {
        let schedule = Schedule::every(INTERVAL, "sweep expired chat, mail, links and reports");
        schedule.spawn(&service.context.shutdown, service.clone(), move |service| async move {
            store::delete_all(&service.pool, delete, service.context.clock.now() - lifetime).await
        });
    }
}
