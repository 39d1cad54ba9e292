//! Copying a version from the studio, so that its tables and matches never need the studio again.

use parlour_api::studio::{FetchVersionRequest, Purpose};
use parlour_cpu::Payer;
use parlour_journal::Journal;
use parlour_studio_client::{Fetched, Studio};
use parlour_table::PlayerId;
use tokio::sync::Mutex;
use tonic::Status;

use super::StudioAccess;
use crate::error::Error;
use crate::quota::JournalQuota;

pub(crate) struct Copies {
    studio: Studio,
    journal: Journal,
    access: StudioAccess,
    /// Versions are copied one at a time, since each may have many megabytes of pictures.
    copying: Mutex<()>,
}

impl Copies {
    pub(crate) fn new(studio: Studio, journal: Journal, access: StudioAccess) -> Self {
        Self { studio, journal, access, copying: Mutex::default() }
    }

    /// A version by its rules version, or with 0 the newest, if the studio lets `player` play it.
    /// Nothing is stored.
    pub(crate) async fn look_up(
        &self,
        game: &str,
        rules_version: u32,
        player: Option<PlayerId>,
    ) -> Result<Fetched, Status> {
        self.studio.fetch(FetchVersionRequest { rules_version, ..request(game, player) }).await
    }

    /// A version by its number, or with 0 the newest, if the studio lets `host` open a table for it.
    /// Its copy is stored when this returns, and a new one comes out of the current payer's `quota`.
    pub(crate) async fn obtain(
        &self,
        game: &str,
        version: u32,
        host: PlayerId,
        quota: &JournalQuota,
    ) -> Result<Fetched, Status> {
        let asked = FetchVersionRequest { version, ..request(game, Some(host)) };
        let fetched = self.studio.fetch(asked.clone()).await?;
        self.access.note(&fetched).await.map_err(Error::from)?;
        if self.is_stored(&fetched).await? {
            return Ok(fetched);
        }
        let _turn = self.copying.lock().await;
        quota.check(Payer::current())?;
        if !self.is_stored(&fetched).await? {
            let whole =
                FetchVersionRequest { version: fetched.version, with_pictures: true, ..asked };
            let Fetched { listing, title, source, .. } = self.studio.fetch(whole).await?;
            self.journal
                .keep_version(listing.info(), &title, &source)
                .await
                .map_err(Error::from)?;
            quota.charge_bytes(Payer::current(), source.values().map(|file| file.len()).sum());
        }
        Ok(fetched)
    }

    async fn is_stored(&self, fetched: &Fetched) -> Result<bool, Error> {
        let info = fetched.listing.info();
        Ok(self.journal.version_name(info.id, info.rules_version).await?.is_some())
    }
}

fn request(game: &str, player: Option<PlayerId>) -> FetchVersionRequest {
    FetchVersionRequest {
        game: game.to_owned(),
        player_id: player.map(|id| id.to_string()).unwrap_or_default(),
        purpose: Purpose::Play.into(),
        ..Default::default()
    }
}
