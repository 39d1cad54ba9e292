//! Klejnoty's rules, secrets and bots.
#![allow(clippy::unwrap_used)]

mod bots;
mod contract;
mod endings;
mod figures;
mod position;
mod properties;
mod secrets;
mod storage;
mod turns;
