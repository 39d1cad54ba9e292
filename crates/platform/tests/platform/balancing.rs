//! One channel in front of several replicas.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parlour_api::rpc::{Call, Handler};
use parlour_platform::Routes;
use parlour_platform::{Channel, Context, Credential, Peers, Service, Shutdown, grpc};
use prost::Message;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;
use tonic::{Request, Response};

use crate::eventually;

/// Its contract gives it no `idempotency_level`.
const UNSAFE: &str = "/parlour.rooms.v1.RoomService/CreateRoom";
const IDEMPOTENT: &str = "/parlour.rooms.v1.RoomOwnerInternalService/Follow";
const SECRET: &str = "what the services share";
const MESSAGE: &str = "a message";

/// Counts the messages that reach it.
struct Replica {
    address: SocketAddr,
    heard: Arc<AtomicUsize>,
    shutdown: Shutdown,
}

impl Replica {
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let peers = Peers::in_process(Credential::new(SECRET));
        let (context, heard) =
            (Context { peers, ..Context::in_process() }, Arc::<AtomicUsize>::default());
        let replica = Self {
            address: listener.local_addr().unwrap(),
            heard: heard.clone(),
            shutdown: context.shutdown.clone(),
        };
        let count = move |_: Request<String>| {
            heard.fetch_add(1, Ordering::Relaxed);
            async { Ok(Response::new(())) }
        };
        let routes = Routes::default().unary(UNSAFE, count.clone()).unary(IDEMPOTENT, count);
        let routes = grpc::stack(routes, &context);
        replica
            .shutdown
            .spawn(async move { grpc::serve(listener, routes, &context.shutdown).await });
        replica
    }

    fn take_count(&self) -> usize {
        self.heard.swap(0, Ordering::Relaxed)
    }
}

fn channel(addresses: &[SocketAddr]) -> Channel {
    let url = |address| (Service::Rooms, format!("http://{address}").parse().unwrap());
    Peers::remote(addresses.iter().map(url), Credential::new(SECRET)).internal(Service::Rooms)
}

async fn is_answered(channel: &Channel, path: &str) -> bool {
    let request = Request::new(MESSAGE.to_owned().encode_to_vec().into());
    eventually(channel.answer(Call { path: path.parse().unwrap(), request })).await.is_ok()
}

/// Makes six calls at a time, which must all be answered, until they are shared out like this.
async fn until_shared(channel: &Channel, replicas: &[Replica; 3], shares: [usize; 3]) {
    eventually(async {
        while replicas.each_ref().map(Replica::take_count) != shares {
            for _ in 0..6 {
                assert!(is_answered(channel, UNSAFE).await);
            }
        }
    })
    .await;
}

#[tokio::test]
async fn calls_take_turns_and_avoid_a_leaving_replica_while_there_is_another() {
    let replicas = [Replica::start().await, Replica::start().await, Replica::start().await];
    let channel = channel(&replicas.each_ref().map(|replica| replica.address));
    until_shared(&channel, &replicas, [2, 2, 2]).await;

    replicas[0].shutdown.leave();
    until_shared(&channel, &replicas, [0, 3, 3]).await;
    for replica in &replicas[1..] {
        assert!(replica.shutdown.drain(crate::TIMEOUT).await);
    }
    until_shared(&channel, &replicas, [6, 0, 0]).await;
}

#[tokio::test]
async fn a_call_that_was_never_sent_goes_to_the_next_replica() {
    let (gone, live) = (Replica::start().await, Replica::start().await);
    assert!(gone.shutdown.drain(crate::TIMEOUT).await);
    // A new channel knows nothing of its replicas' health, and begins with the first.
    assert!(is_answered(&channel(&[gone.address, live.address]), UNSAFE).await);
    assert_eq!(live.take_count(), 1);
}

/// A replica that dies as soon as a call's message has reached it.
async fn dying_replica() -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        let (mut connection, _) = listener.accept().await.unwrap();
        let mut received = Vec::new();
        while !String::from_utf8_lossy(&received).contains(MESSAGE) {
            assert_ne!(connection.read_buf(&mut received).await.unwrap(), 0);
        }
    });
    address
}

#[tokio::test]
async fn a_call_that_may_have_arrived_is_repeated_only_if_its_contract_allows() {
    let live = Replica::start().await;
    assert!(!is_answered(&channel(&[dying_replica().await, live.address]), UNSAFE).await);
    assert_eq!(live.take_count(), 0);
    assert!(is_answered(&channel(&[dying_replica().await, live.address]), IDEMPOTENT).await);
    assert_eq!(live.take_count(), 1);
}
