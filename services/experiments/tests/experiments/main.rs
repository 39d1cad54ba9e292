//! The experiments service among the other real services, on a real Postgres.
#![allow(clippy::unwrap_used)]

mod export;
mod fixture;
mod keeping;
mod ordering;
mod people;
mod pile;
mod prototypes;
mod reviews;
mod running;
mod stages;
mod studio;
mod variants;
