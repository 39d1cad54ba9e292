//! Running a draft for its designer.

use std::time::Instant;

use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{CreateRoomRequest, EndReason, StartMatchRequest};
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_api::studio::workbench_service_client::WorkbenchServiceClient;
use parlour_api::studio::*;
use parlour_platform::{Channel, Service};
use parlour_script::EXAMPLES;
use parlour_testsite::{Person, TestSite, refusal};
use serde_json::Value;
use tonic::Code;

const SCRIPT: &str = r#"local game = parlour.game { name = "Duel", seats = {2, 3} }
local deck = game.zone("deck", { cards = game.sheet "cards.csv", seen_by = "nobody" })
local hand = game.zone("hand", { per_seat = true, seen_by = "owner" })
local pile = game.zone("pile")
local score = game.counter("score", { per_seat = true, score = true })
function game.setup() deck:shuffle() deck:deal(hand, 2) end
game.phase("turn", { after = game.next_turn, actions = { play = { from = hand, to = pile, run = function(seat, card)
  print("played", card.name)
  score[seat] += card.points
  if hand:count() == 0 then game.finish(score) end
end } } })
"#;
const CARDS: &str = "name,points\nAnt,1\nBee,2\n\nCat,3\nDog,4\nEel,5\nFox,6\n";
/// One grey pixel.
const PICTURE: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\x80\x80\x80\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

/// A designer at work on one game.
struct Editor {
    designer: Person,
    game: String,
    draft: Draft,
    studio: StudioServiceClient<Channel>,
    workbench: WorkbenchServiceClient<Channel>,
}

impl Editor {
    async fn of_example(site: &TestSite, designer: Person, example: &str) -> Self {
        let mut studio = StudioServiceClient::new(site.channel(Service::Studio));
        let request = CreateGameRequest { example: example.into(), ..Default::default() };
        let made = studio.create_game(designer.asks(request)).await.unwrap().into_inner();
        let workbench = WorkbenchServiceClient::new(site.channel(Service::Studio));
        Self {
            designer,
            game: made.game.unwrap().id,
            draft: made.draft.unwrap(),
            studio,
            workbench,
        }
    }

    async fn of_duel(site: &TestSite) -> Self {
        let mut editor = Self::of_example(site, site.designer("Ada").await, "dice").await;
        editor.save("cards.csv", CARDS).await;
        editor.save("game.luau", SCRIPT).await;
        editor
    }

    async fn save(&mut self, path: &str, content: impl Into<Vec<u8>>) {
        let (game, revision) = (self.game.clone(), self.draft.revision);
        let request =
            SaveFileRequest { game, revision, path: path.into(), content: content.into() };
        let saved = self.studio.save_file(self.designer.asks(request)).await;
        self.draft = saved.unwrap().into_inner().draft.unwrap();
    }

    async fn diagnose(&mut self) -> DiagnoseResponse {
        let request = DiagnoseRequest { game: self.game.clone(), ..Default::default() };
        self.workbench.diagnose(self.designer.asks(request)).await.unwrap().into_inner()
    }

    async fn check(&mut self) -> CheckGameResponse {
        let request = CheckGameRequest { game: self.game.clone(), ..Default::default() };
        self.workbench.check_game(self.designer.asks(request)).await.unwrap().into_inner()
    }

    async fn try_game(&mut self, request: TryGameRequest) -> TryGameResponse {
        let request = TryGameRequest { game: self.game.clone(), ..request };
        self.workbench.try_game(self.designer.asks(request)).await.unwrap().into_inner()
    }

    async fn replay(&mut self, Replay { seats, variant, seed, moves }: Replay) -> TryGameResponse {
        self.try_game(TryGameRequest { seats, variant, seed, moves, ..Default::default() }).await
    }
}

fn place(problem: &Problem) -> (&str, u32) {
    (&problem.file, problem.line)
}

