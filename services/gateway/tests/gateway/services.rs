//! Scripted stand-ins for the accounts and rooms services.

use futures_util::FutureExt;
use futures_util::TryFutureExt;
use futures_util::future::BoxFuture;
use parlour_api::accounts::*;
use parlour_api::rooms::*;
use parlour_platform::Routes;
use parlour_platform::status::refusal;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Code, Request, Response, Status};

pub const MAKE_MOVE: &str = "/parlour.rooms.v1.RoomService/MakeMove";
pub const GET_ROOM: &str = "/parlour.rooms.v1.RoomService/GetRoom";
pub const WATCH_ROOM: &str = "/parlour.rooms.v1.RoomService/WatchRoom";
/// Never answers.
pub const LIST_MY_ROOMS: &str = "/parlour.rooms.v1.RoomService/ListMyRooms";
pub const LIST_SIGNING_KEYS: &str = "/parlour.accounts.v1.AccountInternalService/ListSigningKeys";

/// The service's end of one `WatchRoom` call.
pub type Feed = mpsc::Sender<Result<WatchRoomResponse, Status>>;

/// An update with this much text in it.
pub fn update(position: u32, size: usize) -> WatchRoomResponse {
    let room = Room { position, view_json: "x".repeat(size), ..Room::default() };
    WatchRoomResponse { room: Some(room), ..Default::default() }
}

pub fn accounts() -> Routes {
    let player = |name: &str| {
        Some(Player { id: format!("id-{name}"), name: name.into(), registered: false, bot: false })
    };
    let start_guest = move |request: Request<StartGuestRequest>| async move {
        Ok(StartGuestResponse {
            access_token: "first-access".into(),
            player: player(&request.get_ref().name),
            refresh_token: "first".into(),
            expires_in_seconds: 900,
        })
    };
    let refresh = move |request: Request<RefreshSessionRequest>| async move {
        match request.get_ref().refresh_token.as_str() {
            "first" => Ok(RefreshSessionResponse {
                access_token: "second-access".into(),
                player: player("Returning"),
                refresh_token: "second".into(),
                expires_in_seconds: 600,
                standing: parlour_api::accounts::Standing::Guest.into(),
            }),
            "outage" => Err(Status::unavailable("the database is unavailable")),
            _ => Err(refusal(Code::Unauthenticated, "BAD_TOKEN", "the session has ended")),
        }
    };
    let keys = async |_: Request<ListSigningKeysRequest>| Ok(ListSigningKeysResponse::default());
    Routes::default()
        .unary("/parlour.accounts.v1.AccountService/StartGuest", plain(start_guest))
        .unary("/parlour.accounts.v1.AccountService/RefreshSession", plain(refresh))
        .unary(LIST_SIGNING_KEYS, plain(keys))
}

/// Hands the feed of each `WatchRoom` call to `feeds`.
pub fn rooms(feeds: mpsc::Sender<Feed>) -> Routes {
    let watch = move |_: Request<WatchRoomRequest>| {
        let (feed, updates) = mpsc::channel(8);
        feeds.try_send(feed).unwrap();
        async { Ok::<_, Status>(Response::new(ReceiverStream::new(updates))) }
    };
    let never = |_: Request<ListMyRoomsRequest>| {
        std::future::pending::<Result<ListMyRoomsResponse, Status>>()
    };
    Routes::default()
        .streaming::<_, WatchRoomResponse, _, _>(WATCH_ROOM, watch)
        .unary(MAKE_MOVE, plain(make_move))
        .unary(GET_ROOM, plain(echo_metadata))
        .unary(LIST_MY_ROOMS, plain(never))
        .unary("/parlour.rooms.v1.RoomService/ListOpenRooms", plain(list_open_rooms))
        .unary("/parlour.rooms.v1.GameService/ListGames", plain(list_games))
        .unary("/parlour.rooms.v1.GameService/GetRules", plain(get_rules))
        .unary("/parlour.rooms.v1.MatchService/GetMatch", plain(get_match))
        .unary("/parlour.rooms.v1.MatchService/GetFrame", plain(get_frame))
}

/// A handler that answers with what `handler` gives.
fn plain<In, Out: 'static, F: Future<Output = Result<Out, Status>> + Send + 'static>(
    handler: impl Fn(Request<In>) -> F,
) -> impl Fn(Request<In>) -> BoxFuture<'static, Result<Response<Out>, Status>> {
    move |request| handler(request).map_ok(Response::new).boxed()
}

