//! How rooms and runs are run, on any storage, clock and transport.
//!
//! The rooms service and the offline demo both answer their calls with [`rooms`] and [`runs`], over
//! a [`Backend`] of their own. Each keeps a [`LiveRoom`] for every room that is loaded, and lends it
//! a [`Runtime`]. The functions are `async` but need no executor: the demo's futures never wait.
#![allow(async_fn_in_trait, reason = "each caller knows its own type, and so whether it is `Send`")]

mod backend;
mod day;
mod live_room;
mod request;
pub mod rooms;
pub mod runs;

pub use backend::{Backend, NewRun, StoredRun};
pub use day::Day;
pub use live_room::{EncodedView, LiveRoom, Runtime, StoreError};
pub use request::RoomRequest;
