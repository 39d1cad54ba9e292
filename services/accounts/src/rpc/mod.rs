//! The gRPC handlers, which say who may call and turn messages into operations and back.

mod account;
mod admin;
mod api_tokens;
mod internal;
mod wire;

use std::sync::Arc;

use parlour_api::accounts::account_admin_service_server::AccountAdminServiceServer;
use parlour_api::accounts::account_internal_service_server::AccountInternalServiceServer;
use parlour_api::accounts::account_service_server::AccountServiceServer;
use parlour_api::accounts::api_token_internal_service_server::ApiTokenInternalServiceServer;
use parlour_api::accounts::api_token_service_server::ApiTokenServiceServer;
use parlour_api::accounts::contact_internal_service_server::ContactInternalServiceServer;
use parlour_api::accounts::name_internal_service_server::NameInternalServiceServer;
use parlour_api::accounts::proof_internal_service_server::ProofInternalServiceServer;
use parlour_platform::Routes;
use tonic::{Response, Status};

use crate::Accounts;

type Reply<T> = Result<Response<T>, Status>;

pub fn routes(accounts: Arc<Accounts>) -> Routes {
    Routes::new(AccountServiceServer::from_arc(Arc::clone(&accounts)))
        .add_service(AccountAdminServiceServer::from_arc(Arc::clone(&accounts)))
        .add_service(AccountInternalServiceServer::from_arc(Arc::clone(&accounts)))
        .add_service(ApiTokenServiceServer::from_arc(Arc::clone(&accounts)))
        .add_service(ApiTokenInternalServiceServer::from_arc(Arc::clone(&accounts)))
        .add_service(ContactInternalServiceServer::from_arc(Arc::clone(&accounts)))
        .add_service(NameInternalServiceServer::from_arc(Arc::clone(&accounts)))
        .add_service(ProofInternalServiceServer::from_arc(accounts))
}
