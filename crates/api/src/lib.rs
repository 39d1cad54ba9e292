//! Messages generated from the contracts in `proto/`. The `grpc` feature adds tonic's clients and
//! servers; without it this crate is free of I/O.

#[cfg(feature = "grpc")]
pub mod codec;

/// Every contract as an encoded `FileDescriptorSet`, with its comments.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

macro_rules! package {
    ($name:ident) => {
        #[doc = concat!("The package `parlour.", stringify!($name), ".v1`.")]
        #[allow(missing_docs, clippy::all, clippy::unwrap_used, reason = "generated code")]
        pub mod $name {
            include!(concat!(env!("OUT_DIR"), "/parlour.", stringify!($name), ".v1.rs"));
        }
    };
}

package!(accounts);
package!(gateway);
package!(rooms);
