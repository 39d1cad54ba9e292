//! The calls of `RunService` that open, play and read a run. Only moves go through its room: the
//! rest is read from storage.

use parlour_api::rooms::{self as api, *};
use parlour_api::{Code, Refused, RequestId};
use parlour_table::{
    self as table, AdminCommand, Caller, Command, OPEN_RUNS, Player, PlayerId, Room, RoomCode, Run,
    RunKind, gives_secrets_away,
};
use parlour_wire::{self as wire, RunView, refuse, run_id};
use uuid::Uuid;

use crate::backend::Answer;
use crate::{Backend, Day, NewRun, RoomRequest, StoredRun, rooms};

/// Opens a run and makes its first move. Each step is safe to repeat, so a repeated request
/// finishes what the first left undone.
pub async fn start<B: Backend>(
    backend: &B,
    player: Player,
    request: StartRunRequest,
) -> Answer<B, StartRunResponse> {
    if player.is_bot && !wire::run_kind(request.kind)?.allows_help() {
        let message = "an account that is a bot plays only casual runs";
        return Err(Refused::new(Code::PermissionDenied, "PEOPLE_ONLY", message).into());
    }
    let (rules, run, seed) = wire::run_request(backend.catalog(), &request)?;
    let day = (run.kind == RunKind::Daily).then(|| Day::of(backend.now()));
    let seed = seed.unwrap_or_else(|| backend.random());
    // Derived twice, so that no request id gives both a run and a room the same id.
    let id = rooms::request_id(backend, &request.request_id)?.id_for(player.id);
    let id = RequestId(id).id_for(Uuid::nil());
    let new = NewRun { id, player: player.id, rules: &rules, run: &run, day, seed };
    let id = backend.insert_run(new).await?;

    let stored = stored(backend, id, player.id).await?;
    if !stored.room_has_closed {
        open_room(backend, id, &player, stored.run).await?;
    }
    Ok(StartRunResponse { run: Some(view(backend, id, player.id).await?.message()) })
}

/// Makes those of the moves that are not made yet.
pub async fn make_moves<B: Backend>(
    backend: &B,
    player: PlayerId,
    request: MakeRunMovesRequest,
) -> Answer<B, MakeRunMovesResponse> {
    let id = run_id(&request.run_id)?;
    let room = send(backend, id, player, wire::run_moves(request.position, request.moves)?).await;
    match room.map_err(|error| illegal_move::<B>(&error, "moves").unwrap_or(error))? {
        Some(api::Room { position, view_json, .. }) => {
            Ok(MakeRunMovesResponse { position, view_json, ended_run: None })
        }
        None => {
            let run = ended(backend, id, player).await?;
            let (position, view_json) = (run.position, run.view_json.clone());
            Ok(MakeRunMovesResponse { position, view_json, ended_run: Some(run) })
        }
    }
}

/// Gives a run up.
pub async fn resign<B: Backend>(
    backend: &B,
    player: PlayerId,
    request: ResignRunRequest,
) -> Answer<B, ResignRunResponse> {
    let id = run_id(&request.run_id)?;
    send(backend, id, player, vec![Command::Resign(None)]).await?;
    Ok(ResignRunResponse { run: Some(ended(backend, id, player).await?) })
}

/// One of a player's runs, as they may see it.
pub async fn view<B: Backend>(backend: &B, id: Uuid, player: PlayerId) -> Answer<B, RunView> {
    let mut run = stored(backend, id, player).await?;
    let latest = backend.resume(id).await?;
    if latest.ending.is_some() && !run.room_has_closed {
        // It may have ended in between, and its time must be the final one.
        run = stored(backend, id, player).await?;
    }
    let sealed = run.day.is_some_and(|day| day.is_sealed(backend.now()));
    let mut shown = latest.frame.position.clone();
    if sealed && gives_secrets_away(&shown) {
        shown = backend.position(id, shown.position() - 1).await?;
    }
    let day = run.day.map(|day| day.to_string()).unwrap_or_default();
    Ok(RunView { kind: run.run.kind, day, elapsed_ms: run.elapsed_ms, latest, shown, sealed })
}

async fn open_room<B: Backend>(backend: &B, id: Uuid, player: &Player, run: Run) -> Answer<B, ()> {
    let header = backend.header(id).await?;
    let rules = header.rules(backend.catalog()).map_err(refuse)?;
    let legal = rules.start(header.seed).legal_moves();
    let is_legal = rules.canonical_move(&run.opening).is_ok_and(|text| legal.contains(&text));
    let opening = wire::run_moves(0, vec![run.opening.clone()])?;
    // Nobody types it, so it leaves the short ones to tables.
    let code = RoomCode::from_random(backend.random(), *RoomCode::LENGTHS.end());
    let room = Room::for_run(id, code, &rules, run, player).map_err(refuse)?;
    rooms::insert(backend, room, None).await?;
    // Before the opening, which may take long enough for the caller to give up.
    if is_legal {
        for old in backend.open_runs(player.id).await?.into_iter().skip(OPEN_RUNS) {
            abandon(backend, old).await;
        }
    }
    let Err(error) = send(backend, id, player.id, opening).await else { return Ok(()) };
    if let Some(refused) = illegal_move::<B>(&error, "opening") {
        abandon(backend, id).await;
        return Err(refused);
    }
    // The opening was made too long ago for the table to know it again.
    if reason::<B>(&error) == Some(Refusal::StalePosition) { Ok(()) } else { Err(error) }
}

/// A run that can't be closed now must not stand in the way of a new one.
async fn abandon(backend: &impl Backend, id: Uuid) {
    let _ = backend.send(id, RoomRequest::Admin(AdminCommand::Close)).await;
}

/// The room after the commands, or nothing if the run does not go on.
async fn send<B: Backend>(
    backend: &B,
    id: Uuid,
    player: PlayerId,
    commands: Vec<Command>,
) -> Answer<B, Option<api::Room>> {
    let (caller, count) = (Caller { player, ticket: None }, commands.len());
    let mut room = None;
    for (number, command) in (1..).zip(commands) {
        let request = if number == count { RoomRequest::Submit } else { RoomRequest::Perform };
        match backend.send(id, request(caller, command)).await {
            // The room has closed, or is somebody else's. The stored run says which.
            Err(error)
                if matches!(
                    reason::<B>(&error),
                    Some(Refusal::RoomNotFound | Refusal::NotPlaying | Refusal::BadTicket)
                ) =>
            {
                return Ok(None);
            }
            answer => room = answer?,
        }
    }
    Ok(room.filter(|room| !room.finished))
}

/// For a run whose room has said that it is over.
async fn ended<B: Backend>(backend: &B, id: Uuid, player: PlayerId) -> Answer<B, api::Run> {
    let run = view(backend, id, player).await?.message();
    // Its ending is shown, but has yet to be stored.
    run.ending.as_ref().ok_or_else(|| refuse(table::Refusal::Paused))?;
    Ok(run)
}

async fn stored<B: Backend>(backend: &B, id: Uuid, player: PlayerId) -> Answer<B, StoredRun> {
    Ok(backend.run(id, player).await?.ok_or_else(wire::run_not_found)?)
}

fn reason<B: Backend>(error: &B::Error) -> Option<Refusal> {
    B::refusal(error).map(|(reason, _)| reason)
}

/// If the error refuses a move as illegal, the same refusal for the request's own `field`.
fn illegal_move<B: Backend>(error: &B::Error, field: &str) -> Option<B::Error> {
    let (reason, message) = B::refusal(error).filter(|(it, _)| *it == Refusal::IllegalMove)?;
    Some(Refused::bad_field(field, reason.as_str_name(), message).into())
}
