//! What is refused around a takeback.

use parlour_api::rooms::*;
use parlour_platform::Service;
use parlour_testsite::TestSite;
use tonic::Status;

use crate::fixture::{Seated, play, refusal};

async fn reply(seated: &Seated, takeback_id: u32, accept: bool) -> Result<Room, Status> {
    let (room_id, ticket) = seated.ids();
    let request =
        seated.person.asks(AnswerTakebackRequest { room_id, ticket, accept, takeback_id });
    Ok(seated.client.clone().answer_takeback(request).await?.into_inner().room.unwrap())
}

#[tokio::test]
async fn a_move_from_before_a_takeback_is_not_played_even_after_a_restart() {
    let mut site = TestSite::start().await;
    let seats = Seated::pair(&site).await;
    let [ann, ben] = &seats;
    play(&seats, "1 2 7").await;
    let request = ann.ask_takeback(3).await.unwrap().takeback.unwrap();
    reply(ben, request.id, true).await.unwrap();

    site.restart(Service::Rooms).await;
    assert_eq!(refusal(ben.answer(3, "2").await).1, "STALE_POSITION");
    let _ = ann.answer(2, "7").await;
    assert_eq!(ann.look().await.position, 4, "a late retry is not played again");
    assert_eq!(ann.answer(4, "1").await.unwrap(), 5);
}

#[tokio::test]
async fn a_declined_takeback_changes_nothing_and_nobody_agrees_to_their_own() {
    let site = TestSite::start().await;
    let [ann, ben] = Seated::pair(&site).await;
    assert_eq!(refusal(ann.ask_takeback(0).await).1, "NO_TAKEBACK");
    ann.answer(0, "4").await.unwrap();
    let id = ann.ask_takeback(1).await.unwrap().takeback.unwrap().id;
    let _ = reply(&ann, id, true).await;
    assert_eq!(refusal(reply(&ben, id + 1, true).await).1, "NO_TAKEBACK");

    reply(&ben, id, false).await.unwrap();
    let room = ann.look().await;
    assert_eq!((room.position, room.takeback, room.takeback_declined), (1, None, true));
}

#[tokio::test]
async fn a_rated_match_has_no_takebacks_and_no_hints() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.member("Ann").await, site.member("Ben").await);
    let rated = Seated::playing(&site, "connectfour", [&ann, &ben]).await;
    play(&rated, "4 4").await;
    assert_eq!(refusal(rated[0].ask_takeback(2).await).1, "NO_TAKEBACK");
    assert_eq!(refusal(rated[0].hint().await).1, "NO_HINT");
}
