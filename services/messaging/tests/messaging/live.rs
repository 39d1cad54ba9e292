use futures_util::future::try_join_all;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::messaging::{WatchInboxRequest, WatchInboxResponse};
use parlour_platform::{Service, Shutdown};
use parlour_testsite::{Person, TestSite};
use tonic::{Code, Streaming};

use crate::fixture::*;

async fn watch(
    site: &TestSite,
    owner: &Person,
    after_position: Option<u64>,
) -> Streaming<WatchInboxResponse> {
    let request = owner.asks(WatchInboxRequest { after_position });
    messages(site).watch_inbox(request).await.unwrap().into_inner()
}

#[tokio::test]
async fn a_watcher_hears_of_messages_and_of_reading_on_another_replica() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    send(&site, &ada, &bob, "Old").await.unwrap();
    let mut stream = watch(&site, &bob, None).await;
    let opening = WatchInboxResponse { messages: vec![], position: 1, unread_count: 1 };
    assert_eq!(next(&mut stream).await, opening);

    let mut other =
        MessageServiceClient::new(site.replica(Service::Messaging, &Shutdown::new()).await);
    other.send_message(ada.asks(message(&bob, "New"))).await.unwrap();
    let update = next(&mut stream).await;
    assert_eq!((texts(&update.messages), update.unread_count), (vec!["New"], 2));

    mark_read(&site, &bob, &ada, None).await;
    let read = WatchInboxResponse { messages: vec![], position: 2, unread_count: 0 };
    assert_eq!(next(&mut stream).await, read);
}

#[tokio::test]
async fn a_stream_resumes_where_it_broke() {
    let mut site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    send(&site, &ada, &bob, "Seen").await.unwrap();
    let mut stream = watch(&site, &bob, None).await;
    let position = next(&mut stream).await.position;
    site.restart(Service::Messaging).await;
    assert_eq!(stream.message().await.unwrap_err().code(), Code::Unavailable);

    send(&site, &ada, &bob, "Missed").await.unwrap();
    send(&site, &bob, &ada, "Sent elsewhere").await.unwrap();
    let resumed = next(&mut watch(&site, &bob, Some(position)).await).await;
    assert_eq!(texts(&resumed.messages), ["Missed", "Sent elsewhere"]);
    assert_eq!(next(&mut watch(&site, &bob, Some(u64::MAX)).await).await.position, 3);
}

#[tokio::test]
async fn messages_that_cross_all_arrive_once_and_in_order() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    let mut live = watch(&site, &bob, Some(0)).await;
    next(&mut live).await;
    let positions = async |stream: &mut Streaming<WatchInboxResponse>| {
        let mut positions = Vec::new();
        while positions.last() != Some(&110) {
            let update = next(stream).await;
            assert!(update.messages.len() <= 100);
            positions.extend(update.messages.iter().map(|message| message.position));
        }
        positions
    };
    let write = async |from, to| {
        for _ in 0..11 {
            try_join_all((0..5).map(|_| send(&site, from, to, "Hello"))).await.unwrap();
        }
    };
    let (heard, ..) = tokio::join!(positions(&mut live), write(&ada, &bob), write(&bob, &ada));
    assert_eq!(heard, Vec::from_iter(1..=110));
    assert_eq!(positions(&mut watch(&site, &bob, Some(0)).await).await, heard);
}
