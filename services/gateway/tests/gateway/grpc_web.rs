//! gRPC-Web over HTTP/1.1, in its binary and its text form.

use base64::prelude::{BASE64_STANDARD, Engine};
use http::Method;
use parlour_api::common::Scope;
use parlour_api::rooms::{
    CreateRoomRequest, CreateRoomResponse, WatchRoomRequest, WatchRoomResponse,
};
use parlour_platform::grpc::is_internal;
use parlour_testsite::TestSite;
use prost::Message;
use prost_types::FileDescriptorSet;
use tonic::{Code, Status};

use crate::services::{WATCH_ROOM, update};
use crate::site::Site;

const FORMS: [&str; 2] = ["application/grpc-web+proto", "application/grpc-web-text"];
const TRAILERS: u8 = 0x80;

struct Reply {
    response: reqwest::Response,
    is_text: bool,
    /// Text that is not a whole group of four yet.
    undecoded: Vec<u8>,
    unread: Vec<u8>,
}

async fn call(site: &Site, form: &str, path: &str, token: &str, message: impl Message) -> Reply {
    let length = u32::try_from(message.encoded_len()).unwrap().to_be_bytes();
    let frame = [&[0], &length[..], &message.encode_to_vec()].concat();
    let is_text = form.contains("text");
    let body = if is_text { BASE64_STANDARD.encode(frame).into_bytes() } else { frame };
    let request = site.request(Method::POST, path).header("content-type", form).body(body);
    let request = if token.is_empty() { request } else { request.bearer_auth(token) };
    let response = request.send().await.unwrap();
    assert!(response.headers()["content-type"].to_str().unwrap().starts_with(form), "{path}");
    Reply { response, is_text, undecoded: Vec::new(), unread: Vec::new() }
}

impl Reply {
    /// The next message, or the code that the call ended with.
    async fn next<T: Message + Default>(&mut self) -> Result<T, Code> {
        if let Some(status) = Status::from_header_map(self.response.headers()) {
            return Err(status.code());
        }
        let head = self.read(5).await;
        let payload = self.read(u32::from_be_bytes(head[1..].try_into().unwrap()) as usize).await;
        if head[0] != TRAILERS {
            return Ok(T::decode(&payload[..]).unwrap());
        }
        let trailers = String::from_utf8(payload).unwrap();
        let code = trailers.lines().find_map(|line| line.strip_prefix("grpc-status:")).unwrap();
        Err(Code::from_bytes(code.trim().as_bytes()))
    }

    async fn read(&mut self, count: usize) -> Vec<u8> {
        while self.unread.len() < count {
            let chunk = self.response.chunk().await.unwrap().expect("the reply has no trailers");
            if self.is_text {
                // Each frame is padded by itself, so the text is decoded group by group.
                self.undecoded.extend(chunk);
                let whole: Vec<u8> = self.undecoded.drain(..self.undecoded.len() / 4 * 4).collect();
                self.unread
                    .extend(whole.chunks(4).flat_map(|it| BASE64_STANDARD.decode(it).unwrap()));
            } else {
                self.unread.extend(chunk);
            }
        }
        self.unread.drain(..count).collect()
    }
}

#[tokio::test]
async fn a_stream_arrives_piece_by_piece_and_ends_with_its_status() {
    let mut site = Site::start(&[]).await;
    for form in FORMS {
        let mut reply = call(&site, form, WATCH_ROOM, "", WatchRoomRequest::default()).await;
        let feed = site.feed().await;
        for size in [1, 2, 3, 100_000] {
            feed.send(Ok(update(7, size))).await.unwrap();
            assert_eq!(reply.next().await, Ok(update(7, size)));
        }
        feed.send(Err(Status::aborted("enough"))).await.unwrap();
        assert_eq!(reply.next::<WatchRoomResponse>().await, Err(Code::Aborted));
    }
}

#[tokio::test]
async fn every_public_rpc_is_reached_and_no_internal_one() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    for file in FileDescriptorSet::decode(parlour_api::DESCRIPTORS).unwrap().file {
        for (service, form) in file.service.iter().flat_map(|it| FORMS.map(|form| (it, form))) {
            for method in &service.method {
                let path = format!("/{}.{}/{}", file.package(), service.name(), method.name());
                let end = call(&site, form, &path, "", ()).await.next::<()>().await.err();
                assert_eq!(end == Some(Code::Unimplemented), is_internal(&path), "{path}");
                assert_ne!(end, Some(Code::Internal), "{path}");
            }
        }
    }
}

#[tokio::test]
async fn a_unary_call_takes_an_api_token() {
    let services = TestSite::start().await;
    let site = Site::in_front_of(&services).await;
    let program = services.program(&services.member("Ada").await, &[Scope::Play]).await;
    for form in FORMS {
        let request = CreateRoomRequest { game: "connectfour".into(), ..Default::default() };
        let path = "/parlour.rooms.v1.RoomService/CreateRoom";
        let mut reply = call(&site, form, path, &program.token, request).await;
        let created: CreateRoomResponse = reply.next().await.unwrap();
        assert_eq!(created.room.unwrap().seats[0].name, "Ada");
        assert_eq!(reply.next::<()>().await, Err(Code::Ok));
    }
}
