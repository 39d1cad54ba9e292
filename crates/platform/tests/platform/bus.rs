use bytes::Bytes;
use parlour_platform::{Bus, Notice, Subscription};
use parlour_testkit::Redis;

use crate::eventually;

fn message(text: &'static str) -> Notice {
    Notice::Message(text.into())
}

/// What came before this message.
async fn read_up_to(subscription: &mut Subscription, last: Notice) -> Vec<Notice> {
    let mut before = Vec::new();
    loop {
        match eventually(subscription.next()).await {
            notice if notice == last => return before,
            notice => before.push(notice),
        }
    }
}

/// What every bus promises, with `here` and `there` standing for two processes.
async fn contract(here: &Bus, there: &Bus) {
    let mut subscribers = [here.subscribe("rooms"), there.subscribe("rooms")];
    let mut other_topic = there.subscribe("room*");
    let sent = [Bytes::from("one"), Bytes::new(), Bytes::from_static(b"\xff\0\r\n")];
    here.publish("nobody listens", "lost").await;
    for bytes in &sent {
        here.publish("rooms", bytes.clone()).await;
    }
    here.publish("room*", "only this").await;

    for subscriber in &mut subscribers {
        for bytes in &sent {
            assert_eq!(eventually(subscriber.next()).await, Notice::Message(bytes.clone()));
        }
    }
    assert_eq!(eventually(other_topic.next()).await, message("only this"));

    let mut slow = there.subscribe("flood");
    for _ in 0..500 {
        here.publish("flood", "drop").await;
    }
    here.publish("flood", "last").await;
    here.publish("room*", "the flood is over").await;
    assert_eq!(eventually(other_topic.next()).await, message("the flood is over"));
    let kept = read_up_to(&mut slow, message("last")).await;
    assert_eq!(kept[0], Notice::Missed);
    assert!(kept.len() < 500);
}

#[tokio::test]
async fn the_local_bus_keeps_the_contract() {
    let bus = Bus::local();
    contract(&bus, &bus.clone()).await;
}

#[tokio::test]
async fn the_redis_bus_keeps_the_contract_before_and_after_a_restart() {
    let mut redis = Redis::start().await;
    let here = Bus::redis(redis.url()).await.unwrap();
    let there = Bus::redis(redis.url()).await.unwrap();
    contract(&here, &there).await;

    let mut watchers = [here.subscribe("watch"), there.subscribe("watch")];
    redis.restart().await;
    for watcher in &mut watchers {
        assert_eq!(eventually(watcher.next()).await, Notice::Missed);
    }
    // Each process announces its own reconnection, and a message of its own follows that.
    here.publish("watch", "here").await;
    for watcher in &mut watchers {
        read_up_to(watcher, message("here")).await;
    }
    there.publish("watch", "there").await;
    for watcher in &mut watchers {
        read_up_to(watcher, message("there")).await;
    }
    contract(&here, &there).await;
}

#[tokio::test]
async fn publishing_goes_on_without_redis_and_the_loss_is_reported() {
    let mut redis = Redis::start().await;
    let bus = Bus::redis(redis.url()).await.unwrap();
    let mut subscription = bus.subscribe("rooms");

    redis.stop();
    eventually(async {
        for _ in 0..5000 {
            bus.publish("other", "fills the outbox").await;
        }
        bus.publish("rooms", "dropped").await;
    })
    .await;
    redis.restart().await;
    assert_eq!(eventually(subscription.next()).await, Notice::Missed);
}

#[tokio::test]
async fn a_subscription_outlives_its_bus() {
    let redis = Redis::start().await;
    let mut subscription = Bus::redis(redis.url()).await.unwrap().subscribe("rooms");
    Bus::redis(redis.url()).await.unwrap().publish("rooms", "parting word").await;
    assert_eq!(eventually(subscription.next()).await, message("parting word"));
}

#[tokio::test]
async fn a_failure_to_connect_names_the_cause_but_not_the_password() {
    let mut redis = Redis::start().await;
    let failure = async |url: &str| Bus::redis(url).await.err().unwrap();
    let refused = failure(&format!("{}?pass=hunter2", redis.url())).await;
    redis.stop();
    let absent = failure(&format!("{}?pass=hunter2", redis.url())).await;
    let malformed = failure("rdis://:hunter2@localhost").await;

    for (error, words) in
        [(refused, "can't connect"), (absent, "can't connect"), (malformed, "must have the form")]
    {
        let told = format!("{error} {error:?}");
        assert!(told.contains(words) && !told.contains("hunter2"), "{told}");
    }
}
