//! Tables and matches of games from the studio.

use parlour_api::accounts::DeleteAccountRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::rooms::game_service_client::GameServiceClient;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_api::rooms::statistics_service_client::StatisticsServiceClient;
use parlour_api::rooms::*;
use parlour_api::studio::shared_game_service_client::SharedGameServiceClient;
use parlour_api::studio::studio_admin_service_client::StudioAdminServiceClient;
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_api::studio::{
    CreateGameRequest, CreateVersionRequest, GetGameRequest, OpenLinkRequest, SaveFileRequest,
    TakeDownGameRequest, UpdateGameRequest, Visibility,
};
use parlour_platform::{Channel, Service};
use parlour_testsite::{PASSWORD, Person, TestSite, eventually};
use serde_json::Value;
use tonic::{Code, Status};

use crate::fixture::{Seated, play, refusal, rooms, stored_match};
use crate::statistics::settle;

const SCRIPT: &str = r#"
local game = parlour.game { name = "Count", seats = 2 }
local options = game.options { goal = 3 }
game.zone("prizes", { cards = game.sheet("cards.csv", { hide = {"remark"} }) })
local total = game.counter("total")
game.phase("count", { after = game.next_turn, actions = { add = { run = function(seat)
  total.value += 1
  if total.value >= options.goal then game.win(seat) end
end } } })
"#;
const CARDS: &str = "name,points,remark\nCup,1,too weak for print\n";
const FIRST_SEAT_WINS: &str = "add add add";
/// One grey pixel.
const PICTURE: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\x80\x80\x80\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

/// A designer's game. Its version 2 is [`SCRIPT`].
struct Design {
    owner: Person,
    id: String,
    studio: StudioServiceClient<Channel>,
}

impl Design {
    async fn new(site: &TestSite, owner: &str) -> Self {
        let owner = site.designer(owner).await;
        let mut studio = StudioServiceClient::new(site.channel(Service::Studio));
        let (example, title) = ("dice".into(), "Tally".into());
        let request = owner.asks(CreateGameRequest { example, title, ..Default::default() });
        let id = studio.create_game(request).await.unwrap().into_inner().game.unwrap().id;
        let design = Self { owner, id, studio };
        let (script, cards) = (SCRIPT.as_bytes(), CARDS.as_bytes());
        design.publish(&[("game.luau", script), ("cards.csv", cards), ("cup.gif", PICTURE)]).await;
        design
    }

    /// Saves some files, and a version.
    async fn publish(&self, files: &[(&str, &[u8])]) {
        let (mut studio, game) = (self.studio.clone(), || self.id.clone());
        let found = studio.get_game(self.owner.asks(GetGameRequest { game: game() })).await;
        let mut revision = found.unwrap().into_inner().draft.unwrap().revision;
        for &(path, content) in files {
            let (path, content) = (path.into(), content.into());
            let save = self.owner.asks(SaveFileRequest { game: game(), revision, path, content });
            revision = studio.save_file(save).await.unwrap().into_inner().draft.unwrap().revision;
        }
        let version = CreateVersionRequest { game: game(), revision, note: "Next".into() };
        studio.create_version(self.owner.asks(version)).await.unwrap();
    }

    /// Gives the key of its link.
    async fn share(&self, visibility: Visibility) -> String {
        let (game, visibility) = (self.id.clone(), Some(visibility.into()));
        let request = self.owner.asks(UpdateGameRequest { game, visibility, ..Default::default() });
        self.studio.clone().update_game(request).await.unwrap().into_inner().game.unwrap().link_key
    }

    async fn open_table(&self, site: &TestSite, host: &Person) -> Result<Room, Status> {
        let settings = Some(RoomSettings { public: true, ..Default::default() });
        let request = CreateRoomRequest { game: self.id.clone(), settings, ..Default::default() };
        Ok(rooms(site).create_room(host.asks(request)).await?.into_inner().room.unwrap())
    }

