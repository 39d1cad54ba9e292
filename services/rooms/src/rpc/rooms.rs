use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use parlour_api::rooms::room_service_server::RoomService;
use parlour_api::rooms::*;
use parlour_platform::{RequestId, names};
use parlour_table::{Caller, Command, MoveRequest, TicketHash};
use tonic::{Request, Status};
use uuid::Uuid;

use super::{Answer, Rooms};
use crate::error::Error;
use crate::store::Selection;
use crate::wire;

/// The host's commands are authorised by the token alone.
const NO_TICKET: &str = "";

impl Rooms {
    async fn caller<T>(&self, request: &Request<T>, ticket: &str) -> Result<Caller, Status> {
        let player = self.auth.caller(request).await?.id;
        Ok(Caller { player, ticket: (!ticket.is_empty()).then(|| TicketHash::of(ticket)) })
    }

    /// The holder of `ticket`, or with none a spectator, who needs no token.
    async fn viewer<T>(
        &self,
        request: &Request<T>,
        ticket: &str,
    ) -> Result<Option<Caller>, Status> {
        if ticket.is_empty() { Ok(None) } else { self.caller(request, ticket).await.map(Some) }
    }

    /// A block that was made at a table stops its next match, though not a running one.
    async fn require_contact<T>(&self, request: &Request<T>, room_id: &str) -> Result<(), Status> {
        let player = self.auth.caller(request).await?.id;
        let room = self.live.look(wire::room_id(room_id)?, None).await?;
        if matches!(room.status(), RoomStatus::Playing | RoomStatus::Paused) {
            return Ok(());
        }
        let present = room.seats.iter().filter(|seat| !seat.left);
        let seated: Vec<Uuid> = present.filter_map(|seat| seat.player_id.parse().ok()).collect();
        self.players.require_contact(player, seated).await
    }

    async fn submit<T>(
        &self,
        request: &Request<T>,
        room_id: &str,
        ticket: &str,
        command: Command,
    ) -> Result<Option<Room>, Status> {
        let caller = self.caller(request, ticket).await?;
        self.live.submit(wire::room_id(room_id)?, caller, command).await.map(Some)
    }
}

#[tonic::async_trait]
impl RoomService for Rooms {
    type WatchRoomStream = BoxStream<'static, Result<WatchRoomResponse, Status>>;
    type WatchOpenRoomsStream = BoxStream<'static, Result<WatchOpenRoomsResponse, Status>>;

    async fn create_room(&self, request: Request<CreateRoomRequest>) -> Answer<CreateRoomResponse> {
        let host = self.auth.caller(&request).await?;
        let request_id = RequestId::read(&request.get_ref().request_id)?;
        let (id, ticket) = (request_id.id_for(host.id), request_id.secret_for(host.id));
        let hash = TicketHash::of(&ticket);
        self.open_room(id, &host, hash, request.into_inner()).await?;
        let room = self.live.look(id, Some(Caller { player: host.id, ticket: Some(hash) })).await?;
        Ok(CreateRoomResponse { room: Some(room), ticket }.into())
    }

    async fn find_room(&self, request: Request<FindRoomRequest>) -> Answer<FindRoomResponse> {
        let id = self.store.find(&request.get_ref().code).await?.id;
        Ok(FindRoomResponse { room: Some(self.live.look(id, None).await?) }.into())
    }

    async fn join_room(&self, request: Request<JoinRoomRequest>) -> Answer<JoinRoomResponse> {
        let player = self.auth.caller(&request).await?;
        let JoinRoomRequest { code, new_seat, request_id } = request.into_inner();
        let ticket = RequestId::read(&request_id)?.secret_for(player.id);
        let found = self.store.find(&code).await?;
        if !found.players().any(|seated| seated == player.id) {
            self.players.require_contact(player.id, found.players()).await?;
        }
        let id = found.id;
        let (name, bot_account) = (player.name, player.is_bot);
        let join = Command::Join { name, ticket: TicketHash::of(&ticket), new_seat, bot_account };
        let room = self.live.submit(id, Caller { player: player.id, ticket: None }, join).await?;
        Ok(JoinRoomResponse { room: Some(room), ticket }.into())
    }

