//! The calls that `parlour_rooms_core` answers, as it does for the rooms service.

use parlour_api::Refused;
use parlour_api::rooms::*;
use parlour_rooms_core::{rooms, runs};
use parlour_table::{Caller, Player};
use parlour_wire::{self as wire, run_id};

use super::backend::WorkerBackend;
use crate::call::{Call, Outcome};

pub(super) fn answer(backend: &WorkerBackend<'_>, player: Player, call: Call<'_>) -> Outcome {
    macro_rules! submit {
        ($request:ty => $response:ident) => {
            call.answer_async(async |request: $request| {
                Ok::<_, Refused>($response { room: rooms::submit(backend, player, request).await? })
            })
        };
    }
    let id = player.id;
    match call.method {
        "RoomService/CreateRoom" => {
            call.answer_async(async |it| rooms::create(backend, player, it).await)
        }
        "RoomService/FindRoom" => call.answer_async(async |it| rooms::find(backend, it).await),
        "RoomService/JoinRoom" => {
            call.answer_async(async |it| rooms::join(backend, player, it).await)
        }
        "RoomService/GetRoom" => call.answer_async(async |it: GetRoomRequest| {
            rooms::get(backend, viewer(&it.ticket), &it.room_id).await
        }),
        "RoomService/MakeMove" => {
            call.answer_async(async |it| rooms::make_move(backend, player, it).await)
        }
        "RoomService/LeaveRoom" => {
            call.answer_async(async |it| rooms::leave(backend, player, it).await)
        }
        "RoomService/RequestTakeback" => {
            call.answer_async(async |it| rooms::request_takeback(backend, player, it).await)
        }
        "RoomService/GetHint" => {
            call.answer_async(async |it| rooms::hint(backend, player, it).await)
        }
        "RoomService/AnswerTakeback" => submit!(AnswerTakebackRequest => AnswerTakebackResponse),
        "RoomService/WithdrawTakeback" => {
            submit!(WithdrawTakebackRequest => WithdrawTakebackResponse)
        }
        "RoomService/TakeSeat" => submit!(TakeSeatRequest => TakeSeatResponse),
        "RoomService/AddBot" => submit!(AddBotRequest => AddBotResponse),
        "RoomService/ClearSeat" => submit!(ClearSeatRequest => ClearSeatResponse),
        "RoomService/ChooseStarter" => submit!(ChooseStarterRequest => ChooseStarterResponse),
        "RoomService/ChooseRole" => submit!(ChooseRoleRequest => ChooseRoleResponse),
        "RoomService/UpdateSettings" => submit!(UpdateSettingsRequest => UpdateSettingsResponse),
        "RoomService/AcceptClock" => submit!(AcceptClockRequest => AcceptClockResponse),
        "RoomService/RenameSeat" => submit!(RenameSeatRequest => RenameSeatResponse),
        "RoomService/StartMatch" => submit!(StartMatchRequest => StartMatchResponse),
        "RoomService/Resign" => submit!(ResignRequest => ResignResponse),
        "RoomService/RequestStandIn" => submit!(RequestStandInRequest => RequestStandInResponse),
        "RoomService/RequestRematch" => submit!(RequestRematchRequest => RequestRematchResponse),

        "RunService/StartRun" => {
            call.answer_async(async |it| runs::start(backend, player, it).await)
        }
        "RunService/MakeRunMoves" => {
            call.answer_async(async |it| runs::make_moves(backend, id, it).await)
        }
        "RunService/ResignRun" => call.answer_async(async |it| runs::resign(backend, id, it).await),
        "RunService/GetRun" => call.answer_async(async |it: GetRunRequest| {
            let run = runs::view(backend, run_id(&it.run_id)?, id).await?;
            Ok(GetRunResponse { run: Some(run.message()) })
        }),
        "RunService/QueryRun" => call.answer_async(async |it: QueryRunRequest| {
            runs::view(backend, run_id(&it.run_id)?, id).await?.query(&it.query)
        }),
        _ => call.unknown(),
    }
}

/// The holder of `ticket`, or with none a spectator.
pub(super) fn viewer(ticket: &str) -> Option<Caller> {
    (!ticket.is_empty()).then(|| wire::caller(super::player::ID, ticket))
}
