//! A guest carries on from another device.

use std::time::Duration;

use futures_util::future::join_all;
use parlour_api::accounts::*;
use parlour_api::messaging::SendFeedbackRequest;
use parlour_api::messaging::feedback_service_client::FeedbackServiceClient;
use parlour_platform::Service;
use parlour_testsite::{Person, TestSite};
use tonic::Status;
use uuid::Uuid;

use crate::calls::*;
use crate::merging::finish_merges;
use crate::table::Table;

async fn make(site: &TestSite, who: &Person) -> Result<String, Status> {
    let made = accounts(site).create_device_link(who.asks(CreateDeviceLinkRequest {})).await?;
    Ok(made.into_inner().token)
}

async fn maker(site: &TestSite, token: &str) -> Result<String, Status> {
    let found =
        accounts(site).get_device_link(GetDeviceLinkRequest { token: token.into() }).await?;
    Ok(found.into_inner().player.unwrap().name)
}

/// Uses a link on the device of `visitor`, or on one that has had nobody.
async fn open(site: &TestSite, token: &str, visitor: Option<&Person>) -> Result<Person, Status> {
    let guest_refresh_token = visitor.map(|it| it.refresh_token.clone()).unwrap_or_default();
    let request = UseDeviceLinkRequest { token: token.into(), guest_refresh_token };
    let session = accounts(site).use_device_link(request).await?.into_inner();
    let player = session.player.unwrap();
    Ok(Person {
        id: player.id.parse().unwrap(),
        name: player.name,
        email: String::new(),
        token: session.access_token,
        refresh_token: session.refresh_token,
    })
}

#[tokio::test]
async fn a_link_gives_one_more_device_the_seat_and_looking_at_it_uses_nothing_up() {
    let site = TestSite::start().await;
    let (laptop, bob) = tokio::join!(site.guest("Gus"), site.guest("Bob"));
    let mut table = Table::open(&site, &[&laptop, &bob]).await;
    table.start(&laptop).await;
    let token = make(&site, &laptop).await.unwrap();
    assert_eq!(maker(&site, &token).await.unwrap(), "Gus");

    let tries = join_all([(); 4].map(|()| open(&site, &token, None))).await;
    let [phone] = &tries.into_iter().flatten().collect::<Vec<_>>()[..] else {
        panic!("a link works once");
    };
    table.play([phone, &bob], 0, "12").await;
    table.play([&laptop, &bob], 2, "12").await;
    for device in [&laptop, phone] {
        refresh(&site, device).await.unwrap();
    }
    assert_eq!(reason(maker(&site, &token).await), "BAD_LINK");
}

#[tokio::test]
async fn a_link_ends_with_the_next_one_after_ten_minutes_and_with_its_session() {
    let site = TestSite::start().await;
    site.clock().advance(Duration::ZERO);
    let gus = site.guest("Gus").await;
    let (first, second) = (make(&site, &gus).await.unwrap(), make(&site, &gus).await.unwrap());
    for dead in [&first, "", "\0", &gus.refresh_token] {
        assert_eq!(reason(open(&site, dead, None).await), "BAD_LINK");
    }
    site.clock().advance(Duration::from_secs(599));
    maker(&site, &second).await.unwrap();
    site.clock().advance(Duration::from_secs(1));
    assert_eq!(reason(open(&site, &second, None).await), "BAD_LINK");

    let third = make(&site, &gus).await.unwrap();
    accounts(&site).logout(gus.asks(LogoutRequest::default())).await.unwrap();
    assert_eq!(reason(open(&site, &third, None).await), "BAD_LINK");
}

#[tokio::test]
async fn only_another_guest_on_the_device_is_merged() {
    let site = TestSite::start().await;
    let (gus, eve, ada) = tokio::join!(site.guest("Gus"), site.guest("Eve"), site.member("Ada"));
    let table = Table::open(&site, &[&eve]).await;
    for visitor in [&gus, &ada, &eve] {
        let token = make(&site, &gus).await.unwrap();
        assert_eq!(open(&site, &token, Some(visitor)).await.unwrap().id, gus.id);
    }
    assert_eq!(table.first_seat().await.player_id, gus.id.to_string());
    assert_eq!(reason(refresh(&site, &eve).await), "BAD_TOKEN");
    for kept in [&gus, &ada] {
        refresh(&site, kept).await.unwrap();
    }
}

#[tokio::test]
async fn a_merge_that_is_pending_follows_the_links_guest_into_an_account() {
    let mut site = TestSite::start().await;
    let (gus, eve, ada) = tokio::join!(site.guest("Gus"), site.guest("Eve"), site.member("Ada"));
    let feedback = eve.asks(SendFeedbackRequest { text: "Nice".into(), ..Default::default() });
    let mut client = FeedbackServiceClient::new(site.channel(Service::Messaging));
    client.send_feedback(feedback).await.unwrap();
    site.stop(Service::Messaging).await;

    open(&site, &make(&site, &gus).await.unwrap(), Some(&eve)).await.unwrap();
    site.log_in_guest(&gus, &ada).await;
    site.restart(Service::Messaging).await;
    finish_merges(&site).await;
    let senders = sqlx::query_scalar::<_, Uuid>("SELECT sender_id FROM messaging.submissions");
    assert_eq!(senders.fetch_all(site.database()).await.unwrap(), [ada.id]);
}

#[tokio::test]
async fn a_link_never_leads_into_an_account() {
    let site = TestSite::start().await;
    let laptop = site.guest("Gus").await;
    let phone = open(&site, &make(&site, &laptop).await.unwrap(), None).await.unwrap();
    let unused = make(&site, &laptop).await.unwrap();

    accounts(&site).register(laptop.asks(form("Gus", "gus@example.org"))).await.unwrap();
    assert_eq!(reason(open(&site, &unused, None).await), "BAD_LINK");
    assert_eq!(reason(refresh(&site, &phone).await), "BAD_TOKEN");
    assert_eq!(reason(make(&site, &laptop).await), "ALREADY_REGISTERED");
}
