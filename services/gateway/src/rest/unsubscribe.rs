//! One-click unsubscribing (RFC 8058): a mail program posts to the link that people would open.

use std::sync::Arc;

use axum::Extension;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use futures_util::TryFutureExt;
use parlour_api::messaging::UnsubscribeRequest;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_platform::Service;
use serde::Deserialize;

use super::ApiError;
use crate::address::Address;
use crate::{Gateway, upstream};

#[derive(Deserialize)]
pub struct Link {
    token: String,
}

/// `POST /unsubscribe?token=TOKEN`
pub async fn unsubscribe(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    link: Result<Query<Link>, QueryRejection>,
) -> Result<(), ApiError> {
    let Query(Link { token }) = link?;
    let mut client = MessageServiceClient::new(gateway.public_channel(address, Service::Messaging));
    let call = client.unsubscribe(UnsubscribeRequest { token }).map_ok(drop);
    Ok(upstream::within(gateway.settings.call_timeout, call).await?)
}