    /// Lists it, and has two members play a match to its end.
    async fn played(&self, site: &TestSite) -> [Seated; 2] {
        self.share(Visibility::Listed).await;
        let (ann, ben) = (site.member("Ann").await, site.member("Ben").await);
        let seats = Seated::playing(site, &self.id, [&ann, &ben]).await;
        play(&seats, FIRST_SEAT_WINS).await;
        seats
    }
}

async fn rules(site: &TestSite, reader: &Person, room: &Room) -> Result<GetRulesResponse, Status> {
    let (game, rules_version) = (room.game.clone(), room.former_rules_version);
    let request = reader.asks(GetRulesRequest { game, rules_version, ..Default::default() });
    Ok(GameServiceClient::new(site.channel(Service::Rooms)).get_rules(request).await?.into_inner())
}

/// The first card's picture.
async fn picture(
    site: &TestSite,
    reader: &Person,
    room: &Room,
) -> Result<GetPictureResponse, Status> {
    let sheet: Value = rules(site, reader, room).await.unwrap().sheet_json.parse().unwrap();
    let name = sheet["cards"][0]["picture"].as_str().unwrap().into();
    let (game, rules_version) = (room.game.clone(), room.former_rules_version);
    let mut games = GameServiceClient::new(site.channel(Service::Rooms));
    Ok(games.get_picture(GetPictureRequest { game, rules_version, name }).await?.into_inner())
}