    async fn take_seat(&self, request: Request<TakeSeatRequest>) -> Answer<TakeSeatResponse> {
        let TakeSeatRequest { room_id, ticket, seat, name } = request.get_ref();
        let name = match name.as_str() {
            "" => numbered(&self.auth.caller(&request).await?.name, *seat),
            name => names::clean(name).map_err(Error::from)?,
        };
        let command = Command::TakeSeat { seat: *seat as usize, name };
        Ok(TakeSeatResponse { room: self.submit(&request, room_id, ticket, command).await? }.into())
    }

    async fn add_bot(&self, request: Request<AddBotRequest>) -> Answer<AddBotResponse> {
        let AddBotRequest { room_id, seat, bot } = request.get_ref();
        let command = Command::AddBot { seat: *seat as usize, bot: bot.clone() };
        Ok(AddBotResponse { room: self.submit(&request, room_id, NO_TICKET, command).await? }
            .into())
    }

    async fn clear_seat(&self, request: Request<ClearSeatRequest>) -> Answer<ClearSeatResponse> {
        let ClearSeatRequest { room_id, seat } = request.get_ref();
        let room = self.submit(&request, room_id, NO_TICKET, Command::ClearSeat(*seat as usize));
        Ok(ClearSeatResponse { room: room.await? }.into())
    }

    async fn choose_starter(
        &self,
        request: Request<ChooseStarterRequest>,
    ) -> Answer<ChooseStarterResponse> {
        let ChooseStarterRequest { room_id, seat } = request.get_ref();
        let room =
            self.submit(&request, room_id, NO_TICKET, Command::ChooseStarter(*seat as usize));
        Ok(ChooseStarterResponse { room: room.await? }.into())
    }

    async fn update_settings(
        &self,
        request: Request<UpdateSettingsRequest>,
    ) -> Answer<UpdateSettingsResponse> {
        let UpdateSettingsRequest { room_id, settings } = request.get_ref();
        let command = Command::UpdateSettings(wire::settings_from(*settings));
        let room = self.submit(&request, room_id, NO_TICKET, command);
        Ok(UpdateSettingsResponse { room: room.await? }.into())
    }

    async fn rename_seat(&self, request: Request<RenameSeatRequest>) -> Answer<RenameSeatResponse> {
        let RenameSeatRequest { room_id, ticket, seat, name } = request.get_ref();
        let name = names::clean(name).map_err(Error::from)?;
        let command = Command::RenameSeat { seat: *seat as usize, name };
        Ok(RenameSeatResponse { room: self.submit(&request, room_id, ticket, command).await? }
            .into())
    }

    async fn start_match(&self, request: Request<StartMatchRequest>) -> Answer<StartMatchResponse> {
        self.require_contact(&request, &request.get_ref().room_id).await?;
        let room = self.submit(&request, &request.get_ref().room_id, NO_TICKET, Command::Start);
        Ok(StartMatchResponse { room: room.await? }.into())
    }

