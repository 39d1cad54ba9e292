//! What a browser stored with any release opens in this one. Each file in `tests/stored` holds the rows of
//! both workers: a finished match, a running one, a won run, a league and a begun tournament.

use std::fs;

use parlour_api::experiments::{ExperimentStatus, ListMyExperimentsResponse};
use parlour_api::rooms::*;
use parlour_demo::Server;
use serde_json::Value;

use crate::{NOW, call, start};

fn servers(part: &str) -> Vec<Server> {
    let open = |file: std::io::Result<fs::DirEntry>| {
        let stored: Value =
            serde_json::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap();
        start(part, &stored[part])
    };
    let servers: Vec<_> = fs::read_dir("tests/stored").unwrap().map(open).collect();
    assert!(!servers.is_empty());
    servers
}

#[test]
fn matches_verify_and_go_on_and_a_best_time_stands() {
    for server in &mut servers("tables") {
        let past: ListPastMatchesResponse = call(server, "StatisticsService/ListPastMatches", ());
        let (game, variant) = ("mines".into(), "size=small".into());
        let contest = ListBestRunsRequest { game, variant, ..Default::default() };
        let best: ListBestRunsResponse = call(server, "RunService/ListBestRuns", contest);
        for match_id in [past.matches[0].match_id.clone(), best.runs[0].match_id.clone()] {
            let read: GetMatchResponse =
                call(server, "MatchService/GetMatch", GetMatchRequest { match_id });
            assert!(read.r#match.is_some_and(|stored| stored.verified && stored.ending.is_some()));
        }

        let mine: ListMyRoomsResponse = call(server, "RoomService/ListMyRooms", ());
        let join = JoinRoomRequest { code: mine.rooms[0].code.clone(), ..Default::default() };
        let JoinRoomResponse { room, ticket } = call(server, "RoomService/JoinRoom", join);
        let Room { id: room_id, position, mut legal_moves, .. } = room.unwrap();
        let r#move = legal_moves.remove(0);
        let request = MakeMoveRequest { room_id, ticket, position, r#move, ..Default::default() };
        let made: MakeMoveResponse = call(server, "RoomService/MakeMove", request);
        assert_eq!(made.position, position + 1);
        assert!(server.take_changes().keys().any(|key| key.starts_with("entry/")));
    }
}

#[test]
fn an_experiment_that_was_begun_without_stages_starts_again() {
    for server in &mut servers("lab") {
        let list = |server: &mut Server| {
            let mine: ListMyExperimentsResponse =
                call(server, "ExperimentService/ListMyExperiments", ());
            mine.experiments.iter().map(|one| (one.status(), one.done)).collect::<Vec<_>>()
        };
        let [(ExperimentStatus::Running, done), finished] = list(server)[..] else { panic!() };
        assert!(done > 1 && finished.0 == ExperimentStatus::Finished);
        server.advance(NOW);
        assert_eq!(list(server), [(ExperimentStatus::Running, 1), finished]);
    }
}
