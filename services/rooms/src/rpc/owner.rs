use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use parlour_api::rooms::room_owner_internal_service_server::RoomOwnerInternalService;
use parlour_api::rooms::{FollowRequest, FollowResponse, ObeyRequest, ObeyResponse};
use parlour_api::rpc::Encoded;
use parlour_wire as wire;
use serde::de::DeserializeOwned;
use tonic::{Request, Status};

use super::{Answer, Rooms, payer};
use crate::error::Error;

#[tonic::async_trait]
impl RoomOwnerInternalService for Rooms {
    type FollowStream = BoxStream<'static, Result<Encoded<FollowResponse>, Status>>;

    async fn obey(&self, request: Request<ObeyRequest>) -> Answer<ObeyResponse> {
        let ObeyRequest { room_id, order_json } = request.get_ref();
        let sent = self.router.here().send(wire::room_id(room_id)?, read(order_json)?);
        let room = payer(&request, None).scope(sent).await?;
        Ok(ObeyResponse { room }.into())
    }

    async fn follow(&self, request: Request<FollowRequest>) -> Answer<Self::FollowStream> {
        let FollowRequest { room_id, viewer_json } = request.get_ref();
        let views = self.router.here().watch(wire::room_id(room_id)?, read(viewer_json)?).await?;
        // Both messages have the room as their first field.
        Ok(views.map_ok(|view| Encoded::new(view.into_bytes())).boxed().into())
    }
}

/// Only a newer replica sends what this one can't read, and the room will soon move to such a one.
fn read<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| {
        tracing::warn!(kind = ?error.classify(), "can't read what another replica passed on");
        Error::Moved
    })
}
