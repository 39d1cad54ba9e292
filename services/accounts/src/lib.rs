//! The accounts service: guests and their tokens.
//!
//! A player holds two tokens. The access token is signed, so any service can check it, and lasts
//! minutes. The refresh token is random, is stored only as a digest, and gets new access tokens.

mod error;
mod guest_names;
mod rpc;
mod store;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use parlour_api::accounts::account_internal_service_server::AccountInternalServiceServer;
use parlour_api::accounts::account_service_server::AccountServiceServer;
use parlour_platform::auth::Signer;
use parlour_platform::{Context, Secret, Service, database, secret};
use sqlx::PgPool;
use tonic::service::Routes;

use crate::rpc::Accounts;
use crate::store::Store;

const SWEEP_INTERVAL: Duration = Duration::from_hours(1);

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
    let configured_seed = settings.seed().map_err(anyhow::Error::msg)?;
    database::check_schema(&database, Service::Accounts).await?;
    let store = Store::new(database);
    let seed = match configured_seed {
        Some(seed) => seed,
        None => store.signing_seed().await.context("can't read the signing key")?,
    };
    let sweeper = sweep_sessions(store.clone());
    context.shutdown.spawn(context.shutdown.token().run_until_cancelled_owned(sweeper));

    let accounts = Arc::new(Accounts::new(store, Signer::from_seed(&seed)));
    Ok(Routes::new(AccountServiceServer::from_arc(Arc::clone(&accounts)))
        .add_service(AccountInternalServiceServer::from_arc(accounts)))
}

async fn sweep_sessions(store: Store) {
    loop {
        if let Err(error) = store.delete_expired_sessions().await {
            tracing::warn!(%error, "can't delete expired sessions");
        }
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}
