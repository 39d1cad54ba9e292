//! Tests of the `parlour` binary, and of the rules that hold across the workspace.
#![allow(clippy::unwrap_used)]

mod access;
mod admin;
mod analyze;
mod backup;
mod binary;
mod cycles;
mod exit_codes;
mod faults;
mod game_names;
mod games;
mod help;
mod journal;
mod lab;
mod layers;
mod load;
mod mail;
mod mines;
mod perft;
mod push;
mod roles;
mod running;
mod scripts;
mod sql;
mod telemetry;
mod up;
mod workers;
mod workspace;