    async fn make_move(&self, request: Request<MakeMoveRequest>) -> Answer<MakeMoveResponse> {
        let caller = self.caller(&request, &request.get_ref().ticket).await?;
        let MakeMoveRequest { room_id, position, r#move: text, match_id, .. } =
            request.into_inner();
        let match_id = (!match_id.is_empty()).then(|| wire::match_id(&match_id)).transpose()?;
        let command = Command::Move(MoveRequest { match_id, position, text });
        self.live.perform(wire::room_id(&room_id)?, caller, command).await?;
        Ok(MakeMoveResponse { position: position + 1 }.into())
    }

    async fn resign(&self, request: Request<ResignRequest>) -> Answer<ResignResponse> {
        let ResignRequest { room_id, ticket, seat } = request.get_ref();
        let command = Command::Resign(seat.map(|seat| seat as usize));
        Ok(ResignResponse { room: self.submit(&request, room_id, ticket, command).await? }.into())
    }

    async fn request_stand_in(
        &self,
        request: Request<RequestStandInRequest>,
    ) -> Answer<RequestStandInResponse> {
        let RequestStandInRequest { room_id, ticket, seat } = request.get_ref();
        let room = self.submit(&request, room_id, ticket, Command::RequestStandIn(*seat as usize));
        Ok(RequestStandInResponse { room: room.await? }.into())
    }

    async fn request_rematch(
        &self,
        request: Request<RequestRematchRequest>,
    ) -> Answer<RequestRematchResponse> {
        let RequestRematchRequest { room_id, ticket } = request.get_ref();
        self.require_contact(&request, room_id).await?;
        let room = self.submit(&request, room_id, ticket, Command::RequestRematch);
        Ok(RequestRematchResponse { room: room.await? }.into())
    }

    async fn leave_room(&self, request: Request<LeaveRoomRequest>) -> Answer<LeaveRoomResponse> {
        let LeaveRoomRequest { room_id, ticket } = request.get_ref();
        let caller = self.caller(&request, ticket).await?;
        self.live.perform(wire::room_id(room_id)?, caller, Command::Leave).await?;
        Ok(LeaveRoomResponse {}.into())
    }

    async fn get_room(&self, request: Request<GetRoomRequest>) -> Answer<GetRoomResponse> {
        let GetRoomRequest { room_id, ticket } = request.get_ref();
        let viewer = self.viewer(&request, ticket).await?;
        let room = self.live.look(wire::room_id(room_id)?, viewer).await?;
        Ok(GetRoomResponse { room: Some(room) }.into())
    }

    async fn watch_room(
        &self,
        request: Request<WatchRoomRequest>,
    ) -> Answer<Self::WatchRoomStream> {
        let WatchRoomRequest { room_id, ticket, after_position, match_id } = request.get_ref();
        let viewer = self.viewer(&request, ticket).await?;
        let views = self.live.watch(wire::room_id(room_id)?, viewer).await?;
        Ok(match *after_position {
            Some(after) => self.catch_up(views, match_id, after).await?.into(),
            None => views.boxed().into(),
        })
    }

    async fn list_my_rooms(
        &self,
        request: Request<ListMyRoomsRequest>,
    ) -> Answer<ListMyRoomsResponse> {
        let mine = Selection::Awaiting(self.auth.caller(&request).await?.id);
        let ListMyRoomsRequest { page_size, page_token } = request.into_inner();
        let (rooms, next_page_token) = self.summaries(mine, page_size, &page_token).await?;
        Ok(ListMyRoomsResponse { rooms, next_page_token }.into())
    }

    async fn list_open_rooms(
        &self,
        request: Request<ListOpenRoomsRequest>,
    ) -> Answer<ListOpenRoomsResponse> {
        let ListOpenRoomsRequest { page_size, page_token } = request.into_inner();
        let (rooms, next_page_token) =
            self.summaries(Selection::Open, page_size, &page_token).await?;
        Ok(ListOpenRoomsResponse { rooms, next_page_token }.into())
    }

    async fn watch_open_rooms(
        &self,
        _: Request<WatchOpenRoomsRequest>,
    ) -> Answer<Self::WatchOpenRoomsStream> {
        Ok(self.open.watch().map_ok(|rooms| WatchOpenRoomsResponse { rooms }).boxed().into())
    }
}

/// A name for a further seat on one screen, such as `Ann 2`, or the plain name if that is too long.
fn numbered(name: &str, seat: u32) -> String {
    names::clean(&format!("{name} {}", seat.saturating_add(1))).unwrap_or_else(|_| name.to_owned())
}
