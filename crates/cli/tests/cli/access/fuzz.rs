//! Seeded nonsense in every field of every public RPC, and in the bridge's frames. `SEED` picks
//! other nonsense.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use parlour_api::gateway::client_frame::Kind as FrameKind;
use parlour_api::gateway::{Cancel, ClientFrame, ServerFrame, Start};
use parlour_engine::Pcg32;
use parlour_testsite::Person;
use prost::Message as _;
use prost_reflect::{DynamicMessage, Kind, MessageDescriptor};
use serde_json::{Value, json};
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Message;
use tonic::Code;

use super::caller::{call, find, path};
use super::world::World;
use super::{Row, table};

const CALLS_PER_ROW_AND_CALLER: usize = 8;
const SOCKETS: usize = 400;

const TEXTS: [&str; 22] = [
    "",
    " ",
    "\0",
    "a\0b",
    "\r\nBcc: eve@example.org",
    "\u{1b}[2J",
    "\u{202e}\u{200d}\u{feff}",
    "e\u{301}\u{301}\u{301}",
    "İßǅﬃ\u{fdfa}",
    "👩‍👩‍👧\u{10ffff}",
    "'; DROP TABLE x; --",
    "%_\\",
    "<script>",
    "{\"a\":[",
    "-1",
    "18446744073709551616",
    "1e999",
    "9999-12-31",
    "=,:;@",
    "mcts:4294967295",
    "00000000-0000-0000-0000-000000000000",
    "ffffffff-ffff-ffff-ffff-ffffffffffff",
];
/// What the owner has, in the wrong field as often as not.
const OWNED: [&str; 7] = ["$owner", "$other", "$room", "$ticket", "$run", "$match", "$code"];
const NUMBERS: [u64; 9] = [0, 1, 2, 255, 1 << 15, 1 << 16, (1 << 31) - 1, 1 << 63, u64::MAX];

