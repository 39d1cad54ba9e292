//! The part of the accounts service that the platform calls.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use parlour_api::accounts::account_internal_service_server::{
    AccountInternalService, AccountInternalServiceServer,
};
use parlour_api::accounts::revocation::Tokens;
use parlour_api::accounts::{
    ListRevocationsRequest, ListRevocationsResponse, ListSigningKeysRequest,
    ListSigningKeysResponse, Revocation, SigningKey,
};
use parlour_platform::Routes;
use parlour_platform::auth::{Caller, Signer};
use tonic::{Request, Response, Status};

/// Lists one key, or is down while it has none.
#[derive(Clone, Default)]
pub struct KeyServer {
    key: Arc<Mutex<Option<SigningKey>>>,
    revocations: Arc<Mutex<Vec<Revocation>>>,
    calls: Arc<AtomicUsize>,
}

impl KeyServer {
    pub fn list(&self, signer: &Signer) {
        let key = signer.public_key();
        *self.key.lock().unwrap() = Some(SigningKey { id: key.id, public_key: key.bytes.into() });
    }

    pub fn revoke(&self, caller: &Caller) {
        let tokens = Some(Tokens::EndedBefore(caller.generation + 1));
        self.revocations.lock().unwrap().push(Revocation { player_id: caller.id.into(), tokens });
    }

    pub fn go_down(&self) {
        *self.key.lock().unwrap() = None;
    }

    pub fn calls(&self) -> usize {
        self.calls.load(Ordering::SeqCst)
    }

    pub fn routes(&self) -> Routes {
        Routes::new(AccountInternalServiceServer::new(self.clone()))
    }
}

#[tonic::async_trait]
impl AccountInternalService for KeyServer {
    async fn list_revocations(
        &self,
        _: Request<ListRevocationsRequest>,
    ) -> Result<Response<ListRevocationsResponse>, Status> {
        let revocations = self.revocations.lock().unwrap().clone();
        Ok(Response::new(ListRevocationsResponse { revocations, ..Default::default() }))
    }

    async fn list_signing_keys(
        &self,
        _: Request<ListSigningKeysRequest>,
    ) -> Result<Response<ListSigningKeysResponse>, Status> {
        self.calls.fetch_add(1, Ordering::SeqCst);
        let key = self.key.lock().unwrap().clone().ok_or_else(|| Status::unavailable("down"))?;
        Ok(Response::new(ListSigningKeysResponse { keys: vec![key] }))
    }
}
