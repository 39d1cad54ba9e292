//! Room logic on a fake clock, with no network and no database.
#![allow(clippy::unwrap_used)]

mod clocks;
mod codes;
mod endings;
mod failing_writes;
mod harness;
mod moves;
mod names;
mod race;
mod rated;
mod runs;
mod seating;
mod simultaneous;
mod starting;
mod teams;
mod views;
