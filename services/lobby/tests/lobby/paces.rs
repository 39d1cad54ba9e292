use parlour_api::accounts::SuspendPlayerRequest;
use parlour_api::accounts::account_admin_service_client::AccountAdminServiceClient;
use parlour_api::rooms::{
    FindRoomRequest, Pace, Room, RoomSettings, RoomStatus, UpdateSettingsRequest,
};

use crate::fixture::*;

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

const NONE: Pace = Pace { move_seconds: 0, bank_seconds: 0, increment_seconds: 0, move_days: 0 };
const BANK: Pace = Pace { bank_seconds: 300, increment_seconds: 3, ..NONE };
const DAYS: Pace = Pace { move_days: 3, ..NONE };

async fn find(fixture: &Fixture, who: &Person, code: &str) -> Room {
    let request = FindRoomRequest { code: code.into() };
    fixture.rooms().find_room(who.asks(request)).await.unwrap().into_inner().room.unwrap()
}

#[tokio::test]
async fn only_those_who_want_the_same_pace_meet_and_their_table_has_it() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd, dan] = fixture.guests(["Ada", "Bob", "Cyd", "Dan"]).await;
    fixture.enter_at(&ada, 2, None, true).await.unwrap();
    fixture.enter_at(&bob, 2, Some(BANK), true).await.unwrap();
    assert_eq!(refusal(fixture.challenge(&ada, &[&bob]).await), "FailedPrecondition OPPONENT_GONE");

    for (late, early, bank) in [(&cyd, &bob, (300, 3)), (&dan, &ada, (0, 0))] {
        let pace = Pace { bank_seconds: bank.0, increment_seconds: bank.1, ..NONE };
        fixture.enter_at(late, 2, Some(pace), true).await.unwrap();
        let code = fixture.reaches(early, ChallengeState::Seated).await.room_code;
        let settings = find(&fixture, late, &code).await.settings.unwrap();
        assert_eq!((settings.bank_seconds, settings.increment_seconds), bank);
        assert_eq!(fixture.room_codes(late).await, [code]);
    }
}

#[tokio::test]
async fn a_pace_that_no_table_can_have_is_refused_and_costs_no_place() {
    let fixture = Fixture::new().await;
    let [ada] = fixture.guests(["Ada"]).await;
    fixture.enter_at(&ada, 2, Some(DAYS), true).await.unwrap();
    for pace in [
        Pace { move_seconds: 30, ..DAYS },
        Pace { increment_seconds: 3, ..NONE },
        Pace { move_days: u32::MAX, ..NONE },
    ] {
        let refused = fixture.enter_at(&ada, 2, Some(pace), true).await.unwrap_err();
        assert_eq!(refused.code(), tonic::Code::InvalidArgument, "{pace:?}");
    }
    assert_eq!(fixture.place(&ada).await.unwrap().queue.unwrap().pace, Some(DAYS));
}

#[tokio::test]
async fn a_match_over_days_begins_while_one_player_is_away_and_across_a_restart() {
    let mut fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    fixture.enter_at(&ada, 2, Some(DAYS), true).await.unwrap();
    // Cyd would have to answer a challenge, so that place needs its player.
    fixture.enter_at(&cyd, 2, Some(DAYS), false).await.unwrap();
    fixture.pass(6 * DAY);
    fixture.site.restart(Service::Lobby).await;
    let lobby = fixture.sees(&bob, |lobby| others(lobby) == ["Ada"]).await;
    assert!(lobby.others[0].away && lobby.others[0].keep_time.is_some());

    fixture.enter_at(&bob, 2, Some(DAYS), true).await.unwrap();
    let code = fixture.reaches(&bob, ChallengeState::Seated).await.room_code;
    let room = find(&fixture, &bob, &code).await;
    assert_eq!((room.status(), room.settings.unwrap().move_days), (RoomStatus::Playing, 3));
    assert_eq!(fixture.room_codes(&ada).await, [code]);
    assert_eq!(fixture.place(&ada).await, None);
}