/// The zones of which a view shows the cards.
fn open_zones(shown: &TryGameResponse) -> Vec<String> {
    let view: Value = shown.view_json.parse().unwrap();
    let zones = view["zones"].as_object().unwrap().iter();
    zones.filter(|(_, zone)| zone["cards"][0]["id"].is_string()).map(|it| it.0.clone()).collect()
}

fn by_bots() -> TryGameRequest {
    TryGameRequest { bot_seats: (0..8).collect(), bot: "random".into(), ..Default::default() }
}

#[tokio::test]
async fn a_sound_draft_gives_each_cards_face_picture_and_row() {
    let site = TestSite::start().await;
    let mut editor = Editor::of_duel(&site).await;
    editor.save("art/cat.gif", PICTURE).await;
    let found = editor.diagnose().await;
    assert_eq!((found.problem, found.name.as_str(), found.max_seats), (None, "Duel", 3));
    assert_eq!(
        (found.sheets[0].file.as_str(), found.sheets[0].cards[&5].as_str()),
        ("cards.csv", "cat")
    );

    let sheet: Value = found.sheet_json.parse().unwrap();
    let picture = editor.draft.files.iter().find(|file| file.path.starts_with("art/")).unwrap();
    assert_eq!(sheet["cards"][2]["picture"], picture.picture_name);
    assert_eq!(sheet["version"], 0);
}

#[tokio::test]
async fn each_kind_of_mistake_is_found_at_its_file_and_line() {
    let site = TestSite::start().await;
    let mut editor = Editor::of_duel(&site).await;
    for (right, wrong, line, words, is_in_play) in [
        ("local pile =", "local pile = =", 4, "'='", false),
        ("game.finish", "game.finnish", 10, "finish", false),
        ("card.points", "card.pionts", 9, "points", true),
        ("deck:shuffle()", "while true do end", 6, "stopped", true),
        ("local pile", "while true do end local pile", 4, "stopped", false),
    ] {
        editor.save("game.luau", SCRIPT.replace(right, wrong)).await;
        let found = editor.diagnose().await;
        let problem = found.problem.unwrap();
        assert_eq!(place(&problem), ("game.luau", line), "{problem:?}");
        assert!(problem.message.contains(words), "{problem:?}");
        assert_eq!(
            (problem.replay.is_some(), !found.sheet_json.is_empty()),
            (is_in_play, is_in_play)
        );
    }
    editor.save("game.luau", SCRIPT).await;
    editor.save("cards.csv", "name,count\nAnt,1\nBee,-2\n").await;
    assert_eq!(place(&editor.diagnose().await.problem.unwrap()), ("cards.csv", 3));
}

#[tokio::test]
async fn a_failed_check_opens_as_a_replay_that_stops_before_the_move() {
    let site = TestSite::start().await;
    let mut editor = Editor::of_duel(&site).await;
    let passed = editor.check().await;
    assert!(passed.problem.is_none() && passed.matches > 20, "{passed:?}");

    let faulty = SCRIPT.replace("card.points", "if #pile == 3 then card.pionts else 1");
    editor.save("game.luau", faulty).await;
    let problem = editor.check().await.problem.unwrap();
    assert_eq!(place(&problem), ("game.luau", 9));
    let shown = editor.replay(problem.replay.clone().unwrap()).await;
    let again = shown.problem.unwrap();
    assert_eq!((place(&again), &again.message), (place(&problem), &problem.message));
    assert_eq!((shown.moves.len(), shown.printed.len()), (2, 3));

    editor.save("game.luau", SCRIPT).await;
    let mended = editor.replay(problem.replay.unwrap()).await;
    assert_eq!((mended.problem, mended.moves.len()), (None, 3));
}

