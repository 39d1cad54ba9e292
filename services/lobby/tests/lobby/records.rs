use std::time::{Duration, SystemTime};

use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{DurationSeries, ErasePlayerRequest, ExportPlayerRequest, Period};
use parlour_api::lobby::lobby_admin_service_client::LobbyAdminServiceClient;
use parlour_api::rooms::{Pace, StartMatchRequest};
use parlour_platform::Channel;

use crate::fixture::*;

const DAY: u64 = 24 * 3600;

fn figures(fixture: &Fixture) -> LobbyAdminServiceClient<Channel> {
    LobbyAdminServiceClient::new(fixture.site.channel(Service::Lobby))
}

/// Moves the clock to the next midnight, and gives the day that begins.
fn next_day(fixture: &Fixture) -> Option<Period> {
    let midnight = fixture.site.clock().now().date().next_day().unwrap().midnight().assume_utc();
    fixture.site.clock().set(midnight);
    let start = SystemTime::from(midnight);
    let end = start + Duration::from_secs(DAY);
    Some(Period { start_time: Some(start.into()), end_time: Some(end.into()) })
}

fn summary(series: Option<DurationSeries>) -> (u32, f64, f64) {
    let overall = series.unwrap().overall.unwrap();
    (overall.count, overall.median_seconds, overall.p90_seconds.round())
}

async fn count(fixture: &Fixture, rows: &'static str) -> i64 {
    sqlx::query_scalar(rows).fetch_one(fixture.site.database()).await.unwrap()
}

#[tokio::test]
async fn the_waits_of_a_scripted_day() {
    let mut fixture = Fixture::new().await;
    let admin = fixture.site.admin("Root").await;
    let [ada, bob, cyd, dan] = fixture.guests(["Ada", "Bob", "Cyd", "Dan"]).await;
    fixture.enter(&ada, 2, false).await.unwrap();
    fixture.leave(&ada).await;
    let period = next_day(&fixture);

    // Ada is matched after 100 s, and Bob after 40 s.
    let _ada = fixture.wait(&[&ada], 2).await;
    fixture.pass(60);
    let _bob = fixture.wait(&[&bob], 2).await;
    fixture.pass(40);
    fixture.challenge(&ada, &[&bob]).await.unwrap();
    fixture.challenge(&bob, &[&ada]).await.unwrap();

    // Cyd changes the queue after 20 s and leaves after 300 s more.
    let _cyd = fixture.wait(&[&cyd], 2).await;
    fixture.pass(20);
    fixture.enter(&cyd, 3, false).await.unwrap();
    fixture.pass(300);
    fixture.leave(&cyd).await;

    // Dan closes his tab after 50 s. The time for which his place is kept doesn't count.
    let tab = fixture.wait(&[&dan], 2).await;
    fixture.pass(50);
    drop(tab);
    fixture.sees(&admin, |lobby| lobby.others.is_empty()).await;
    fixture.pass(900);
    let open = "select count(*) from lobby.stays where ended_at is null";
    eventually("Dan has given up", async || (count(&fixture, open).await == 0).then_some(())).await;

    let times =
        figures(&fixture).get_waiting_times(admin.asks(GetWaitingTimesRequest { period })).await;
    let times = times.unwrap().into_inner();
    assert_eq!(times.matched.as_ref().unwrap().days.len(), 1);
    assert_eq!(summary(times.matched), (2, 70.0, 94.0));
    assert_eq!(summary(times.gave_up), (3, 50.0, 250.0));

    let as_guest =
        figures(&fixture).get_waiting_times(ada.asks(GetWaitingTimesRequest { period })).await;
    assert_eq!(refusal(as_guest), "PermissionDenied NOT_ADMIN");

    // Once the day is over, its figures are stored.
    fixture.pass(DAY);
    fixture.site.restart(Service::Lobby).await;
    let stored = "select count(*) from lobby.daily_durations";
    eventually("two days are stored", async || (count(&fixture, stored).await == 4).then_some(()))
        .await;
    let forget = "with gone as (delete from lobby.stays returning id) select count(*) from gone";
    assert_eq!(count(&fixture, forget).await, 6);
    let admin = fixture.site.admin("Later").await;
    let times =
        figures(&fixture).get_waiting_times(admin.asks(GetWaitingTimesRequest { period })).await;
    let times = times.unwrap().into_inner();
    assert_eq!(
        (summary(times.matched), summary(times.gave_up)),
        ((2, 70.0, 94.0), (3, 50.0, 250.0))
    );
}

