//! Clears old links and mail away.

use std::sync::Arc;
use std::time::Duration;

use parlour_platform::Schedule;

use crate::store::outbox::RETENTION;
use crate::transport::Transport;
use crate::{Verification, store};

const INTERVAL: Duration = Duration::from_mins(10);

pub fn start(verification: &Arc<Verification>) {
    let shutdown = &verification.context.shutdown;
    Schedule::every(INTERVAL, "sweep old mail and links").spawn(
        shutdown,
        verification.clone(),
        sweep_rows,
    );
    Schedule::every(INTERVAL, "sweep old mail files").spawn(
        shutdown,
        verification.clone(),
        sweep_files,
    );
}

async fn sweep_rows(verification: Arc<Verification>) -> sqlx::Result<()> {
    store::sweep(&verification.database, verification.context.clock.now()).await
}

async fn sweep_files(verification: Arc<Verification>) -> anyhow::Result<()> {
    if let Transport::Folder(folder) = &verification.transport {
        folder.sweep(verification.context.clock.now() - RETENTION).await?;
    }
    Ok(())
}
