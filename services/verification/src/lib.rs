//! The verification service: single-use email tokens, and the outbox that sends all mail.
//!
//! It knows that a link was mailed, and to whose account. What the link then does is up to the
//! accounts service.

mod compose;
mod error;
mod folder;
mod mail;
mod outbox;
mod rpc;
mod send_error;
mod settings;
mod smtp;
mod store;
mod sweeper;
mod transport;
mod wording;

use std::sync::Arc;

use lettre::message::Mailbox;
use parlour_platform::Routes;
use parlour_platform::telemetry::metrics::{self, Outcomes};
use parlour_platform::{Context, Service, database};
use sqlx::PgPool;
use tokio::sync::Notify;

pub use crate::settings::Settings;
use crate::transport::Transport;

/// One replica.
struct Verification {
    context: Context,
    database: PgPool,
    transport: Transport,
    sender: Mailbox,
    /// What links begin with.
    public_url: String,
    /// Wakes the outbox's job.
    new_mail: Arc<Notify>,
    attempts: Outcomes,
}

/// Starts the service on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    context: &Context,
    database: PgPool,
    settings: Settings,
) -> anyhow::Result<Routes> {
    let transport = settings.transport().map_err(anyhow::Error::msg)?;
    database::check_schema(&database, Service::Verification).await?;
    let verification = Arc::new(Verification {
        context: context.clone(),
        database,
        transport,
        sender: settings.mail_from,
        public_url: settings.public_url,
        new_mail: Arc::default(),
        attempts: Outcomes::new(
            "parlour.mail.attempts",
            "Tries to send a mail",
            &["sent", "failed"],
        ),
    });
    metrics::database_gauge(
        "parlour.mail.queue.depth",
        "Mails that wait to be sent",
        store::COUNT_WAITING,
        verification.database.clone(),
        &context.shutdown,
    );
    outbox::start(&verification);
    sweeper::start(&verification);
    Ok(rpc::routes(verification))
}
