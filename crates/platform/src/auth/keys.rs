//! The public keys that a process trusts.

use std::sync::{Arc, Once, PoisonError, RwLock, Weak};
use std::time::Duration;

use parlour_api::accounts::ListSigningKeysRequest;
use parlour_api::accounts::account_internal_service_client::AccountInternalServiceClient;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tonic::Status;

use super::{PublicKey, ask_accounts, unavailable};
use crate::Channel;

/// Anyone can make up a key id, so this is the least time between two fetches.
const FETCH_INTERVAL: Duration = Duration::from_millis(500);
/// No token tells of a key that has been withdrawn, so the list is also fetched this often.
const POLL_INTERVAL: Duration = Duration::from_secs(10);

pub(super) struct Keys {
    known: RwLock<Vec<PublicKey>>,
    accounts: Option<Channel>,
    last_fetch: Mutex<Option<Fetch>>,
    polling: Once,
}

struct Fetch {
    began: Instant,
    outcome: Result<(), Status>,
}

impl Keys {
    pub(super) fn new(known: Vec<PublicKey>, accounts: Option<Channel>) -> Self {
        Self {
            known: RwLock::new(known),
            accounts,
            last_fetch: Mutex::default(),
            polling: Once::new(),
        }
    }

    pub(super) fn trusts(&self, key: &PublicKey) -> bool {
        self.known.read().unwrap_or_else(PoisonError::into_inner).contains(key)
    }

    /// The key with this id, asking the accounts service if it is new to us.
    pub(super) async fn find(self: &Arc<Self>, id: &str) -> Result<Option<PublicKey>, Status> {
        match (self.known(id), &self.accounts) {
            (None, Some(accounts)) => {
                self.polling.call_once(|| drop(tokio::spawn(poll(Arc::downgrade(self)))));
                self.refresh(accounts).await.map(|()| self.known(id))
            }
            (key, _) => Ok(key),
        }
    }

    fn known(&self, id: &str) -> Option<PublicKey> {
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        known.iter().find(|key| key.id == id).cloned()
    }

    /// Waits for a fetch that begins after this call does, as an earlier one may have missed a
    /// new key. Callers that wait together share one.
    async fn refresh(&self, accounts: &Channel) -> Result<(), Status> {
        let asked = Instant::now();
        let mut last_fetch = self.last_fetch.lock().await;
        match &*last_fetch {
            Some(fetch) if fetch.began > asked => return fetch.outcome.clone(),
            Some(fetch) => sleep_until(fetch.began + FETCH_INTERVAL).await,
            None => {}
        }
        // Noted first, so that a caller who hangs up in mid-fetch still uses up the interval.
        let fetch = last_fetch.insert(Fetch { began: Instant::now(), outcome: Err(unavailable()) });
        match fetch_keys(accounts.clone()).await {
            Ok(keys) => {
                *self.known.write().unwrap_or_else(PoisonError::into_inner) = keys;
                fetch.outcome = Ok(());
            }
            Err(cause) => tracing::warn!(cause = cause.message(), "can't fetch the signing keys"),
        }
        fetch.outcome.clone()
    }
}

async fn poll(keys: Weak<Keys>) {
    loop {
        sleep(POLL_INTERVAL).await;
        let Some(keys) = keys.upgrade() else { return };
        if let Some(accounts) = &keys.accounts {
            // A failure has been logged, and leaves the keys as they were.
            let _ = keys.refresh(accounts).await;
        }
    }
}

async fn fetch_keys(accounts: Channel) -> Result<Vec<PublicKey>, Status> {
    let mut client = AccountInternalServiceClient::new(accounts);
    let keys = ask_accounts(client.list_signing_keys(ListSigningKeysRequest {})).await?.keys;
    Ok(keys
        .into_iter()
        .filter_map(|key| Some(PublicKey { id: key.id, bytes: key.public_key.try_into().ok()? }))
        .collect())
}