async fn get_match(site: &TestSite, reader: &Person, room: &Room) -> Result<Match, Status> {
    let request = reader.asks(GetMatchRequest { match_id: room.match_id.clone() });
    let found = MatchServiceClient::new(site.channel(Service::Rooms)).get_match(request).await?;
    Ok(found.into_inner().r#match.unwrap())
}

/// Checks that its frames are just as open, so it is not for a time at which access changes.
async fn read_match(site: &TestSite, reader: &Person, room: &Room) -> Result<Match, Status> {
    let frame = GetFrameRequest { match_id: room.match_id.clone(), ..Default::default() };
    let mut matches = MatchServiceClient::new(site.channel(Service::Rooms));
    let frame = matches.get_frame(reader.asks(frame)).await;
    let found = get_match(site, reader, room).await;
    assert_eq!(frame.is_ok(), found.is_ok());
    found
}

/// Both ask, and the second answer is given.
async fn rematch(seats: &[Seated; 2]) -> Result<Room, Status> {
    let ask = async |seat: &Seated| {
        let (room_id, ticket) = seat.ids();
        let request = seat.person.asks(RequestRematchRequest { room_id, ticket });
        Ok(seat.client.clone().request_rematch(request).await?.into_inner().room.unwrap())
    };
    ask(&seats[0]).await.and(ask(&seats[1]).await)
}

fn withdrawn() -> (Code, String) {
    (Code::FailedPrecondition, "GAME_WITHDRAWN".into())
}

#[tokio::test]
async fn a_guest_with_the_link_opens_a_table_which_keeps_its_version() {
    let site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let link_key = design.share(Visibility::Link).await;
    assert_eq!(design.open_table(&site, &ann).await.unwrap_err().code(), Code::NotFound);
    let mut shared = SharedGameServiceClient::new(site.channel(Service::Studio));
    shared.open_link(ann.asks(OpenLinkRequest { link_key })).await.unwrap();

    let seats = Seated::playing(&site, &design.id, [&ann, &ben]).await;
    design.publish(&[("rules.md", b"Count to three.")]).await;
    play(&seats, FIRST_SEAT_WINS).await;
    let room = seats[0].look().await;
    assert_eq!((room.studio_version, room.game_name.as_str()), (2, "Tally"));
    let stored = stored_match(&site, &room.match_id).await;
    assert_eq!(
        (stored.studio_version, stored.game_name.as_str(), stored.verified),
        (2, "Tally", true)
    );

    let newer = design.open_table(&site, &ann).await.unwrap();
    assert_eq!((newer.studio_version, rematch(&seats).await.unwrap().studio_version), (3, 2));
    for (room, has_page) in [(&room, false), (&newer, true)] {
        let sheet = rules(&site, &ben, room).await.unwrap().sheet_json;
        assert_eq!(sheet.contains("Count to three."), has_page);
    }
}

#[tokio::test]
async fn only_the_owner_chooses_an_earlier_version() {
    let site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    design.share(Visibility::Listed).await;
    let first =
        CreateRoomRequest { game: design.id.clone(), studio_version: 1, ..Default::default() };
    let refused = rooms(&site).create_room(site.guest("Ann").await.asks(first.clone())).await;
    assert_eq!(refused.unwrap_err().code(), Code::NotFound);
    assert_eq!(Seated::create(&site, &design.owner, first).await.start().await.studio_version, 1);
}

#[tokio::test]
async fn play_rematch_replay_and_pictures_go_on_while_the_studio_is_down() {
    let mut site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    let finished = design.played(&site).await;
    design.publish(&[("rules.md", b"No match of this version has begun.")]).await;
    let waiting = Seated::host(&site, &finished[0].person, &design.id, 2).await;
    // A new catalog has no version loaded.
    site.restart_with(parlour_catalog::standard()).await;
    site.stop(Service::Studio).await;

    let (room, stranger) = (finished[0].look().await, site.guest("Cat").await);
    assert!(read_match(&site, &stranger, &room).await.unwrap().verified);
    assert_eq!(rematch(&finished).await.unwrap().status(), RoomStatus::Playing);
    let joined = Seated::join(&site, &stranger, &waiting.code).await.unwrap();
    assert_eq!(waiting.start().await.studio_version, 3);
    play(&[waiting, joined], FIRST_SEAT_WINS).await;

    assert!(picture(&site, &stranger, &room).await.unwrap().content_type.starts_with("image/"));
    assert_eq!(design.open_table(&site, &stranger).await.unwrap_err().code(), Code::Unavailable);
}

#[tokio::test]
async fn a_private_game_shows_to_nobody_but_its_owner() {
    let mut site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    let table = Seated::host(&site, &design.owner, &design.id, 2).await;
    let (room, eve) = (table.start().await, site.designer("Eve").await);
    design.open_table(&site, &design.owner).await.unwrap();
    assert_eq!(design.open_table(&site, &eve).await.unwrap_err().code(), Code::NotFound);
    assert_eq!(rules(&site, &eve, &room).await.unwrap_err().code(), Code::NotFound);

    let mut games = GameServiceClient::new(site.channel(Service::Rooms));
    let listed = games.list_games(ListGamesRequest::default()).await.unwrap().into_inner().games;
    assert!(listed.iter().all(|game| game.id != design.id));
    let rehearsal = RehearseRequest { game: design.id.clone(), ..Default::default() };
    assert_eq!(games.rehearse(rehearsal).await.unwrap_err().code(), Code::InvalidArgument);
    let open = rooms(&site).list_open_rooms(ListOpenRoomsRequest::default()).await;
    assert_eq!(open.unwrap().into_inner().rooms, []);
    let playing = FindPlayingRequest { player_ids: vec![design.owner.id.to_string()] };
    let mut internal = RoomInternalServiceClient::new(site.internal(Service::Rooms));
    assert!(internal.find_playing(playing).await.unwrap().into_inner().rooms.is_empty());

    for is_studio_up in [true, false] {
        if !is_studio_up {
            site.stop(Service::Studio).await;
        }
        let (room_id, mut client) = (room.id.clone(), rooms(&site));
        let watch = WatchRoomRequest { room_id: room_id.clone(), ..Default::default() };
        for answer in [
            Seated::join(&site, &eve, &room.code).await.map(drop),
            client.find_room(FindRoomRequest { code: room.code.clone() }).await.map(drop),
            client
                .get_room(eve.asks(GetRoomRequest { room_id, ticket: String::new() }))
                .await
                .map(drop),
            client.watch_room(eve.asks(watch)).await.map(drop),
        ] {
            assert_eq!(refusal(answer), (Code::NotFound, "ROOM_NOT_FOUND".into()));
        }
        assert_eq!(refusal(read_match(&site, &eve, &room).await).1, "MATCH_NOT_FOUND");
        assert!(rules(&site, &eve, &room).await.is_err());
        assert!(read_match(&site, &design.owner, &room).await.is_ok());
        assert!(rules(&site, &design.owner, &room).await.is_ok());
    }
}

#[tokio::test]
async fn players_get_the_cards_faces_but_not_the_sheet() {
    let site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    design.share(Visibility::Listed).await;
    let ann = site.guest("Ann").await;
    let newest = Room { game: design.id.clone(), ..Default::default() };
    for room in [newest, design.open_table(&site, &ann).await.unwrap()] {
        let for_player = format!("{:?}", rules(&site, &ann, &room).await.unwrap());
        assert!(for_player.contains("Cup") && for_player.contains("goal"));
        assert!(!for_player.contains("too weak") && !for_player.contains("next_turn"));
        let for_owner = rules(&site, &design.owner, &room).await.unwrap();
        assert!(format!("{for_owner:?}").contains("too weak"));
    }
}

#[tokio::test]
async fn a_variant_tells_a_player_nothing_of_hidden_columns() {
    let site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    design.share(Visibility::Listed).await;
    let (ann, game) = (site.guest("Ann").await, || design.id.clone());
    let describe = async |variant: &str| {
        let request =
            GetRulesRequest { game: game(), variant: variant.into(), ..Default::default() };
        GameServiceClient::new(site.channel(Service::Rooms)).get_rules(ann.asks(request)).await
    };
    let open = async |host: &Person, variant: &str| {
        let request =
            CreateRoomRequest { game: game(), variant: variant.into(), ..Default::default() };
        rooms(&site).create_room(host.asks(request)).await
    };
    for variant in ["cup.remarc=x", "cup.remark=too weak for print", "cup.points=2"] {
        for refused in [describe(variant).await.map(drop), open(&ann, variant).await.map(drop)] {
            let refused = refused.unwrap_err();
            assert!(refused.message().ends_with("\"; allowed: goal"), "{refused}");
        }
    }
    open(&ann, "goal=2").await.unwrap();
    open(&design.owner, "cup.points=2").await.unwrap();
    describe("cup.points=2").await.unwrap();
}

#[tokio::test]
async fn a_game_that_was_made_private_unnoticed_stays_so_while_the_studio_is_down() {
    let mut site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    let room = design.played(&site).await[0].look().await;
    design.share(Visibility::Private).await;
    // The job that asks the studio runs at each start.
    site.restart(Service::Rooms).await;
    eventually("rooms has asked", async || {
        let select = sqlx::query_scalar("select is_shared from rooms.studio_games");
        let is_shared: bool = select.fetch_one(site.database()).await.unwrap();
        (!is_shared).then_some(())
    })
    .await;
    site.stop(Service::Studio).await;
    let stranger = site.guest("Cat").await;
    assert_eq!(refusal(read_match(&site, &stranger, &room).await).1, "MATCH_NOT_FOUND");
}

#[tokio::test]
async fn a_game_that_is_taken_down_starts_no_match_but_ends_those_that_run() {
    let site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    let finished = design.played(&site).await;
    let [ann, ben] = [&finished[0].person, &finished[1].person];
    let running = Seated::playing(&site, &design.id, [ann, ben]).await;
    let waiting = Seated::host(&site, ann, &design.id, 2).await;
    let order =
        TakeDownGameRequest { game: design.id.clone(), taken_down: true, reason: "Spam".into() };
    let mut admin = StudioAdminServiceClient::new(site.channel(Service::Studio));
    admin.take_down_game(site.admin("Root").await.asks(order)).await.unwrap();

    assert_eq!(refusal(picture(&site, ann, &running[0].look().await).await).0, Code::NotFound);
    assert!(design.open_table(&site, &design.owner).await.is_err());
    assert_eq!(refusal(rematch(&finished).await), withdrawn());
    let start = ann.asks(StartMatchRequest { room_id: waiting.room_id.clone() });
    assert_eq!(refusal(rooms(&site).start_match(start).await), withdrawn());
    play(&running, FIRST_SEAT_WINS).await;
    assert_eq!(running[0].look().await.ending.unwrap().scores, [1.0, 0.0]);
}

#[tokio::test]
async fn players_keep_their_matches_when_the_owner_is_erased() {
    let site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    let seats = design.played(&site).await;
    let (ann, room, stranger) = (&seats[0].person, seats[0].look().await, site.guest("Cat").await);
    let delete = design.owner.asks(DeleteAccountRequest { password: PASSWORD.into() });
    let mut accounts = AccountServiceClient::new(site.channel(Service::Accounts));
    accounts.delete_account(delete).await.unwrap();
    eventually("the erasure", async || get_match(&site, &stranger, &room).await.err()).await;

    assert_eq!(refusal(rematch(&seats).await), withdrawn());
    let (room_id, ticket) = seats[0].ids();
    rooms(&site).leave_room(ann.asks(LeaveRoomRequest { room_id, ticket })).await.unwrap();
    settle(&site).await;
    assert!(read_match(&site, ann, &room).await.unwrap().verified);
    assert!(rules(&site, ann, &room).await.is_ok());
    assert_eq!(refusal(picture(&site, ann, &room).await).0, Code::NotFound);
    let mut statistics = StatisticsServiceClient::new(site.channel(Service::Rooms));
    let past = statistics.list_past_matches(ann.asks(ListPastMatchesRequest::default())).await;
    let past = past.unwrap().into_inner().matches.remove(0);
    assert_eq!(
        (past.verdict(), past.game_name.as_str(), past.outdated),
        (Verdict::Win, "Tally", false)
    );
}

#[tokio::test]
async fn matches_are_casual_and_the_lab_reads_those_of_one_version() {
    let site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    let second = design.played(&site).await;
    design.publish(&[("game.luau", SCRIPT.replace("goal = 3", "goal = 2").as_bytes())]).await;
    let third = Seated::playing(&site, &design.id, [&second[0].person, &second[1].person]).await;
    play(&third, "add add").await;
    settle(&site).await;

    let mut internal = RoomInternalServiceClient::new(site.internal(Service::Rooms));
    for (seats, moves) in [(second, 3), (third, 2)] {
        let room = seats[0].look().await;
        assert_eq!((room.rated, room.casual_reason()), (false, CasualReason::StudioGame));
        let (game, rules_version) = (room.game, room.former_rules_version);
        let request =
            ListPlayedMatchesRequest { game, rules_version, seats: 2, ..Default::default() };
        let page = internal.list_played_matches(request).await.unwrap().into_inner();
        assert_eq!(Vec::from_iter(page.matches.iter().map(|it| it.moves.len())), [moves]);
        assert_eq!(page.left_out.unwrap().other_version, 1);
    }
}

#[tokio::test]
async fn a_room_leaves_the_open_rooms_when_its_game_leaves_home() {
    let site = TestSite::start().await;
    let design = Design::new(&site, "Ada").await;
    design.share(Visibility::Listed).await;
    design.open_table(&site, &site.guest("Ann").await).await.unwrap();
    let open = async || {
        let open = rooms(&site).list_open_rooms(ListOpenRoomsRequest::default()).await;
        open.unwrap().into_inner().rooms
    };
    assert_eq!(open().await[0].game_name, "Tally");
    design.share(Visibility::Link).await;
    eventually("the room is unlisted", async || open().await.is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_versions_copy_counts_towards_its_first_hosts_quota() {
    let site = TestSite::start_with(parlour_catalog::standard(), &["--journal-quota=1"]).await;
    let design = Design::new(&site, "Ada").await;
    let mut tables = Vec::new();
    for letter in b'a'..=b'f' {
        design.publish(&[("rules.md", &vec![letter; 220_000])]).await;
        tables.push(design.open_table(&site, &design.owner).await);
    }
    assert!(tables[..4].iter().all(Result::is_ok));
    assert_eq!(refusal(tables.remove(5)), (Code::ResourceExhausted, "RATE_LIMITED".into()));
}
