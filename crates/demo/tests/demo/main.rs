//! The demo's workers, driven by the frames that a page sends.
#![allow(clippy::unwrap_used)]

mod calls;
mod lab;
mod reviews;
mod stored;

use std::fs;
use std::time::Duration;

use parlour_api::gateway::client_frame::Kind;
use parlour_api::gateway::{ClientFrame, Start};
use parlour_demo::Server;
use prost::Message;
use serde_json::{Value, json};

const NOW: Duration = Duration::from_secs(2_000_000_000);

fn start(part: &str, rows: &Value) -> Server {
    let showcase = fs::read_to_string("../../web/src/offline/showcase.json").unwrap();
    let showcase: Value = serde_json::from_str(&showcase).unwrap();
    let setup =
        json!({"part": part, "epoch": 9, "entropy": [1, 2], "rows": rows, "showcase": showcase});
    Server::start(serde_json::from_value(setup).unwrap(), NOW)
}

fn call<Response: Message + Default>(
    server: &mut Server,
    method: &str,
    request: impl Message,
) -> Response {
    let start = Start { method: method.into(), request: request.encode_to_vec().into(), credit: 0 };
    server.receive(ClientFrame { call_id: 1, kind: Some(Kind::Start(start)) }, NOW);
    let frame = server.take_frame().unwrap();
    Response::decode(frame.response.unwrap_or_else(|| panic!("{method}: {:?}", frame.end))).unwrap()
}
