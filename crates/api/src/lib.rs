//! Messages generated from the contracts in `proto/`. The `grpc` feature adds tonic's clients and
//! servers; without it this crate is free of I/O.

#[cfg(feature = "grpc")]
pub mod codec;

/// Every contract as an encoded `FileDescriptorSet`, with its comments.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

#[allow(missing_docs, clippy::all, clippy::unwrap_used, reason = "generated code")]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/packages.rs"));
}

// Each package `parlour.NAME.v1` as the module `NAME`.
include!(concat!(env!("OUT_DIR"), "/exports.rs"));
