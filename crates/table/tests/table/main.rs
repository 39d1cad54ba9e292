//! Room logic on a fake clock, with no network and no database.
#![allow(clippy::unwrap_used)]

mod banks;
mod clocks;
mod codes;
mod days;
mod endings;
mod failing_writes;
mod harness;
mod hints;
mod moves;
mod names;
mod paces;
mod playing_on;
mod race;
mod random_sessions;
mod rated;
mod runs;
mod seating;
mod simultaneous;
mod starting;
mod takebacks;
mod teams;
mod views;
mod waiting;
