//! Calls to another replica. They end with its lease, so a frozen one holds nobody up for longer.

use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use parlour_api::rooms::room_owner_internal_service_client::RoomOwnerInternalServiceClient;
use parlour_api::rooms::{FollowRequest, ObeyRequest, Room, WatchRoomResponse};
use parlour_api::rpc::Encoded;
use parlour_cpu::Payer;
use parlour_platform::{Channel, client_address};
use parlour_rooms_core::RoomRequest;
use parlour_table::Caller;
use serde::Serialize;
use tokio_util::sync::CancellationToken;
use tonic::Status;
use uuid::Uuid;

use crate::error::Error;

pub(super) type Relayed = BoxStream<'static, Result<Encoded<WatchRoomResponse>, Status>>;

pub(super) struct Replica {
    client: RoomOwnerInternalServiceClient<Channel>,
    gone: CancellationToken,
}

impl Replica {
    pub(super) fn new(channel: Channel) -> Self {
        Self {
            client: RoomOwnerInternalServiceClient::new(channel),
            gone: CancellationToken::new(),
        }
    }

    /// Its lease has ended.
    pub(super) fn give_up(&self) {
        self.gone.cancel();
    }

    pub(super) async fn gone(&self) {
        self.gone.cancelled().await;
    }

    pub(super) async fn send(
        &self,
        room: Uuid,
        request: &RoomRequest,
    ) -> Result<Option<Room>, Status> {
        let request = ObeyRequest { room_id: room.to_string(), order_json: json(request) };
        let mut request = tonic::Request::new(request);
        if let Some(address) = Payer::current().address {
            client_address::set(request.metadata_mut().as_mut(), address);
        }
        Ok(unless_gone(&self.gone, self.client.clone().obey(request)).await?.into_inner().room)
    }

    pub(super) async fn watch(&self, room: Uuid, by: Option<Caller>) -> Result<Relayed, Status> {
        let request = FollowRequest { room_id: room.to_string(), viewer_json: json(&by) };
        let views =
            unless_gone(&self.gone, self.client.clone().follow(request)).await?.into_inner();
        let views = stream::try_unfold((views, self.gone.clone()), |(mut views, gone)| async {
            let view = unless_gone(&gone, views.message()).await?;
            Ok(view.map(|view| (view, (views, gone))))
        });
        Ok(views
            .map_ok(|view| WatchRoomResponse { room: view.room, ..Default::default() }.into())
            .boxed())
    }
}

async fn unless_gone<T>(
    gone: &CancellationToken,
    answer: impl Future<Output = Result<T, Status>>,
) -> Result<T, Status> {
    gone.run_until_cancelled(answer).await.unwrap_or_else(|| Err(Error::Reloading.into()))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a request has no map, so it has a JSON form")
}