async fn make_move(request: Request<MakeMoveRequest>) -> Result<MakeMoveResponse, Status> {
    match request.get_ref().r#move.as_str() {
        "illegal" => Err(refusal(Code::InvalidArgument, "ILLEGAL_MOVE", "that column is full")),
        _ => Ok(MakeMoveResponse { position: request.get_ref().position + 1 }),
    }
}

/// Lists the metadata that arrived, as the room's legal moves.
async fn echo_metadata(request: Request<GetRoomRequest>) -> Result<GetRoomResponse, Status> {
    let headers = request.metadata().clone().into_headers();
    let lines = headers.iter().map(|(name, value)| format!("{name}: {}", value.to_str().unwrap()));
    Ok(GetRoomResponse { room: Some(Room { legal_moves: lines.collect(), ..Room::default() }) })
}

async fn list_open_rooms(
    _: Request<ListOpenRoomsRequest>,
) -> Result<ListOpenRoomsResponse, Status> {
    let host = Seat { player_id: "p".into(), name: "<Ola>".into(), host: true, ..Seat::default() };
    let room = RoomSummary {
        id: "r".into(),
        code: "ABCD".into(),
        game: "nim".into(),
        status: RoomStatus::Waiting.into(),
        seats: vec![host, Seat { bot: "hard".into(), ..Seat::default() }, Seat::default()],
        settings: Some(RoomSettings { move_seconds: 30, ..RoomSettings::default() }),
        ..RoomSummary::default()
    };
    Ok(ListOpenRoomsResponse { rooms: vec![room], ..Default::default() })
}

async fn list_games(_: Request<ListGamesRequest>) -> Result<ListGamesResponse, Status> {
    let kind = variant_key::Kind::Integer(variant_key::Integer { min: 1, max: 9 });
    let key = VariantKey { name: "heaps".into(), kind: Some(kind), ..VariantKey::default() };
    let game = Game { id: "nim".into(), min_seats: 2, variant_keys: vec![key], ..Game::default() };
    Ok(ListGamesResponse { games: vec![game], ..Default::default() })
}

async fn get_rules(request: Request<GetRulesRequest>) -> Result<GetRulesResponse, Status> {
    let GetRulesRequest { game, seats, variant, .. } = request.into_inner();
    Ok(GetRulesResponse {
        game,
        seats,
        variant,
        sheet_json: r#"{"heaps":3}"#.into(),
        ..Default::default()
    })
}

async fn get_match(request: Request<GetMatchRequest>) -> Result<GetMatchResponse, Status> {
    let id = request.into_inner().match_id;
    let reason = match id.as_str() {
        "live" => None,
        "won" => Some(EndReason::PlayedOut),
        "left" => Some(EndReason::Abandoned),
        "slow" => std::future::pending().await,
        _ => return Err(refusal(Code::NotFound, "MATCH_NOT_FOUND", "there is no such match")),
    };
    let once_ended = |secret: &str| reason.map(|_| secret.to_owned()).unwrap_or_default();
    let first_move = MatchMove {
        seat: 0,
        r#move: "a1".into(),
        mover: Mover::StandIn.into(),
        time: Some(prost_types::Timestamp { seconds: 86_400, nanos: 0 }),
        hash: once_ended("00000000000000ff"),
        hidden: reason.is_none(),
        ..MatchMove::default()
    };
    let record = Match {
        id,
        moves: vec![first_move],
        ending: reason.map(|reason| Ending { reason: reason.into(), ..Ending::default() }),
        seed: once_ended("18446744073709551615"),
        verified: true,
        ..Match::default()
    };
    Ok(GetMatchResponse { r#match: Some(record) })
}

async fn get_frame(request: Request<GetFrameRequest>) -> Result<GetFrameResponse, Status> {
    let position = request.get_ref().position;
    let last_move = (position > 0).then(|| LastMove {
        seat: 1,
        r#move: "a1".into(),
        mover: Mover::Bot.into(),
        event_json: r#"{"taken":2}"#.into(),
        hidden: true,
        back_to: None,
    });
    let view_json = r#"{"heaps":[1,2]}"#.into();
    Ok(GetFrameResponse {
        position,
        to_move: Some(0),
        to_act: vec![0, 2],
        view_json,
        last_move,
        ..Default::default()
    })
}
