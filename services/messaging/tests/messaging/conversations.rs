use parlour_api::messaging::*;
use parlour_platform::Service;
use parlour_testsite::TestSite;
use tonic::Code;

use crate::fixture::*;

#[tokio::test]
async fn the_inbox_holds_what_was_received_and_a_conversation_both_sides() {
    let mut site = TestSite::start().await;
    let (ada, bob, cy) = tokio::join!(site.member("Ada"), site.member("Bob"), site.member("Cyd"));
    send(&site, &ada, &bob, "Hello").await.unwrap();
    send(&site, &bob, &ada, "Hi").await.unwrap();
    send(&site, &cy, &bob, "A game?").await.unwrap();
    site.restart(Service::Messaging).await;

    let received = inbox(&site, &bob).await;
    assert_eq!(texts(&received), ["A game?", "Hello"]);
    let sender = received[1].sender.clone().unwrap();
    assert_eq!((sender.id, sender.name), (ada.id.to_string(), "Ada".into()));
    assert_eq!(texts(&conversation(&site, &bob, &ada).await), ["Hi", "Hello"]);
    assert_eq!(texts(&conversation(&site, &ada, &bob).await), ["Hi", "Hello"]);
    assert_eq!(conversation(&site, &cy, &ada).await, [], "nobody reads another's conversation");
}

#[tokio::test]
async fn unread_counts_fall_only_as_far_as_the_reader_has_seen() {
    let site = TestSite::start().await;
    let (ada, bob, cy) = tokio::join!(site.member("Ada"), site.member("Bob"), site.member("Cyd"));
    for (from, text) in [(&ada, "1"), (&ada, "2"), (&cy, "3"), (&ada, "4")] {
        send(&site, from, &bob, text).await.unwrap();
    }
    let overview = async |owner| {
        let describe = |c: Conversation| {
            let (partner, last) = (c.partner.unwrap(), c.last_message.unwrap());
            format!("{}: {} ({} unread)", partner.name, last.text, c.unread_count)
        };
        conversations(&site, owner).await.into_iter().map(describe).collect::<Vec<_>>()
    };
    assert_eq!(overview(&bob).await, ["Ada: 4 (3 unread)", "Cyd: 3 (1 unread)"]);
    assert_eq!(overview(&ada).await, ["Bob: 4 (0 unread)"]);

    let second = conversation(&site, &bob, &ada).await[1].position;
    mark_read(&site, &bob, &ada, Some(second)).await;
    assert_eq!(overview(&bob).await, ["Ada: 4 (1 unread)", "Cyd: 3 (1 unread)"]);
    mark_read(&site, &bob, &ada, None).await;
    assert_eq!(overview(&bob).await, ["Ada: 4 (0 unread)", "Cyd: 3 (1 unread)"]);
}

#[tokio::test]
async fn pages_neither_skip_nor_repeat_when_messages_arrive_between_them() {
    let site = TestSite::start().await;
    let (ada, bob, cy) = tokio::join!(site.member("Ada"), site.member("Bob"), site.member("Cyd"));
    send(&site, &cy, &bob, "0").await.unwrap();
    for text in ["1", "2", "3", "4"] {
        send(&site, &ada, &bob, text).await.unwrap();
    }
    let received = async |page_token| {
        let request = bob.asks(ListInboxRequest { page_size: 3, page_token });
        messages(&site).list_inbox(request).await.unwrap().into_inner()
    };
    let with_ada = async |page_token| {
        let request = ListMessagesRequest { player_id: ada.id.into(), page_size: 2, page_token };
        messages(&site).list_messages(bob.asks(request)).await.unwrap().into_inner()
    };
    let partners = async |page_token| {
        let request = bob.asks(ListConversationsRequest { page_size: 1, page_token });
        messages(&site).list_conversations(request).await.unwrap().into_inner()
    };
    let first = tokio::join!(received("".into()), with_ada("".into()), partners("".into()));
    assert_eq!(texts(&first.0.messages), ["4", "3", "2"]);
    assert_eq!(texts(&first.1.messages), ["4", "3"]);
    send(&site, &ada, &bob, "5").await.unwrap();

    let rest = received(first.0.next_page_token).await;
    assert_eq!((texts(&rest.messages), &*rest.next_page_token), (vec!["1", "0"], ""));
    let rest = with_ada(first.1.next_page_token).await;
    assert_eq!((texts(&rest.messages), &*rest.next_page_token), (vec!["2", "1"], ""));
    let rest = partners(first.2.next_page_token).await;
    assert_eq!(rest.conversations[0].partner.as_ref().unwrap().name, "Cyd");
    assert_eq!(rest.next_page_token, "");
}

#[tokio::test]
async fn a_message_that_is_sent_again_arrives_once() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    let hello = SendMessageRequest { request_id: new_id(), ..message(&bob, "Hello") };
    let attempt = async |request| messages(&site).send_message(ada.asks(request)).await;
    let (first, second) = tokio::join!(attempt(hello.clone()), attempt(hello.clone()));
    first.and(second).unwrap();

    let other = SendMessageRequest { text: "Other words".into(), ..hello };
    refused(attempt(other).await, Code::AlreadyExists, "ID_TAKEN");
    assert_eq!(texts(&inbox(&site, &bob).await), ["Hello"]);
}

#[tokio::test]
async fn an_invitation_even_from_a_guest_arrives_once_with_its_table() {
    let site = TestSite::start().await;
    let (gus, bob) = tokio::join!(site.guest("Gus"), site.member("Bob"));
    let request = invitation(&gus, &bob);
    invite(&site, request.clone()).await.unwrap();
    invite(&site, request).await.unwrap();

    let received = inbox(&site, &bob).await;
    assert_eq!(texts(&received), ["Join me for Lawine: /r/K7SA"]);
    let table = received[0].invitation.clone().unwrap();
    assert_eq!((&*table.game, &*table.room_code, received[0].unread), ("lawine", "K7SA", true));

    let astray = DeliverInvitationRequest { room_code: "../x".into(), ..invitation(&gus, &bob) };
    refused(invite(&site, astray).await, Code::InvalidArgument, "BAD_FIELD");
    refused(invite(&site, invitation(&bob, &gus)).await, Code::FailedPrecondition, "NO_INBOX");
}

#[tokio::test]
async fn a_block_stops_both_sides_and_keeps_the_conversation() {
    let site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    send(&site, &ada, &bob, "Before").await.unwrap();
    block(&site, &bob, &ada).await;

    for (from, to) in [(&ada, &bob), (&bob, &ada)] {
        refused(send(&site, from, to, "After").await, Code::PermissionDenied, "BLOCKED");
        refused(invite(&site, invitation(from, to)).await, Code::PermissionDenied, "BLOCKED");
        assert_eq!(texts(&conversation(&site, from, to).await), ["Before"]);
    }
    unblock(&site, &bob, &ada).await;
    send(&site, &ada, &bob, "Again").await.unwrap();
}

#[tokio::test]
async fn with_friends_down_nobody_can_write_and_everybody_can_read() {
    let mut site = TestSite::start().await;
    let (ada, bob) = tokio::join!(site.member("Ada"), site.member("Bob"));
    send(&site, &ada, &bob, "Before").await.unwrap();
    site.stop(Service::Friends).await;

    assert_eq!(send(&site, &ada, &bob, "During").await.unwrap_err().code(), Code::Unavailable);
    assert_eq!(invite(&site, invitation(&ada, &bob)).await.unwrap_err().code(), Code::Unavailable);
    assert_eq!(texts(&inbox(&site, &bob).await), ["Before"]);
}
