use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt, stream};
use parlour_api::rooms::room_service_server::RoomService;
use parlour_api::rooms::*;
use parlour_api::rpc::Encoded;
use parlour_rooms_core::rooms;
use parlour_table::Caller;
use parlour_wire::{self as wire, CommandRequest};
use tonic::{Request, Status};

use super::{Answer, Rooms};
use crate::block_filter::BlockFilter;
use crate::error::Error;
use crate::store::Selection;

impl Rooms {
    /// The holder of `ticket`, or with none a spectator, who needs no token.
    async fn viewer<T>(
        &self,
        request: &Request<T>,
        ticket: &str,
    ) -> Result<Option<Caller>, Status> {
        if ticket.is_empty() {
            return Ok(None);
        }
        Ok(Some(wire::caller(self.auth.caller(request).await?.id, ticket)))
    }

    async fn block_filter<T>(&self, request: &Request<T>) -> Result<BlockFilter, Status> {
        let viewer = self.auth.optional_caller(request).await?.map(|caller| caller.id);
        Ok(BlockFilter::new(self.players.clone(), viewer))
    }

    async fn submit(&self, request: Request<impl CommandRequest>) -> Result<Option<Room>, Status> {
        self.for_player(request, |player, asked| rooms::submit(self, player, asked)).await
    }
}

#[tonic::async_trait]
impl RoomService for Rooms {
    type WatchRoomStream = BoxStream<'static, Result<Encoded<WatchRoomResponse>, Status>>;
    type WatchMyRoomsStream = BoxStream<'static, Result<WatchMyRoomsResponse, Status>>;
    type WatchOpenRoomsStream = BoxStream<'static, Result<WatchOpenRoomsResponse, Status>>;

    async fn create_room(&self, request: Request<CreateRoomRequest>) -> Answer<CreateRoomResponse> {
        Ok(self
            .for_player(request, |player, asked| rooms::create(self, player, asked))
            .await?
            .into())
    }

    async fn find_room(&self, request: Request<FindRoomRequest>) -> Answer<FindRoomResponse> {
        let found = rooms::find(self, request.get_ref().clone()).await?;
        self.refuse_hidden_room(found.room.as_ref(), self.player_of(&request)).await?;
        Ok(found.into())
    }

    async fn join_room(&self, request: Request<JoinRoomRequest>) -> Answer<JoinRoomResponse> {
        Ok(self.for_player(request, |player, asked| rooms::join(self, player, asked)).await?.into())
    }

    async fn take_seat(&self, request: Request<TakeSeatRequest>) -> Answer<TakeSeatResponse> {
        Ok(TakeSeatResponse { room: self.submit(request).await? }.into())
    }

    async fn add_bot(&self, request: Request<AddBotRequest>) -> Answer<AddBotResponse> {
        Ok(AddBotResponse { room: self.submit(request).await? }.into())
    }

    async fn clear_seat(&self, request: Request<ClearSeatRequest>) -> Answer<ClearSeatResponse> {
        Ok(ClearSeatResponse { room: self.submit(request).await? }.into())
    }

    async fn choose_starter(
        &self,
        request: Request<ChooseStarterRequest>,
    ) -> Answer<ChooseStarterResponse> {
        Ok(ChooseStarterResponse { room: self.submit(request).await? }.into())
    }

    async fn choose_role(&self, request: Request<ChooseRoleRequest>) -> Answer<ChooseRoleResponse> {
        Ok(ChooseRoleResponse { room: self.submit(request).await? }.into())
    }

    async fn update_settings(
        &self,
        request: Request<UpdateSettingsRequest>,
    ) -> Answer<UpdateSettingsResponse> {
        Ok(UpdateSettingsResponse { room: self.submit(request).await? }.into())
    }

    async fn accept_clock(
        &self,
        request: Request<AcceptClockRequest>,
    ) -> Answer<AcceptClockResponse> {
        Ok(AcceptClockResponse { room: self.submit(request).await? }.into())
    }

    async fn rename_seat(&self, request: Request<RenameSeatRequest>) -> Answer<RenameSeatResponse> {
        Ok(RenameSeatResponse { room: self.submit(request).await? }.into())
    }

    async fn start_match(&self, request: Request<StartMatchRequest>) -> Answer<StartMatchResponse> {
        Ok(StartMatchResponse { room: self.submit(request).await? }.into())
    }

    async fn make_move(&self, request: Request<MakeMoveRequest>) -> Answer<MakeMoveResponse> {
        Ok(self
            .for_player(request, |player, asked| rooms::make_move(self, player, asked))
            .await?
            .into())
    }

