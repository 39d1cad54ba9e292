//! The lobby service among all the others, on a real Postgres.
#![allow(clippy::unwrap_used)]

mod challenges;
mod fixture;
mod invitations;
mod merging;
mod outages;
mod paces;
mod places;
mod quick_match;
mod records;
