use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{ErasePlayerRequest, ExportPlayerRequest};
use parlour_api::friends::BlockPlayerRequest;
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{
    AddBotRequest, CreateRoomRequest, GetMatchRequest, MakeMoveRequest, StartMatchRequest,
};
use parlour_api::studio::playtest_service_client::PlaytestServiceClient;
use parlour_api::studio::*;
use parlour_platform::{Channel, Service};
use parlour_testsite::{Person, TestSite, eventually, refusal};
use serde_json::{Value, json};
use tonic::{Code, Status};

use crate::fixture::{QUICK, Tab, refused, shared, zip};

fn playtest(site: &TestSite) -> PlaytestServiceClient<Channel> {
    PlaytestServiceClient::new(site.channel(Service::Studio))
}

async fn listed_game(site: &TestSite) -> Tab {
    let archive = zip(&[("game.luau", QUICK.as_bytes())]);
    let mut tab = Tab::upload(site, &site.designer("Ada").await, archive).await.unwrap();
    tab.share(Visibility::Listed, false).await;
    tab
}

/// Starts a match against a bot. Gives its id, and the move that ends it.
async fn start(site: &TestSite, game: &str, person: &Person) -> (String, MakeMoveRequest) {
    let mut rooms = RoomServiceClient::new(site.channel(Service::Rooms));
    let request = person.asks(CreateRoomRequest { game: game.into(), ..Default::default() });
    let created = rooms.create_room(request).await.unwrap().into_inner();
    let (room_id, ticket) = (created.room.unwrap().id, created.ticket);
    let bot = AddBotRequest { room_id: room_id.clone(), seat: 1, bot: "random".into() };
    rooms.add_bot(person.asks(bot)).await.unwrap();
    let started =
        rooms.start_match(person.asks(StartMatchRequest { room_id: room_id.clone() })).await;
    let last = MakeMoveRequest { room_id, ticket, r#move: "win".into(), ..Default::default() };
    (started.unwrap().into_inner().room.unwrap().match_id, last)
}

async fn finish(site: &TestSite, person: &Person, last: MakeMoveRequest) {
    RoomServiceClient::new(site.channel(Service::Rooms))
        .make_move(person.asks(last))
        .await
        .unwrap();
}

async fn play(site: &TestSite, game: &str, person: &Person) -> String {
    let (match_id, last) = start(site, game, person).await;
    finish(site, person, last).await;
    match_id
}

async fn answer(site: &TestSite, person: &Person, match_id: &str, fun: u32) -> Result<(), Status> {
    let change = "More <b>pie</b>".into();
    let request = SaveAnswersRequest { match_id: match_id.into(), fun, clarity: 0, change };
    playtest(site).save_answers(person.asks(request)).await.map(drop)
}

async fn pin(
    site: &TestSite,
    person: &Person,
    match_id: &str,
    position: u32,
    text: &str,
) -> Result<(), Status> {
    let request = SaveRemarkRequest { match_id: match_id.into(), position, text: text.into() };
    playtest(site).save_remark(person.asks(request)).await.map(drop)
}

async fn answers(site: &TestSite, tab: &Tab, version: u32) -> Result<Vec<Answers>, Status> {
    let request = ListAnswersRequest { game: tab.game.clone(), version, ..Default::default() };
    Ok(playtest(site).list_answers(tab.owner.asks(request)).await?.into_inner().answers)
}

async fn export(site: &TestSite, person: &Person) -> Value {
    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Studio));
    let part =
        data.export_player(ExportPlayerRequest { player_id: person.id.into() }).await.unwrap();
    serde_json::from_str(&part.into_inner().json).unwrap()
}

async fn erase(site: &TestSite, person: &Person) {
    for service in [Service::Studio, Service::Rooms] {
        let mut data = PlayerDataInternalServiceClient::new(site.internal(service));
        data.erase_player(ErasePlayerRequest { player_id: person.id.into() }).await.unwrap();
    }
    let left = export(site, person).await;
    assert!(left.as_object().unwrap().values().all(|list| *list == json!([])), "{left}");
}

#[tokio::test]
async fn answers_count_for_the_version_that_the_match_began_with() {
    let site = TestSite::start().await;
    let (mut tab, ann, ben) =
        (listed_game(&site).await, site.guest("Ann").await, site.guest("Ben").await);
    let (hers, last) = start(&site, &tab.game, &ann).await;
    let his = play(&site, &tab.game, &ben).await;
    tab.save("rules.md", "Newer").await.unwrap();
    tab.version("").await.unwrap();
    assert_eq!(refusal(answer(&site, &ann, &hers, 5).await).1, "MATCH_RUNNING");
    finish(&site, &ann, last).await;
    for (person, match_id, fun) in [(&ann, &hers, 1), (&ann, &hers, 5), (&ben, &his, 2)] {
        answer(&site, person, match_id, fun).await.unwrap();
    }
    answer(&site, &ben, &play(&site, &tab.game, &ben).await, 4).await.unwrap();

    let first = answers(&site, &tab, 1).await.unwrap();
    let said: Vec<_> =
        first.iter().map(|it| (&*it.player.as_ref().unwrap().name, it.fun)).collect();
    assert_eq!((said, &*first[0].change), (vec![("Ben", 2), ("Ann", 5)], "More <b>pie</b>"));
    assert_eq!(answers(&site, &tab, 0).await.unwrap().len(), 3);
    let request = tab.owner.asks(GetVersionRequest { game: tab.game.clone(), version: 1 });
    let version = tab.client.get_version(request).await.unwrap().into_inner().version.unwrap();
    assert_eq!(version.ratings, Some(Ratings { answers: 2, fun: Some(3.5), clarity: None }));
}

