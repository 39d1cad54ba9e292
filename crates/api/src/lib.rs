//! Messages generated from the contracts in `proto/`, and what they all share: refusals, pages and
//! names. The `grpc` feature adds clients, servers and [`rpc`]; without it this crate is free of I/O.

#[cfg(feature = "grpc")]
pub mod codec;
pub mod paging;
mod refused;
mod request_id;
#[cfg(feature = "grpc")]
pub mod rpc;
mod studio_game;
pub mod uploads;

pub use parlour_names as names;
pub use refused::{Code, DOMAIN, Refused, SHORT_DELAY, bare_reason};
pub use request_id::RequestId;
pub use studio_game::{is_studio_game, studio_game_id};

/// Every contract as an encoded `FileDescriptorSet`, with its comments.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The scope that an API token needs for a method, such as `/parlour.rooms.v1.RoomService/MakeMove`.
/// A method with none is closed to API tokens.
pub fn scope_of(path: &str) -> Option<common::Scope> {
    let number: i32 = include!(concat!(env!("OUT_DIR"), "/scopes.rs"));
    number.try_into().ok()
}

/// A time as messages carry it.
pub fn timestamp(time: time::OffsetDateTime) -> prost_types::Timestamp {
    prost_types::Timestamp { seconds: time.unix_timestamp(), nanos: time.nanosecond() as i32 }
}

#[allow(missing_docs, clippy::all, clippy::unwrap_used, reason = "generated code")]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/packages.rs"));
}

// Each package `parlour.NAME.v1` as the module `NAME`.
include!(concat!(env!("OUT_DIR"), "/exports.rs"));
