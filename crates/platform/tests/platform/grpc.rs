use std::net::SocketAddr;
use std::task::Poll;

use parlour_api::accounts::account_internal_service_client::AccountInternalServiceClient;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::{GetPlayersRequest, ListSigningKeysRequest, RenameRequest};
use parlour_platform::Routes;
use parlour_platform::auth::Signer;
use parlour_platform::{Channel, Context, Credential, Peers, Service, grpc};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tonic::{Code, Request, Response, Status, Streaming};
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse};

use crate::key_server::KeyServer;
use crate::{assert_refused, eventually};

const SECRET: &str = "what the services share";

/// An internal service, a public call that panics, and one whose reply panics as it is read.
fn routes() -> Routes {
    type Answer<T> = Result<Response<T>, Status>;
    async fn panics(_: Request<()>) -> Answer<()> {
        panic!("in the handler");
    }
    let panics_later = async |_: Request<()>| {
        let stream = |_: &mut std::task::Context| -> Poll<Option<Result<(), Status>>> {
            panic!("in the stream")
        };
        Ok(Response::new(futures_util::stream::poll_fn(stream)))
    };
    let never = |_: Request<()>| std::future::pending::<Answer<()>>();
    let keys = KeyServer::default();
    keys.list(&Signer::generate());
    keys.routes()
        .unary("/parlour.accounts.v1.AccountService/Rename", panics)
        .streaming::<_, (), _, _>("/parlour.accounts.v1.AccountService/GetPlayers", panics_later)
        .unary("/parlour.accounts.v1.AccountService/GetMe", never)
}

fn server_context() -> Context {
    Context { peers: Peers::in_process(Credential::new(SECRET)), ..Context::in_process() }
}

async fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

fn peers_at(address: SocketAddr, secret: &str) -> Peers {
    let url = format!("http://{address}").parse().unwrap();
    Peers::remote([(Service::Accounts, url)], Credential::new(secret))
}

async fn serve(server: &Context) -> (SocketAddr, JoinHandle<()>) {
    let (listener, address) = listen().await;
    let (routes, shutdown) = (grpc::stack(routes(), server), server.shutdown.clone());
    (address, tokio::spawn(async move { grpc::serve(listener, routes, &shutdown).await.unwrap() }))
}

async fn list_keys(channel: Channel) -> Result<usize, Status> {
    let mut client = AccountInternalServiceClient::new(channel);
    Ok(client.list_signing_keys(ListSigningKeysRequest {}).await?.into_inner().keys.len())
}

async fn health(peers: &Peers, service: String) -> Result<ServingStatus, Status> {
    let mut client = HealthClient::new(peers.channel(Service::Accounts));
    Ok(client.check(HealthCheckRequest { service }).await?.into_inner().status())
}

async fn open_stream(peers: &Peers) -> Streaming<HealthCheckResponse> {
    let mut client = HealthClient::new(peers.channel(Service::Accounts));
    let mut stream = client.watch(HealthCheckRequest::default()).await.unwrap().into_inner();
    assert_eq!(stream.message().await.unwrap().unwrap().status(), ServingStatus::Serving);
    stream
}

async fn end_of(mut stream: Streaming<HealthCheckResponse>) -> Result<(), Status> {
    while eventually(stream.message()).await?.is_some() {}
    Ok(())
}

/// What the stack promises, however it is reached.
async fn contract(server: &Context, peers: &Peers) {
    let public = peers.channel(Service::Accounts);
    let stream = open_stream(peers).await;

    assert_eq!(list_keys(peers.internal(Service::Accounts)).await.unwrap(), 1);
    assert_refused(list_keys(public.clone()).await, Code::PermissionDenied, "INTERNAL_ONLY");

    let mut client = AccountServiceClient::new(public);
    assert_refused(client.rename(RenameRequest::default()).await, Code::Internal, "INTERNAL");
    let mid_reply = client.get_players(GetPlayersRequest::default()).await;
    assert_refused(mid_reply, Code::Internal, "INTERNAL");

    let large = health(peers, "x".repeat(grpc::MAX_REQUEST_BYTES - 100)).await;
    assert_eq!(large.unwrap_err().code(), Code::NotFound);
    let too_large = health(peers, "x".repeat(grpc::MAX_REQUEST_BYTES)).await;
    assert_refused(too_large, Code::ResourceExhausted, "REQUEST_TOO_LARGE");
    assert_eq!(health(peers, String::new()).await.unwrap(), ServingStatus::Serving);

    server.shutdown.begin();
    assert_refused(end_of(stream).await, Code::Unavailable, "STOPPING");
}