#[tokio::test]
async fn only_a_matchs_players_write_about_it_and_only_the_owner_reads_all() {
    let site = TestSite::start().await;
    let (tab, ann, bob) =
        (listed_game(&site).await, site.guest("Ann").await, site.designer("Bob").await);
    let played = play(&site, &tab.game, &ann).await;
    for person in [&bob, &tab.owner] {
        let denied = refused(Code::PermissionDenied, "NOT_PLAYED");
        assert_eq!(refusal(answer(&site, person, &played, 1).await), denied);
        assert_eq!(refusal(pin(&site, person, &played, 1, "Mine").await), denied);
    }
    assert_eq!(refusal(answer(&site, &ann, &played, 6).await).1, "BAD_FIELD");
    let block = tab.owner.asks(BlockPlayerRequest { player_id: ann.id.into() });
    FriendServiceClient::new(site.channel(Service::Friends)).block_player(block).await.unwrap();
    assert_eq!(refusal(answer(&site, &ann, &played, 1).await).1, "BLOCKED");
    assert_eq!(refusal(answers(&site, &Tab { owner: bob, ..tab }, 0).await).1, "GAME_NOT_FOUND");
}

#[tokio::test]
async fn a_remark_is_pinned_to_a_move_and_can_be_changed_or_removed() {
    let site = TestSite::start().await;
    let (tab, ann) = (listed_game(&site).await, site.guest("Ann").await);
    let played = play(&site, &tab.game, &ann).await;
    for (position, text) in [(0, "Odd"), (1, "Easy"), (1, "Too easy"), (0, " ")] {
        pin(&site, &ann, &played, position, text).await.unwrap();
    }
    assert_eq!(refusal(pin(&site, &ann, &played, 2, "Late").await).1, "BAD_FIELD");
    assert_eq!(refusal(pin(&site, &ann, &played, 0, &"x".repeat(501)).await).1, "BAD_FIELD");

    let request =
        tab.owner.asks(ListRemarksRequest { game: tab.game.clone(), ..Default::default() });
    let all = playtest(&site).list_remarks(request).await.unwrap().into_inner().remarks;
    let [remark] = &all[..] else { panic!("{all:?}") };
    assert_eq!((remark.position, &*remark.r#move, &*remark.text), (1, "win", "Too easy"));
    let own =
        playtest(&site).get_match_notes(ann.asks(GetMatchNotesRequest { match_id: played })).await;
    assert_eq!(own.unwrap().into_inner(), GetMatchNotesResponse { answers: None, remarks: all });
}

#[tokio::test]
async fn a_guests_notes_and_links_move_to_their_account_and_go_with_it() {
    let site = TestSite::start().await;
    let (mut tab, guest, ann) =
        (listed_game(&site).await, site.guest("Guest").await, site.member("Ann").await);
    let link_key = tab.share(Visibility::Link, false).await.link_key;
    shared(&site).open_link(guest.asks(OpenLinkRequest { link_key })).await.unwrap();
    let played = play(&site, &tab.game, &guest).await;
    answer(&site, &guest, &played, 4).await.unwrap();
    pin(&site, &guest, &played, 1, "Easy").await.unwrap();
    let report = ReportGameRequest { game: tab.game.clone(), comment: "Dull".into() };
    shared(&site).report_game(guest.asks(report)).await.unwrap();

    site.log_in_guest(&guest, &ann).await;
    let moved =
        async || Some(export(&site, &ann).await).filter(|part| part["answers"] != json!([]));
    let part = eventually("the guest's things have moved", moved).await;
    assert_eq!(
        [
            &part["links_opened"][0],
            &part["answers"][0]["fun"],
            &part["remarks"][0]["text"],
            &part["reports"][0]["comment"]
        ],
        [&json!(tab.game), &json!(4), &json!("Easy"), &json!("Dull")]
    );
    erase(&site, &ann).await;
    assert_eq!(answers(&site, &tab, 0).await.unwrap(), []);
}

#[tokio::test]
async fn an_owners_games_are_exported_and_erased_but_other_peoples_results_stay() {
    let site = TestSite::start().await;
    let (tab, ann) = (listed_game(&site).await, site.guest("Ann").await);
    let match_id = play(&site, &tab.game, &ann).await;
    answer(&site, &ann, &match_id, 4).await.unwrap();
    let part = export(&site, &tab.owner).await;
    assert_eq!(
        (&part["games"][0]["script"], &part["versions"][0]["number"]),
        (&json!(QUICK), &json!(1))
    );

    erase(&site, &tab.owner).await;
    let count = sqlx::query_scalar::<_, i64>("select count(*) from studio.contents");
    assert_eq!(count.fetch_one(site.database()).await.unwrap(), 0);
    let mut matches = MatchServiceClient::new(site.channel(Service::Rooms));
    let kept = matches.get_match(ann.asks(GetMatchRequest { match_id })).await.unwrap();
    let kept = kept.into_inner().r#match.unwrap();
    assert_eq!((kept.verified, kept.ending.unwrap().scores), (true, vec![1.0, 0.0]));
}
