//! Shares a process's cores fairly among those who ask for costly work.
//!
//! All work whose cost a caller can choose goes through [`run`]. It runs off the async threads, and
//! at each [checkpoint](parlour_engine::checkpoint) it may give way to somebody who has had less.
//!
//! ```
//! # #[tokio::main] async fn main() {
//! use parlour_cpu::Payer;
//!
//! let ada = Payer { player: Some(uuid::Uuid::max()), ..Payer::default() };
//! assert_eq!(ada.scope(parlour_cpu::run(|| 6 * 7)).await.unwrap(), 42);
//! # }
//! ```

mod payer;
mod pool;
mod semaphore;
mod share;

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread;

pub use payer::{Payer, Priority};
pub use pool::{Error, Pool};
pub use semaphore::{Busy, FairSemaphore, Permit};

static POOL: LazyLock<Pool> = LazyLock::new(|| Pool::new(cores()));

/// How many threads can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// [Runs](Pool::run) a job on this process's cores, for the [current](Payer::current) payer.
pub async fn run<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
    POOL.run(Payer::current(), job).await
}
