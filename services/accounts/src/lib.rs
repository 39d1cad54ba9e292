//! The accounts service: guests, accounts, sessions and roles.
//!
//! A player holds two tokens. The access token is signed, so any service can check it, and lasts
//! minutes. The refresh token is random, is stored only as a digest, and gets new access tokens.
//!
//! Every change to a player locks their row first, and writes down in the same transaction the
//! tokens that it revokes and the outbox items that it leaves for other services.

mod api_tokens;
mod credentials;
mod delivery;
mod device_links;
mod error;
mod export;
mod fields;
mod first_admin;
mod guest_names;
mod hasher;
mod keyring;
mod login;
mod moderation;
mod naming;
pub mod operator;
mod outbox;
mod player;
mod player_data;
mod profile;
mod refresh_token;
mod registration;
mod roles;
mod rpc;
mod sessions;
mod store;
mod sweeper;
mod updates;

use std::sync::Arc;

use anyhow::Context as _;
use parlour_platform::Routes;
use parlour_platform::auth::Signer;
use parlour_platform::{Context, Secret, Service, database, secret};
use sqlx::{PgPool, PgTransaction};
use time::OffsetDateTime;
use uuid::Uuid;

pub use crate::error::Error;
use crate::error::Result;
use crate::hasher::Hasher;
use crate::outbox::OutboxJobs;
use crate::player::Player;
use crate::updates::UpdateOutbox;

/// The settings of the accounts service.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "accounts")]
pub struct Settings {
    /// Random text of at least 32 characters that access tokens are signed with [default: a key
    /// that is made once and kept in the database]
    #[arg(long, env = "PARLOUR_SIGNING_KEY", value_name = "SECRET", hide_env_values = true)]
    pub signing_key: Option<Secret>,
}

impl Settings {
    /// Says what is wrong with these settings, without starting anything.
    pub fn check(&self) -> Result<(), String> {
        self.seed().map(drop)
    }

    fn seed(&self) -> Result<Option<[u8; 32]>, String> {
        let key = self.signing_key.as_ref();
        key.map(|key| key.as_key("PARLOUR_SIGNING_KEY").map(secret::digest)).transpose()
    }
}

/// Starts the service on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    context: &Context,
    database: PgPool,
    settings: Settings,
) -> anyhow::Result<Routes> {
    let seed = settings.seed().map_err(anyhow::Error::msg)?;
    database::check_schema(&database, Service::Accounts).await?;
    let signer = keyring::open(&database, seed, &context.shutdown).await;
    let signer = signer.context("can't set up the signing key")?;
    sweeper::start(context, &database);
    Ok(rpc::routes(Arc::new(Accounts {
        outbox: OutboxJobs::start(context, &database),
        updates: UpdateOutbox::start(context, &database),
        context: context.clone(),
        database,
        signer,
        hasher: Hasher::new(),
    })))
}

/// One replica. Each module adds the operations of its subject.
struct Accounts {
    context: Context,
    database: PgPool,
    signer: Signer,
    hasher: Hasher,
    outbox: OutboxJobs,
    updates: UpdateOutbox,
}

impl Accounts {
    fn now(&self) -> OffsetDateTime {
        self.context.clock.now()
    }

    /// Begins a change to a player.
    async fn lock(&self, id: Uuid) -> Result<(PgTransaction<'static>, Player)> {
        let mut tx = self.database.begin().await?;
        let player = store::players::lock(&mut tx, id).await?.ok_or(Error::PlayerNotFound)?;
        Ok((tx, player))
    }

    /// Commits a change, and makes its revocations and outbox items take effect in this process now.
    async fn commit(&self, tx: PgTransaction<'_>) -> Result<()> {
        tx.commit().await?;
        self.outbox.wake();
        self.updates.wake();
        if let Err(status) = self.context.auth.catch_up().await {
            tracing::debug!(cause = status.message(), "revocations wait for the next poll");
        }
        Ok(())
    }
}
