//! The calls of the rooms service that make sense for one browser, and that browser's player.

mod backend;
mod calls;
mod journal;
mod live;
mod my_rooms;
mod player;
mod results;
mod rooms;
mod runs;
mod runtime;

use std::time::Duration;

use parlour_api::Refused;
use parlour_api::accounts::{RenameRequest, RenameResponse};
use parlour_api::rooms::WatchRoomRequest;
use parlour_rooms_core::RoomRequest;
use parlour_rooms_core::rooms::missed_moves;
use parlour_table::AdminCommand;
use parlour_wire as wire;

use self::backend::WorkerBackend;
pub(crate) use self::journal::record;
use self::live::LiveRooms;
use self::my_rooms::MyRooms;
use self::runtime::Watcher;
use crate::call::{Call, Outcome, at_once};
use crate::environment::Environment;
use crate::service::Service;
use crate::showcase::BotMatch;

pub(crate) struct Tables {
    live: LiveRooms,
    my_rooms: MyRooms,
    showcase: Vec<BotMatch>,
}

impl Tables {
    pub(crate) fn start(env: &mut Environment, epoch: u32, showcase: Vec<BotMatch>) -> Self {
        Self { live: LiveRooms::start(env, epoch), my_rooms: MyRooms::default(), showcase }
    }

    fn rename(
        &mut self,
        env: &mut Environment,
        request: RenameRequest,
    ) -> Result<RenameResponse, Refused> {
        let renamed = player::rename(env, request)?;
        let update = AdminCommand::Update { player: player::caller(env)?, rename: true };
        for room in rooms::newest_first(env) {
            // One that can't be loaded shows no name.
            let _ = self.live.send(env, room.id, RoomRequest::Admin(update.clone()));
        }
        Ok(renamed)
    }

    fn watch(&mut self, env: &mut Environment, call_id: u32, request: WatchRoomRequest) -> Outcome {
        let (id, by) = (wire::room_id(&request.room_id)?, calls::viewer(&request.ticket));
        let room = self.live.send(env, id, RoomRequest::Look(by))?.unwrap_or_default();
        let backend = WorkerBackend::new(env, &mut self.live);
        let missed = at_once(missed_moves(&backend, &request, &room))?;
        self.live.watch(env, id, by, Watcher { call_id, missed_moves: missed.into() })?;
        Ok(None)
    }
}

impl Service for Tables {
    fn call(&mut self, env: &mut Environment, call: Call<'_>) -> Outcome {
        match call.method {
            "AccountService/StartGuest" => call.answer(|()| player::enter(env)),
            "AccountService/GetMe" => call.answer(|()| player::account(env)),
            "AccountService/GetPlayers" => call.answer(|()| player::everyone(env)),
            "AccountService/Rename" => call.answer(|request| self.rename(env, request)),

            "GameService/ListGames" => {
                call.answer(|request| wire::list_games(&env.catalog, request))
            }
            "GameService/GetRules" => call.answer(|request| wire::get_rules(&env.catalog, request)),
            "GameService/Rehearse" => call.answer(|request| wire::rehearse(&env.catalog, request)),

            "RoomService/ListMyRooms" => call.answer(|request| rooms::list_mine(env, request)),
            "RoomService/WatchMyRooms" => {
                self.my_rooms.watch(env, call.id);
                Ok(None)
            }
            "RoomService/WatchRoom" => self.watch(env, call.id, call.request()?),

            "MatchService/GetMatch" => {
                call.answer(|request| journal::get_match(env, &self.showcase, request))
            }
            "MatchService/GetFrame" => call.answer(|request| journal::get_frame(env, request)),
            "StatisticsService/GetStatistics" => call.answer(|()| Ok(results::statistics(env))),
            "StatisticsService/ListPastMatches" => {
                call.answer(|request| results::past_matches(env, request))
            }

            "RunService/GetContests" => call.answer(|request| runs::contests(env, request)),
            "RunService/ListBestRuns" => call.answer(|request| runs::best(env, request)),
            "RunService/RunTool" => {
                call.answer(|request| wire::run_tool(&env.catalog, request, env.random.number()))
            }
            _ => {
                let player = player::caller(env)?;
                calls::answer(&WorkerBackend::new(env, &mut self.live), player, call)
            }
        }
    }

    fn cancel(&mut self, env: &mut Environment, call_id: u32) {
        self.live.unwatch(env, call_id);
        self.my_rooms.unwatch(call_id);
    }

    fn advance(&mut self, env: &mut Environment) -> Option<Duration> {
        let next = self.live.advance(env);
        self.my_rooms.send_changes(env);
        next
    }
}
