//! One call by each of the ways in, from an address that a proxy on loopback vouches for.

use http::Method;
use parlour_api::codec::LeanCodec;
use parlour_platform::status::reason;
use prost::Message;
use tonic::{Request, Status};

use crate::site::Site;
use crate::socket::{Socket, start};

pub const TRUST_LOOPBACK: &str = "--trusted-proxies=127.0.0.0/8";
pub const FORWARDED_FOR: &str = "x-forwarded-for";

#[derive(Clone, Copy, Debug)]
pub enum Protocol {
    Bridge,
    Grpc,
    GrpcWeb,
}

pub const WAYS: [Protocol; 3] = [Protocol::Bridge, Protocol::Grpc, Protocol::GrpcWeb];

impl Protocol {
    /// The reason of the refusal, or nothing.
    pub async fn call(
        self,
        site: &Site,
        from: &str,
        path: &str,
        message: impl Message + 'static,
    ) -> String {
        let refusal = match self {
            Self::Bridge => {
                let mut socket = Socket::open_with(site, &[(FORWARDED_FOR, from)]).await.unwrap();
                socket.send(1, start(path, message)).await;
                return socket.end().await.1;
            }
            Self::Grpc => {
                let mut request = Request::new(message);
                request.metadata_mut().insert(FORWARDED_FOR, from.parse().unwrap());
                let mut client = tonic::client::Grpc::new(site.channel().await);
                client.ready().await.unwrap();
                let answer = client.unary(request, path.parse().unwrap(), LeanCodec::default());
                answer.await.map(tonic::Response::<()>::into_inner).err()
            }
            Self::GrpcWeb => post_frame(site, from, path, framed(&message.encode_to_vec())).await,
        };
        refusal.map_or_else(String::new, |refusal| reason(&refusal).unwrap())
    }
}

pub fn framed(message: &[u8]) -> Vec<u8> {
    [&[0], &u32::try_from(message.len()).unwrap().to_be_bytes()[..], message].concat()
}

/// Sends any bytes as gRPC-Web, and gives the refusal if there is one.
pub async fn post_frame(site: &Site, from: &str, path: &str, frame: Vec<u8>) -> Option<Status> {
    let request = site.request(Method::POST, path).header(FORWARDED_FOR, from).body(frame);
    let response = request.header("content-type", "application/grpc-web").send().await.unwrap();
    let content_type = response.headers()["content-type"].to_str().unwrap();
    assert!(content_type.starts_with("application/grpc-web"), "{response:?}");
    Status::from_header_map(response.headers())
}
