//! The journal, against real Postgres.
#![allow(clippy::unwrap_used)]

mod appending;
mod dice;
mod durability;
mod endings;
mod fencing;
mod fixture;
mod last_turns;
mod memory;
mod origins;
mod outages;
mod plain_sql;
mod reading;
mod summaries;
mod takebacks;
mod tampering;
