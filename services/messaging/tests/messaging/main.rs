//! The messaging service among the real others, on a real Postgres.
#![allow(clippy::unwrap_used)]

mod chat;
mod conversations;
mod email_copies;
mod evidence;
mod feedback;
mod fixture;
mod live;
mod merging;
mod player_data;
mod refusals;