#[tokio::test]
async fn the_stack_keeps_its_contract_in_process() {
    let server = server_context();
    let early = server.peers.internal(Service::Accounts);
    assert_refused(list_keys(early.clone()).await, Code::Unavailable, "SERVICE_UNAVAILABLE");
    server.peers.attach(Service::Accounts, grpc::stack(routes(), &server));
    assert_eq!(list_keys(early).await.unwrap(), 1);

    contract(&server, &server.peers).await;
    assert!(server.shutdown.drain(crate::TIMEOUT).await);
    assert_eq!(health(&server.peers, String::new()).await.unwrap(), ServingStatus::NotServing);
}

#[tokio::test]
async fn the_stack_keeps_its_contract_over_loopback() {
    let server = server_context();
    let (address, serving) = serve(&server).await;
    let wrong_secret = peers_at(address, "a guess").internal(Service::Accounts);
    assert_refused(list_keys(wrong_secret).await, Code::PermissionDenied, "INTERNAL_ONLY");

    let peers = peers_at(address, SECRET);
    contract(&server, &peers).await;
    eventually(serving).await.unwrap();
    assert_refused(health(&peers, String::new()).await, Code::Unavailable, "SERVICE_UNAVAILABLE");
}

#[tokio::test]
async fn a_cut_connection_is_unavailable_and_the_channel_connects_again() {
    let (server_address, _serving) = serve(&server_context()).await;
    let (proxy, address) = listen().await;
    let carry_one_connection = async || {
        let (mut client, _) = proxy.accept().await.unwrap();
        let mut server = TcpStream::connect(server_address).await.unwrap();
        tokio::io::copy_bidirectional(&mut client, &mut server).await
    };
    let peers = peers_at(address, SECRET);

    for _ in 0..2 {
        let stream = tokio::select! {
            ended = carry_one_connection() => panic!("the connection ended early: {ended:?}"),
            stream = open_stream(&peers) => stream,
        };
        assert_refused(end_of(stream).await, Code::Unavailable, "SERVICE_UNAVAILABLE");
    }
}

#[tokio::test]
async fn a_frozen_peer_is_unavailable() {
    let (_never_accepts, address) = listen().await;
    let answer = eventually(health(&peers_at(address, SECRET), String::new())).await;
    assert_refused(answer, Code::Unavailable, "SERVICE_UNAVAILABLE");
}

#[test]
fn a_service_is_internal_by_its_own_name() {
    assert!(grpc::is_internal("/parlour.accounts.v1.AccountInternalService/ListSigningKeys"));
    assert!(grpc::is_internal("parlour.accounts.v1.AccountInternalService"));
    assert!(!grpc::is_internal("/parlour.accounts.v1.AccountService/GetInternalName"));
}

#[tokio::test]
async fn a_huge_token_and_a_passed_deadline_fail_only_their_own_calls() {
    let ((listener, address), context) = (listen().await, server_context());
    let stacked = grpc::stack(routes(), &context);
    tokio::spawn(async move { grpc::serve(listener, stacked, &context.shutdown).await });
    let url = format!("http://{address}").parse().unwrap();
    let channel = Peers::remote([(Service::Accounts, url)], Credential::new(SECRET))
        .channel(Service::Accounts);
    let mut accounts = AccountServiceClient::new(channel);

    let mut huge = tonic::Request::new(Default::default());
    huge.metadata_mut().insert("authorization", "x".repeat(65_400).parse().unwrap());
    assert_refused(accounts.get_me(huge).await, Code::ResourceExhausted, "REQUEST_TOO_LARGE");

    // Either end may be the first to notice, and tonic's server calls it a cancellation.
    let mut hasty = tonic::Request::new(Default::default());
    hasty.set_timeout(std::time::Duration::from_millis(200));
    let code = accounts.get_me(hasty).await.unwrap_err().code();
    assert!(matches!(code, Code::DeadlineExceeded | Code::Cancelled), "{code}");
}

#[tokio::test]
async fn a_burst_of_small_calls_leaves_the_connection_open() {
    const CALLS: usize = 5000;
    // No call is answered until all have arrived, as when the service has stalled.
    let all_here = std::sync::Arc::new(tokio::sync::Barrier::new(CALLS));
    let stall = move |_: Request<()>| {
        let all_here = all_here.clone();
        async move {
            all_here.wait().await;
            Err::<Response<()>, _>(Status::not_found("answered"))
        }
    };
    let routes = Routes::default().unary("/parlour.accounts.v1.AccountService/Rename", stall);
    let (server, (listener, address)) = (server_context(), listen().await);
    let routes = grpc::stack(routes, &server);
    tokio::spawn(async move { grpc::serve(listener, routes, &server.shutdown).await });

    let client = AccountServiceClient::new(peers_at(address, SECRET).channel(Service::Accounts));
    let call = async |_| client.clone().rename(RenameRequest::default()).await.unwrap_err().code();
    let codes = futures_util::future::join_all((0..CALLS).map(call)).await;
    assert_eq!(codes.iter().filter(|&&code| code != Code::NotFound).count(), 0);
}
