//! Traces, metrics, logs and probes, as seen from outside real processes.

mod collector;
mod logs;
mod metrics;
mod probes;
pub mod process;
mod socket;
mod traces;
