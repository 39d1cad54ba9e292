//! The rooms service among the other real services, on a real Postgres.
#![allow(clippy::unwrap_used)]

mod archive;
mod failures;
mod fairness;
mod figures;
mod fixture;
mod kinds;
mod lists;
mod others;
mod planted;
mod playing;
mod programs;
mod replicas;
mod runs;
mod secrets;
mod sharing;
mod slow;
mod standing_moves;
mod statistics;
mod studio_games;
mod table_calls;
mod takebacks;
