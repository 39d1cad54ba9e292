use std::time::Duration;

use parlour_api::messaging::{ListLinesRequest, SendLineRequest};
use parlour_api::rooms::LeaveRoomRequest;
use parlour_platform::Service;
use parlour_testsite::{TestSite, eventually};
use tonic::Code;

use crate::fixture::*;

#[tokio::test]
async fn the_seated_write_and_anyone_reads_even_after_a_restart() {
    let mut site = TestSite::start().await;
    let (ada, bob, eve) = tokio::join!(site.guest("Ada"), site.guest("Bob"), site.guest("Eve"));
    let table = TestRoom::open(&site, &[&ada, &bob]).await;
    let elsewhere = TestRoom::open(&site, &[&eve]).await;
    let mut stream = table.watch(&site, &bob).await.unwrap();
    assert_eq!(next(&mut stream).await.lines, []);

    elsewhere.say(&site, &eve, "Another table").await.unwrap();
    refused(table.say(&site, &eve, "Psst").await, Code::PermissionDenied, "NOT_SEATED");
    let line = table.line("Good luck 🍀");
    for _ in 0..2 {
        chat(&site).send_line(ada.asks(line.clone())).await.unwrap();
    }
    assert_eq!(next_lines(&mut stream).await, ["Ada: Good luck 🍀"]);
    let changed = SendLineRequest { text: "Bad luck".into(), ..line };
    refused(chat(&site).send_line(ada.asks(changed)).await, Code::AlreadyExists, "ID_TAKEN");

    table.say(&site, &bob, "You too").await.unwrap();
    site.restart(Service::Messaging).await;
    for reader in [&ada, &eve] {
        assert_eq!(table.read(&site, reader).await, ["Ada: Good luck 🍀", "Bob: You too"]);
    }
}

#[tokio::test]
async fn whoever_has_left_can_write_no_more() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.guest("Ada"), site.guest("Bob"));
    let table = TestRoom::open(&site, &[&ada, &bob]).await;
    let leave = LeaveRoomRequest { room_id: table.id.clone(), ticket: table.tickets[1].clone() };
    rooms(&site).leave_room(bob.asks(leave)).await.unwrap();
    refused(table.say(&site, &bob, "Bye").await, Code::PermissionDenied, "NOT_SEATED");

    let nowhere = TestRoom { id: new_id(), tickets: vec![] };
    refused(nowhere.say(&site, &ada, "Hi").await, Code::NotFound, "ROOM_NOT_FOUND");
    refused(nowhere.watch(&site, &ada).await, Code::NotFound, "ROOM_NOT_FOUND");
}

#[tokio::test]
async fn a_block_hides_the_lines_of_each_from_the_other_only() {
    let site = TestSite::start().await;
    let (ada, bob, cy) = tokio::join!(site.member("Ada"), site.member("Bob"), site.guest("Cyd"));
    let table = TestRoom::open(&site, &[&ada, &bob, &cy]).await;
    table.say(&site, &bob, "before").await.unwrap();
    let mut open = table.watch(&site, &ada).await.unwrap();
    assert_eq!(next_lines(&mut open).await, ["Bob: before"]);

    block(&site, &ada, &bob).await;
    table.say(&site, &bob, "during").await.unwrap();
    table.say(&site, &ada, "mine").await.unwrap();
    while next_lines(&mut open).await != ["Ada: mine"] {}
    assert_eq!(table.read(&site, &bob).await, ["Bob: before", "Bob: during"]);
    assert_eq!(table.read(&site, &cy).await, ["Bob: before", "Bob: during", "Ada: mine"]);

    unblock(&site, &ada, &bob).await;
    assert_eq!(table.read(&site, &ada).await, ["Bob: before", "Ada: mine"]);
}

#[tokio::test]
async fn chat_pauses_while_rooms_or_friends_is_down() {
    let mut site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.guest("Ada"), site.guest("Bob"));
    let table = TestRoom::open(&site, &[&ada, &bob]).await;
    table.say(&site, &ada, "Before").await.unwrap();
    for service in [Service::Rooms, Service::Friends] {
        site.stop(service).await;
        assert_eq!(table.say(&site, &ada, "During").await.unwrap_err().code(), Code::Unavailable);
        let reading = async { table.watch(&site, &bob).await?.message().await };
        assert_eq!(reading.await.unwrap_err().code(), Code::Unavailable);
        site.restart(service).await;
    }
    table.say(&site, &ada, "After").await.unwrap();
    assert_eq!(table.read(&site, &bob).await, ["Ada: Before", "Ada: After"]);
}

#[tokio::test]
async fn chat_is_limited_in_pace_in_length_and_in_age() {
    let mut site = TestSite::start().await;
    let ada = site.guest("Ada").await;
    let table = TestRoom::open(&site, &[&ada]).await;
    for number in 0..120 {
        if number % 20 == 0 {
            site.clock().advance(Duration::from_secs(30));
        }
        table.say(&site, &ada, &number.to_string()).await.unwrap();
    }
    refused(table.say(&site, &ada, "More").await, Code::ResourceExhausted, "TOO_FAST");
    let newest: Vec<_> = (20..120).map(|number| format!("Ada: {number}")).collect();
    assert_eq!(table.read(&site, &site.guest("Eve").await).await, newest);

    site.clock().advance(Duration::from_hours(7 * 24) - Duration::from_secs(1));
    site.restart(Service::Messaging).await;
    let swept = async || (rows(&site, "chat_lines").await == 20).then_some(());
    eventually("only the lines of the last seven days are left", swept).await;
}

#[tokio::test]
async fn a_chat_can_be_read_page_by_page_while_it_goes_on() {
    let site = TestSite::start().await;
    let ada = site.guest("Ada").await;
    let table = TestRoom::open(&site, &[&ada]).await;
    for text in ["1", "2", "3"] {
        table.say(&site, &ada, text).await.unwrap();
    }
    let read = async |page_token| {
        let request = ListLinesRequest {
            room_id: table.id.clone(),
            page_size: 2,
            page_token,
            ..Default::default()
        };
        let page = chat(&site).list_lines(ada.asks(request)).await.unwrap().into_inner();
        (page.lines.into_iter().map(|line| line.text).collect::<String>(), page.next_page_token)
    };
    let (newest, token) = read(String::new()).await;
    table.say(&site, &ada, "4").await.unwrap();
    assert_eq!((&*newest, read(token).await), ("32", ("1".into(), String::new())));
}