#[tokio::test]
async fn a_match_that_never_ends_replays_as_far_as_a_request_holds() {
    let site = TestSite::start().await;
    let mut editor = Editor::of_duel(&site).await;
    let endless = r#"local game = parlour.game { name = "Wait", seats = 2 }
        game.phase("turn", { after = game.next_turn, actions = { wait_for_a_long_time = {} } })"#;
    editor.save("game.luau", endless).await;
    let problem = editor.check().await.problem.unwrap();
    assert!(
        problem.message.starts_with("endless play") && problem.line == 2,
        "{}",
        problem.message
    );
    let shown = editor.replay(problem.replay.unwrap()).await;
    assert!(shown.problem.is_none() && shown.moves.len() > 1000);
    assert_eq!(shown.log.len(), 500);
}

#[tokio::test]
async fn the_designer_looks_through_any_eyes() {
    let site = TestSite::start().await;
    let mut editor = Editor::of_duel(&site).await;
    for (view_seat, sees_everything, zones, moves) in [
        (None, false, &[][..], 0),
        (Some(0), false, &["hand.1"], 2),
        (Some(1), false, &["hand.2"], 0),
        (None, true, &["deck", "hand.1", "hand.2"], 2),
    ] {
        let request = TryGameRequest { view_seat, sees_everything, ..Default::default() };
        let shown = editor.try_game(request).await;
        assert_eq!(open_zones(&shown), zones);
        assert_eq!((shown.legal_moves.len(), shown.to_act), (moves, vec![0]));
    }
}

