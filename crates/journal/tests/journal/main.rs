//! The journal, against real Postgres.
#![allow(clippy::unwrap_used)]

mod appending;
mod dice;
mod durability;
mod endings;
mod fencing;
mod fixture;
mod outages;
mod plain_sql;
mod reading;
mod tampering;