    async fn resign(&self, request: Request<ResignRequest>) -> Answer<ResignResponse> {
        Ok(ResignResponse { room: self.submit(request).await? }.into())
    }

    async fn request_stand_in(
        &self,
        request: Request<RequestStandInRequest>,
    ) -> Answer<RequestStandInResponse> {
        Ok(RequestStandInResponse { room: self.submit(request).await? }.into())
    }

    async fn request_takeback(
        &self,
        request: Request<RequestTakebackRequest>,
    ) -> Answer<RequestTakebackResponse> {
        let answer = |player, asked| rooms::request_takeback(self, player, asked);
        Ok(self.for_player(request, answer).await?.into())
    }

    async fn answer_takeback(
        &self,
        request: Request<AnswerTakebackRequest>,
    ) -> Answer<AnswerTakebackResponse> {
        Ok(AnswerTakebackResponse { room: self.submit(request).await? }.into())
    }

    async fn withdraw_takeback(
        &self,
        request: Request<WithdrawTakebackRequest>,
    ) -> Answer<WithdrawTakebackResponse> {
        Ok(WithdrawTakebackResponse { room: self.submit(request).await? }.into())
    }

    async fn get_hint(&self, request: Request<GetHintRequest>) -> Answer<GetHintResponse> {
        Ok(self.for_player(request, |player, asked| rooms::hint(self, player, asked)).await?.into())
    }

    async fn request_rematch(
        &self,
        request: Request<RequestRematchRequest>,
    ) -> Answer<RequestRematchResponse> {
        Ok(RequestRematchResponse { room: self.submit(request).await? }.into())
    }

    async fn leave_room(&self, request: Request<LeaveRoomRequest>) -> Answer<LeaveRoomResponse> {
        Ok(self
            .for_player(request, |player, asked| rooms::leave(self, player, asked))
            .await?
            .into())
    }

    async fn get_room(&self, request: Request<GetRoomRequest>) -> Answer<GetRoomResponse> {
        let GetRoomRequest { room_id, ticket } = request.get_ref();
        let found = rooms::get(self, self.viewer(&request, ticket).await?, room_id).await?;
        self.refuse_hidden_room(found.room.as_ref(), self.player_of(&request)).await?;
        Ok(found.into())
    }

    async fn watch_room(
        &self,
        request: Request<WatchRoomRequest>,
    ) -> Answer<Self::WatchRoomStream> {
        let WatchRoomRequest { room_id, ticket, after_position, .. } = request.get_ref();
        let viewer = self.viewer(&request, ticket).await?;
        let mut views = self.router.watch(wire::room_id(room_id)?, viewer).await?;
        if viewer.is_some() && after_position.is_none() {
            return Ok(views.boxed().into());
        }
        let mut first = views.try_next().await?.ok_or(Error::Reloading)?.decode()?;
        self.refuse_hidden_room(first.room.as_ref(), self.player_of(&request)).await?;
        if let Some(room) = &first.room {
            let missed = rooms::missed_moves(self, request.get_ref(), room);
            first.missed_moves = self.payer_of(&request).await.scope(missed).await?;
        }
        Ok(stream::iter([Ok(first.into())]).chain(views).boxed().into())
    }

    async fn list_my_rooms(
        &self,
        request: Request<ListMyRoomsRequest>,
    ) -> Answer<ListMyRoomsResponse> {
        let me = self.auth.caller(&request).await?.id;
        Ok(self.my_rooms.page(me, request.get_ref()).await?.into())
    }

    async fn watch_my_rooms(
        &self,
        request: Request<WatchMyRoomsRequest>,
    ) -> Answer<Self::WatchMyRoomsStream> {
        let me = self.auth.caller(&request).await?.id;
        Ok(self.my_rooms.watch(me).boxed().into())
    }

    async fn list_open_rooms(
        &self,
        request: Request<ListOpenRoomsRequest>,
    ) -> Answer<ListOpenRoomsResponse> {
        let mut filter = self.block_filter(&request).await?;
        let ListOpenRoomsRequest { page_size, page_token } = request.into_inner();
        let (rooms, next_page_token) =
            self.summaries(Selection::Open, page_size, &page_token).await?;
        Ok(ListOpenRoomsResponse { rooms: filter.apply(rooms).await?, next_page_token }.into())
    }

    async fn watch_open_rooms(
        &self,
        request: Request<WatchOpenRoomsRequest>,
    ) -> Answer<Self::WatchOpenRoomsStream> {
        let lists = self.open.watch(self.block_filter(&request).await?);
        Ok(lists.map_ok(|rooms| WatchOpenRoomsResponse { rooms }).boxed().into())
    }
}
