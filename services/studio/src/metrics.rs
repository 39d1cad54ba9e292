//! What the service measures. `docs/reference/telemetry.md` lists it for hosts.

use parlour_platform::Shutdown;
use parlour_platform::telemetry::metrics::{Outcomes, database_gauge};
use sqlx::PgPool;

pub(crate) struct Metrics {
    pub saves: Outcomes,
    pub versions: Outcomes,
}

impl Metrics {
    pub fn start(database: &PgPool, shutdown: &Shutdown) -> Self {
        let gauge = |name, description, query| {
            database_gauge(name, description, query, database.clone(), shutdown);
        };
        gauge("parlour.studio.games", "Games in the studio", "select count(*) from studio.games");
        gauge(
            "parlour.studio.stored.bytes",
            "What the files of all drafts and versions take",
            "select coalesce(sum(octet_length(content)), 0) from studio.contents",
        );
        gauge(
            "parlour.studio.reports.open",
            "Open reports about games",
            "select count(*) from studio.reports",
        );
        Self {
            saves: Outcomes::new(
                "parlour.studio.saves",
                "Changes to drafts",
                &["saved", "stale", "refused"],
            ),
            versions: Outcomes::new(
                "parlour.studio.versions",
                "Drafts that were to become versions",
                &["made", "broken"],
            ),
        }
    }
}