#[tokio::test]
async fn a_kept_place_accepts_a_challenge_and_ends_after_a_week() {
    let fixture = Fixture::new().await;
    let [ada, bob, cyd] = fixture.guests(["Ada", "Bob", "Cyd"]).await;
    fixture.enter_at(&ada, 2, Some(DAYS), true).await.unwrap();
    fixture.enter_at(&cyd, 3, Some(DAYS), true).await.unwrap();
    fixture.pass(7 * DAY - 1);
    let mut page = fixture.watch(&bob).await;
    until(&mut page, |lobby| lobby.others.iter().filter(|it| it.away).count() == 2).await;

    fixture.enter_at(&bob, 2, Some(DAYS), false).await.unwrap();
    assert_eq!(fixture.challenge(&bob, &[&ada]).await.unwrap().state(), ChallengeState::Seated);
    until(&mut page, |lobby| others(lobby) == ["Cyd"]).await;
    fixture.pass(1);
    until(&mut page, |lobby| lobby.others.is_empty()).await;
}

#[tokio::test]
async fn a_suspension_ends_a_kept_place() {
    let fixture = Fixture::new().await;
    let (admin, [ada]) = (fixture.site.admin("Root").await, fixture.guests(["Ada"]).await);
    fixture.enter_at(&ada, 2, Some(DAYS), true).await.unwrap();
    let mut page = fixture.watch(&admin).await;
    until(&mut page, |lobby| others(lobby) == ["Ada"]).await;

    let suspend = SuspendPlayerRequest { player_id: ada.id.into(), reason: "spam".into() };
    let mut accounts = AccountAdminServiceClient::new(fixture.site.channel(Service::Accounts));
    accounts.suspend_player(admin.asks(suspend)).await.unwrap();
    until(&mut page, |lobby| lobby.others.is_empty()).await;
}

#[tokio::test]
async fn an_invitation_lasts_an_hour_at_a_live_pace_and_otherwise_a_week() {
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let _page = fixture.come_online(&bob).await;
    let mut sent = Vec::new();
    for pace in [BANK, DAYS, NONE] {
        let room = fixture.open_table_at(&ada, pace).await;
        sent.push(fixture.invite(&ada, &bob, &room).await.unwrap());
    }
    let [live, days, unclocked] = &sent[..] else { unreachable!() };
    assert_eq!([live.pace, days.pace, unclocked.pace], [Some(BANK), Some(DAYS), None]);
    let over = "FailedPrecondition OFFER_OVER";

    fixture.pass(HOUR);
    assert_eq!(refusal(fixture.accept_invitation(&bob, &live.id).await), over);
    fixture.pass(7 * DAY - HOUR - 1);
    until(&mut fixture.watch_offers(&bob).await, |offers| offers.received.len() == 2).await;
    fixture.accept_invitation(&bob, &days.id).await.unwrap();
    // Ada has not been back since she sent it.
    assert_eq!(fixture.join(&bob, &days.room_code).await.status(), RoomStatus::Playing);
    fixture.pass(1);
    assert_eq!(refusal(fixture.accept_invitation(&bob, &unclocked.id).await), over);
}

#[tokio::test]
async fn an_invitation_follows_its_table_to_another_pace() {
    let fixture = Fixture::new().await;
    let [ada, bob] = fixture.guests(["Ada", "Bob"]).await;
    let (room, _page) = (fixture.open_table_at(&ada, BANK).await, fixture.come_online(&bob).await);
    let id = fixture.invite(&ada, &bob, &room).await.unwrap().id;

    let settings = Some(RoomSettings { move_days: 3, ..Default::default() });
    let update = UpdateSettingsRequest { room_id: room.id, settings };
    fixture.rooms().update_settings(ada.asks(update)).await.unwrap();
    until(&mut fixture.watch_offers(&bob).await, |it| it.received[0].pace == Some(DAYS)).await;
    fixture.pass(DAY);
    fixture.accept_invitation(&bob, &id).await.unwrap();
}