#[tokio::test]
async fn bots_answer_a_move_and_fewer_moves_step_back() {
    let site = TestSite::start().await;
    let mut editor = Editor::of_duel(&site).await;
    let table = TryGameRequest {
        seats: 3,
        view_seat: Some(0),
        bot_seats: vec![1, 2],
        ..Default::default()
    };
    let start = editor.try_game(table.clone()).await;
    let moves = vec![TriedMove { r#move: start.legal_moves[0].clone(), seat: None }];
    let round = editor.try_game(TryGameRequest { moves, ..table.clone() }).await;
    assert_eq!(Vec::from_iter(round.log.iter().map(|made| made.seat)), [0, 1, 2]);

    let by_hand = TryGameRequest { bot_seats: Vec::new(), ..table.clone() };
    let back =
        editor.try_game(TryGameRequest { moves: round.moves[..2].to_vec(), ..by_hand }).await;
    assert_eq!((back.to_act, back.printed.len()), (vec![2], 2));
    let dealt_again = editor.try_game(TryGameRequest { seed: 1, ..table }).await;
    assert_ne!(dealt_again.view_json, start.view_json);

    let one = editor.try_game(TryGameRequest { most_bot_moves: 1, ..by_bots() }).await;
    let end = editor.try_game(TryGameRequest { moves: one.moves, log_from: 1, ..by_bots() }).await;
    assert_eq!((end.moves.len(), end.log.len()), (4, 3));
    assert_eq!(end.ending.unwrap().reason(), EndReason::PlayedOut);
}

#[tokio::test]
async fn seats_that_choose_at_once_move_in_any_order_and_in_secret() {
    let site = TestSite::start().await;
    let mut editor = Editor::of_example(&site, site.designer("Ada").await, "draft").await;
    let table =
        TryGameRequest { seats: 3, view_seat: Some(0), bot_seats: vec![2], ..Default::default() };
    let shown = editor.try_game(table.clone()).await;
    assert_eq!((shown.to_act, shown.log[0].seat, shown.log[0].hidden), (vec![0, 1], 2, true));
    let open = TryGameRequest { moves: shown.moves, sees_everything: true, ..table };
    assert!(!editor.try_game(open).await.log[0].hidden);
}

#[tokio::test]
async fn what_the_rules_no_longer_allow_is_a_problem_and_no_refusal() {
    let site = TestSite::start().await;
    let mut editor = Editor::of_duel(&site).await;
    let moves = editor.try_game(by_bots()).await.moves;
    editor.save("game.luau", SCRIPT.replace("hand, 2", "hand, 1").replace("play =", "lay =")).await;
    let shown = editor.try_game(TryGameRequest { moves, ..Default::default() }).await;
    assert!(shown.problem.unwrap().message.starts_with("move 1, "));
    assert!(shown.moves.is_empty() && !shown.view_json.is_empty());

    let far_seat = vec![TriedMove { r#move: "lay:ant".into(), seat: Some(u32::MAX) }];
    for (request, words) in [
        (TryGameRequest { seats: 5, ..by_bots() }, "5"),
        (TryGameRequest { variant: "ant.legs=6".into(), ..by_bots() }, "legs"),
        (TryGameRequest { bot: "ismcts:1000000".into(), ..by_bots() }, "too long"),
        (TryGameRequest { bot: "learned".into(), ..by_bots() }, "no model"),
        (TryGameRequest { moves: far_seat, ..by_bots() }, "can't be made"),
    ] {
        let problem = editor.try_game(request).await.problem.unwrap();
        assert!(problem.message.contains(words), "{problem:?}");
    }
    let first_version = editor.try_game(TryGameRequest { version: 1, ..by_bots() }).await;
    assert!(first_version.problem.is_none() && !first_version.sheet_json.contains("Duel"));
}

#[tokio::test]
async fn nobody_else_runs_a_game_even_if_it_is_listed() {
    let site = TestSite::start().await;
    let Editor { designer, game, mut studio, mut workbench, .. } = Editor::of_duel(&site).await;
    let visibility = Some(Visibility::Listed.into());
    let list = UpdateGameRequest { game: game.clone(), visibility, ..Default::default() };
    studio.update_game(designer.asks(list)).await.unwrap();
    let callers = [
        (site.designer("Eve").await, Code::NotFound),
        (site.member("Max").await, Code::PermissionDenied),
    ];
    for (caller, code) in callers {
        let game = || game.clone();
        let diagnose = caller.asks(DiagnoseRequest { game: game(), ..Default::default() });
        assert_eq!(refusal(workbench.diagnose(diagnose).await).0, code);
        let check = caller.asks(CheckGameRequest { game: game(), ..Default::default() });
        assert_eq!(refusal(workbench.check_game(check).await).0, code);
        let try_game = caller.asks(TryGameRequest { game: game(), ..Default::default() });
        assert_eq!(refusal(workbench.try_game(try_game).await).0, code);
    }
}

/// With `--nocapture`, it prints how long each takes.
#[tokio::test]
async fn a_change_to_each_example_is_played_at_once() {
    let site = TestSite::start().await;
    let (designer, mut rooms) =
        (site.designer("Ada").await, RoomServiceClient::new(site.channel(Service::Rooms)));
    for example in EXAMPLES {
        let mut editor = Editor::of_example(&site, designer.clone(), example.name).await;
        let script = String::from_utf8(example.files()["game.luau"].to_vec()).unwrap();
        let start = Instant::now();
        editor.save("game.luau", script.replacen("name = \"", "name = \"New ", 1)).await;
        assert_eq!(editor.diagnose().await.problem, None, "{}", example.name);
        let tried = editor.try_game(TryGameRequest { most_bot_moves: 1, ..by_bots() }).await;
        let in_studio = start.elapsed();
        assert!(tried.moves.len() == 1 && tried.sheet_json.contains("New "), "{}", example.name);

        let (game, revision) = (editor.game, editor.draft.revision);
        let version = CreateVersionRequest { game: game.clone(), revision, note: "New".into() };
        editor.studio.create_version(designer.asks(version)).await.unwrap();
        let table = designer.asks(CreateRoomRequest { game, ..Default::default() });
        let room_id = rooms.create_room(table).await.unwrap().into_inner().room.unwrap().id;
        let begun = rooms.start_match(designer.asks(StartMatchRequest { room_id })).await;
        assert_eq!(begun.unwrap().into_inner().room.unwrap().studio_version, 2);
        println!(
            "{}: tried after {in_studio:?}, at a table after {:?}",
            example.name,
            start.elapsed()
        );
    }
}