#[tokio::test]
async fn the_ignores_of_a_scripted_day() {
    let fixture = Fixture::new().await;
    let admin = fixture.site.admin("Root").await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    let _places = fixture.wait(&[&ada, &bob, &cyd], 3).await;
    let _pages = (fixture.come_online(&bob).await, fixture.come_online(&cyd).await);
    let decline = async || {
        let id = fixture.challenge(&ada, &[&bob, &cyd]).await.unwrap().id;
        fixture.decline_challenge(&bob, &id).await.unwrap();
    };
    decline().await;
    let period = next_day(&fixture);

    // Bob declines, which Cyd is not blamed for. Then he accepts, and Cyd lets the time run out.
    decline().await;
    let id = fixture.challenge(&ada, &[&bob, &cyd]).await.unwrap().id;
    fixture.accept_challenge(&bob, &id).await.unwrap();
    fixture.pass(60);
    fixture.reaches(&ada, ChallengeState::Expired).await;

    // Bob declines an invitation, and Ada starts without Cyd after two minutes.
    let room = fixture.open_table(&ada, 2).await;
    let to_cyd = fixture.invite(&ada, &cyd, &room).await.unwrap();
    let to_bob = fixture.invite(&ada, &bob, &room).await.unwrap();
    fixture.decline_invitation(&bob, &to_bob.id).await.unwrap();
    fixture.pass(120);
    fixture.rooms().start_match(ada.asks(StartMatchRequest { room_id: room.id })).await.unwrap();
    fixture.hears(&ada, &to_cyd, Answer::Unanswered).await;

    // Bob invites Cyd, who is too late after an hour.
    let live = fixture.open_table_at(&bob, Pace { move_seconds: 30, ..Default::default() }).await;
    let invitation = fixture.invite(&bob, &cyd, &live).await.unwrap();
    fixture.pass(3600);
    fixture.accept_invitation(&cyd, &invitation.id).await.unwrap_err();

    let count = async |page_size, page_token| {
        let request = CountIgnoresRequest { period, page_size, page_token };
        figures(&fixture).count_ignores(admin.asks(request)).await.unwrap().into_inner()
    };
    let players = count(0, String::new()).await.players;
    let mut token = String::new();
    for player in &players {
        let page = count(1, token).await;
        assert_eq!(page.players, std::slice::from_ref(player));
        token = page.next_page_token;
    }
    assert_eq!(token, "");

    let tally = |of: Option<Ignores>| {
        let of = of.unwrap();
        [
            of.invitations_declined,
            of.invitations_unanswered,
            of.challenges_declined,
            of.challenges_unanswered,
        ]
    };
    let rows: Vec<_> = (players.into_iter())
        .map(|row| (row.player.unwrap().name, tally(row.made), tally(row.received)))
        .collect();
    let expected = [
        ("Ada".to_owned(), [0, 0, 0, 0], [1, 1, 1, 1]),
        ("Bob".to_owned(), [1, 0, 1, 0], [0, 1, 0, 0]),
        ("Cyd".to_owned(), [0, 2, 0, 1], [0, 0, 0, 0]),
    ];
    assert_eq!(rows, expected);
}

#[tokio::test]
async fn a_player_is_exported_and_erased_and_old_rows_are_swept() {
    let mut fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let _pages = (fixture.wait(&[&ada, &bob], 2).await, fixture.come_online(&bob).await);
    fixture.challenge(&ada, &[&bob]).await.unwrap();
    fixture.invite(&ada, &bob, &fixture.open_table(&ada, 2).await).await.unwrap();
    let data = PlayerDataInternalServiceClient::new(fixture.site.internal(Service::Lobby));
    let counts = async |who: &Person| {
        let request = ExportPlayerRequest { player_id: who.id.to_string() };
        let json = data.clone().export_player(request).await.unwrap().into_inner().json;
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        ["waits", "challenges", "invitations"].map(|key| json[key].as_array().unwrap().len())
    };
    assert_eq!(counts(&ada).await, [1, 1, 1]);

    for _ in 0..2 {
        data.clone()
            .erase_player(ErasePlayerRequest { player_id: ada.id.to_string() })
            .await
            .unwrap();
    }
    assert_eq!([counts(&ada).await, counts(&bob).await], [[0, 0, 0], [1, 0, 0]]);
    let ended = "select count(*) from lobby.stays where ended_at is not null";
    assert_eq!(count(&fixture, ended).await, 1);

    fixture.site.stop(Service::Lobby).await;
    fixture.pass(731 * DAY);
    let _replica = fixture.site.replica(Service::Lobby, &Shutdown::new()).await;
    let query = "select count(*) from lobby.stays where id = 1";
    eventually("Ada's wait is swept", async || (count(&fixture, query).await == 0).then_some(()))
        .await;
}
