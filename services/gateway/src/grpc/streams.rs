//! Counts open gRPC streams, which behind a proxy are all that can be seen of a client's sockets.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::BodyExt;
use parlour_platform::auth::Bearer;
use tonic::Status;

use crate::Gateway;
use crate::address::Address;
use crate::slots::{Slot, SlotKind};

/// The slots that a service's stream must hold for as long as it is open.
pub async fn admit(
    gateway: &Gateway,
    address: Address,
    bearer: Option<Bearer>,
) -> Result<(Slot, Option<Slot>), Status> {
    let of_address = gateway.slots.take(SlotKind::Stream(address))?;
    let of_account = match bearer {
        Some(bearer) => gateway.account_slot(bearer).await?,
        None => None,
    };
    Ok((of_address, of_account))
}

/// Counts a call of the gateway's own services, health and reflection.
pub async fn count_own(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    request: Request,
    next: Next,
) -> Response {
    match gateway.slots.take(SlotKind::Stream(address)) {
        Ok(slot) => next.run(request).await.map(|body| holding(slot, body)),
        Err(refusal) => refusal.into_http(),
    }
}

/// The same body, which frees the slots when it is dropped.
pub fn holding(slots: impl Send + 'static, body: Body) -> Body {
    Body::new(body.map_frame(move |frame| {
        let _held = &slots;
        frame
    }))
}
