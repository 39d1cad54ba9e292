//! The studio among the other services, on a real Postgres.
#![allow(clippy::unwrap_used)]

mod archives;
mod drafts;
mod fixture;
mod pictures;
mod playtests;
mod sharing;
mod sheets;
mod versions;
mod workbench;
