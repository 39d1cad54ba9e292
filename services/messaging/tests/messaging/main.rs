//! The messaging service among the real others, on a real Postgres.
#![allow(clippy::unwrap_used)]

mod chat;
mod conversations;
mod email_copies;
mod feedback;
mod fixture;
mod live;
mod player_data;
mod refusals;
