//! The gRPC handlers.

mod admin;
mod links;
mod player_data;
mod sending;

use std::sync::Arc;

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalServiceServer;
use parlour_api::verification::account_mail_internal_service_server::AccountMailInternalServiceServer;
use parlour_api::verification::mail_internal_service_server::MailInternalServiceServer;
use parlour_api::verification::verification_admin_service_server::VerificationAdminServiceServer;
use parlour_api::verification::verification_service_server::VerificationServiceServer;
use parlour_platform::Routes;
use tonic::{Response, Status};

use crate::Verification;
use crate::error::Error;

type Reply<T> = Result<Response<T>, Status>;

pub fn routes(verification: Arc<Verification>) -> Routes {
    let shared = || Arc::clone(&verification);
    Routes::new(VerificationServiceServer::from_arc(shared()))
        .add_service(VerificationAdminServiceServer::from_arc(shared()))
        .add_service(AccountMailInternalServiceServer::from_arc(shared()))
        .add_service(MailInternalServiceServer::from_arc(shared()))
        .add_service(PlayerDataInternalServiceServer::from_arc(shared()))
}

fn read_address(text: &str) -> Result<String, Error> {
    let address = text.trim().parse::<lettre::Address>().map_err(|_| Error::BadEmail)?;
    Some(address.to_string()).filter(|it| !it.contains(char::is_control)).ok_or(Error::BadEmail)
}
