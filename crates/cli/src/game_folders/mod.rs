//! Serving the script games in folders, and following the changes that are saved there.
//!
//! The folders are looked at several times a second. Notices from the operating system would miss
//! network drives and the folders that a container shares with its host.

mod shelf;
mod stamp;

use std::{path::PathBuf, thread, time::Duration};

use anyhow::Context;
use clap::Args;
use parlour_catalog::Catalog;
use parlour_platform::{Faults, Shutdown};

use self::shelf::Shelf;

const BETWEEN_LOOKS: Duration = Duration::from_millis(300);

/// Where a site's script games are.
#[derive(Args)]
pub(crate) struct GameFolders {
    /// Also serve the script game in this folder, or each one in its subfolders. Saved changes are
    /// picked up at once
    #[arg(long = "games", env = "PARLOUR_GAMES", value_name = "DIR")]
    roots: Vec<PathBuf>,
}

impl GameFolders {
    /// Notes the folders that don't exist.
    pub fn check(&self, faults: &mut Faults) {
        for root in self.roots.iter().filter(|root| !root.is_dir()) {
            faults.check(Err::<(), _>(format!("--games: there is no folder {}", root.display())));
        }
    }

    /// Adds the games to `catalog`, and keeps it up to date until the process stops.
    pub async fn serve(&self, catalog: &Catalog, shutdown: &Shutdown) -> anyhow::Result<()> {
        if self.roots.is_empty() {
            return Ok(());
        }
        let (mut shelf, stop) = (Shelf::new(&self.roots, catalog), shutdown.token());
        let (ready, loaded) = tokio::sync::oneshot::channel();
        let watch = move || {
            shelf.refresh();
            shelf.warn_if_empty();
            let _ = ready.send(());
            while !stop.is_cancelled() {
                thread::sleep(BETWEEN_LOOKS);
                shelf.refresh();
            }
        };
        let thread = thread::Builder::new().name("game-folders".into()).stack_size(8 << 20);
        thread.spawn(watch).context("can't start to watch the games' folders")?;
        loaded.await.context("can't read the games' folders")
    }
}
