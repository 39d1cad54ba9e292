//! Logs, traces and metrics, and the internal port that shows a process's health.
//!
//! Traces and metrics go through OpenTelemetry's global providers. A process that has nobody to
//! tell installs none, so it makes no spans and its instruments do nothing.

mod calls;
mod export;
mod labels;
mod logs;
pub mod metrics;
mod monitor;
mod span;

use std::env;

pub use self::calls::observe_calls;
pub use self::export::flush;
pub use self::logs::init;
pub use self::monitor::{Monitor, MonitorError};
pub use self::span::Span;

/// The name under which Parlour's spans and instruments are made.
const SCOPE: &str = "parlour";

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    Some(env::var(name).ok()?.trim().to_owned()).filter(|value| !value.is_empty())
}