fn seeded() -> Pcg32 {
    Pcg32::seeded(std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number")))
}

fn text(rng: &mut Pcg32, usual: &str) -> String {
    let odd = rng.pick(&TEXTS);
    match rng.below(6) {
        0 => format!("{usual}{odd}"),
        1 => odd.repeat(rng.pick(&[10, 300])),
        2 => rng.pick(&OWNED).to_owned(),
        3 => (0..rng.below(40)).filter_map(|_| char::from_u32(rng.below(0x3000))).collect(),
        _ => odd.to_owned(),
    }
}

fn value(rng: &mut Pcg32, kind: &Kind, usual: &Value) -> Value {
    let number = rng.pick(&NUMBERS).wrapping_sub(rng.below(2).into());
    match kind {
        Kind::String => json!(text(rng, usual.as_str().unwrap_or_default())),
        Kind::Bytes => json!(rng.pick(&["", "AA==", "UEsDBA==", "iVBORw0KGgo="])),
        Kind::Bool => json!(number.is_multiple_of(2)),
        Kind::Uint32 => json!(number as u32),
        Kind::Uint64 => json!(number),
        Kind::Double => json!(rng.pick(&["NaN", "Infinity", "-Infinity"])),
        Kind::Int32 | Kind::Enum(_) => json!(number as i32),
        Kind::Message(inner) if inner.package_name().starts_with("parlour") => {
            spoil(rng, inner, usual.clone())
        }
        Kind::Message(inner) if inner.name() == "Timestamp" => {
            json!(rng.pick(&["0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z"]))
        }
        other => panic!("there is no nonsense for a field of the kind {other:?}"),
    }
}

/// Changes few fields, so that the others get a request past the first checks.
fn spoil(rng: &mut Pcg32, message: &MessageDescriptor, request: Value) -> Value {
    let mut request = request.as_object().cloned().unwrap_or_default();
    let fields: Vec<_> = message.fields().collect();
    for _ in 0..fields.len().min(rng.pick(&[1, 1, 2])) {
        let field = &fields[rng.below(fields.len() as u32) as usize];
        let usual = request.remove(field.name()).unwrap_or_default();
        for rival in field.containing_oneof().iter().flat_map(|choice| choice.fields()) {
            request.remove(rival.name());
        }
        let mut odd = || value(rng, &field.kind(), &usual);
        let odd = match (field.is_map(), field.is_list()) {
            (true, _) => json!({ text(rng, ""): text(rng, "") }),
            (_, true) => json!([odd(), odd()]),
            _ => odd(),
        };
        request.insert(field.name().to_owned(), odd);
    }
    request.into()
}

/// Nothing is down, so "try again" is a failure too: it is what a dead room's callers hear.
fn is_a_failure(code: Code) -> bool {
    use Code::*;
    matches!(code, Internal | Unknown | DataLoss | Unavailable | DeadlineExceeded)
}

#[tokio::test(flavor = "multi_thread")]
async fn no_value_in_any_field_fails_the_server() {
    let (world, mut rng) = (World::start().await, seeded());
    let (mut people, other) = (world.strangers().await, world.member().await);
    let (mut failures, mut taken) = (BTreeSet::new(), 0);
    for row in table() {
        let input = find(row.method).input();
        let changes_the_caller = ["Logout", "Register", "Rename", "DeclareBot", "DeleteAccount"]
            .iter()
            .any(|method| row.method == format!("AccountService/{method}"));
        let owner = (!changes_the_caller).then_some(&world.owner);
        for person in people.iter().chain(owner) {
            for _ in 0..CALLS_PER_ROW_AND_CALLER.min(1 + 4 * input.fields().len()) {
                let request = spoil(&mut rng, &input, serde_json::from_str(row.request).unwrap());
                let request = world.fill_in(&request.to_string(), &other);
                match call(&world.gateway, row.method, Some(person), &request).await {
                    Err(status) if is_a_failure(status.code()) => {
                        failures.insert(format!("{} {request:.300}: {status:.200}", row.method));
                    }
                    answer => taken += usize::from(answer.is_ok()),
                }
            }
        }
        if changes_the_caller {
            people = world.strangers().await;
        }
    }
    assert!(failures.is_empty(), "{}", Vec::from_iter(failures).join("\n"));
    assert!(taken > 200, "only {taken} calls got past the checks");
}

fn mutate(rng: &mut Pcg32, mut bytes: Vec<u8>) -> Vec<u8> {
    let at = rng.below(bytes.len() as u32 + 1) as usize;
    match rng.below(4) {
        0 => bytes.truncate(at),
        1 if at < bytes.len() => bytes[at] ^= 1 << rng.below(8),
        2 => bytes.insert(at, rng.pick(&[0, 0x7f, 0x80, 0xff])),
        _ => bytes.extend((0..rng.below(12)).map(|_| rng.next_u32() as u8)),
    }
    bytes
}

/// A call with a mutated request, and then a frame that is itself mutated.
fn frames(rng: &mut Pcg32, world: &World, row: &Row, person: &Person) -> [Vec<u8>; 3] {
    let frame = |call_id, kind| ClientFrame { call_id, kind: Some(kind) }.encode_to_vec();
    let method = find(row.method);
    let request: Value = serde_json::from_str(&world.fill_in(row.request, &world.owner)).unwrap();
    let request = DynamicMessage::deserialize(method.input(), request).unwrap().encode_to_vec();
    let credit = rng.pick(&NUMBERS) as u32;
    let start = Start { method: path(&method), request: mutate(rng, request).into(), credit };
    let last = match rng.below(5) {
        0 => FrameKind::Authorize(text(rng, &person.token)),
        1 => FrameKind::Cancel(Cancel {}),
        2 => FrameKind::Credit(credit),
        _ => FrameKind::Start(start.clone()),
    };
    let last = frame(rng.pick(&[0, 1, 2, u32::MAX]), last);
    [
        frame(0, FrameKind::Authorize(person.token.clone())),
        frame(1, FrameKind::Start(start)),
        mutate(rng, last),
    ]
}

#[tokio::test(flavor = "multi_thread")]
async fn a_mutated_frame_is_answered_or_ends_its_socket_with_the_cause() {
    let (world, mut rng) = (World::start().await, seeded());
    let people = world.strangers().await;
    // These would end the sessions that the other calls need.
    let rows = table().into_iter().filter(|row| !row.method.starts_with("Account"));
    let (rows, mut refused_frames) = (rows.collect::<Vec<_>>(), 0);
    for (row, person) in rows.iter().cycle().zip(people.iter().cycle()).take(SOCKETS) {
        let [authorize, start, mutated] = frames(&mut rng, &world, row, person);
        let ping = ClientFrame { call_id: 0, kind: Some(FrameKind::Ping(7)) }.encode_to_vec();
        let mut socket = connect_async(format!("ws://{}/ws", world.address)).await.unwrap().0;
        for sent in [[authorize, start], [mutated, ping]] {
            for frame in &sent {
                socket.feed(Message::binary(frame.clone())).await.unwrap();
            }
            socket.flush().await.unwrap();
            // A socket's task that had panicked would send no close frame.
            let heard = tokio::time::timeout(Duration::from_secs(30), socket.next()).await;
            match heard.unwrap().unwrap().unwrap() {
                Message::Binary(frame) => {
                    let end = ServerFrame::decode(frame).unwrap().end.unwrap_or_default();
                    let code = Code::from(end.code.cast_signed());
                    assert!(!is_a_failure(code), "{} {sent:?}: {end:?}", row.method);
                }
                Message::Close(close) => {
                    assert_eq!(u16::from(close.unwrap().code), 1002, "{sent:?}");
                    refused_frames += 1;
                }
                other => assert!(other.is_ping(), "{other:?}"),
            }
        }
    }
    assert!((1..SOCKETS).contains(&refused_frames), "{refused_frames} frames were refused");
}
